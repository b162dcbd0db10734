package line_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"affray/domain/combat/combattest"
	"affray/domain/problem"
	"affray/domain/systems"
)

func TestWhoDoesWhatToWhom(t *testing.T) { // ALL-39, ALL-40
	const attack = `{"type": "attack", "actor": "rex", "target": "ductus"}`
	w := warehouse(t)
	for _, verb := range strings.Fields("attack att hit hits shoot shoots attacks SHOOTS") {
		w.means("rex "+verb+" duc", attack)
	}
	w.means(
		"  Rex\tATTACK Ductus\r\n", attack,
		`attack "Ductus" actor=rex`, attack,
		"rex attack target = duc", attack,
		"attack ductus shotgun head willpower +2 high ground", `{"type": "attack", "target": "ductus", "weapon": "shotgun", "called_shot": "head",
			"willpower": true, "modifiers": [{"dice": 2, "reason": "high ground"}]}`,
		"attack ductus diff+1 smoke, dice=8,10,3", `{"type": "attack", "target": "ductus", "modifiers": [{"difficulty": 1, "reason": "smoke"}], "dice": {"attack": [8, 10, 3]}}`,
		"attack ductus heavy pistol, next", `{"type": "attack", "target": "ductus", "weapon": "heavy_pistol", "end_turn": true}`,
		"attack ductus weapon=heavy pistol cover=li distance=12.50 offhand=no", `{"type": "attack", "target": "ductus", "weapon": "heavy_pistol", "cover": "light", "distance": 12.5, "offhand": false}`,
		"next", `{"type": "end_turn"}`,
		"next round", `{"type": "next_round"}`,
		"undo", `{"type": "undo"}`,
		"move 5", `{"type": "move", "distance": 5}`,
		"damage sabbat 3 lethal", `{"type": "apply_damage", "targets": ["sabbat"], "amount": 3, "damage_type": "lethal"}`,
		"heal rex 2", `{"type": "apply_healing", "target": "rex", "amount": 2}`,
		"rex heal 2", `{"type": "apply_healing", "target": "rex", "amount": 2}`,
		"damage rex 2 fire reason=the burning car, mitigate", `{"type": "apply_damage", "target": "rex", "amount": 2, "cause": "fire", "reason": "the burning car", "mitigate": true}`,
		`set condition rex "on the ledge" rounds 2 -1 vertigo`, `{"type": "set_condition", "target": "rex", "condition": "on the ledge", "rounds": 2, "modifiers": [{"dice": -1, "reason": "vertigo"}]}`,
	)
}

func TestNamesHaveSpacesAndAWholeOneWins(t *testing.T) { // ALL-40
	w := warehouse(t)
	w.means(
		"attack thug-1", `{"type": "attack", "target": "thug-1"}`,
		"attack Thug 1 head", `{"type": "attack", "target": "thug-1", "called_shot": "head"}`,
		"thug 10 hits ilse o’neil", `{"type": "attack", "actor": "thug-10", "target": "ilse"}`,
		"damage thug 2 3", `{"type": "apply_damage", "target": "thug-2", "amount": 3}`,
	)
	w.Remove("thug-1")
	w.refuses(problem.Invalid, "attack thug-1", `"thug-1" is not`, "attack thug 1", `"thug" could mean`)

	w.Add(`{"name": "Head", "side": "test"}`)
	w.Add(`{"name": "Ductus"}`)
	w.means(
		"attack head head", `{"type": "attack", "target": "head", "called_shot": "head"}`,
		"test test courage", `{"type": "test", "actors": ["test"], "traits": ["courage"]}`,
		"test courage", `{"type": "test", "traits": ["courage"]}`,
		"attack ductus", `{"type": "attack", "target": "ductus"}`,
		"damage ductus 2 3", `{"type": "apply_damage", "target": "ductus-2", "amount": 3}`,
	)
}

func TestAReasonRunsToTheNextModifierKeyOrComma(t *testing.T) { // ALL-40
	warehouse(t).means(
		`attack duc +1 Rex's 6" lead −2 head wind diff -1 cover=good +3 "wet, dark" +01, head`, `{"type": "attack", "target": "ductus", "cover": "good", "called_shot": "head", "modifiers": [
			{"dice": 1, "reason": "Rex's 6\" lead"}, {"dice": -2, "reason": "head wind"}, {"difficulty": -1}, {"dice": 3, "reason": "wet, dark"}, {"dice": 1}]}`,
		`note Sirens, +2 streets away: "run`, `{"type": "note", "text": "Sirens, +2 streets away: \"run"}`,
		`rex note "Run," he says`, `{"type": "note", "actor": "rex", "text": "\"Run,\" he says"}`,
		"note private he lies", `{"type": "note", "text": "he lies", "private": true}`,
		"note he lies private=true", `{"type": "note", "text": "he lies", "private": true}`,
		"note “he lies” private", `{"type": "note", "text": "he lies", "private": true}`,
	)
}

