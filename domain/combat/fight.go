package combat

import "slices"

// Stage is how far an encounter has got. On the wire it is the encounter's status.
type Stage string

// The stages.
const (
	Setup    Stage = "setup"
	Fighting Stage = "active"
	Ended    Stage = "ended"
)

// AnyStage is for actions that need no fight to be under way.
var AnyStage = []Stage{Setup, Fighting, Ended}

// CommonOptions are the options of every system.
type CommonOptions struct {
	EnforceTurns    bool   `json:"enforce_turns" doc:"Refuse those who act out of turn or with no action left. Without this they only get a warning."`
	NPCDetail       string `json:"npc_detail" validate:"oneof=rough full" doc:"How much players and spectators see of those who are not player characters."`
	EndSpentTurns   bool   `json:"end_spent_turns" doc:"Whether a turn ends by itself once its last action is used."`
	PromptSeconds   int    `json:"prompt_seconds" validate:"min=0,max=86400" doc:"A prompt that has waited so long takes its default; 0 is never."`
	AutomaticFrenzy bool   `json:"automatic_frenzy" doc:"Whether a frenzy test that fire, sunlight or a power calls for is rolled at once, rather than left to the Storyteller with a warning."`
}

// DefaultOptions are the common options of every preset.
var DefaultOptions = CommonOptions{EnforceTurns: true, NPCDetail: "rough"}

// Fight is all that the rules read and change.
type Fight struct {
	System *System
	// Options points to the system's own options struct. Copies share it.
	Options any
	Common  CommonOptions
	Stage   Stage
	Turn    Turn
	// Combatants are in the order of joining.
	Combatants []*Combatant

	// journal is set while a command runs, so that an effect can warn from wherever it is asked.
	journal *journal
}

// NewFight is a fight of nobody, in setup, with the default options.
func (s *System) NewFight() Fight {
	return Fight{System: s, Stage: Setup, Common: DefaultOptions, Options: s.Presets[0].Options()}
}

// Get finds a combatant by id. It is nil for "" and for one who was removed.
func (f *Fight) Get(id string) *Combatant {
	for _, c := range f.Combatants {
		if c.ID == id {
			return c
		}
	}
	return nil
}

// GetAll finds combatants by id, leaving out those who are gone.
func (f *Fight) GetAll(ids []string) []*Combatant {
	all := make([]*Combatant, 0, len(ids))
	for _, id := range ids {
		if c := f.Get(id); c != nil {
			all = append(all, c)
		}
	}
	return all
}

// Alone is a list of one combatant that costs no allocation. It must not be changed.
func (f *Fight) Alone(c *Combatant) []*Combatant {
	at := slices.Index(f.Combatants, c)
	return f.Combatants[at : at+1 : at+1]
}

// Current is whoever's turn it is, or nil.
func (f *Fight) Current() *Combatant { return f.Get(f.Turn.Current) }

// ActsWhileDown is granted to one whom wounds have put down, but who still has a turn to take.
const ActsWhileDown = "acts_while_down"

// CanAct is false for those who are out cold, gone or otherwise out of the fight (ALL-7).
func (f *Fight) CanAct(c *Combatant) bool {
	return (c.Status == Active || c.Status.Wounded() && c.Granted(ActsWhileDown)) && !c.Cannot(Struggling)
}

// MayAttack is false if a ban keeps one from attacking another, as a veil does, and of the dead,
// who may still have a last blow to strike. Tactics ask it.
func (f *Fight) MayAttack(c, target *Combatant) bool {
	if target.Status == Dead {
		return false
	}
	if !c.bans(Attacking) && !target.bans(Attacking, BeingTargeted) {
		return true
	}
	return !c.In(Situation{Other: target}).Cannot(Attacking) && !target.In(Situation{Other: c}).Cannot(BeingTargeted)
}

// Winner is the one side that can still fight, or "" if none can. The fight
// is not decided while two can (ALL-7).
func (f *Fight) Winner() (side string, decided bool) {
	for _, c := range f.Combatants {
		if f.CanAct(c) && c.Side != side {
			if side != "" {
				return "", false
			}
			side = c.Side
		}
	}
	return side, true
}

// CopyFrom makes f an independent copy of another fight. It reuses what f has
// allocated, so odds and simulations can reset one fight many times.
func (f *Fight) CopyFrom(o *Fight) {
	combatants, order, queue := f.Combatants, f.Turn.Order, f.Turn.Queue
	*f = *o
	f.Turn.Order = append(order[:0], o.Turn.Order...)
	f.Turn.Queue = append(queue[:0], o.Turn.Queue...)
	// Those who are there keep their addresses, which a scene holds, even if a power has added others since.
	if missing := len(o.Combatants) - len(combatants); missing > 0 {
		slab := make([]Combatant, missing)
		combatants = slices.Grow(combatants, missing)
		for i := range slab {
			combatants = append(combatants, &slab[i])
		}
	}
	combatants = combatants[:len(o.Combatants)]
	for i, c := range o.Combatants {
		combatants[i].copyFrom(c)
		combatants[i].fight = f
	}
	f.Combatants = combatants
}

// IDs lists the ids of combatants.
func IDs(combatants []*Combatant) []string {
	return NamesOf(combatants, func(c *Combatant) string { return c.ID })
}

// Others lists everyone who is on none of the sides of a group.
func (f *Fight) Others(group []*Combatant) []*Combatant {
	return slices.DeleteFunc(slices.Clone(f.Combatants), func(c *Combatant) bool {
		return slices.ContainsFunc(group, func(member *Combatant) bool { return member.Side == c.Side })
	})
}

// MaxCombatants is how many a fight holds.
const MaxCombatants = 200
