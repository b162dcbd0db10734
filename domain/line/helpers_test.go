package line_test

import (
	"errors"
	"strings"
	"testing"

	"affray/domain/combat/combattest"
	"affray/domain/input"
	"affray/domain/line"
	"affray/domain/narrate"
	"affray/domain/problem"
	"affray/domain/systems"
)

// table is a fight that is played by lines.
type table struct {
	*combattest.Fight
	t testing.TB
}

// warehouse is a V20 fight in which it is Rex's turn. The Lurker is hidden, and Ductus has secrets on his sheet.
func warehouse(t testing.TB) table {
	w := table{combattest.New(t, systems.Find("v20"), `{"options": {"declarations": false},
		"supplements": [{"name": "Ours", "system": "v20", "powers": [
			{"id": "feral_claws", "use": "reflexive", "effects": [{"deals": "aggravated"}]},
			{"id": "iron_grip", "use": "reflexive", "effects": [{"trait": "strength", "add": 1}]},
			{"id": "grave_chill", "target": "one", "effects": [{"damage": 1}]},
			{"id": "black_veil", "use": "reflexive", "effects": [{"armor": 1}]}]}],
		"combatants": [
		{"name": "Rex", "side": "coterie", "player": true, "weapons": ["shotgun", "heavy_pistol"], "powers": ["feral_claws", "iron_grip", "grave_chill"],
		 "traits": {"firearms": 3, "protean": 2, "celerity": 2, "courage": 3}},
		{"name": "Ilse O'Neil", "id": "ilse", "side": "coterie", "player": true, "traits": {"courage": 3}},
		{"name": "Ductus", "side": "sabbat", "kind": "vampire", "weapons": [{"id": "widowmaker", "name": "Widowmaker", "base": "sword"}], "powers": ["black_veil"], "custom_traits": {"koldunism": 2}},
		{"name": "Thug", "side": "shovelheads", "count": 10, "pools": {"physical": 4}},
		{"name": "Lurker", "side": "nosferatu", "hidden": true}]}`), t}
	w.say("start rex ilse ductus shovelheads lurker")
	return w
}

func (w table) as(combatants ...string) table {
	fight := *w.Fight
	fight.Viewer = narrate.Viewer{Role: narrate.Player, Combatants: combatants}
	return table{&fight, w.t}
}

func (w table) parse(text string) (input.Object, error) {
	return line.Parse(w.Encounter, w.Viewer, text, w.Env())
}

// say plays a line.
func (w table) say(text string) combattest.Doc {
	w.t.Helper()
	body, err := w.parse(text)
	if err != nil {
		w.t.Fatalf("%s: %v", text, err)
	}
	return w.Do("%s", input.Encode(body))
}

// means takes pairs of a line and its command.
func (w table) means(pairs ...string) {
	w.t.Helper()
	for i := 0; i < len(pairs); i += 2 {
		want, err := input.ParseObject([]byte(pairs[i+1]))
		if err != nil {
			w.t.Fatal(err)
		}
		if got, err := w.parse(pairs[i]); err != nil || string(input.Encode(got)) != string(input.Encode(want)) {
			w.t.Errorf("%s\n got %s, %v\nwant %s", pairs[i], input.Encode(got), err, input.Encode(want))
		}
	}
}

// refuses takes pairs of a line and some of the words of its refusal.
func (w table) refuses(kind problem.Kind, pairs ...string) {
	w.t.Helper()
	for i := 0; i < len(pairs); i += 2 {
		got, err := w.parse(pairs[i])
		if p, ok := errors.AsType[*problem.Error](err); !ok || p.Kind != kind || !strings.Contains(p.Line(), pairs[i+1]) {
			w.t.Errorf("%s\n got %s, %v\nwant a refusal with %s", input.Clip(pairs[i]), input.Encode(got), err, pairs[i+1])
		}
	}
}

func (w table) complete(text string) (lines []string) {
	w.t.Helper()
	offers, err := line.Complete(w.Encounter, w.Viewer, text, w.Env())
	if err != nil {
		w.t.Fatalf("%s: %v", text, err)
	}
	for _, offer := range offers {
		lines = append(lines, offer.Line)
	}
	return lines
}
