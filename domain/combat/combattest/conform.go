package combattest

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"affray/domain/combat"
	"affray/domain/dice"
	"affray/domain/encounter"
	"affray/domain/input"
	"affray/domain/legal"
	"affray/domain/narrate"
	"affray/domain/power"
	"affray/domain/problem"
)

// Marks that no player may ever be shown.
const (
	HiddenMark = "zqhidden"
	SheetMark  = "zqsheet"
)

// The suite plays each cast so many times, for so many commands, and then plays on while an action type is unreached.
const (
	leastFights = 3
	mostFights  = 40
	commands    = 60
)

// Conform plays seeded random commands, legal and illegal, and checks after
// each what must hold in every system. A cast is the body of an encounter with
// at least two sides. Between them the casts must let every action type
// happen: start someone wounded, or with a jammed gun, if that is what it takes.
// Each cast is played once as it is, and then with random powers, built in and made up.
func Conform(t *testing.T, system *combat.System, casts ...string) {
	if *transcripts != "" {
		transcribe(t, system, casts)
		return
	}
	t.Run("examples", func(t *testing.T) { checkExamples(t, system) })
	t.Run("tactics", func(t *testing.T) {
		for _, cast := range casts {
			checkTactics(t, New(t, system, "%s", cast).Encounter)
		}
	})
	t.Run("damaged files", func(t *testing.T) {
		for n, cast := range casts {
			checkDamagedFiles(t, system, cast, n)
		}
	})
	t.Run("random play", func(t *testing.T) {
		reached := map[string]int{}
		unreached := func() []string {
			names, _ := system.Lexicon("action")
			return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return reached[name] > 0 })
		}
		for n := 0; n < leastFights*len(casts) || AllRounds && n < mostFights*len(casts) && len(unreached()) > 0; n++ {
			start := newBoutWithPowers
			if n < len(casts) || system.Powers == nil {
				start = newBout
			}
			b := start(t, system, casts[n%len(casts)], n, reached)
			b.searching = n >= leastFights*len(casts)
			b.quick = b.searching
			b.play()
		}
		if missing := unreached(); AllRounds && len(missing) > 0 {
			t.Errorf("never accepted: %v", missing)
		}
	})
}

func checkExamples(t *testing.T, system *combat.System) {
	for _, verb := range system.ActionTypes() {
		example := verb.Example
		if example == "" {
			example = "{}"
		}
		r := input.Reader{Lexicon: system.Lexicon}
		if r.Object("", parse(t, example, nil), verb.New()); r.Err() != nil || verb.Label == "" || verb.Doc == "" {
			t.Errorf("%s needs a label, a doc and an example that reads: %v", verb.Name, r.Err())
		}
	}
}

type quickDice struct{ dice.Random }

func (q quickDice) Deal(m dice.Mechanic, h dice.Hand) (dice.Tally, []int) {
	return m.Throw(h, q.Random), nil
}

// checkTactics holds that simulated combatants only make legal moves, and that most of their fights end.
func checkTactics(t *testing.T, e *encounter.Encounter) {
	const runs = 40
	decided := 0
	for run := range runs {
		if f := simulate(t, e, run); f.Turn.Round < simulatedRounds {
			decided++
		}
	}
	if decided < runs*3/4 {
		t.Errorf("only %d of %d simulated fights were decided in 100 rounds", decided, runs)
	}
}

const simulatedRounds = 100

// simulate plays a fight by the system's tactics, until it is decided or has gone on too long.
func simulate(t testing.TB, e *encounter.Encounter, run int) *combat.Fight {
	var r combat.Autoplay
	c := Chooser{rand.New(rand.NewPCG(uint64(run), 1))}
	plan := combat.Plan{Willpower: run%2 == 0, Pick: func(actor *combat.Combatant) *combat.Combatant {
		if enemies := slices.DeleteFunc(r.Others([]*combat.Combatant{actor}), func(o *combat.Combatant) bool { return !r.CanAct(o) || !r.MayAttack(actor, o) }); len(enemies) > 0 {
			return pick(c, enemies)
		}
		return nil
	}}
	r.Reset(&e.Fight, quickDice{dice.Random{Rand: c.Rand}})
	err := r.Play(nil, combat.Move{Type: "start"})
	for steps := 0; err == nil && r.Turn.Round < simulatedRounds; steps++ {
		if _, over := r.Winner(); over || r.Stage != combat.Fighting {
			break
		}
		if err = r.Step(plan); steps > simulatedRounds*50*len(r.Combatants) {
			err = errors.New("the turn never ends")
		}
	}
	if err != nil {
		t.Fatalf("run %d, round %d, %s: %v", run, r.Turn.Round, r.Turn.Current, err)
	}
	return &r.Fight
}

