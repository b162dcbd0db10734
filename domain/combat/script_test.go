package combat_test

import (
	"slices"
	"testing"

	"affray/domain/combat"
	"affray/domain/dice"
	"affray/domain/input"
	"affray/domain/narrate"
)

// faces is real dice for the first roll of a name; who may be "" for anyone's.
func faces(who, roll string, thrown ...int) combat.Supplied {
	return combat.Supplied{Key: roll, Who: who, Name: roll, Nth: 1, Entry: &combat.RealDice{Faces: thrown}}
}

func guards(value string) combat.Supplied {
	return combat.Supplied{Key: "guard", Name: "guard", Nth: 1, Answer: &combat.Answer{Value: value}}
}

func supplying(all ...combat.Supplied) combat.Script { return combat.Script{Supplied: all} }

// reply is the script that goes on from a prompt, with an answer or dice. With neither, the default is taken or the server rolls.
func reply(paused *combat.Result, with combat.Supplied) combat.Script {
	past := slices.Clone(paused.Past)
	open := &past[len(past)-1]
	open.Answer, open.Entry, open.Entered = with.Answer, with.Entry, with.Entry != nil
	return combat.Script{Past: past}
}

func thrown(r *combat.Result) (all [][]int) {
	for _, roll := range r.Rolls {
		all = append(all, roll.Faces)
	}
	return all
}

func TestRealDiceReplaceTheDealers(t *testing.T) {
	f := start(t)
	r := f.must(f.attack("mara", "thug"), faces("", "attack", 6, 7, 8), faces("", "initiative", 4))
	equal(t, "faces", thrown(r), [][]int{{6, 7, 8}, {10}})
	equal(t, "entered", []bool{r.Rolls[0].Entered, r.Rolls[1].Entered}, []bool{true, false})
	equal(t, "warnings", warnings(r), list("unused_dice"))
	equal(t, "summary", summary(r), "Mara attacks Thug: 2 bruise.")
}

func TestRealDiceMayBeStatedAsSuccesses(t *testing.T) {
	f := start(t)
	stated := func(n int) combat.Supplied {
		return combat.Supplied{Name: "attack", Nth: 1, Entry: &combat.RealDice{Statement: dice.Statement{Successes: &n}}}
	}
	equal(t, "too many", outcome(f.run(f.attack("mara", "thug"), supplying(stated(4)))), "dice_count")
	f.must(f.attack("mara", "thug"), stated(2))
	equal(t, "track", f.track(f.thug), "/.....")
}

func TestKeysPickTheRollThatRealDiceGoTo(t *testing.T) {
	second := faces("mara", "attack", 7, 7, 7)
	second.Nth = 2
	f := start(t)
	r := f.must(f.attack("mara", "thug", "ogre"), second, faces("thug", "soak", 1), faces("", "soak", 2), faces("ogre", "soak", 3))
	equal(t, "faces", thrown(r), [][]int{{10, 10, 10}, {1}, {7, 7, 7}, {3}})
}

// A refusal after the server has rolled would let a caller try again until the server's dice were good.
func TestBadInputIsRefusedOnlyBeforeTheServerRolls(t *testing.T) {
	own := faces("", "attack", 6, 6, 6)
	for _, c := range []struct {
		name     string
		script   combat.Script
		want     string
		warnings []string
	}{
		{"dice, before", supplying(own, faces("", "soak", 1, 2)), "dice_count", nil},
		{"dice, after", supplying(faces("", "soak", 1, 2)), "roll thug.soak", list("dice_count")},
		{"answer, before", supplying(own, guards("fly")), "choice_not_allowed", nil},
		{"answer, after", supplying(guards("fly")), "choice thug.guard", list("choice_not_allowed")},
	} {
		f := start(t)
		r := f.run(f.attack("mara", "thug"), c.script)
		equal(t, c.name, outcome(r), c.want)
		equal(t, c.name+", warnings", warnings(r), c.warnings)
	}
}

func TestPlayerSuppliesOnlyTheirOwnManualDice(t *testing.T) {
	for _, c := range []struct{ player, control, want string }{
		{"mara", "manual", "done"}, {"mara", "server", "forbidden"}, {"thug", "manual", "forbidden"},
	} {
		f := start(t)
		f.mara.Control.Dice = c.control
		given := faces("", "attack", 6, 6, 6)
		given.From = &narrate.Viewer{Role: narrate.Player, Combatants: list(c.player)}
		equal(t, c.player+" with "+c.control, outcome(f.run(f.attack("mara", "thug"), supplying(given))), c.want)
	}
}

func TestChoiceTakesTheAnswerThenTheStandingOneThenTheDefault(t *testing.T) {
	for _, c := range []struct {
		standing string
		given    []combat.Supplied
		want     string
	}{
		{"", nil, "//...."},
		{"take_it", nil, "///..."},
		{"take_it", []combat.Supplied{guards("brace")}, "//...."},
	} {
		f := start(t)
		f.thug.Control.Defaults = map[string]string{"guard": c.standing}
		f.must(f.attack("mara", "thug"), c.given...)
		equal(t, "track with the standing answer "+c.standing, f.track(f.thug), c.want)
	}
}

