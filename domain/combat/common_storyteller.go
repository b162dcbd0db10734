package combat

import (
	"slices"

	"affray/domain/narrate"
)

// StartParams are the parameters of start.
type StartParams struct {
	Order     []string `json:"order" of:"combatant" validate:"max=200" doc:"Everyone, first to last. Nobody rolls initiative then."`
	Ambushed  []string `json:"ambushed" of:"combatant" validate:"max=200" doc:"Those who may be surprised; by default, the sides that are not ambushers."`
	Ambushers []string `json:"ambushers" of:"combatant" validate:"max=200" doc:"Those who lie in wait; by default, the sides that are not ambushed."`
}

// Start opens the fight.
var Start = Action[StartParams]{
	Name: "start", Label: "Start the fight", Common: true, Storyteller: true, NoActor: true, When: []Stage{Setup},
	Doc: "Settle surprise and the order of play, and open the first round.",
	Check: func(s *Scene, p *StartParams) error {
		if len(s.Combatants) == 0 {
			return narrate.Refuse("no_combatants", "There is nobody to fight; add combatants first")
		}
		for _, id := range p.Ambushers {
			if slices.Contains(p.Ambushed, id) {
				return narrate.Invalid("/ambushers", "%s cannot be both an ambusher and ambushed", s.Get(id))
			}
		}
		if p.Order != nil {
			return checkOrder(s, p.Order)
		}
		return nil
	},
	Resolve: func(t *Table, p *StartParams) {
		t.Say("The fight begins")
		t.Stage, t.Turn.Order, t.Turn.Fixed = Fighting, IDs(t.Combatants), p.Order != nil
		copy(t.Turn.Order, p.Order)
		ambushed, ambushers := t.GetAll(p.Ambushed), t.GetAll(p.Ambushers)
		if len(ambushed) == 0 && len(ambushers) > 0 {
			ambushed = t.Others(ambushers)
		} else if len(ambushers) == 0 && len(ambushed) > 0 {
			ambushers = t.Others(ambushed)
		}
		t.System.Rules.Start(t, ambushed, ambushers)
		t.NextTurn()
	},
}

func checkOrder(s *Scene, order []string) error {
	missing := slices.DeleteFunc(IDs(s.Combatants), func(id string) bool { return slices.Contains(order, id) })
	if len(missing) > 0 {
		return narrate.Invalid("/order", "must list everyone, and leaves out %s", s.GetAll(missing))
	}
	return nil
}

var nextRound = Action[struct{}]{
	Name: "next_round", Label: "Next round", Common: true, Storyteller: true, NoActor: true,
	Doc: "End every turn that is left in this round. What ticks on those turns still ticks.",
	Resolve: func(t *Table, _ *struct{}) {
		for round := t.Turn.Round; t.Turn.Round == round && t.Stage == Fighting; {
			t.EndTurn()
		}
	},
}

type reorderParams struct {
	Order []string `json:"order" of:"combatant" validate:"required,max=200" doc:"Everyone, first to last."`
}

var reorder = Action[reorderParams]{
	Name: "reorder", Label: "Set the order", Storyteller: true, NoActor: true, Example: `{"order": ["thug", "mara"]}`,
	Doc:   "Set the order by hand from now on. The current turn goes on, and nobody gains or loses a turn in this round.",
	Check: func(s *Scene, p *reorderParams) error { return checkOrder(s, p.Order) },
	Resolve: func(t *Table, p *reorderParams) {
		var moved []*Combatant
		if l := t.Filter(narrate.Viewer{Role: narrate.Spectator}); slices.Equal(l.IDs(t.Turn.Order), l.IDs(p.Order)) {
			moved = slices.DeleteFunc(slices.Clone(t.Combatants), inSight)
		}
		t.Secretly(moved, func() { t.Say("The order of play changes") })
		t.Turn.Order, t.Turn.Fixed = slices.Clone(p.Order), true
		t.Requeue()
	},
}

// EndParams are the parameters of end.
type EndParams struct {
	Save      bool `json:"save" doc:"Write tracks, resources and lasting conditions back to the roster."`
	Overwrite bool `json:"overwrite" doc:"With save, replace wounds that have changed in the roster since the character joined."`
}

var end = Action[EndParams]{
	Name: EndType, Label: "End the fight", Common: true, Storyteller: true, NoActor: true, When: []Stage{Setup, Fighting},
	Doc:     "End the encounter.",
	Resolve: func(t *Table, _ *EndParams) { t.EndEncounter() },
}

// SaveParams are the parameters of save.
type SaveParams struct {
	Targets   []string `json:"targets" of:"combatant" validate:"min=1,max=200" doc:"Everyone, if left out."`
	Sheets    bool     `json:"sheets" doc:"Also write traits, powers and gear, and add those who are not in the roster. It needs an API key."`
	Overwrite bool     `json:"overwrite" doc:"Replace what has changed in the roster since the character joined."`
}

// save changes nothing in the fight. Package roster does its work, once the command is accepted.
var save = Action[SaveParams]{
	Name: SaveType, Label: "Save to the roster", Storyteller: true, NoActor: true, Quiet: true, When: AnyStage,
	Doc:     "Write tracks, resources and lasting conditions back to the roster.",
	Resolve: func(t *Table, _ *SaveParams) { t.Say("The Storyteller saves") },
}

// UndoParams are the parameters of undo.
type UndoParams struct {
	Seq int64 `json:"seq" validate:"min=1,max=1000000" doc:"Undo only if this event belongs to the last command that stands."`
}

