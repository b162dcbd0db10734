package v20

import (
	"fmt"
	"slices"

	"affray/domain/combat"
	"affray/domain/narrate"
	"affray/domain/power"
)

// conjured is the condition of a tentacle, and names whoever called it up.
const conjured = "conjured"

const tentacleHealth = 4

var conjuredCondition = combat.ConditionType{Name: conjured, Doc: "Called up by the other party's power, and gone when they or it are.", Effects: []combat.Effect{
	{On: combat.Ends, Do: func(t *combat.Table, x combat.Context) bool {
		if x.Condition.By != "" && x.Other == nil && natureOf(x.Bearer).shadow { // The other party was removed.
			dismiss(t, x.Bearer)
		}
		return false
	}},
}}

func constricts(x combat.Context) bool {
	return x.Attack.Maneuver == "clinch" || x.Attack.Maneuver == squeezeType
}

var tentacleEffects = []combat.Effect{
	{Derived: woundPenaltyStat, Set: combat.Fixed(0)},
	{To: []string{"damage"}, Dice: combat.Fixed(1), When: constricts},
	{Stage: combat.Typed, When: constricts, Hit: func(_ *combat.Table, x combat.Context, h *combat.Hit) { h.Become(x.Source(), lethal) }},
}

var callsTentacles = &power.Rule{
	Doc: "A tentacle joins the user's side for each success, as `USER-arm-N`, and acts just after the user from the next round. " +
		"Its Strength is Obtenebration + Potence and its Dexterity Obtenebration + Celerity, and it has the user's Brawl. " +
		"It has four health levels and no wound penalty, and soaks bashing and lethal damage with the user's Stamina + Fortitude. " +
		"Its clinch and squeeze do Strength + 1 lethal. It goes when the power ends or the user is out of the fight.",
	Effects: []combat.Effect{{On: combat.Ends, Do: func(t *combat.Table, x combat.Context) bool {
		dismissTentacles(t, x.Bearer, 0)
		return false
	}}},
	Do: callTentacles,
}

// masterOf is whoever called a tentacle up, or nil.
func masterOf(c *combat.Combatant) *combat.Combatant {
	if !natureOf(c).shadow || !c.Has(conjured) {
		return nil
	}
	return c.Fight().Get(c.Condition(conjured).By)
}

// callTentacles makes whole those that the user already has, so that using the power again does not add to them (ALL-18).
func callTentacles(t *combat.Table, s *power.Scope, user *combat.Combatant) {
	wanted := max(1, s.From.Successes)
	kept := dismissTentacles(t, user, wanted)
	for _, c := range kept {
		c.Health.Marks, c.Status = [3]int{}, combat.Active
	}
	var made []*combat.Combatant
	for n := 1; len(kept)+len(made) < wanted && len(t.Combatants) < combat.MaxCombatants; n++ {
		if id := fmt.Sprint(clip(user.ID, 90), "-arm-", n); t.Get(id) == nil {
			made = append(made, newTentacle(t.Fight, user, id, n))
		}
	}
	t.SayEffect(user, "tentacles_called", "%s has %s", user, narrate.Count(len(kept)+len(made), "tentacle of shadow", "tentacles of shadow"))
	t.Join(made, false)
}

// clip leaves room in an id or a name for what is added to it.
func clip(text string, most int) string {
	letters := []rune(text)
	return string(letters[:min(len(letters), most)])
}

func newTentacle(f *combat.Fight, user *combat.Combatant, id string, n int) *combat.Combatant {
	rated := func(a, b string) int { return min(user.Trait(a)+user.Trait(b), highestDots) }
	soak := min(user.Trait(stamina)+user.Trait(fortitude), 100)
	c := f.NewCombatant(&combat.Sheet{
		ID: id, Name: fmt.Sprint(clip(user.Name, 180), "'s arm ", n), Side: user.Side, Kind: tentacle, Player: user.Player, Control: user.Control,
		Traits: map[string]int{
			strength: rated("obtenebration", potence), dexterity: rated("obtenebration", celerity), brawl: min(user.Trait(brawl), highestDots),
		},
		Overrides: map[string]int{"health": tentacleHealth, soakNames[bashing]: soak, soakNames[lethal]: soak},
		Joined:    f.Combatants[len(f.Combatants)-1].Joined + 1, Extra: f.System.Extra(),
	})
	c.Hidden, c.Health.Max = user.Hidden, tentacleHealth
	c.SetResource(willpower, 0)
	c.Gain(combat.Condition{Name: conjured, By: user.ID})
	f.Combatants = append(f.Combatants, c)
	return c
}

// dismissTentacles sends away all but so many of someone's, and returns those.
func dismissTentacles(t *combat.Table, user *combat.Combatant, keep int) (kept []*combat.Combatant) {
	for _, c := range t.Combatants {
		switch {
		case masterOf(c) != user:
		case len(kept) < keep:
			kept = append(kept, c)
		default:
			dismiss(t, c)
		}
	}
	return kept
}

func dismiss(t *combat.Table, c *combat.Combatant) {
	t.Secretly(slices.DeleteFunc([]*combat.Combatant{c}, func(c *combat.Combatant) bool { return !c.Hidden }), func() { t.Say("%s melts away", c) })
	t.Dismiss(c)
	settleGrips(t, c, "")
}

// seatTentacles puts each that is among these just after its master, with the same initiative.
func seatTentacles(f *combat.Fight, among []*combat.Combatant) {
	for _, c := range among {
		master := masterOf(c)
		if master == nil {
			continue
		}
		c.Initiative, c.HasInitiative = master.Initiative, master.HasInitiative
		order := slices.DeleteFunc(f.Turn.Order, func(id string) bool { return id == c.ID })
		at := slices.Index(order, master.ID) + 1
		for at < len(order) && masterOf(f.Get(order[at])) == master && f.Get(order[at]).Joined < c.Joined {
			at++
		}
		f.Turn.Order = slices.Insert(order, at, c.ID)
	}
}