func TestPausedActionReplaysWhatWasSettled(t *testing.T) {
	f := start(t)
	f.thug.Control = combat.Control{Ask: list("guard"), Dice: "manual"}
	f.dice.faces = []int{9, 2, 8}
	cmd := f.attack("mara", "thug")

	choice := f.run(cmd, combat.Script{})
	equal(t, "first pause", outcome(choice), "choice thug.guard")
	equal(t, "default", choice.Prompt.Default, "brace")
	equal(t, "a wrong answer", outcome(f.run(cmd, reply(choice, guards("fly")))), "choice_not_allowed")

	roll := f.run(cmd, reply(choice, guards("brace")))
	equal(t, "second pause", outcome(roll), "roll thug.soak")
	equal(t, "question", narrate.Filter{}.Text(roll.Prompt.Question), "Thug rolls 1 die for soak")
	equal(t, "wrong dice", outcome(f.run(cmd, reply(roll, faces("", "", 1, 1)))), "dice_count")

	done := f.run(cmd, reply(roll, faces("", "", 3)))
	equal(t, "end", outcome(done), "done")
	equal(t, "faces", thrown(done), [][]int{{9, 2, 8}, {3}})
	equal(t, "the dealer's throws", f.dice.throws, 1)
	equal(t, "track", f.track(f.thug), "//....")
}

func TestEmptyReplyLetsTheServerRoll(t *testing.T) {
	f := start(t)
	f.mara.Control.Dice = "manual"
	cmd := f.attack("mara", "thug")
	done := f.run(cmd, reply(f.run(cmd, combat.Script{}), combat.Supplied{}))
	equal(t, "faces", thrown(done), [][]int{{10, 10, 10}, {10}})
}

func TestEditNeverPauses(t *testing.T) {
	f := start(t)
	f.thug.Control = combat.Control{Ask: list("*"), Dice: "manual"}
	r := f.edit(func(t *combat.Table) {
		t.Actor = f.mara
		strike(t, f.thug)
	})
	equal(t, "outcome", outcome(r), "done")
	equal(t, "track", f.track(f.thug), "//....")
}

func TestReplayDivergesWhenTheRulesNowGoAnotherWay(t *testing.T) {
	for name, change := range map[string]func(*fight, *combat.Command){
		"another pool":   func(_ *fight, cmd *combat.Command) { cmd.Modifiers = []combat.Modifier{{Dice: 1}} },
		"another key":    func(f *fight, cmd *combat.Command) { *cmd = *f.attack("mara", "ogre") },
		"fewer rolls":    func(f *fight, cmd *combat.Command) { *cmd = *f.attack("mara") },
		"now is refused": func(f *fight, _ *combat.Command) { f.thug.Status = combat.Dead },
	} {
		f := start(t)
		f.thug.Control.Ask = list("guard")
		cmd := f.attack("mara", "thug")
		paused := f.run(cmd, combat.Script{})
		change(f, cmd)
		equal(t, name, outcome(f.run(cmd, reply(paused, guards("brace")))), "diverged")
	}
}

func TestStandingAnswerThatIsNoOptionFallsToTheDefault(t *testing.T) {
	f := start(t)
	f.thug.Control.Defaults = map[string]string{"guard": "fly"}
	f.edit(func(table *combat.Table) { equal(t, "answer", table.Choose(guard(f.thug)).Value, "brace") })
}

func TestPromptIsSeenOnlyWhereItGivesNobodyAway(t *testing.T) {
	f := start(t)
	f.ogre.Hidden = true
	player, storyteller := f.Filter(narrate.Viewer{Role: narrate.Player, Combatants: list("mara")}), f.Filter(narrate.TheStoryteller)
	for _, c := range []struct {
		to, secret string
		want       bool
	}{{"thug", "", true}, {"ogre", "", false}, {"mara", "ogre", false}} {
		p := &combat.Prompt{PromptHead: combat.PromptHead{Combatant: c.to}, Secret: c.secret}
		equal(t, "a player sees a prompt to "+c.to, p.SeenThrough(player), c.want)
		equal(t, "the Storyteller sees a prompt to "+c.to, p.SeenThrough(storyteller), true)
	}
}

func TestReadKey(t *testing.T) {
	system := setUp(t).System
	for key, want := range map[string]*combat.Supplied{
		"soak":          {Key: "soak", Name: "soak", Nth: 1},
		"thug.soak":     {Key: "thug.soak", Who: "thug", Name: "soak", Nth: 1},
		"thug.soak.2":   {Key: "thug.soak.2", Who: "thug", Name: "soak", Nth: 2},
		"thug.soak.1":   {Key: "thug.soak.1", Who: "thug", Name: "soak", Nth: 1},
		"thug.soak.0":   nil,
		"thug.soak.2.2": nil,
		"nobody.soak":   nil,
		"thug.dance":    nil,
	} {
		var r input.Reader
		got, ok := system.ReadKey(&r, "/dice", "roll", key, list("mara", "thug"))
		equal(t, key+" is read, and with no fault", []bool{ok, r.Err() == nil}, []bool{want != nil, want != nil})
		if want != nil {
			equal(t, key, got, *want)
		}
	}
}
