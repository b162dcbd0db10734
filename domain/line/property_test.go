package line_test

import (
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"affray/domain/combat"
	"affray/domain/combat/combattest"
	"affray/domain/command"
	"affray/domain/input"
	"affray/domain/legal"
	"affray/domain/line"
	"affray/domain/narrate"
	"affray/domain/problem"
	"affray/domain/systems"
)

// write puts a command into a line. With bare set, each flag and each name is a word with no key.
func write(c combattest.Chooser, body input.Object, bare bool) string {
	spoken := func(name string) string {
		return []string{name, strings.ToUpper(name), strings.NewReplacer("_", " ", "-", " ").Replace(name)}[c.IntN(3)]
	}
	var parts []string
	for _, key := range slices.Sorted(maps.Keys(body)) {
		name, isText := body[key].(string)
		isName := isText && key != "text" && key != "reason" && key != "prompt" && name != "something" && combat.ValidID(name)
		switch list, _ := body[key].([]any); {
		case key == "type" || key == "actor":
		case bare && body[key] == true:
			parts = append(parts, spoken(key))
		case bare && isName && key != "source" && key != "by" && (key != "target" || body["targets"] == nil):
			parts = append(parts, spoken(name))
		case isName:
			parts = append(parts, key+"="+name)
		case len(list) > 0 && (key == "traits" || key == "targets") && !strings.Contains(string(input.Encode(list)), "{"):
			parts = append(parts, key+"="+strings.NewReplacer(`"`, "", "[", "", "]", "").Replace(string(input.Encode(list))))
		default:
			parts = append(parts, key+"="+string(input.Encode(body[key])))
		}
	}
	// A note takes whatever follows it as its text, unless that starts with a key.
	if c.Shuffle(len(parts), func(i, j int) { parts[i], parts[j] = parts[j], parts[i] }); body["type"] == combat.NoteType {
		slices.SortStableFunc(parts, func(a, b string) int { return strings.Index(b, "text=") - strings.Index(a, "text=") })
	}
	actor, _ := body["actor"].(string)
	return spoken(actor) + " " + spoken(body["type"].(string)) + " " + strings.Join(parts, ", ")
}

// meaning is a command as the rules get it, or "" if they would not read it.
func meaning(w table, body input.Object) string {
	r, err := command.Read(&w.Encounter.Fight, w.Encounter.Filter(w.Viewer), body)
	if err != nil {
		return ""
	}
	members := combat.NamesOf(r.Members, func(m combat.Member) string { return m.Of })
	return string(input.Encode([]any{r.Type, r.Actor, r.Params, r.Modifiers, r.Supplied, r.EndTurn, r.Force, members}))
}

// Every command can be written with keys. With bare words it means the same, or else is refused: it is never misread.
func TestAnyLegalActionCanBeWrittenAsALine(t *testing.T) { // ALL-39
	for _, id := range systems.IDs() {
		t.Run(id, func(t *testing.T) {
			system, said, tried, understood := systems.Find(id), map[string]bool{}, 0, 0
			for seed := range uint64(2) {
				c := combattest.Chooser{Rand: rand.New(rand.NewPCG(seed, 39))}
				w := randomTable(t, c, system)
				check := func(w table, body input.Object) {
					want := meaning(w, body)
					if want == "" {
						return
					}
					said[body["type"].(string)] = true
					for _, bare := range []bool{false, true} {
						text := write(c, body, bare)
						got, err := w.parse(text)
						if bare {
							if tried++; err != nil {
								continue
							}
							understood++
						}
						if err != nil || meaning(w, got) != want {
							t.Fatalf("seed %d: %s\nwritten as %s\nis %s, %v", seed, input.Encode(body), text, input.Encode(got), err)
						}
					}
				}
				for range combattest.Rounds(12) {
					for _, action := range w.Encounter.System.ActionTypes() {
						check(w, c.Wild(w.Encounter, action))
					}
					playLegally(t, c, w, check)
				}
			}
			if missing := slices.DeleteFunc(slices.Clone(system.Names("action")), func(name string) bool { return said[name] }); combattest.AllRounds && len(missing) > 0 {
				t.Errorf("never said: %v", missing)
			}
			if t.Logf("%d of %d lines of bare words were understood", understood, tried); understood < tried*95/100 {
				t.Error("that is too few")
			}
		})
	}
}

