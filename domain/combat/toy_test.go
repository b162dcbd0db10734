package combat_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"affray/domain/combat"
	"affray/domain/dice"
	"affray/domain/narrate"
)

// The tests in this package play a made-up game, so that they hold the core to
// its own promises and not to one rulebook's use of them. An attack rolls
// Strength + Brawl, the target soaks with Stamina, and the rest is bruises.

const (
	cut combat.Harm = iota
	bruise
)

// sixUp counts each die that shows 6 or more.
type sixUp struct{}

func (sixUp) FirstThrow(h dice.Hand) (plain, special int) { return max(h.Pool, 0), 0 }

func (sixUp) Score(_ dice.Hand, _ dice.Die, face int) (dice.Count, dice.Die) {
	return dice.Count{Hits: int16(face / 6)}, dice.None
}

func (sixUp) Tally(_ dice.Hand, c dice.Count) dice.Tally { return dice.Tally{Successes: int(c.Hits)} }

func (m sixUp) Throw(h dice.Hand, from dice.Source) dice.Tally { return dice.Throw(m, h, from) }

func (m sixUp) Odds(h dice.Hand) []dice.Chance { return dice.Odds(m, h) }

func (sixUp) Look(dice.Hand) dice.Look { return dice.Look{} }

func (m sixUp) Mark(h dice.Hand, faces []int, _ string) dice.Marks { return dice.Mark(m, h, faces) }

func (m sixUp) Guide(h dice.Hand) dice.Guide { return dice.PlainGuide(m, h) }

func (sixUp) Read(h dice.Hand, s dice.Statement) (dice.Tally, error) {
	successes, err := s.Counted(h.Pool)
	return dice.Tally{Successes: successes}, err
}

func request(s *combat.Scene, name string, by *combat.Combatant, traits ...string) combat.Request {
	r := s.NewRoll(name, by)
	r.Dice = sixUp{}
	r.AddTraits(traits...)
	return r
}

type attackParams struct {
	Targets []string `json:"targets" of:"combatant" validate:"max=3"`
}

var attack = combat.Action[attackParams]{
	Name: combat.Attacking,
	Check: func(s *combat.Scene, p *attackParams) error {
		for _, id := range p.Targets {
			if _, err := s.Target(id); err != nil {
				return err
			}
		}
		return nil
	},
	Resolve: func(t *combat.Table, p *attackParams) {
		t.Each(t.GetAll(p.Targets), false, func(_ int, target *combat.Combatant) { strike(t, target) })
	},
}

func strike(t *combat.Table, target *combat.Combatant) {
	a := &combat.Attack{By: t.Actor, Skill: "brawl", Close: true}
	if !t.BeforeAttack(a, target) {
		return
	}
	t.Say("%s attacks %s", t.Actor, target)
	var soak combat.Memo[int]
	points := combat.Fold(t, func() int {
		r := request(&t.Scene, "attack", t.Actor, "strength", "brawl")
		r.Main, r.Other, r.Attack = true, target, a
		successes := t.Roll(r).Successes
		if successes == 0 || t.Choose(guard(target)).Value == "take_it" {
			return successes
		}
		return max(0, successes-soak.Fold(t, func() int { return t.Roll(request(&t.Scene, "soak", target, "stamina")).Successes }))
	})
	h := t.Hit(t.Actor, target, bruise)
	h.Attack = a
	h.Add("successes", points)
	harm(t, &h, true)
}

func guard(c *combat.Combatant) combat.Question {
	return combat.Question{
		Name: "guard", To: c, Format: "Does %s brace?", Args: []any{c},
		Options: []combat.Option{{Value: "brace"}, {Value: "take_it"}},
	}
}

// harm marks a hit. Each point that finds no box turns a bruise into a cut.
func harm(t *combat.Table, h *combat.Hit, mitigate bool) {
	for stage := combat.Dealt; mitigate && stage <= combat.Reduced; stage++ {
		t.ApplyStage(stage, h)
	}
	track := &h.Target.Health
	before := *track
	for range track.Fill(h.Harm, h.Amount()) {
		track.Worsen(bruise, cut)
	}
	t.Marked(h, before, *track)
	t.Settle(h.Target, "")
	t.AfterHit(h, h.Amount())
}

func nothing(*combat.Table, *struct{}) {}