func TestGroups(t *testing.T) { // ALL-40, ALL-32, ALL-33
	warehouse(t).means(
		"shovelheads attack rex", `{"type": "attack", "actors": ["shovelheads"], "target": "rex"}`,
		"coterie test courage diff=7", `{"type": "test", "actors": ["coterie"], "traits": ["courage"], "difficulty": 7}`,
		"rex, ilse test courage", `{"type": "test", "actors": ["rex", "ilse"], "traits": ["courage"]}`,
		"attack thug-1 thug-2", `{"type": "attack", "targets": ["thug-1", "thug-2"]}`,
		"attack targets=thug-1,thug-2, thug-3", `{"type": "attack", "targets": ["thug-1", "thug-2", "thug-3"]}`,
		"shovelheads declare attack rex", `{"type": "declare", "actors": ["shovelheads"], "actions": [{"type": "attack", "target": "rex"}]}`,
	)
}

func TestAtBeforeATargetIsNotTheBeginningOfAthletics(t *testing.T) { // ALL-40
	warehouse(t).means(
		"rex shoots at ductus", `{"type": "attack", "actor": "rex", "target": "ductus"}`,
		"aim at thug 2", `{"type": "aim", "target": "thug-2"}`,
		"attack ductus at", `{"type": "attack", "target": "ductus", "skill": "athletics"}`,
	)
}

func TestNestedParameters(t *testing.T) { // ALL-39
	warehouse(t).means(
		"rex declare attack dodge", `{"type": "declare", "actor": "rex", "actions": [{"type": "attack"}, {"type": "dodge"}]}`,
		"declare attack duc shotgun share=4 dodge willpower celerity 1 blood=true", `{"type": "declare", "willpower": true, "celerity": 1, "blood": true,
			"actions": [{"type": "attack", "target": "ductus", "weapon": "shotgun", "share": 4}, {"type": "dodge"}]}`,
		"declare blood=strength", `{"type": "declare", "blood": "strength"}`,
		"declare blood=2 blood.for=dex", `{"type": "declare", "blood": {"points": 2, "for": "dexterity"}}`,
		"test wits alertness vs thug-1 wits stealth", `{"type": "test", "traits": ["wits", "alertness"], "against": {"combatant": "thug-1", "traits": ["wits", "stealth"]}}`,
		`test wits against={"combatant": "ilse", "traits": ["wits"]} reflexive`, `{"type": "test", "traits": ["wits"], "against": {"combatant": "ilse", "traits": ["wits"]}, "reflexive": true}`,
		"test willpower", `{"type": "test", "traits": ["willpower"]}`,
		"test courage willpower", `{"type": "test", "traits": ["courage"], "willpower": true}`,
	)
}

func TestRealDiceAndAnswersInAdvance(t *testing.T) { // ALL-40
	w := warehouse(t)
	w.means(
		"attack duc dice=8, 10 3,head", `{"type": "attack", "target": "ductus", "called_shot": "head", "dice": {"attack": [8, 10, 3]}}`,
		"attack duc successes=3 damage=7,7 duc.soak=0 defense=dod", `{"type": "attack", "target": "ductus",
			"dice": {"attack": 3, "damage": [7, 7], "ductus.soak": 0}, "answers": {"defense": "dodge"}}`,
		`attack duc dice={"attack": 1} dice.soak=2`, `{"type": "attack", "target": "ductus", "dice": {"attack": 1, "soak": 2}}`,
	)
	// No roll is named ambush, so the dice go to whichever is the main one.
	w.Add(`{"name": "Latecomer"}`)
	w.say("late ambush ductus dice=9,9").Want("rolls.0.name", "stealth", "rolls.0.faces", []int{9, 9}, "warnings", []any{})
}