// Mark makes the first of a cast a player, marks the sheets of the others, and adds a marked hidden combatant.
func Mark(cast input.Object) {
	combatants := cast["combatants"].([]any)
	for i, entry := range combatants {
		c := entry.(input.Object)
		if c["player"] = i == 0; i == 0 {
			continue
		}
		c["metadata"], c["custom_traits"] = input.Object{"secret": SheetMark}, input.Object{SheetMark: number(1)}
		if weapons, _ := c["weapons"].([]any); len(weapons) > 0 {
			if base, ok := weapons[0].(string); ok {
				weapons[0] = input.Object{"base": base, "name": SheetMark}
			}
		}
	}
	lurker := maps.Clone(combatants[len(combatants)-1].(input.Object))
	for _, key := range []string{"id", "count", "side", "external_id"} {
		delete(lurker, key)
	}
	lurker["name"], lurker["hidden"] = HiddenMark, true
	cast["combatants"] = append(combatants, lurker)
}

// bout is one random fight.
type bout struct {
	*Fight
	Chooser
	cast    []any
	reached map[string]int
	viewers []narrate.Viewer
	// folded is each viewer's copy, kept by events alone.
	folded []Doc
	// undone has, by seq, the state that an undo of that event must give.
	undone map[int64]*encounter.Encounter
	// exposed is set once a player has had a marked weapon in their own hands.
	exposed bool
	story   []string
	// quick leaves out the slow checks. In a fight that is searching for the last types of action, those still get them.
	quick, searching bool
	// transcript, if set, takes every reply, and the checks are left out.
	transcript io.Writer
}

func newBout(t *testing.T, system *combat.System, cast string, n int, reached map[string]int) *bout {
	body := parse(t, cast, nil)
	Mark(body)
	body["seed"] = number(n)
	f, err := create(t, system, body)
	if err != nil {
		t.Fatalf("making the encounter: %v", detail(err))
	}
	b := &bout{Fight: f, Chooser: Chooser{rand.New(rand.NewPCG(uint64(n), 2))}, cast: body["combatants"].([]any), reached: reached}
	b.viewers = []narrate.Viewer{narrate.TheStoryteller, {Role: narrate.Player, Combatants: []string{f.Encounter.Combatants[0].ID}}}
	b.story, b.undone = []string{string(input.Encode(body))}, map[int64]*encounter.Encounter{}
	for range b.viewers {
		b.folded = append(b.folded, NewDoc(t, input.Object{}))
	}
	b.checkViews(f.Records[0])
	return b
}

// newBoutWithPowers starts with a power kept up and a fire to put out.
func newBoutWithPowers(t *testing.T, system *combat.System, cast string, n int, reached map[string]int) *bout {
	c := Chooser{rand.New(rand.NewPCG(uint64(n), 4))}
	var body input.Object
	// A passive power may shorten a track that the cast has filled, which is rightly refused.
	for range 10 {
		body = parse(t, cast, nil)
		c.Empower(system, body)
		if _, err := create(t, system, input.Tree(body).(input.Object)); err == nil {
			break
		}
	}
	b := newBout(t, system, string(input.Encode(body)), n, reached)
	first := b.Encounter.Combatants[0].ID
	b.command(input.Object{"type": power.ActivateType, "actor": first, "power": ward}, false)
	b.command(input.Object{"type": "set_condition", "target": first, "condition": power.Burning, "rounds": number(1)}, true)
	return b
}

func (b *bout) fail(format string, args ...any) {
	b.t.Helper()
	b.t.Fatalf("%s\nafter:\n%s", fmt.Sprintf(format, args...), strings.Join(b.story, "\n"))
}

