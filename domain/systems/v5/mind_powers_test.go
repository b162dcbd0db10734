package v5

import "testing"

// V5-36
func TestHalfOfBloodPotency(t *testing.T) {
	f := brawl(t, `"traits": {"charisma": 3, "dominate": 3, "blood_potency": 2}, "powers": ["compel"]`, `"traits": {"blood_potency": 5}`)
	if with, without := testPool(f, "a", `"charisma", "dominate"`), testPool(f, "a", `"charisma", "persuasion"`); with != 7 || without != 3 {
		t.Errorf("the pools are %d and %d, want 7 and 3", with, without)
	}
	useOn(f, "compel", 2, 2).WantRoll("a.power", "pool", 7, "hunger", 1).WantRoll("b.resist", "pool", 6).Says("summary", "A wins on a tie")
	f.Has("b", "compel")
}

// V5-36
func TestAPowerIsRerolledAndSurged(t *testing.T) {
	f := brawl(t, adept("mesmerize"), "")
	use(f, "mesmerize", `"power": [1, 2, 3, 4, 5, 2, 2, 2, 2], "a.reroll": [6, 7, 8], "resist": 1`, `"target": "b", "surge": true, "answers": {"a.reroll": "failures"}`).
		WantRoll("a.power", "pool", 9, "successes", 3).Says("summary", "A wins by 2")
	f.Has("b", "mesmerize").Want("a.willpower.track", "/...")
}

// V5-37
func TestDominateAndMortals(t *testing.T) {
	f := brawl(t, adept("compel", "mesmerize"), `"kind": "animal"`, living)
	use(f, "compel", "", `"target": "b", "text": "Sit"`).NoRoll("a.power").Says("summary", "Sit")
	useOn(f, "mesmerize", 0, 0).Roll("b.resist")
	f.Has("b", "compel").Lacks("b", "mesmerize")
	use(f, "mesmerize", `"power": 1, "resist": 2`, `"target": "c", "prepared": true`).Roll("c.resist")
	f.Lacks("c", "mesmerize").Do(nextRound)
	f.Lacks("b", "compel")
}

// V5-37
func TestLowerGenerationNegatesDominate(t *testing.T) {
	const user = `"traits": {"dominate": 1, "generation": 12}, "powers": ["compel"]`
	f := brawl(t, user, `"traits": {"generation": 11}`)
	useOn(f, "compel", 3, 0, spends)
	f.Lacks("b", "compel").Want("b.willpower.track", "/...")
	for _, other := range []string{`"traits": {"generation": 12}`, ""} {
		brawl(t, user, other).Refused("choice_not_allowed", `{"type": "activate", "power": "compel", "target": "b", "dice": {"power": 3, "resist": 0}, %s}`, spends)
	}
}

func TestDementation(t *testing.T) {
	f := brawl(t, adept("dementation"), living)
	useOn(f, "dementation", 4, 1).Roll("a.rouse")
	f.Want("b.willpower.track", "//..", "b.health.track", ".....")
	useOn(f, "dementation", 1, 0).NoRoll("a.rouse")
	f.Want("b.willpower.track", "///.")
}

func TestQuellTheBeast(t *testing.T) {
	f := brawl(t, adept("quell_the_beast"), living)
	useOn(f, "quell_the_beast", 1, 1)
	f.Do(nextRound)
	f.Do(endTurn)
	f.Refused("prevented", bAttacks).Says("detail", "quell the beast")

	f = brawl(t, adept("quell_the_beast"), `"conditions": ["terror_frenzy"]`)
	useOn(f, "quell_the_beast", crit, 3)
	f.Lacks("b", "frenzy", "terror_frenzy").Do(nextRound)
	f.Refused("prevented", `{"type": "test", "actor": "b", "reflexive": true, "traits": ["wits"], "surge": true}`)
	f.Do(`{"type": "test", "actor": "b", "reflexive": true, "traits": ["wits"], "dice": {"test": [10, 10]}}`).WantRoll("b.test", "outcome", "critical")
	f.Do(nextRound)
	f.Lacks("b", "quell_the_beast")
}