// randomTable starts a fight whose combatants have random weapons and powers, some of them the table's own.
func randomTable(t *testing.T, c combattest.Chooser, system *combat.System) table {
	cast, _ := input.ParseObject([]byte(`{"combatants": [{"name": "Mara Voss", "side": "coterie", "player": true, "control": {"ask": ["*"]}},
		{"name": "Thug", "side": "gang"}, {"name": "Thug", "side": "gang"}]}`))
	for _, sheet := range cast["combatants"].([]any) {
		weapons := slices.DeleteFunc(system.Weapons.IDs(), func(id string) bool { return id == combat.Unarmed })
		sheet.(input.Object)["weapons"] = []any{weapons[c.IntN(len(weapons))]}
		sheet.(input.Object)["traits"] = input.Object{}
	}
	if system.Powers != nil {
		c.Empower(system, cast)
	}
	w := table{combattest.New(t, system, "%s", input.Encode(cast)), t}
	w.say("start")
	return w
}

// playLegally checks a command of each action that is open to whoever is up, as their player would give it, and plays one.
func playLegally(t *testing.T, c combattest.Chooser, w table, check func(table, input.Object)) {
	up := w.Encounter.Turn.Current
	if prompt := w.Encounter.Prompt(); prompt != nil {
		up = prompt.Combatant
	} else if up == "" {
		return
	}
	player := w.as(up)
	actions, err := legal.Actions(w.Encounter, player.Viewer, up)
	if err != nil {
		t.Fatal(err)
	}
	var bodies []input.Object
	for _, action := range actions {
		for i := 0; action.Available && i < 3; i++ {
			body := c.Fill(up, combattest.NewDoc(t, action), true)
			if action.Type == combat.AnswerType {
				delete(body, "actor")
			}
			if check(player, body); action.Type != "flee" {
				bodies = append(bodies, body)
			}
		}
	}
	if len(bodies) > 0 {
		w.Do("%s", input.Encode(bodies[c.IntN(len(bodies))]))
	}
}

func pick(random *rand.Rand, words []string) string { return words[random.IntN(len(words))] }

func FuzzLine(f *testing.F) {
	for _, seed := range []string{
		"rex hits ductus shotgun head +2 high ground, dice=8,10,3", `test wits against={"combatant": "ilse", "traits": ["wits"]}`, "declare attack thug 1 dodge blood.for=dex",
		"ilse blood -1 a rite", "amend thug-2 cover=null extra=9", `note private “x” text="y"`, "dodge", "8 3", "attack targets=rex,ilse duc.soak.2=[1]", "coterie test courage vs duc wits diff=7",
	} {
		f.Add(seed)
	}
	// Mutating bytes seldom makes a word, so the corpus also has real ones in no sensible order.
	words := strings.Fields(`rex duc thug 1 2 coterie attack declare test vs wits dodge amend note private spend blood heal damage auto rest answer activate iron
		head willpower celerity next null true +1 -2 diff+1 , , = "x" " {} [1] [] {"a":1} dice= dice.soak= duc.soak= targets= actor= actors= actions= against= against.traits=
		blood.for= modifiers= answers= change= defense= successes= extra= weapon= reason= text= set_condition cost.blood=`)
	random := rand.New(rand.NewPCG(40, 40))
	for range 200 {
		text := pick(random, strings.Fields("rex attack declare test amend note spend damage activate answer"))
		for range random.IntN(6) {
			text += " " + pick(random, words)
		}
		f.Add(text)
	}
	open, paused := warehouse(f), warehouse(f)
	open.say("attack thug-1")
	paused.Patch("rex", `{"control": {"ask": ["defense"]}}`)
	paused.say("thug-1 attack rex force")
	f.Fuzz(func(t *testing.T, text string) {
		for _, w := range []table{open, open.as("rex"), open.as("rex", "ilse"), paused, paused.as("rex")} {
			body, err := w.parse(text)
			if err == nil {
				if _, err = input.ParseObject(input.Encode(body)); err != nil {
					t.Fatalf("the command is not JSON: %v", err)
				}
				_, err = w.Encounter.Play(w.Viewer, body, w.Env())
			}
			if p, ok := errors.AsType[*problem.Error](err); err != nil && (!ok || p.Detail == "" || strings.Contains(p.Line(), "\n")) {
				t.Fatalf("the refusal is %#v", err)
			}
			offers, _ := line.Complete(w.Encounter, w.Viewer, text, w.Env())
			if w.Viewer.Role == narrate.Player && slices.ContainsFunc(offers, func(o line.Completion) bool { return o.Word == "lurker" }) {
				t.Fatal("a player is offered the hidden")
			}
		}
	})
}