func (b *bout) play() {
	b.playFor(Rounds(commands))
	if b.transcript == nil && !b.quick {
		b.checkFile()
	}
}

func (b *bout) playFor(commands int) {
	defer func() {
		if r := recover(); r != nil {
			b.t.Logf("panic after:\n%s", strings.Join(b.story, "\n"))
			panic(r)
		}
	}()
	for range commands {
		e := b.Encounter
		switch roll := b.IntN(20); {
		case e.Paused() && roll < 16:
			b.command(b.reply(), true)
		case e.Stage == combat.Ended && roll < 16:
			b.command(input.Object{"type": "undo"}, true)
		case e.Stage == combat.Setup && roll < 12:
			b.command(b.start(), false)
		case roll < 11 && e.Stage == combat.Fighting:
			b.legal()
		case roll < 19:
			b.command(b.Wild(e, b.rare(e.System.ActionTypes())), false)
		default:
			b.edit()
		}
	}
}

func (b *bout) start() input.Object {
	body := input.Object{"type": "start"}
	if b.oneIn(3) {
		body[pick(b.Chooser, []string{"ambushed", "ambushers"})] = []any{pick(b.Chooser, b.Encounter.Combatants).ID}
	}
	return body
}

// rare leans towards the actions that have happened least.
func (b *bout) rare(verbs []*combat.ActionType) *combat.ActionType {
	verb := pick(b.Chooser, verbs)
	if other := pick(b.Chooser, verbs); b.reached[other.Name] < b.reached[verb.Name] {
		return other
	}
	return verb
}

func (b *bout) reply() input.Object {
	prompt := b.View().At("prompts.0")
	body := input.Object{"type": "answer", "prompt": prompt.Text("id")}
	if from := prompt.List("select.from"); len(from) > 0 && b.oneIn(2) {
		body["positions"] = []any{pick(b.Chooser, from).Value}
	} else if choices := prompt.List("choices"); len(choices) > 0 {
		body["choice"] = pick(b.Chooser, choices).Text("value")
	}
	return body
}

// legal takes something from the legal actions, which must then be accepted.
func (b *bout) legal() {
	e, viewer := b.Encounter, narrate.TheStoryteller
	actor := e.Current()
	if actor == nil || b.oneIn(4) {
		actor = pick(b.Chooser, e.Combatants)
	}
	// During a hidden turn a player's list is for the turn that they are shown, which they must still wait for.
	if current := e.Current(); b.viewers[1].Owns(actor.ID) && (current == nil || !current.Hidden) {
		viewer = b.viewers[1]
	}
	before := b.fingerprint()
	actions, err := legal.Actions(e, viewer, actor.ID)
	if err != nil || before != b.fingerprint() {
		b.fail("listing the actions of %s failed or changed the fight: %v", actor.ID, err)
	}
	b.checkMarks(viewer, actions)
	b.write(actions)
	actions = slices.DeleteFunc(actions, func(a legal.LegalAction) bool { return !a.Available || a.Type == "flee" && !b.oneIn(8) })
	if len(actions) == 0 {
		return
	}
	action := pick(b.Chooser, actions)
	for _, other := range actions {
		if b.reached[other.Type] == 0 || other.Type == "attack" && b.oneIn(3) || other.Type == "end_turn" && actor.ActionsLeft == 0 && b.oneIn(2) {
			action = other
			break
		}
	}
	b.Viewer = viewer
	b.command(b.Fill(actor.ID, NewDoc(b.t, action), b.oneIn(2)), true)
	b.Viewer = narrate.TheStoryteller
}

