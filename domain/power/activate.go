package power

import (
	"cmp"
	"maps"
	"slices"

	"affray/domain/combat"
	"affray/domain/input"
	"affray/domain/narrate"
)

// The types of the actions that use a power and end it.
const (
	ActivateType   = "activate"
	deactivateType = "deactivate"
)

// Params are what activate takes in every system.
type Params struct {
	Power   string   `json:"power" of:"power" validate:"required" doc:"One of the combatant's powers."`
	Target  string   `json:"target" of:"combatant"`
	Targets []string `json:"targets" of:"combatant" validate:"max=200" doc:"For a power that takes several."`
	Points  int      `json:"points" validate:"min=1,max=50" default:"1" doc:"Where the user picks the cost; 1, if left out."`
	Form    string   `json:"form" of:"form" doc:"Where the power has several; its first, if left out."`
	Text    string   `json:"text" validate:"max=500" doc:"The order that a compelling power gives, or any note for the log."`

	Cost       map[string]int  `json:"cost" keys:"id" validate:"max=4,dive,min=0,max=100" doc:"For a listed power that the rules do not know: what it costs."`
	Traits     []string        `json:"traits" of:"trait" validate:"min=1,max=5" doc:"For such a power: its pool, if it is rolled."`
	Difficulty *int            `json:"difficulty" validate:"min=0,max=20" doc:"For such a power: the difficulty of that roll."`
	Against    *combat.Against `json:"against" doc:"For such a power: someone who resists."`
	Reflexive  bool            `json:"reflexive" doc:"For such a power: it uses no action."`
}

// PowerParams lets a system's parameters, which embed these, be read as them.
func (params *Params) PowerParams() *Params { return params }

// HasParams is a pointer to parameters that embed Params.
type HasParams interface{ PowerParams() *Params }

// Activate declares a system's activate action. P embeds Params, beside whatever the system's tests take.
func Activate[P any, T interface {
	*P
	HasParams
}](example string) combat.Action[P] {
	return combat.Action[P]{
		Name: ActivateType, Label: "Use a power", Common: true, Example: example, When: combat.AnyStage,
		Doc:      "Pay for a power, roll it and apply its effects. The power says whether it uses the action.",
		TimingOf: func(s *combat.Scene, p *P) combat.Timing { return Timing(s, T(p).PowerParams()) },
		Check: func(s *combat.Scene, p *P) error {
			a, err := Prepare(s, T(p))
			if err != nil {
				return err
			}
			return a.Check(s)
		},
		Resolve: func(t *combat.Table, p *P) {
			a, _ := Prepare(&t.Scene, T(p)) // The check has passed it.
			params := T(p).PowerParams()
			t.WarnUnused(a.Power.Target == Self && (params.Target != "" || len(params.Targets) > 0), "target", "for a power that is used on someone else")
			a.Resolve(t)
		},
	}
}

// Timing is that of an activate command. One for a power that cannot be used is reflexive, so that its refusal is about the power.
func Timing(s *combat.Scene, params *Params) combat.Timing {
	switch p := Of(s.System).Find(params.Power); {
	case s.Actor == nil:
	case p == nil && slices.Contains(s.Actor.Powers, params.Power) && !params.Reflexive, p != nil && p.Use == Action && p.HeldBy(s.Actor):
		return combat.Main
	}
	return combat.Reflexive
}

// Prepare reads an activate command as an activation. It refuses a power that the actor lacks, and parameters that the power does not take.
func Prepare(s *combat.Scene, command HasParams) (*Activation, error) {
	params, user := command.PowerParams(), s.Actor
	a := &Activation{User: user, Points: params.Points, Form: params.Form, Text: params.Text, Params: command}
	ids := params.Targets
	if params.Target != "" && len(ids) > 0 {
		return nil, narrate.Invalid("/targets", "cannot be given together with target")
	} else if params.Target != "" {
		ids = []string{params.Target}
	}
	var err error
	if Of(s.System).Find(params.Power) == nil && slices.Contains(user.Powers, params.Power) {
		if a.Power, err = params.unknownPower(s, len(ids) > 0); params.Against != nil {
			ids = []string{params.Against.Combatant}
		}
	} else if a.Power, err = Held(s, "/power", params.Power); err == nil {
		err = params.checkKnown(user, a.Power)
	}
	if err != nil {
		return nil, err
	}
	// A change that is under way goes on as it began.
	if under := a.underWay(); under != nil {
		a.Points, a.Form = cmp.Or(a.Points, under.From.Points), cmp.Or(a.Form, under.From.Form)
	}
	return a, a.fill(s, ids)
}