func TestPowersAreVerbs(t *testing.T) { // ALL-39, ALL-40
	const claws = `{"type": "activate", "actor": "rex", "power": "feral_claws"}`
	warehouse(t).means(
		"rex activate feral claws", claws,
		"rex feral claws", claws,
		"rex uses feral claws", claws,
		"rex takes 2", `{"type": "apply_damage", "target": "rex", "amount": 2}`,
		"rex heals 2", `{"type": "apply_healing", "target": "rex", "amount": 2}`,
		"rex iron", `{"type": "activate", "actor": "rex", "power": "iron_grip"}`,
		"grave chill duc 2", `{"type": "activate", "power": "grave_chill", "target": "ductus", "points": 2}`,
		// It is for the rules to say that she lacks it.
		"ilse iron grip", `{"type": "activate", "actor": "ilse", "power": "iron_grip"}`,
	)
}

func TestTheNameOfALiveActionDisciplineIsAWord(t *testing.T) { // ALL-40
	f := combattest.New(t, systems.Find("larp"), `{"combatants": [{"name": "Rex", "traits": {"potence": 1, "dominate": 1}}, {"name": "Ilse"}]}`)
	f.Do(`{"type": "start", "order": ["rex", "ilse"]}`)
	table{f, t}.means(
		"discipline potence attack", `{"type": "discipline", "name": "potence_attack"}`,
		"discipline dominate ilse mental dominate", `{"type": "discipline", "name": "dominate", "target": "ilse", "traits": ["mental", "dominate"]}`,
	)
}

func TestASystemsOwnHealTakesNoTarget(t *testing.T) { // ALL-40
	table{combattest.New(t, systems.Find("larp"), `{"combatants": [{"name": "Rex"}, {"name": "Ilse"}]}`), t}.means(
		"rex heal", `{"type": "heal", "actor": "rex"}`,
		"heal rex 2", `{"type": "apply_healing", "target": "rex", "amount": 2}`,
		"heal target=rex 2", `{"type": "apply_healing", "target": "rex", "amount": 2}`,
	)
}

func TestAnAmendHasTheWordsOfTheLastCommand(t *testing.T) { // ALL-40, ALL-28
	w := warehouse(t)
	w.means("amend -2 smoke", `{"type": "amend", "modifiers": [{"dice": -2, "reason": "smoke"}]}`)
	w.say("attack thug-1 cover=good, next")
	w.means(
		"amend thug-2 heavy willpower cover=null", `{"type": "amend", "change": {"target": "thug-2", "weapon": "heavy_pistol", "willpower": true, "cover": null}}`,
		"amend +1 extra=9", `{"type": "amend", "modifiers": [{"dice": 1}], "dice": {"attack": {"extra": [9]}}}`,
	)
	w.say("amend thug-2").Want("type", "attack", "command.target", "thug-2")
}

func TestResourcesAreVerbs(t *testing.T) { // ALL-40, ALL-30
	w := warehouse(t)
	w.means(
		"ilse blood -1", `{"type": "adjust", "target": "ilse", "resource": "blood", "amount": -1}`,
		"coterie willpower +1 a victory", `{"type": "adjust", "targets": ["coterie"], "resource": "willpower", "amount": 1, "reason": "a victory"}`,
		"blood -2", `{"type": "adjust", "target": "rex", "resource": "blood", "amount": -2}`,
		"adjust ilse blood -1 a rite", `{"type": "adjust", "target": "ilse", "resource": "blood", "amount": -1, "reason": "a rite"}`,
		"ilse spend blood", `{"type": "spend", "actor": "ilse", "resource": "blood"}`,
		"spend blood 2 reason=a rite", `{"type": "spend", "resource": "blood", "amount": 2, "reason": "a rite"}`,
		"spend blood 2 strength", `{"type": "spend_blood", "for": "strength", "points": 2}`,
	)
	w.refuses(problem.Invalid, "ilse blood 3", "with its sign")
	const spend = `{"type": "spend", "actor": "ilse", "resource": "blood", "amount": 1}`
	w.as("ilse").means("ilse blood -1", spend, "blood -1", spend)
	w.as("ilse").refuses(problem.Forbidden, "blood +1", "Only the Storyteller", "rex blood -1", "only act for Ilse")
}

func TestAutoAndRest(t *testing.T) { // ALL-40, ALL-34, ALL-36
	warehouse(t).means(
		"auto", `{"type": "auto"}`,
		"auto sabbat", `{"type": "auto", "actors": ["sabbat"]}`,
		"ductus auto 2", `{"type": "auto", "actors": ["ductus"], "rounds": 2}`,
		"rest coterie nights=3", `{"type": "rest", "targets": ["coterie"], "nights": 3}`,
		"rex rest", `{"type": "rest", "targets": ["rex"]}`,
		"pass time hours 2", `{"type": "pass_time", "hours": 2}`,
	)
}