func toy() combat.System {
	return combat.System{
		ID:    "toy",
		Kinds: []combat.Kind{{Name: "human"}},
		Traits: slices.Concat(
			combat.Traits(combat.Attribute, combat.Physical, "strength stamina"),
			combat.Traits(combat.Skill, combat.Physical, "brawl stealth"),
			combat.Traits(combat.Merit, "", "giant"),
			[]combat.Trait{{Name: "rank", Type: combat.Advantage, Default: 4, Min: 3, Max: 5}},
		),
		DamageTypes: []combat.DamageType{{Name: "cut", Mark: "X"}, {Name: "bruise", Mark: "/"}},
		Resources:   []combat.Resource{{Name: "grit", Max: func(c *combat.Combatant) int { return c.Derived("grit", 5) }}},
		Conditions:  []combat.ConditionType{combat.Delaying},
		Rolls: []combat.RollType{
			{Name: "attack"}, {Name: "soak", Opposing: true}, combat.InitiativeRoll, combat.TiebreakRoll,
		},
		Choices: []combat.ChoiceType{{Name: "guard", Values: []string{"brace", "take_it"}, Opposing: true}},
		Presets: []combat.Preset{combat.NewPreset("standard", struct{}{})},
		Weapons: combat.NewCatalogue(struct{}{}, combat.Entry[struct{}]{ID: combat.Unarmed, Name: "Unarmed", Innate: true}),
		State:   combat.NewState[struct{}],
		Phases:  []combat.Phase{{Name: combat.ActPhase}},
		Actions: []combat.AnyAction{
			attack, combat.Delay, combat.Resume,
			combat.Action[struct{}]{Name: "shove", Deeds: []string{combat.Attacking}, Resolve: nothing},
			combat.Action[struct{}]{Name: "taunt", Timing: combat.Free, Resolve: nothing},
			combat.Action[struct{}]{Name: "duck", Timing: combat.Reaction, Resolve: nothing},
			combat.Action[struct{}]{Name: "shout", Timing: combat.Reflexive, Resolve: nothing},
		},
		Rules: combat.Rules{
			MaxHealth: func(*combat.Fight, *combat.Combatant) int { return 6 },
			Settle: func(_ *combat.Table, c *combat.Combatant, _ string) {
				if c.Health.Full() && c.Status == combat.Active {
					c.Status = combat.Incapacitated
				}
			},
			Start:  func(*combat.Table, []*combat.Combatant, []*combat.Combatant) {},
			Arrive: func(*combat.Table, []*combat.Combatant, bool) {},
			OpenRound: func(t *combat.Table) {
				for _, c := range t.Combatants {
					c.ActionsLeft = 1
				}
			},
			Harm: harm,
		},
	}
}

// An option changes the toy system for one test.
type option func(*combat.System)

func everyone(effects ...combat.Effect) option {
	return func(s *combat.System) { s.Effects = append(s.Effects, effects...) }
}

func condition(name string, effects ...combat.Effect) option {
	return func(s *combat.System) {
		s.Conditions = append(s.Conditions, combat.ConditionType{Name: name, Effects: effects})
	}
}

// loaded throws the faces that it is given, and then tens.
type loaded struct {
	faces  []int
	throws int
}

func (d *loaded) D10() int {
	if len(d.faces) == 0 {
		return 10
	}
	face := d.faces[0]
	d.faces = d.faces[1:]
	return face
}

func (d *loaded) Token(int, int) bool { return d.D10() > 5 }

func (d *loaded) Deal(m dice.Mechanic, h dice.Hand) (dice.Tally, []int) {
	d.throws++
	return dice.Record(m, h, d)
}

// fight has Mara against Thug and Ogre, who go in that order. Each attacks with 3 dice and soaks with 1.
type fight struct {
	combat.Fight
	t                *testing.T
	dice             loaded
	mara, thug, ogre *combat.Combatant
}

func setUp(t *testing.T, options ...option) *fight {
	system := toy()
	for _, change := range options {
		change(&system)
	}
	f := &fight{t: t, Fight: combat.Define(system).NewFight()}
	f.mara, f.thug, f.ogre = f.join("Mara", "heroes"), f.join("Thug", "gang"), f.join("Ogre", "gang")
	return f
}