func TestPassiveSenses(t *testing.T) {
	const dark = `, "conditions": ["darkness"]`
	for _, id := range []string{"heightened_senses", "oblivions_sight", "oblivion_sight", "eyes_of_the_beast"} {
		hit(brawl(t, adept(id)+dark, ""), 0, 0).WantRoll("a.attack", "pool", 2)
	}
	cast(t, "", adept("heightened_senses"), "").Do(`{"type": "start", "ambushed": ["a"]}`).WantRoll("a.surprise", "pool", 7)

	const threatens = `{"type": "test", "reflexive": true, "traits": ["charisma", "intimidation"], "against": {"combatant": %q, "traits": ["resolve"]}}`
	for id, stealth := range map[string]int{"shadow_cloak": 4, "eyes_of_the_beast": 2} {
		f := brawl(t, adept(id), living, "")
		f.Do(threatens, "b").WantRoll("a.test", "pool", 4)
		f.Do(threatens, "c").WantRoll("a.test", "pool", 2)
		if pool := testPool(f, "a", `"dexterity", "stealth"`); pool != stealth {
			t.Errorf("Stealth with %s is %d, want %d", id, pool, stealth)
		}
	}
}

// ALL-22
func TestSenseTheUnseen(t *testing.T) {
	f := brawl(t, adept("sense_the_unseen"), `"traits": {"obfuscate": 3}, "conditions": ["veiled"]`, `"side": "a"`)
	useOn(f, "sense_the_unseen", 1, 2).WantRoll("b.resist", "pool", 5)
	f.Refused("invalid_target", `{"type": "attack", "target": "b"}`)
	useOn(f, "sense_the_unseen", 2, 1)
	hit(f, 0, 0)
	strike(f, "b", "a", 0, 0).Roll("a.defense")
	f.Refused("invalid_target", `{"type": "attack", "actor": "c", "target": "b", "force": true}`)
}

func TestFatalFlaw(t *testing.T) {
	f := brawl(t, adept("fatal_flaw"), "", `"side": "a"`, "")
	useOn(f, "fatal_flaw", 1, 0)
	for actor, pool := range map[string]int{"a": 4, "c": 3, "d": 2} {
		strike(f, actor, "b", 0, 0).WantRoll(actor+".attack", "pool", pool)
	}
}

func TestUnswayableMind(t *testing.T) {
	f := brawl(t, adept("compel", "entrancement", "quell_the_beast"), `"traits": {"fortitude": 3}, "powers": ["unswayable_mind"]`)
	for id, pool := range map[string]int{"compel": 7, "entrancement": 7, "quell_the_beast": 4} {
		useOn(f, id, 0, 0).WantRoll("b.resist", "pool", pool)
	}
	f.Do(`{"type": "social_attack", "force": true, "target": "b", "traits": ["charisma"], "against": ["composure"]}`).WantRoll("b.defense", "pool", 5)
}

// ALL-22
func TestVeils(t *testing.T) {
	const moves = `{"type": "minor", "what": "move"}`
	f := brawl(t, adept("cloak_of_shadows", "unseen_passage", "vanish"), `"traits": {"awareness": 1}`, `"traits": {"awareness": 3}`)
	use(f, "cloak_of_shadows", "").NoRoll("a.rouse")
	f.Has("a", "veiled").Do(moves)
	f.Lacks("a", "veiled", "cloak_of_shadows")
	use(f, "unseen_passage", "")
	f.Do(moves)
	f.Has("a", "veiled").Do(`{"type": "test", "force": true, "traits": ["wits"]}`)
	f.Lacks("a", "veiled", "unseen_passage")

	strike(f, "b", "a", 0, 0)
	f.Do(nextRound)
	for _, id := range []string{"cloak_of_shadows", "unseen_passage"} {
		f.Refused("cannot_use", `{"type": "activate", "power": %q}`, id)
	}
	use(f, "vanish", `"power": 2, "resist": 2`).WantRoll("c.resist", "pool", 5).NoRoll("b.resist")
	f.Has("a", "veiled", "vanish")
	hit(f, 1, 0).NoRoll("b.defense")
	f.Lacks("a", "veiled", "vanish").Refused("once_a_scene", `{"type": "activate", "force": true, "power": "vanish"}`)

	f = brawl(t, adept("vanish"), "")
	use(f, "vanish", `"power": 1, "resist": 2`)
	f.Lacks("a", "veiled")
}

func TestChimerstry(t *testing.T) {
	for own, actions := range map[int]int{0: 1, 1: 1, 2: 0} {
		f := brawl(t, adept("chimerstry"), `"traits": {"wits": 5}`)
		useOn(f, "chimerstry", own, 2*min(own, 1))
		f.Want("b.actions_left", actions).Refused("invalid_target", `{"type": "activate", "force": true, "power": "chimerstry", "target": "b"}`)
		if pool := testPool(f, "b", `"wits"`); pool != 3 {
			t.Errorf("after %d successes the target has %d dice, want 3", own, pool)
		}
		f.Do(nextRound)
		f.Lacks("b", "chimerstry").Want("b.actions_left", 1)
	}
}

const dares = `{"type": "attack", "force": true, "actor": "b", "target": "a", "dice": {"attack": 0, "defense": 0, "resist": %v, "power": 2}}`