var undo = Action[UndoParams]{
	Name: UndoType, Label: "Undo", Storyteller: true, NoActor: true, When: AnyStage,
	Doc: "Take back the last command or edit that still stands, whole. The log keeps both events, and the next roll is new.",
}

// AmendParams are the parameters of amend, beside the modifiers, dice and answers that any command takes.
type AmendParams struct {
	Change any `json:"change" schema:"Change" doc:"A merge patch over the command: another target, cover, willpower."`
}

var amend = Action[AmendParams]{
	Name: AmendType, Label: "Amend", Storyteller: true, NoActor: true, When: AnyStage, Example: `{"change": {"target": "thug"}}`,
	Doc: "Play the last command again with the dice that fell: with more modifiers, a change, other answers or extra dice.",
}

// Lightest is the default tag of a damage type that stands for the last of the system's types.
const Lightest = "lightest"

// DamageParams are the parameters of apply_damage.
type DamageParams struct {
	Target     string `json:"target" of:"combatant" validate:"required"`
	Amount     int    `json:"amount" validate:"min=1,max=1000" doc:"Give this, or else a pool to roll."`
	Pool       int    `json:"pool" validate:"min=1,max=100" doc:"Dice to roll as damage for each target; their successes are the amount."`
	DamageType string `json:"damage_type" of:"damage_type" default:"lightest" doc:"The lightest type, if left out with no cause."`
	Mitigate   bool   `json:"mitigate" doc:"Put it through soak, armor and halving first."`
	Cause      string `json:"cause" validate:"oneof=impact edged bullet fangs fire sunlight silver" doc:"What did it. It decides the type of damage if none is given, or if the damage is mitigated."`
	Source     string `json:"source" of:"combatant" doc:"Who dealt it, for the damage log."`
	Reason     string `json:"reason" doc:"What did it, for the log."`
}

// Check refuses both an amount and a pool, and neither.
func (p *DamageParams) Check() error {
	switch {
	case p.Amount == 0 && p.Pool == 0:
		return narrate.Invalid("/amount", "is required, unless a pool is given")
	case p.Amount > 0 && p.Pool > 0:
		return narrate.Invalid("/pool", "cannot be given together with amount")
	}
	return nil
}

// DamageRoll is the roll of an apply_damage that gives a pool. A system that rolls damage anyway has its own.
var DamageRoll = RollType{Name: "damage", Doc: "The pool of an apply_damage, keyed by its target."}

// Hit starts the hit that the parameters state, and its sentence.
func (p *DamageParams) Hit(t *Table) Hit {
	source, label := t.Actor, "storyteller"
	if p.Source != "" {
		source = t.Get(p.Source)
	}
	h := t.HitBy(p.Cause, source, t.Get(p.Target), t.System.Harm(p.DamageType), p.Mitigate)
	if p.Reason != "" {
		label = p.Reason
		t.SayHurt(&h, p.Reason)
	} else {
		t.SayHurt(&h, nil)
	}
	amount := p.Amount
	if p.Pool > 0 {
		// It is the harm that is rolled, so nothing that the target bears has a part in it.
		r := t.NewRoll(DamageRoll.Name, h.Target)
		r.Main = true
		r.Exempt()
		r.Pool.Add(label, p.Pool)
		amount = Fold(t, func() int { return t.System.Rules.RollDamage(t, r) })
	}
	h.Add(label, amount)
	return h
}

// ApplyDamage marks what the Storyteller says (ALL-11).
var ApplyDamage = Action[DamageParams]{
	Name: "apply_damage", Label: "Apply damage", Common: true, Storyteller: true, NoActor: true, When: AnyStage,
	Doc:     "Mark exactly this damage, with overflow and all that follows from the new track.",
	Example: `{"target": "thug", "amount": 2}`,
	Check:   func(_ *Scene, p *DamageParams) error { return p.Check() },
	Resolve: func(t *Table, p *DamageParams) {
		h := p.Hit(t)
		t.System.Rules.Harm(t, &h, p.Mitigate)
	},
}

// HealingParams are the parameters of apply_healing.
type HealingParams struct {
	Target     string `json:"target" of:"combatant" validate:"required"`
	Amount     int    `json:"amount" validate:"required,min=1,max=1000"`
	DamageType string `json:"damage_type" of:"damage_type" doc:"The lightest wounds first, if left out."`
}

// ApplyHealing clears what the Storyteller says.
var ApplyHealing = Action[HealingParams]{
	Name: "apply_healing", Label: "Apply healing", Common: true, Storyteller: true, NoActor: true, When: AnyStage,
	Doc:     "Clear up to so many boxes. It does not raise the dead; undo or an edit does.",
	Example: `{"target": "mara", "amount": 1}`,
	Check: func(s *Scene, p *HealingParams) error {
		if target := s.Get(p.Target); target.Status == Dead {
			return narrate.Refuse("invalid_target", "%s is dead; only undo or an edit of their health changes that", target)
		}
		return nil
	},
	Resolve: func(t *Table, p *HealingParams) {
		target := t.Get(p.Target)
		t.Say("%s is tended", target)
		t.heal(target, Healing{Label: "storyteller", Amount: p.Amount, Harm: t.System.Harm(p.DamageType)})
	},
}

// heal heals by the system's rules, and says so if there was nothing to heal.
func (t *Table) heal(c *Combatant, healing Healing) {
	if t.log == nil {
		t.System.Rules.Heal(t, c, healing)
		return
	}
	rows := len(t.log.Damage)
	if t.System.Rules.Heal(t, c, healing); len(t.log.Damage) == rows {
		t.Detail(c, "nothing to heal")
	}
}