func TestASideAsTheTargetsOfAV5Attack(t *testing.T) { // ALL-32
	table{combattest.New(t, systems.Find("v5"), `{"combatants": [{"name": "Rex"}, {"name": "Thug", "side": "gang", "count": 2}]}`), t}.means(
		"rex attack gang", `{"type": "attack", "actor": "rex", "targets": ["gang"]}`,
	)
}

func TestAnsweringAPrompt(t *testing.T) { // ALL-40
	w := warehouse(t)
	w.Patch("ilse", `{"control": {"ask": ["defense"], "dice": "manual"}}`)
	w.refuses(problem.Refused, "answer", "prompt_closed")
	id := w.say("thug-1 attack ilse force successes=2").Text("prompts.0.id")
	dodge := `{"type": "answer", "prompt": "` + id + `", "choice": "dodge"}`
	w.means("dodge", dodge, "ilse dod", dodge, "answer dodge", dodge, "undo", `{"type": "undo"}`)
	w.as("ilse").means("Dodge", dodge)
	w.as("rex").refuses(problem.Invalid, "dodge", `"dodge" is not`)
	w.refuses(problem.Invalid, "2", `"dodge"`, "rex answer", "for Ilse O'Neil alone")

	id = w.say("dodge").Text("prompts.0.id")
	w.as("ilse").means(
		"2", `{"type": "answer", "prompt": "`+id+`", "successes": 2}`,
		"8 3", `{"type": "answer", "prompt": "`+id+`", "faces": [8, 3]}`,
		"dice=8", `{"type": "answer", "prompt": "`+id+`", "faces": [8]}`,
		"roll", `{"type": "answer", "prompt": "`+id+`"}`,
	)
	w.say("2").Want("action.state", "done")
}

func TestItNeverGuesses(t *testing.T) { // ALL-40
	warehouse(t).refuses(problem.Invalid,
		"", "empty",
		"rex", "a verb should follow",
		"2", "no prompt waits",
		"rex atack duc", `"atack" is not a verb; did you mean "attack"?`,
		"re attack duc", `"re" could mean "rex"`,
		"attack thug", `"thug" could mean "thug-1", "thug-2"`,
		"attack duc hea", `"hea" could mean "heavy_pistol", "head" or "heart"`,
		"attack duc good", `"good" could mean "cover=good" or "own_cover=good"`,
		"attack duc pistol", `did you mean "heavy_pistol"?`,
		"attack duc rifle", `"rifle" is not a known weapon`,
		"attack duc head eye", `called_shot twice`,
		"attack duc 2", `Say what 2 is: "+2"`,
		"attack duc colour=red", `"colour" is not a key that attack takes`,
		"attack duc o=1", `"o" could mean`,
		"attack duc cover=", "a value of cover should follow",
		"attack duc opponents=many", `"many" is not a number for opponents`,
		"attack duc willpower=maybe", `"true"`,
		"attack duc +99", "must be from -50 to 50",
		`attack duc dice={"attack": `, "not closed",
		"aim sabbat", `"sabbat" is a side`,
		"aim thug-1 thug-2", "aim takes one target",
		"sabbat reload", `"sabbat" is a side`,
		"damage 3", "target",
		"next\nnext", "several lines",
		"note \x1b[2J", "control characters",
		"note \xff", "not UTF-8",
		"note "+strings.Repeat("a", 20_000), "limit",
	)
}

func TestAPlayersLines(t *testing.T) { // ALL-39
	w := warehouse(t)
	w.as("ilse").means("test courage reflexive", `{"type": "test", "actor": "ilse", "traits": ["courage"], "reflexive": true}`)
	w.as("rex").means("attack duc", `{"type": "attack", "target": "ductus"}`, "en", `{"type": "end_turn"}`)
	w.as("rex").refuses(problem.Forbidden,
		"ductus attack rex widowmaker", "only act for Rex",
		"damage ductus 3", "Only the Storyteller",
		"end", "Only the Storyteller",
		"amend widowmaker", "Only the Storyteller",
		"coterie attack duc", "Only the Storyteller",
		"attack duc force", "Only the Storyteller",
	)
}

func TestTheManualsLines(t *testing.T) { // ALL-40
	page, err := os.ReadFile("../../docs/lines.md")
	rows := regexp.MustCompile("(?m)^\\| `(.*)` \\| `(\\{.*\\})` \\|$").FindAllStringSubmatch(string(page), -1)
	if len(rows) < 10 {
		t.Fatalf("the manual has %d lines with their commands: %v", len(rows), err)
	}
	w := warehouse(t)
	for _, row := range rows {
		w.means(row[1], row[2])
	}
}