// Held finds a power that the actor has. A table's own is not told from no power at all, since players are not shown supplements.
func Held(s *combat.Scene, pointer, name string) (*Power, error) {
	l, c := Of(s.System), s.Actor
	switch p := l.Find(name); {
	case p != nil && p.HeldBy(c):
		return p, nil
	case p != nil && (p.Unlisted || p.ListedOn(c.Sheet)):
		if trait := p.Lacking(l.Game, c.Sheet); trait != "" {
			return nil, narrate.Refuse("no_discipline", "%s needs %s %d for %s", c, narrate.Words(trait), p.Needs[trait], p.Name)
		}
		return nil, narrate.Refuse("no_discipline", "%s is not of a kind that has %s", c, p.Name)
	}
	hint := "; a power that dots do not give must be listed in their powers"
	own := append(combat.NamesOf(l.Held(c), func(p *Power) string { return p.ID }), c.Powers...)
	if meant := input.Misspelt(name, slices.Compact(slices.Sorted(slices.Values(own)))); meant != nil {
		hint = "; did you mean " + input.OneOf(meant) + "?"
	}
	refusal := narrate.Refuse("no_discipline", "%s does not have the power %s%s", c, input.Clip(name), hint)
	refusal.(*narrate.Refusal).Pointer = pointer //nolint:errorlint // It was made on the line above.
	return nil, refusal
}

func (params *Params) checkKnown(user *combat.Combatant, p *Power) error {
	stated := map[string]bool{"cost": params.Cost != nil, "traits": params.Traits != nil, "difficulty": params.Difficulty != nil, "against": params.Against != nil}
	for _, name := range [...]string{"cost", "traits", "difficulty", "against"} {
		if stated[name] {
			return narrate.Invalid("/"+name, "is only for a power that the rules do not know, and %s has its own; to change its roll, use modifiers", p.Name)
		}
	}
	switch {
	case p.Use == Passive:
		return narrate.Refuse("already_active", "%s always has %s, with no need to activate it", user, p.Name)
	case p.Use == Rider:
		return narrate.Refuse("cannot_use", `%s goes on another command: send %s with "with": ["%s"]`, p.Name, p.Rides, p.ID)
	case params.Reflexive && p.Use == Action:
		return narrate.Invalid("/reflexive", "is only for a power that the rules do not know, and %s takes the action", p.Name)
	}
	return nil
}

// unknownPower makes a power of what the command states (ALL-26).
func (params *Params) unknownPower(s *combat.Scene, hasTargets bool) (*Power, error) {
	p := &Power{Unknown: true, Document: Document{ID: params.Power, Name: narrate.Words(params.Power).String(), Use: Action, Target: Self}}
	if params.Reflexive {
		p.Use = Reflexive
	}
	if hasTargets || params.Against != nil {
		p.Target, p.OrSelf = Many, params.Against == nil
	}
	var r input.Reader
	costs, _ := Lexicon(s.System)("cost")
	for _, name := range slices.Sorted(maps.Keys(params.Cost)) {
		r.Name(input.At("/cost", name), "cost", name, costs)
		p.cost = append(p.cost, price{name, &expression{fixed: params.Cost[name]}})
	}
	if params.Traits == nil {
		if params.Difficulty != nil || params.Against != nil {
			r.Fault("/traits", "is required, since difficulty and against are for a roll")
		}
		return p, r.Err()
	}
	p.roll = &roll{traits: params.Traits}
	if params.Difficulty != nil {
		p.roll.difficulty = &expression{fixed: *params.Difficulty}
	}
	if params.Against != nil {
		p.resist = &roll{traits: params.Against.Traits, difficulty: p.roll.difficulty}
	}
	return p, r.Err()
}