// start is a fight on Mara's turn in the first round.
func start(t *testing.T, options ...option) *fight {
	t.Helper()
	f := setUp(t, options...)
	f.must(f.command("", "start"))
	return f
}

func (f *fight) join(name, side string) *combat.Combatant {
	c := f.NewCombatant(&combat.Sheet{ID: strings.ToLower(name), Name: name, Side: side, Traits: map[string]int{"brawl": 1, "stamina": 1}})
	f.Combatants = append(f.Combatants, c)
	f.edit(func(t *combat.Table) { t.Join([]*combat.Combatant{c}, false) })
	return c
}

// withSheet is a combatant of the fight's system who takes no part in it.
func (f *fight) withSheet(sheet combat.Sheet) *combat.Combatant { return f.NewCombatant(&sheet) }

func (f *fight) edit(change func(*combat.Table)) *combat.Result {
	return combat.Edit(&f.Fight, combat.Script{}, &f.dice, change)
}

func (f *fight) command(actor, action string) *combat.Command {
	known := f.System.ActionType(action)
	return &combat.Command{Action: known, Params: known.New(), Actor: actor, Storyteller: true}
}

func (f *fight) attack(actor string, targets ...string) *combat.Command {
	cmd := f.command(actor, "attack")
	cmd.Params, cmd.Named = &attackParams{targets}, targets
	return cmd
}

// run keeps the changes of a command only if it ran to its end, as callers of combat.Run must.
func (f *fight) run(cmd *combat.Command, script combat.Script) *combat.Result {
	var before combat.Fight
	before.CopyFrom(&f.Fight)
	r := combat.Run(&f.Fight, cmd, script, &f.dice)
	if outcome(r) != "done" {
		f.CopyFrom(&before)
	}
	return r
}

func (f *fight) try(cmd *combat.Command) string { return outcome(f.run(cmd, combat.Script{})) }

func (f *fight) must(cmd *combat.Command, supplied ...combat.Supplied) *combat.Result {
	f.t.Helper()
	r := f.run(cmd, combat.Script{Supplied: supplied})
	if got := outcome(r); got != "done" {
		f.t.Fatalf("%s by %q: %s", cmd.Action.Name, cmd.Actor, got)
	}
	return r
}

// endTurns ends so many turns, and lists whose turn came after each.
func (f *fight) endTurns(n int) (next []string) {
	f.t.Helper()
	for range n {
		f.must(f.command(f.Turn.Current, combat.EndTurnType))
		next = append(next, f.Turn.Current)
	}
	return next
}

func (f *fight) track(c *combat.Combatant) string { return f.System.Draw(c.Health) }

func gain(c *combat.Combatant, names ...string) {
	for _, name := range names {
		c.Gain(combat.Condition{Name: name})
	}
}

// outcome is "done", "diverged", a refusal's code, or what a prompt waits for.
func outcome(r *combat.Result) string {
	switch {
	case r.Diverged:
		return "diverged"
	case r.Refusal != nil:
		return code(r.Refusal)
	case r.Prompt != nil:
		return r.Prompt.Kind + " " + r.Prompt.Key
	}
	return "done"
}

func code(err error) string {
	if refusal, ok := errors.AsType[*narrate.Refusal](err); ok {
		return refusal.Code
	}
	return fmt.Sprint(err)
}

func words(err error) string {
	if refusal, ok := errors.AsType[*narrate.Refusal](err); ok {
		return narrate.Filter{}.Text(narrate.Compose(refusal.Format, refusal.Args...))
	}
	return fmt.Sprint(err)
}

func summary(r *combat.Result) string { return narrate.Filter{}.Summary(r.Summary) }

func warnings(r *combat.Result) []string {
	return combat.NamesOf(r.Warnings, func(w combat.Remark) string { return w.Code })
}

// terms reads "strength +2, brawl +1".
func terms(all []combat.Term) string {
	return strings.Join(combat.NamesOf(all, func(t combat.Term) string { return fmt.Sprintf("%s %+d", t.Label, t.Dice) }), ", ")
}

func list(names ...string) []string { return names }

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !cmp.Equal(got, want, cmpopts.EquateEmpty(), cmpopts.EquateApprox(0, 1e-12)) {
		t.Errorf("%s:\n got %+v\nwant %+v", what, got, want)
	}
}
