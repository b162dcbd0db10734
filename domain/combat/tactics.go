package combat

import "slices"

// Tactics steer a combatant whom the program plays, in auto and in simulations (ALL-34).
type Tactics struct {
	Target    string `json:"target,omitzero" validate:"oneof=weakest random first" doc:"Whom to go for: the enemy with the fewest empty health boxes (the default), any, or the first who is listed."`
	Willpower *bool  `json:"willpower,omitzero" doc:"Whether they spend Willpower; not, if left out."`
	// Powers is nil, a bool or a list of ids.
	Powers any `json:"powers,omitzero" schema:"TacticsPowers" doc:"False for none, or the ids of the only ones to use. If left out, those that help in a fight."`
	FleeAt int `json:"flee_at,omitzero" validate:"min=0,max=1000" doc:"They try to get away once so many health boxes are marked; never, if left out."`
}

// Allows is true of a power that the tactics do not rule out.
func (t *Tactics) Allows(power string) bool {
	return t.Powers == nil || t.Powers == true || t.Lists(power)
}

// Lists is true of a power that the tactics name.
func (t *Tactics) Lists(power string) bool {
	ids, _ := t.Powers.([]any)
	return slices.Contains(ids, any(power))
}

// Spare is how much of a resource the tactics may spend, since they keep a third of it. It may be less than 0.
func (c *Combatant) Spare(resource string) int {
	return c.Resource(resource) - (c.ResourceMax(resource)+2)/3
}

// Plan is how a combatant fights just now.
type Plan struct {
	// Willpower lets them spend it.
	Willpower bool
	// Flee is set when they should get away, if they can.
	Flee bool
	// Pick chooses the enemy to go for, or nil if none is left in the fight.
	Pick func(c *Combatant) *Combatant
	// Try makes a move if it is legal, and reports whether it was. Whoever calls the tactic sets it.
	Try func(Move) bool
}

// Planner makes the plans of one fight.
type Planner struct {
	picks map[string]func(*Combatant) *Combatant
}

// NewPlanner takes a source of random numbers under n. With spareHidden, nobody hidden is ever picked.
func NewPlanner(f *Fight, intN func(n int) int, spareHidden bool) Planner {
	// Each way of picking keeps the last enemy for whom it holds. Met counts the enemies so far, this one included.
	by := func(better func(enemy, best *Combatant, met int) bool) func(*Combatant) *Combatant {
		return func(c *Combatant) (best *Combatant) {
			met := 0
			for _, o := range f.Combatants {
				if o.Side != c.Side && f.CanAct(o) && (!o.Hidden || !spareHidden) && f.MayAttack(c, o) {
					if met++; best == nil || better(o, best, met) {
						best = o
					}
				}
			}
			return best
		}
	}
	weakest := by(func(o, best *Combatant, _ int) bool {
		return o.Health.Max-o.Health.Filled() < best.Health.Max-best.Health.Filled()
	})
	return Planner{map[string]func(*Combatant) *Combatant{
		"": weakest, "weakest": weakest,
		"first":  by(func(_, _ *Combatant, _ int) bool { return false }),
		"random": by(func(_, _ *Combatant, met int) bool { return intN(met) == 0 }),
	}}
}

// Plan goes by a combatant's own tactics, and by the target and Willpower given where those say nothing.
func (p Planner) Plan(c *Combatant, target string, willpower bool) Plan {
	own := &c.Tactics
	if own.Target != "" {
		target = own.Target
	}
	if own.Willpower != nil {
		willpower = *own.Willpower
	}
	return Plan{Willpower: willpower, Flee: own.FleeAt > 0 && c.Health.Filled() >= own.FleeAt, Pick: p.picks[target]}
}

// NextMove is the first legal move that the tactics have for whoever's turn it is, and is not made.
// If there is none, it is the last that they tried, with its refusal, or else the zero Move.
func NextMove(f *Fight, plan Plan) (next Move, refusal error) {
	s := &Scene{Fight: f, Storyteller: true}
	plan.Try = func(m Move) bool {
		_, _, refusal = s.checkMove(m)
		next = m
		return refusal == nil
	}
	s.tryMoves(plan)
	return next, refusal
}

func (s *Scene) tryMoves(plan Plan) (moved bool) {
	if s.Actor = s.Current(); s.Actor == nil || !s.CanAct(s.Actor) || s.Actor.Cannot(Acting) {
		return false
	}
	if flight := (Move{Type: Flee.Name}); plan.Flee && s.System.ActionType(Flee.Name) != nil && s.Legal(flight) {
		return plan.Try(flight)
	}
	return s.System.Rules.Tactic(s, plan)
}

// AutoParams are the parameters of auto.
type AutoParams struct {
	Actors []string `json:"actors" of:"combatant" validate:"min=1,max=200" doc:"Combatants or sides; all who are not player characters, if left out. Someone hidden must be named singly, not by side."`
	Rounds int      `json:"rounds" validate:"min=1,max=20" default:"1" doc:"Stop once so many rounds have ended; 1, if left out."`
}

var auto = Action[AutoParams]{
	Name: AutoType, Label: "Play the NPCs", Storyteller: true, NoActor: true, Example: `{"actors": ["thug"]}`,
	Doc: "Play turns by the combatants' tactics, until the turn comes to anyone else or a prompt opens. Each thing that they do can be undone on its own.",
}