func (b *bout) command(body input.Object, accepted bool) {
	body["stay_hidden"] = true
	b.story = append(b.story, string(input.Encode(body)))
	before := b.Encounter
	if b.searching && b.reached[body["type"].(string)] < 3 {
		b.quick = false
		defer func() { b.quick = true }()
		for i, viewer := range b.viewers {
			b.folded[i] = NewDoc(b.t, before.View(viewer)).Sorted()
		}
	}
	change := b.step(accepted, func(e *encounter.Encounter) (*encounter.Change, error) { return e.Play(b.Viewer, body, b.Env()) })
	if change == nil {
		return
	}
	b.reached[body["type"].(string)]++
	if body["type"] == combat.AutoType {
		return // Each of its commands has been checked as a step.
	}
	if b.transcript != nil {
		b.writeOdds(before, body, change)
		return
	} else if b.quick {
		return
	}
	b.checkAmend(change)
	if change.Record.Amends != 0 || body["type"] == combat.AmendType || before.Paused() && before.Pause.Amends != nil {
		return // An amend has no odds, and does not stop for dice that have fallen.
	}
	b.checkOdds(before, body, change)
	if change.Undo != nil && !before.Paused() {
		b.checkPausing(before, body, change)
	}
}

func (b *bout) edit() {
	c := pick(b.Chooser, b.Encounter.Combatants)
	patch := pick(b.Chooser, []input.Object{
		{"control": input.Object{"ask": []any{"*"}}},
		{"control": input.Object{"dice": pick(b.Chooser, []string{"manual", "server"})}},
		{"health": input.Object{"damage": nil}},
		{"metadata": input.Object{"n": number(b.IntN(9))}},
		{"conditions": []any{}},
		input.Tree(b.Combatant(c.ID).Value).(input.Object),
	})
	arrival := maps.Clone(pick(b.Chooser, b.cast).(input.Object))
	delete(arrival, "id")
	arrival["ambushed"] = b.oneIn(2)
	accepted := !b.Encounter.Paused()
	switch roll := b.IntN(6); {
	case roll == 0 && len(b.Encounter.Combatants) < 10:
		b.story = append(b.story, "add "+string(input.Encode(arrival)))
		b.step(accepted, func(e *encounter.Encounter) (*encounter.Change, error) {
			return e.AddCombatants(b.Viewer, arrival, b.Env())
		})
	case roll == 1 && len(b.Encounter.Combatants) > 3:
		b.story = append(b.story, "remove "+c.ID)
		b.step(accepted, func(e *encounter.Encounter) (*encounter.Change, error) {
			return e.RemoveCombatant(b.Viewer, c.ID, b.Env())
		})
	default:
		b.story = append(b.story, "patch "+c.ID+" "+string(input.Encode(patch)))
		b.step(accepted, func(e *encounter.Encounter) (*encounter.Change, error) {
			return e.PatchCombatant(b.Viewer, c.ID, patch, b.Env())
		})
	}
}

// step runs a command on the encounter as it is in memory and on one read back from storage, and checks the result.
func (b *bout) step(accepted bool, run func(*encounter.Encounter) (*encounter.Change, error)) *encounter.Change {
	if b.transcript != nil {
		return b.writeStep(run)
	}
	before, stored := b.Encounter, b.fingerprint()
	change, err := run(before)
	if stored != b.fingerprint() {
		b.fail("the command changed the encounter that it was given")
	}
	if err != nil {
		if _, ok := errors.AsType[*problem.Error](err); !ok || accepted {
			b.fail("refused: %v", detail(err))
		}
		b.checkMarks(b.Viewer, err.Error())
		b.story[len(b.story)-1] += "  # refused"
		return nil
	}
	if change.Record == nil {
		return nil
	}
	if change.Record.Played != nil {
		b.replay(change)
		return change
	}
	// An undo takes back an amended command whole (ALL-29).
	b.undone[change.Record.Seq] = cmp.Or(b.undone[change.Record.Amends], before)
	if b.quick {
		b.Encounter, b.Records, b.undoData[change.Record.Seq] = change.After, append(b.Records, change.Record), input.Encode(change.Undo)
		return change
	}
	again, err := run(reopen(b.t, before))
	if err != nil {
		b.fail("refused after saving and reloading: %v", err)
	}
	b.same("the event after saving and reloading", change.Record, again.Record)
	b.same("the state after saving and reloading", change.After.Store(), again.After.Store())
	_, _ = b.Commit(change, nil) // It fails the test itself.
	// Going on from memory shows up whatever is not stored.
	b.Encounter = change.After
	b.checkViews(b.Records[len(b.Records)-1])
	if change.Undo != nil {
		b.checkUndo(b.undone[change.Record.Seq], change.Record.Amends != 0)
	}
	return change
}
