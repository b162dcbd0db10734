package v5

import (
	"slices"

	"affray/domain/combat"
	"affray/domain/narrate"
)

// power is a line of the table in V5-32. One that costs no Rouse check is
// always on; any other is a condition of the same name while it lasts.
type power struct {
	id, discipline string
	level, rouse   int
	doc            string
}

var (
	lethalBody    = &power{id: "lethal_body", discipline: "potence", level: 1}
	prowess       = &power{"prowess", "potence", 2, 1, "Adds Potence to unarmed damage, and half of it to melee damage."}
	resilience    = &power{id: "resilience", discipline: "fortitude", level: 1}
	toughness     = &power{"toughness", "fortitude", 2, 1, "Takes Fortitude off Superficial damage before halving, down to 1."}
	defyBane      = &power{"defy_bane", "fortitude", 3, 1, "Turns Aggravated damage into Superficial that cannot be mended, until it has turned Fortitude points."}
	fleshOfMarble = &power{"flesh_of_marble", "fortitude", 5, 2, "Ignores the first physical hit of each round, unless it is sunlight or a critical."}
	feralWeapons  = &power{"feral_weapons", "protean", 2, 1, "2 more unarmed damage, unhalved and Aggravated to the living; no penalty to bite."}
	rapidReflexes = &power{id: "rapid_reflexes", discipline: "celerity", level: 1}
	fleetness     = &power{"fleetness", "celerity", 2, 1, "Adds Celerity to the first Dexterity defence of each round."}
	weaving       = &power{"weaving", "celerity", 3, 1, "Adds Celerity to dodging ranged attacks, with no drop for several."}

	powers = []*power{lethalBody, prowess, resilience, toughness, defyBane, fleshOfMarble, feralWeapons, rapidReflexes, fleetness, weaving}
)

func findPower(id string) *power {
	if i := slices.IndexFunc(powers, func(p *power) bool { return p.id == id }); i >= 0 {
		return powers[i]
	}
	return nil
}

func lists(c *combat.Combatant, id string) bool { return slices.Contains(c.Extra.(*extra).Powers, id) }

func (p *power) known(c *combat.Combatant) bool {
	return lists(c, p.id) && c.Trait(p.discipline) >= p.level
}

func (p *power) on(c *combat.Combatant) bool {
	if p.rouse == 0 {
		return p.known(c)
	}
	return c.Has(p.id)
}

// dots is the rating of the power's Discipline while the power is on, or else 0.
func (p *power) dots(c *combat.Combatant) int {
	if p.on(c) {
		return c.Trait(p.discipline)
	}
	return 0
}

type activateParams struct {
	Power string `json:"power" of:"power" validate:"required" doc:"One of the combatant's powers."`
	Rouse *int   `json:"rouse" validate:"min=0,max=5" doc:"For a power that the rules do not list: its Rouse checks; 1, if left out."`
	Level int    `json:"level" validate:"min=1,max=5" doc:"For such a power: its level, so that Blood Potency can give its re-roll."`
}

// cost is the Rouse checks and the level of the power. The living make no Rouse checks.
func (p *activateParams) cost(c *combat.Combatant) (checks, level int) {
	switch known := findPower(p.Power); {
	case !isVampire(c):
		return 0, 0
	case known != nil:
		return known.rouse, known.level
	}
	return given(p.Rouse, 1), p.Level
}

// activate is V5-32.
var activate = combat.Action[activateParams]{
	Name: "activate", Label: "Activate a power", Timing: combat.Reflexive, When: combat.AnyStage, Example: `{"power": "prowess"}`,
	Doc: "Pay a power's Rouse checks, and have it for the scene. One a round.",
	Afford: func(s *combat.Scene, _ *activateParams) error {
		if stateOf(s.Actor).Round.Activated {
			return narrate.Refuse("once_a_round", "%s has already activated a power this round", s.Actor)
		}
		return nil
	},
	Check: checkActivate,
	Resolve: func(t *combat.Table, p *activateParams) {
		c := t.Actor
		stateOf(c).Round.Activated = true
		t.Say("%s calls on a power of the Blood", c)
		t.SayEffectPrivately(c, "power_activated", "%s activates %s", c, narrate.Words(p.Power))
		if findPower(p.Power) != nil {
			t.WarnUnused(p.Rouse != nil, "rouse", "for a power that the rules do not list")
			t.WarnUnused(p.Level != 0, "level", "for a power that the rules do not list")
		}
		checks, level := p.cost(c)
		rouse(t, c, checks, level > 0 && level <= potencyOf(c).rerollLevel)
		if findPower(p.Power) == nil {
			t.Add("the Storyteller rules its effect")
		} else {
			c.Gain(combat.Condition{Name: p.Power})
		}
	},
	Suggest: func(s *combat.Scene) map[string][]any {
		var listed []any
		for _, id := range s.Actor.Extra.(*extra).Powers {
			listed = append(listed, id)
		}
		return map[string][]any{"power": listed}
	},
}

func checkActivate(s *combat.Scene, p *activateParams) error {
	c, name := s.Actor, narrate.Words(p.Power)
	switch known := findPower(p.Power); {
	case !lists(c, p.Power):
		return narrate.Refuse("power_not_known", "%s does not have %s among their powers", c, name)
	case known == nil:
	case !known.known(c):
		return narrate.Refuse("discipline_too_low", "%s needs %s %d for %s", c, known.discipline, known.level, name)
	case known.rouse == 0:
		return narrate.Refuse("already_active", "%s always has %s, with no need to activate it", c, name)
	// Defy Bane can be renewed once some of it is used.
	case known.on(c) && (known != defyBane || c.Condition(p.Power).Value == 0):
		return narrate.Refuse("already_active", "%s already has %s for this scene", c, name)
	}
	if checks, _ := p.cost(c); checks > 0 {
		return checkRouse(c)
	}
	return nil
}