func TestDaunt(t *testing.T) {
	f := brawl(t, adept("daunt"), "")
	use(f, "daunt", "")
	if pool := testPool(f, "a", `"charisma", "intimidation"`); pool != 7 {
		t.Errorf("Intimidation is %d, want 7", pool)
	}
	f.Do(dares, 1).WantRoll("b.resist", "pool", 4, "difficulty", 2).NoRoll("b.attack")
	f.Want("b.actions_left", 0).Do(dares, 2).Roll("b.attack")
	hit(f, 0, 0)
	f.Do(dares, 0).NoRoll("b.resist").Roll("b.attack")
}

func TestMajesty(t *testing.T) {
	f := brawl(t, adept("majesty"), "")
	use(f, "majesty", "").Roll("a.rouse.2")
	f.Do(dares, 1).WantRoll("a.power", "pool", 7).NoRoll("b.attack")
	f.Do(dares, 3).Roll("b.attack")
	f.Do(nextRound)
	f.Do(dares, 0).NoRoll("b.resist")
	f.Do(nextRound)
	f.Do(dares, crit).Roll("b.resist")
	for range 4 {
		f.Do(nextRound)
	}
	f.Do(dares, 0).NoRoll("b.resist")
}

func TestEyesOfTheSerpent(t *testing.T) {
	const id = "eyes_of_the_serpent"
	f := brawl(t, adept(id), living, "")
	use(f, id, "", `"target": "b"`).NoRoll("a.power")
	f.Do(endTurn)
	f.Refused("prevented", bAttacks)
	strike(f, "c", "b", 2, 5).NoRoll("b.defense")
	f.Lacks("b", id)
	use(f, id, "", `"target": "b"`)
	strike(f, "a", "c", 0, 0)
	f.Lacks("b", id)

	f = brawl(t, adept(id), `"control": {"defaults": {"negate": "spend"}}`)
	useOn(f, id, 2, 1)
	f.Do(nextRound)
	f.Has("b", id).Do(endTurn)
	f.Lacks("b", id).Want("b.willpower.track", "/...")
}

func TestDreadGaze(t *testing.T) {
	f := brawl(t, adept("dread_gaze"), living)
	useOn(f, "dread_gaze", 0, 3)
	f.Do(endTurn)
	f.Refused("prevented", bAttacks)
	f.Do(`{"type": "flee"}`)

	f = brawl(t, adept("dread_gaze"), "")
	useOn(f, "dread_gaze", 1, 3)
	useOn(f, "dread_gaze", 4, 1, spends)
	f.Lacks("b", "dread_gaze").Want("b.willpower.track", "///.")
	use(f, "dread_gaze", `"power": `+crit+`, "resist": 0, "frenzy": 2`, `"target": "b"`).WantRoll("b.frenzy", "difficulty", 3)
	f.Has("b", "dread_gaze", "frenzy", "terror_frenzy")
}

// ALL-21
func TestEntrancement(t *testing.T) {
	f := brawl(t, adept("entrancement"), "", "")
	useOn(f, "entrancement", 2, 1)
	f.Do(`{"type": "social_attack", "force": true, "target": "b", "traits": ["charisma"], "against": ["composure"]}`).WantRoll("a.attack", "pool", 7)
	f.Do(endTurn)
	f.Refused("prevented", bAttacks)
	f.Do(`{"type": "attack", "target": "c"}`)
}

func TestSparkOfRage(t *testing.T) {
	f := brawl(t, adept("spark_of_rage"), `"kind": "thin_blood"`, living)
	f.Refused("invalid_target", `{"type": "activate", "power": "spark_of_rage", "target": "c"}`)
	use(f, "spark_of_rage", `"power": 1, "resist": 0, "frenzy": 2`, `"target": "b"`).WantRoll("b.frenzy", "difficulty", 3)
	f.Has("b", "frenzy").Lacks("b", "terror_frenzy")
}

func TestThoseWhoCannotActHaveNoMinorActionsOrPowers(t *testing.T) {
	for id, kind := range map[string]string{"eyes_of_the_serpent": vampire, "dread_gaze": vampire, "theft_of_vitae": ghoul, "envelop": ghoul} {
		t.Run("ALL-21 "+id, func(t *testing.T) {
			f := brawl(t, adept(id), `"kind": "`+kind+`", "traits": {"potence": 2}, "powers": ["prowess"]`)
			useOn(f, id, 2, 1)
			f.Do(endTurn)
			f.Refused("prevented", `{"type": "minor", "actor": "b", "what": "move"}`)
			f.Refused("prevented", `{"type": "activate", "actor": "b", "power": "prowess"}`)
		})
	}
}
