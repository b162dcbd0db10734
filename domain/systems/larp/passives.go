package larp

import (
	"affray/domain/combat"
	"affray/domain/narrate"
)

// passiveDisciplines are what Celerity, Potence and Fortitude give with no activation (LARP-15, LARP-17, LARP-20).
// Everyone bears them, since a command that asks for a use must be answered even where there are no dots.
var passiveDisciplines = []combat.Effect{
	{Label: celerity, Derived: speedStat, Add: combat.Rating(celerity)},

	{Label: potence, Derived: moveOtherStat, Add: combat.Rating(potence)},
	{Label: potence, Prevents: []string{combat.Attacking}, Refuse: checkPotence, When: func(x combat.Context) bool { return checkPotence(x) != nil }},
	{Label: potence, On: combat.Attacks, Do: func(t *combat.Table, x combat.Context) bool {
		stateOf(x.Bearer).Spent.Potence += potenceIn(t.Use())
		return false
	}},
	{Label: potence, Stage: combat.Dealt, Hit: func(t *combat.Table, _ combat.Context, h *combat.Hit) { h.Add(potence, potenceIn(t.Use())) }},

	// It comes last, so that no use is spent on a wound that something else stops.
	{Label: fortitude, Stage: combat.Reduced, Order: 1, Hit: offerFortitude},
}

// The uses left of each passive Discipline: one a combat for each dot (LARP-20).

func celerityUses(c *combat.Combatant) int {
	return max(0, c.Derived("celerity_uses", c.Trait(celerity)-stateOf(c).Spent.Celerity))
}

func fortitudeUses(c *combat.Combatant) int {
	return max(0, c.Derived("fortitude_uses", c.Trait(fortitude)-stateOf(c).Spent.Fortitude))
}

func potenceUses(c *combat.Combatant) int {
	return max(0, c.Derived("potence_uses", c.Trait(potence)-stateOf(c).Spent.Potence))
}

// potenceIn is the uses of Potence that a command spends.
func potenceIn(u combat.Use) int {
	if p, isAttack := u.Params.(*attackParams); isAttack {
		return p.Potence
	}
	return 0
}

func takesPotence(skill string) bool { return skill == brawl || skill == melee }

// checkPotence refuses an attack that asks for Potence which it cannot have.
func checkPotence(x combat.Context) error {
	switch c, asked := x.Bearer, potenceIn(x.Use); {
	case asked == 0 || !x.Attacking():
	case !takesPotence(x.Attack.Skill):
		return narrate.Refuse("potence_not_allowed", "Potence only adds to a Brawl or Melee attack, not one with %s", c.The(c.Weapon(x.Attack.Weapon.ID)))
	case asked > potenceUses(c):
		return narrate.Refuse("no_uses_left", "%s has %s of Potence left in this combat", c, narrate.Count(potenceUses(c), "use", "uses"))
	}
	return nil
}

var fortitudeOptions = []combat.Option{
	{Value: "soak", Label: "Stop one wound", Cost: "1 use of Fortitude"},
	{Value: "keep", Label: "Take it all"},
}

// offerFortitude asks the target whether to spend a use on stopping one wound.
func offerFortitude(t *combat.Table, _ combat.Context, h *combat.Hit) {
	c, options := h.Target, fortitudeOptions
	switch spent := fortitudeUses(c) == 0; {
	case h.Amount() == 0, c.Status == combat.Dead, spent && !t.Explains():
		return
	case spent:
		options = options[1:]
	}
	if t.Choose(combat.Question{
		Name: fortitude, To: c, Options: options,
		Format: "%s is about to take %s. Stop one with Fortitude?", Args: []any{c, narrate.Count(h.Amount(), "wound", "wounds")},
	}).Value == "soak" {
		stateOf(c).Spent.Fortitude++
		h.Add(fortitude, -1)
		t.Detail(c, "Fortitude stops 1")
	}
}
