package v5

import (
	"slices"

	"affray/domain/combat"
)

// The damage types, worst first.
const (
	aggravated combat.Harm = iota
	superficial
)

// willpower names the second track, its override and the trait that rolls it.
const willpower = "willpower"

const disciplines = "animalism auspex blood_sorcery celerity dominate fortitude obfuscate oblivion potence presence protean thin_blood_alchemy"

func traits() []combat.Trait {
	return slices.Concat(
		combat.Traits(combat.Attribute, combat.Physical, "strength dexterity stamina"),
		combat.Traits(combat.Attribute, combat.Social, "charisma manipulation composure"),
		combat.Traits(combat.Attribute, combat.Mental, "intelligence wits resolve"),
		combat.Traits(combat.Skill, combat.Physical, "athletics brawl craft drive firearms larceny melee stealth survival"),
		combat.Traits(combat.Skill, combat.Social, "animal_ken etiquette insight intimidation leadership performance persuasion streetwise subterfuge"),
		combat.Traits(combat.Skill, combat.Mental, "academics awareness finance investigation medicine occult politics science technology"),
		combat.Traits(combat.Discipline, "", disciplines),
		[]combat.Trait{
			{Name: bloodPotency, Type: combat.Advantage, Default: 1, Max: 10},
			{Name: "humanity", Type: combat.Advantage, Default: 7, Max: 10},
			{Name: "generation", Type: combat.Advantage, Max: 16},
			// Left at 0, the track is Composure + Resolve.
			{Name: willpower, Type: combat.Advantage, Max: 20},
		},
	)
}

// extra is what a sheet has beyond the fields of every system.
type extra struct {
	Willpower *combat.TrackInput `json:"willpower,omitzero" doc:"The second track, of the same shape as health."`
}

// state is what play changes beyond Health, Hunger and conditions.
type state struct {
	Willpower combat.Track `json:"willpower"`
	// Passed counts up from 1 in the order of passing (V5-9).
	Passed int `json:"passed,omitzero"`
	// FailedRouses wait for the end of the action that they paid for (V5-5).
	FailedRouses int `json:"failed_rouses,omitzero"`
	// Unmendable is the Superficial damage that powers made out of Aggravated this scene (V5-32).
	Unmendable int `json:"unmendable,omitzero"`
	// Nights counts those of rest towards the next Aggravated box of someone living (ALL-36).
	Nights int `json:"nights,omitzero"`
	// Overreached is set from a failed all-out attack until the next round opens (V5-17).
	Overreached bool `json:"overreached,omitzero"`
	// Lead and Goal belong to the quarry of a chase (V5-35).
	Lead int `json:"lead,omitzero"`
	Goal int `json:"goal,omitzero"`

	// Reshaped is what a monstrous form has made of the body, while it lasts.
	Reshaped reshaping `json:"reshaped,omitzero"`

	Round thisRound `json:"round,omitzero"`
}

// thisRound is forgotten as each round opens.
type thisRound struct {
	Defenses       int  `json:"defenses,omitzero"`
	MinorDice      int  `json:"minor_dice,omitzero"`
	MoveDice       int  `json:"move_dice,omitzero"`
	FreeMinor      bool `json:"free_minor,omitzero"`
	Wrestled       bool `json:"wrestled,omitzero"`
	Mended         bool `json:"mended,omitzero"`
	Activated      bool `json:"activated,omitzero"`
	DefenseBoosted bool `json:"fleetness,omitzero"`
	Marble         bool `json:"marble,omitzero"`
}

func stateOf(c *combat.Combatant) *state { return combat.StateOf[state](c) }

func admit(f *combat.Fight, c *combat.Combatant, fault func(pointer, format string, args ...any)) {
	sheet := c.Extra.(*extra)
	var given combat.TrackInput
	if sheet.Willpower != nil {
		given, sheet.Willpower = *sheet.Willpower, nil
	}
	track, err := f.System.ReadTrack(given, maxWillpower(c))
	if err != nil {
		fault("/willpower/damage", "%s", err.Error())
	}
	stateOf(c).Willpower = track
}

func show(f *combat.Fight, c *combat.Combatant) []combat.Shown {
	track := stateOf(c).Willpower
	return []combat.Shown{
		{Name: willpower, Value: f.System.ViewTrack(track, willpowerPenalty(c), allAggravated(track))},
	}
}
