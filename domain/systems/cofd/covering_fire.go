package cofd

import (
	"cmp"

	"affray/domain/combat"
	"affray/domain/systems/storytelling"
)

var (
	takeCover = combat.Option{Value: "take_cover", Label: "Take cover", Cost: "the next action"}
	dropProne = combat.Option{Value: "drop_prone", Label: "Drop prone", Cost: "the next action"}
	standFast = combat.Option{Value: "stand", Label: "Stand in the fire"}

	coveringFireChoice = combat.ChoiceType{
		Name: "covering_fire", Doc: "What to do under covering fire.", Opposing: true,
		Values: []string{takeCover.Value, dropProne.Value, standFast.Value},
	}
)

const coveringRounds = 10

type coveringParams struct {
	storytelling.Targeting
	Weapon string `json:"weapon" of:"weapon" doc:"The ready weapon, if left out. It must be automatic."`
	storytelling.Effort
}

var coveringFire = combat.Action[coveringParams]{
	Name: "covering_fire", Label: "Covering fire", Example: `{"targets": ["thug"]}`, Asks: []string{"targets"}, Deeds: []string{combat.Attacking},
	Doc: "Spend 10 rounds and roll Dexterity + Firearms. On a success each target ducks, for their next action, or is hit (COFD-19).",
	Check: func(s *combat.Scene, p *coveringParams) error {
		w := s.Actor.Weapon(p.Weapon)
		if !stats(w).Automatic {
			return storytelling.NotAutomatic(s.Actor, w)
		}
		if err := cmp.Or(p.CheckTargets(s), storytelling.CheckWeapon(s, w, coveringRounds), p.Check(s)); err != nil {
			return err
		}
		return checkViolence(s, p.WillpowerCost(), p.List(s.Fight)...)
	},
	Resolve: func(t *combat.Table, p *coveringParams) {
		targets := p.List(t.Fight)
		burst := &attackParams{Attack: storytelling.Attack{Weapon: p.Weapon, Shot: storytelling.Shot{Burst: "medium"}}}
		a := burst.newStrike(&t.Scene)
		a.main = false
		if !storytelling.GoesAhead(t, a.Facts, targets...) {
			return
		}

		payViolence(t, targets...)
		p.Spend(t)
		a.With.Fire(coveringRounds)
		r := storytelling.TraitRoll(&t.Scene, "covering_fire", a.By, a.Against(nil), "dexterity", "firearms")
		r.Tag(needsSight)
		t.Say("%s lays covering fire over %s with %s", a.By, targets, a.By.A(a.With))
		tally := p.Roll(t, r)
		if tally.Outcome == storytelling.DramaticFailure {
			a.Fumble(t)
		}
		if tally.Successes == 0 {
			return
		}

		for _, target := range targets {
			if !ducks(t, target) {
				burst.Targets = append(burst.Targets, target.ID)
			}
		}
		a.AtEach(t, t.GetAll(burst.Targets), func(target *combat.Combatant) {
			if options(t.Fight).CoveringFire == "burst" {
				a.resolve(t, target)
				return
			}
			t.Say("%s is caught in the fire", target)
			h := a.Hit(t, target)
			h.Add("successes", tally.Successes)
			a.Rating(target).AddToHit(&h)
			land(t, &h, storytelling.HitSteps{Armor: armorStep(t, &h, &a.Stats, "")})
		})
	},
}

// ducks asks a target what they do under fire, and reports whether they got out of it.
func ducks(t *combat.Table, c *combat.Combatant) bool {
	q := combat.Question{
		Name: coveringFireChoice.Name, To: c, Options: []combat.Option{takeCover, dropProne, standFast},
		Format: "%s is under covering fire. What do they do?", Args: []any{c},
	}
	if !storytelling.Awake(c) || storytelling.Helpless(c) || storytelling.Bound(c) || storytelling.InGrapple(c) {
		q.Options = []combat.Option{standFast}
	}
	switch t.Choose(q).Value {
	case takeCover.Value:
		t.SayEffect(c, "took_cover", "%s ducks into cover", c)
	case dropProne.Value:
		c.Keep(storytelling.Prone, true)
	default:
		return false
	}
	useNextAction(t.Fight, c)
	return true
}