// fill gives an activation its targets and its defaults.
func (a *Activation) fill(s *combat.Scene, targets []string) error {
	p := a.Power
	a.Points = max(1, a.Points)
	switch {
	case a.Points > 1 && !p.usesPoints && p.Use != Rider:
		return narrate.Invalid("/points", "means nothing to %s, whose cost is fixed", p.Name)
	case a.Form == "" && len(p.Forms) > 0:
		a.Form = p.Forms[0]
	case a.Form != "" && !slices.Contains(p.Forms, a.Form):
		return narrate.Invalid("/form", "%s", input.Unknown("form of "+p.Name, a.Form, p.Forms))
	}
	switch {
	case p.Target == Self, p.OrSelf && len(targets) == 0:
		a.Targets = s.Alone(a.User)
	case len(targets) == 0:
		return narrate.Invalid("/target", "is required, since %s is used on someone", p.Name)
	case len(targets) > 1 && p.Target == One && p.Use != Rider:
		return narrate.Invalid("/targets", "can name only one, for %s", p.Name)
	default:
		a.Targets = s.GetAll(targets)
	}
	return nil
}

type deactivateParams struct {
	Power string `json:"power" of:"power" validate:"required" doc:"A power that the combatant keeps up."`
}

var deactivate = combat.Action[deactivateParams]{
	Name: deactivateType, Label: "End a power", Common: true, Timing: combat.Reflexive, When: combat.AnyStage, Quiet: true, Example: `{"power": "stone_skin"}`,
	Doc: "End one of the combatant's powers, on everyone who bears it. It is free.",
	Check: func(s *combat.Scene, p *deactivateParams) error {
		if !slices.Contains(keptUp(s), Of(s.System).idOf(p.Power)) {
			return narrate.Refuse("not_active", "%s is not keeping up %s", s.Actor, narrate.Words(input.Clip(p.Power)))
		}
		return nil
	},
	Resolve: func(t *combat.Table, p *deactivateParams) {
		id := Of(t.System).idOf(p.Power)
		t.Say("%s ends %s", t.Actor, Of(t.System).NameOf(id))
		Deactivate(t, t.Actor, id)
	},
	Suggest: func(s *combat.Scene) map[string][]any { return map[string][]any{"power": anyOf(keptUp(s))} },
}

func (l *Library) idOf(name string) string {
	if p := l.Find(name); p != nil {
		return p.ID
	}
	return name
}

// Deactivate ends a user's power on everyone (ALL-18).
func Deactivate(t *combat.Table, user *combat.Combatant, id string) {
	for _, c := range t.Combatants {
		t.LiftWhere(c, func(held combat.Condition) bool { return powerBehind(t.System, user, c, held) == id })
	}
}

// keptUp lists the actor's powers that are in force on anyone.
func keptUp(s *combat.Scene) (ids []string) {
	for _, c := range s.Combatants {
		for _, held := range c.Conditions {
			if id := powerBehind(s.System, s.Actor, c, held); id != "" && !slices.Contains(ids, id) {
				ids = append(ids, id)
			}
		}
	}
	return ids
}

// powerBehind is the user's power that keeps up one of a bearer's conditions, or "".
func powerBehind(s *combat.System, user, bearer *combat.Combatant, held combat.Condition) string {
	if bearer != user && slices.Contains(s.SelfEnding, held.Name) {
		return ""
	}
	p := Of(s).Find(held.Name)
	if held.From != nil {
		p = Of(s).Find(held.From.Power)
	}
	// A condition that names no user is the bearer's own doing only if the power is one that they use on themselves.
	if p != nil && p.Use != Passive && !p.permanent() && !held.Label && (held.By == user.ID || held.By == "" && bearer == user && p.Target == Self) {
		return p.ID
	}
	return ""
}

func anyOf(names []string) []any {
	values := make([]any, len(names))
	for i, name := range names {
		values[i] = name
	}
	return values
}
