package v20_test

import (
	"fmt"

	"affray/domain/combat/combattest"
)

const (
	courageTest = `{"type": "frenzy_test", "actor": %q, "difficulty": 6, "fear": true, "dice": {"frenzy": 1}}`
	frenzyOfB   = `{"type": "frenzy_test", "actor": "b", "difficulty": 6, "dice": {"frenzy": 1}}`
	gunman      = `"traits": {"firearms": 2}, "weapons": ["light_pistol"]`
	swordsman   = `"weapons": ["sword"]`
	aWerewolf   = `"kind": "werewolf"`
)

// rows has the test of each built-in power, by its id.
var rows = map[string]func(r *row){
	"quell_the_beast": func(r *row) {
		r.duel(`"intimidation": 2`, ``, aMortal+`, "traits": {"willpower": 4}`, ``)
		r.refuses("invalid_target", `"target": "c"`)
		for _, successes := range []int{3, 0, 3} {
			if event := r.on(successes); successes > 0 {
				event.Says("summary", "3 so far").WantRoll("a.power", "pool", 4, "difficulty", 7)
			}
			r.Lacks("b", r.id).Do(nextRound)
		}
		r.on(1).Says("summary", "4 in all")
		r.Refused("choice_not_allowed", attack(anyTime+`"answers": {"defense": "dodge"}, `+graze))
		r.Do(endTurn)
		r.Refused("prevented", counter(miss))
		r.Refused("prevented", `{"type": "ignore_wounds"}`)
	},
	"heightened_senses": func(r *row) {
		r.duel(`"auspex": 2, "firearms": 1`, `"weapons": ["rifle"], "conditions": ["blinded"]`, ``)
		r.use(``)
		r.Do(attack(miss)).WantRoll("a.attack", "difficulty", 7)
		r.Add(`{"name": "C", "traits": {"stealth": 1}}`)
		r.Do(`{"type": "ambush", "actor": "c", "target": "a"}`).WantRoll("a.alertness", "difficulty", 4)
	},
	"horrid_reality": func(r *row) {
		r.duel(`"subterfuge": 3`, ``, `"traits": {"perception": 3, "instinct": 5}, "health": {"damage": {"lethal": 4}}`)
		r.on(5).WantRoll("a.power", "pool", 5, "difficulty", 8).NoRoll("b.soak")
		r.Want("a.resources.willpower", 3, "b.health.track", "XXXXXXX", "b.status", "incapacitated")
	},
	"passion": func(r *row) {
		r.duel(``, ``, `"traits": {"path": 4}`)
		r.on(1).WantRoll("a.power", "difficulty", 4)
		r.Do(frenzyOfB).WantRoll("b.frenzy", "difficulty", 8)
		r.Do(nextRound)
		r.Lacks("b", r.id)
		r.duel(``, ``, ``)
		r.on(2).WantRoll("a.power", "difficulty", 7)
		r.Do(nextRound)
		r.Has("b", r.id)
	},
	"voice_of_madness": func(r *row) {
		r.duel(``, ``, aMortal, ``, aMortal)
		r.use(`"targets": ["b", "c", "d"], "dice": {"power": 2, "c.frenzy": 0}`).WantRoll("c.frenzy", "pool", 3, "difficulty", 8).
			Want("warnings.0.code", "frenzy_due", "warnings.1", combattest.Missing).Says("warnings.0.detail", "difficulty 5")
		r.Has("b", "rotschreck").Has("c", "rotschreck").Lacks("d", "rotschreck").Want("a.resources.blood", 19)
		r.cast(undeclared+`, "automatic_frenzy": true`, ``, ``, ``)
		r.on(0).WantRoll("a.frenzy", "difficulty", 7).NoRoll("b.frenzy")
	},
	"command": func(r *row) {
		r.duel(`"intimidation": 1`, ``, `"resources": {"willpower": 4}`)
		r.use(`"target": "b", "text": "Kneel", "dice": {"power": 2}`).WantRoll("a.power", "pool", 3, "difficulty", 4).Says("summary", "Kneel")
		r.Do(nextRound)
		r.Has("b", r.id).Do(nextRound)
		r.Lacks("b", r.id)
	},
	"mesmerize": func(r *row) {
		r.duel(`"leadership": 2`, ``, ``)
		r.on(1).WantRoll("a.power", "pool", 4, "difficulty", 5)
		r.Do(nextRound)
		r.Has("b", r.id)
	},
	"unseen_presence": func(r *row) {
		r.duel(``, ``, ``)
		r.use(`"end_turn": true`)
		r.Refused("invalid_target", counter(miss))
		r.Do(nextRound)
		r.Refused("choice_not_allowed", attack(`"answers": {"defense": "dodge"}, `+graze))
		r.Do(attack(graze))
		r.Lacks("a", r.id, "veiled").Do(nextRound)
		r.refuses("cannot_use", ``)
	},
	"vanish": func(r *row) {
		r.duel(`"stealth": 3`, ``, `"traits": {"wits": 3, "alertness": 2}`, `"pools": {"mental": 7}`, `"side": "a", "traits": {"alertness": 7}`)
		r.rolls(3).WantRoll("a.power", "pool", 5, "difficulty", 7)
		r.Lacks("a", "veiled").Do(counter(anyTime+miss)).WantRoll("b.attack", "difficulty", 8)
		r.use(`"dice": {"power": 4}, "end_turn": true`)
		r.Refused("invalid_target", counter(anyTime+miss))
	},
	"shadow_play": func(r *row) {
		r.duel(``, ``, gunman)
		r.use(``)
		r.Do(counter(anyTime+miss)).WantRoll("b.attack", "difficulty", 7)
		r.Do(counter(anyTime+`"maneuver": "strike", `+wound)).WantRoll("b.attack", "difficulty", 6).WantRoll("a.soak", "pool", 2)
		r.wantTerm(r.Do(`{"type": "test", "traits": ["dexterity", "stealth"], "reflexive": true}`), "a.test", 1)
		r.use(anyTime + `"target": "b"`)
		r.wantTerm(r.Do(attack(anyTime+wound)), "b.soak", -1)
	},
	"shroud_of_night": func(r *row) {
		r.duel(`"occult": 1`, ``, `"traits": {"stamina": 4, "auspex": 1}, "weapons": ["rifle"], "conditions": ["heightened_senses", "shadow_play"]`, ``)
		r.Do(`{"type": "set_condition", "target": "b", "condition": "shadow_play", "by": "c"}`)
		r.use(`"targets": ["b", "c"], "dice": {"power": 1}, "end_turn": true`).WantRoll("a.power", "pool", 3, "difficulty", 7)
		r.Has("c", r.id).Want("b.derived.soak_lethal", 2).Refused("prevented", counter(miss))
		r.Do(counter(`"maneuver": "strike", `+miss)).WantRoll("b.attack", "difficulty", 8)
	},
	"arms_of_the_abyss": func(r *row) {
		r.duel(`"potence": 1, "celerity": 2, "brawl": 2, "stamina": 3, "fortitude": 1, "occult": 1`, ``, ``)
		r.use(`"dice": {"power": 2}, "end_turn": true`)
		r.Want("turn.order", []string{"a", "a-arm-1", "a-arm-2", "b"}, "turn.current", "b", "a-arm-1.side", "a", "a-arm-1.health.max", 4)
		r.Do(`{"type": "attack", "target": "a-arm-1", "dice": {"attack": 2, "damage": 3, "soak": 0}, "end_turn": true}`).WantRoll("a-arm-1.soak", "pool", 4)
		r.Want("a-arm-1.health.track", "///.", "a-arm-1.health.penalty", 0, "a-arm-1.derived.soak_aggravated", 0).Do(endTurn)
		r.Do(`{"type": "attack", "target": "b", "maneuver": "clinch", %s}`, wound).WantRoll("a-arm-1.attack", "pool", 6).WantRoll("a-arm-1.damage", "pool", 5)
		r.Want("b.health.track", "X......", "a-arm-1.derived.dexterity", 5)
		r.end()
		r.Lacks("b", "clinched").Want("turn.order", []string{"a", "b"}, "turn.current", "b")
	},
	"black_metamorphosis": func(r *row) {
		r.cast(``, `"brawl": 2`, `"conditions": ["darkness"]`, `"traits": {"stamina": 3}`)
		r.use(anyTime+`"dice": {"power": {"successes": 0, "outcome": "botch"}}`).WantRoll("a.power", "pool", 5, "difficulty", 9).NoRoll("a.soak")
		r.Want("a.health.track", "XX.....", "a.resources.blood", 18).Do(`{"type": "apply_healing", "target": "a", "amount": 2}`)
		r.use(anyTime + `"dice": {"power": 1}`)
		declared(r.Fight, `"actions": ["attack", "attack"]`, anAttack)
		r.Do(attack(miss)).WantRoll("a.attack", "pool", 2, "difficulty", 6)
		r.Do(attack(miss))
		r.wantTerm(r.Do(attack(wound)).WantRoll("a.attack", "pool", 4), "b.soak", -2)
		r.Refused("no_action_left", attack(miss))
		r.wantTerm(r.Do(`{"type": "test", "traits": ["charisma", "intimidation"], "reflexive": true}`), "a.test", 3)
	},
	"tenebrous_form": func(r *row) {
		r.duel(``, ``, ``)
		r.use(``)
		r.Has("a", "intangible").Want("a.resources.blood", 17).Do(courageTest, "a").WantRoll("a.frenzy", "difficulty", 7)
		r.end()
		r.Lacks("a", "intangible")
	},
	"corpore_sano": func(r *row) {
		const hurt = `"health": {"damage": {"aggravated": 1, "lethal": 1, "bashing": 1}}`
		r.duel(``, ``, `"side": "a", `+hurt, hurt)
		r.refuses("invalid_target", `"target": "c"`)
		r.refuses("nothing_to_heal", ``)
		r.use(`"target": "b"`)
		r.Want("b.health.track", "*X.....", "a.resources.blood", 19).Do(nextRound)
		r.use(`"target": "c", "touching": true, "damage_type": "aggravated"`)
		r.Want("c.health.track", "X/.....", "a.resources.blood", 17)
	},
	"awe": func(r *row) {
		r.duel(`"performance": 1`, ``, ``, ``, ``)
		r.use(`"targets": ["d", "b", "c"], "dice": {"power": 2}`).WantRoll("a.power", "pool", 3, "difficulty", 7)
		r.Has("d", r.id).Has("b", r.id).Lacks("c", r.id).Add(`{"name": "Fan", "count": 4}`)
		r.use(anyTime + `"targets": ["b", "c", "d", "fan-1", "fan-2", "fan-3", "fan-4"], "dice": {"power": 3}`)
		r.Has("fan-3", r.id).Lacks("fan-4", r.id)
	},
	"dread_gaze": func(r *row) {
		const atC = `{"type": "attack", "actor": "b", "target": "c", "dice": {"attack": 1, "damage": 0}}`
		r.duel(`"intimidation": 2`, ``, `"traits": {"brawl": 4, "courage": 4}`, ``)
		r.on(2).WantRoll("a.power", "difficulty", 6)
		r.Do(endTurn)
		r.wantTerm(r.Do(counter(graze)).WantRoll("b.damage", "pool", 2), "b.attack", -2)
		r.Do(nextRound)
		r.Lacks("b", r.id)
		r.on(3)
		for _, dice := range []int{-3, 0} {
			r.Do(endTurn)
			r.Refused("prevented", counter(miss))
			r.wantTerm(r.Do(atC), "b.attack", dice)
			r.Do(nextRound)
		}
	},
	"entrancement": func(r *row) {
		r.duel(`"appearance": 4`, ``, `"resources": {"willpower": 3}`, ``)
		r.on(1).WantRoll("a.power", "pool", 4, "difficulty", 3)
		r.Do(endTurn)
		r.Refused("prevented", counter(miss)).Says("detail", "entrancement")
		r.Do(`{"type": "attack", "target": "c"}`)
	},
	"majesty": func(r *row) {
		r.duel(`"charisma": 4, "intimidation": 3`, ``, gunman)
		r.use(`"end_turn": true`)
		r.Do(counter(`"dice": {"resist": 0}`)).WantRoll("b.resist", "pool", 3, "difficulty", 7).NoRoll("b.attack")
		r.Want("a.resources.willpower", 4, "b.weapons.0.ammo", 16).Refused("no_action_left", counter(miss))
		r.Do(counter(anyTime+`"dice": {"resist": 1, "attack": 0}`)).WantRoll("b.attack", "pool", 4)
	},
	"eyes_of_the_beast": func(r *row) {
		r.duel(`"firearms": 1`, `"weapons": ["rifle"], "conditions": ["darkness"]`, ``)
		r.use(``)
		r.Do(attack(anyTime+miss)).WantRoll("a.attack", "difficulty", 6)
	},
	"feral_claws": func(r *row) { // V20-39
		const claws = anyTime + `"maneuver": "claw", ` + miss
		r.duel(``, ``, ``)
		r.use(``)
		r.Do(attack(claws))
		r.Want("a.resources.blood", 19)
		r.end()
		r.Do(spend, "strength", 3)
		r.Do(attack(claws))
		r.Has("a", r.id).Want("a.resources.blood", 15)
		r.duel(``, `"resources": {"blood": 0}`, ``)
		r.Do(attack(claws))
		r.Has("a", r.id)
	},
	"earth_meld": func(r *row) {
		r.duel(``, `"conditions": []`, `"traits": {"auspex": 5}`)
		r.use(`"end_turn": true`)
		set(r.Fight, "a", "sunlit")
		r.Refused("invalid_target", counter(miss))
		r.Do(nextRound)
		r.Want("a.health.track", ".......").Refused("prevented", attack(miss))
		r.Refused("prevented", `{"type": "move", "distance": 1}`)
		r.end()
		r.Lacks("a", "veiled").Do(attack(miss))
	},
	"shape_of_the_beast": func(r *row) {
		r.duel(`"strength": 3, "serpentis": 2, "vicissitude": 4`, swordsman+`, "armor": "flak_jacket"`, ``)
		for range 3 {
			r.Lacks("a", r.id)
			r.use(``)
			r.Do(nextRound)
		}
		r.Want("a.resources.blood", 19, "a.derived.soak_lethal", 2, "a.derived.run", 52).Refused("prevented", attack(`"weapon": "sword"`))
		r.Refused("prevented", `{"type": "activate", "power": "horrid_form"}`)
		r.Refused("invalid", attack(`"weapon": "tongue"`))
		r.Do(attack(`"maneuver": "claw", `+miss)).WantRoll("a.attack", "pool", 2)
		r.Do(attack(anyTime + `"maneuver": "bite", ` + miss))
		r.Lacks("a", "feral_claws").Do(nextRound)
		r.use(`"form": "bat", "points": 3`)
		r.Want("a.resources.blood", 16, "a.derived.strength", 1, "a.derived.run", 26)
		r.Do(counter(anyTime+miss)).WantRoll("b.attack", "difficulty", 8)
	},
	"mist_form": func(r *row) {
		r.duel(``, ``, ``)
		r.refuses("cannot_use", `"points": 4`)
		r.use(`"points": 2`)
		r.Has("a", "changing").Do(nextRound)
		r.use(``)
		r.Has("a", "intangible").Do(`{"type": "apply_damage", "target": "a", "amount": 3, "cause": "fire", "mitigate": true}`)
		r.Want("a.health.track", "**.....", "a.resources.blood", 18)
	},
	"scorpions_touch": func(r *row) {
		const hits = `"dice": {"attack": 1, "damage": 0, "resist": 1}`
		r.duel(``, ``, `"traits": {"stamina": 3, "fortitude": 1}`)
		r.refuses("cannot_use", `"points": 3`)
		r.use(`"points": 2, "dice": {"power": 2}`).WantRoll("a.power", "pool", 5, "difficulty", 6)
		r.Do(nextRound)
		r.Do(attack(hits)).WantRoll("b.resist", "pool", 4, "difficulty", 6)
		r.Lacks("a", r.id).Want("a.derived.stamina", 2, "b.derived.stamina", 1).Do(nextRound)
		r.Want("b.derived.stamina", 3)
		r.duel(``, ``, ``)
		r.use(`"points": 2, "dice": {"power": 3}`)
		r.Do(attack(anyTime + `"maneuver": "hold", "dice": {"attack": 1, "resist": 1}`))
		r.Do(nextRound)
		r.Want("b.derived.stamina", 0, "b.status", "torpor")
	},
	"dagons_call": func(r *row) {
		r.duel(`"stamina": 4, "willpower": 7`, ``, ``)
		r.refuses("invalid_target", `"target": "b"`)
		r.Do(attack(graze))
		for range 3 {
			r.Do(nextRound)
		}
		r.use(`"target": "b", "dice": {"power": 4, "resist": 1}`).WantRoll("a.power", "pool", 4, "difficulty", 5).WantRoll("b.resist", "pool", 2, "difficulty", 7)
		r.Want("b.health.track", "XXX....", "a.resources.willpower", 6)
	},
	"baals_caress": func(r *row) {
		r.duel(``, ``, ``)
		r.refuses("weapon_not_ready", ``)
		r.duel(`"melee": 1`, swordsman, ``)
		r.use(`"points": 2`)
		for _, blow := range []string{miss, `"maneuver": "kick", ` + wound, wound, wound, wound} {
			r.Do(attack(anyTime + blow))
		}
		r.Lacks("a", r.id).Want("b.health.track", "**X....")
	},
	"taste_of_death": func(r *row) {
		r.duel(`"athletics": 3, "strength": 5`, ``, `"traits": {"stamina": 1}`)
		r.refuses("blood_limit", `"target": "b", "points": 5`)
		r.refuses("choice_not_allowed", `"target": "b", "answers": {"defense": "block"}, "dice": {"attack": 1}`)
		event := r.use(`"target": "b", "points": 2, "answers": {"defense": "dodge"}, "dice": {"attack": 3, "defense": 1, "damage": 5}`)
		r.wantTerm(event.NoRoll("a.power").WantRoll("a.attack", "pool", 5, "difficulty", 6).WantRoll("a.damage", "pool", 5), "a.damage", 4)
		r.Lacks("b", "dazed").Want("b.health.track", "*****..", "a.resources.blood", 18, "a.actions_left", 0)
	},
	"eyes_of_the_serpent": func(r *row) {
		r.duel(``, ``, ``, aMortal)
		r.on(1).WantRoll("a.power", "pool", 5, "difficulty", 9)
		r.Do(endTurn)
		r.Refused("prevented", counter(miss))
		r.Do(nextRound)
		r.use(`"target": "c"`).NoRoll("a.power")
		r.Lacks("b", r.id).Has("c", r.id).Do(`{"type": "apply_damage", "target": "c", "amount": 1}`)
		r.Lacks("c", r.id).Do(nextRound)
		r.on(1)
		r.Do(`{"type": "apply_damage", "target": "a", "amount": 8, "damage_type": "lethal"}`)
		r.Do(endTurn)
		r.Do(counter(`"dice": {"damage": 0}`))
	},
	"tongue_of_the_asp": func(r *row) { // ALL-20
		r.duel(`"strength": 3`, `"conditions": ["darkness"]`, ``)
		r.Do(attack(`"weapon": "tongue", `+wound)).WantRoll("a.attack", "difficulty", 7).WantRoll("a.damage", "pool", 3)
		r.Want("b.health.track", "*......").Refused("weapon_not_ready", `{"type": "drop", "weapon": "tongue"}`)
	},
	"skin_of_the_adder": func(r *row) {
		r.duel(`"stamina": 3, "fortitude": 1`, ``, `"traits": {"protean": 2}, "weapons": ["torch"], "conditions": ["immobilized"]`)
		r.use(``)
		r.Want("a.resources.blood", 19, "a.resources.willpower", 4)
		r.wantTerm(r.Do(attack(`"maneuver": "bite", "dice": {"damage": 0}`)), "a.damage", 1)
		r.Do(`{"type": "clear_condition", "target": "b", "condition": "immobilized"}`)
		r.Do(counter(anyTime+`"maneuver": "claw", `+wound)).WantRoll("a.soak", "pool", 4, "difficulty", 5)
		r.Do(counter(anyTime+wound)).WantRoll("a.soak", "pool", 1, "difficulty", 6)
	},
	"form_of_the_cobra": func(r *row) {
		r.duel(``, swordsman, aMortal)
		for range 3 {
			r.Lacks("a", r.id)
			r.use(``)
			r.Do(nextRound)
		}
		r.Refused("prevented", attack(`"weapon": "sword"`))
		r.Do(attack(`"maneuver": "bite", ` + graze))
		r.Want("b.status", "active", "a.resources.blood", 19).Do(attack(anyTime + `"maneuver": "bite", ` + wound))
		r.Want("b.status", "dead")
	},
	"burning_touch": func(r *row) {
		r.duel(``, ``, `"traits": {"brawl": 3}`)
		r.use(touches + `"points": 2, "end_turn": true`)
		r.wantTerm(r.Do(counter(miss+`, "end_turn": true`)), "b.attack", -4)
		r.Lacks("b", r.id).Want("a.resources.blood", 18)
	},
	"armor_of_caines_fury": func(r *row) {
		r.duel(`"stamina": 3, "melee": 4`, ``, ``)
		r.rolls(6).WantRoll("a.power", "pool", 7, "difficulty", 7)
		r.Want("a.derived.soak_bashing", 8, "a.derived.soak_lethal", 8, "a.derived.soak_aggravated", 0)
	},
	"vengeance_of_samiel": func(r *row) {
		with := fmt.Sprintf(`"with": [%q], `, r.id)
		r.duel(`"melee": 3`, `"weapons": ["sword", {"base": "rifle", "ready": true}]`, swordsman)
		r.Refused("cannot_use", attack(with+`"weapon": "rifle"`))
		r.Refused("choice_not_allowed", attack(with+`"answers": {"defense": "dodge"}`))
		r.Do(attack(with+`"answers": {"defense": "parry"}, "dice": {"defense": 1, "damage": 0}`)).NoRoll("a.attack").WantRoll("a.damage", "pool", 7)
		r.Lacks("a", r.id).Want("a.resources.blood", 17).Do(nextRound)
		r.Do(`{"type": "declare", "actions": ["attack", "dodge"]}`)
		r.Refused("whole_round", attack(with+graze))
	},
	"bonecraft": func(r *row) {
		r.duel(`"medicine": 3`, ``, `"resources": {"blood": 7}`)
		r.use(touches+`"dice": {"power": 5, "soak": 0}`).WantRoll("a.power", "pool", 5, "difficulty", 7).WantRoll("b.soak", "pool", 2)
		r.Lacks("b", "dazed").Want("b.health.track", "XXXXX..", "b.resources.blood", 4)
	},
	"horrid_form": func(r *row) { // ALL-19
		r.duel(`"protean": 3`, ``, ``)
		r.use(``)
		r.Want("a.derived.stamina", 5, "a.resources.blood", 18).Do(nextRound)
		r.wantTerm(r.Do(attack(graze)).WantRoll("a.attack", "pool", 5).WantRoll("a.damage", "pool", 6), "a.attack", 3)
		r.Refused("no_dice", `{"type": "test", "traits": ["charisma", "appearance", "manipulation"], "reflexive": true}`)
		r.Do(`{"type": "activate", "power": "earth_meld", "force": true}`)
		r.Lacks("a", r.id)
	},
	"bloodform": func(r *row) {
		r.duel(``, ``, ``)
		r.use(`"end_turn": true`)
		r.Do(counter(`"dice": {"attack": 2, "damage": 3}`))
		r.Want("a.health.track", ".......", "a.resources.blood", 20)
	},
	"armor_of_terra": func(r *row) {
		r.duel(``, `"health": {"damage": {"lethal": 4}}`, `"weapons": ["dragons_breath"]`)
		r.Want("a.derived.soak_bashing", 4, "a.derived.soak_lethal", 3, "a.derived.soak_aggravated", 1, "a.health.penalty", -1)
		r.wantTerm(r.Do(attack(miss+`, "end_turn": true`)), "a.attack", 1)
		r.wantTerm(r.Do(counter(`"dice": {"attack": 2, "damage": 0}`)).WantRoll("b.damage", "pool", 3), "b.damage", -4)
	},
	"blood_rage": func(r *row) {
		r.duel(``, ``, ``, aMortal)
		r.refuses("invalid_target", `"target": "c", "touching": true`)
		r.use(touches+`"dice": {"power": 3}`).WantRoll("a.power", "pool", 5, "difficulty", 5)
		r.Want("b.resources.blood", 7, "a.resources.blood", 19).Do(frenzyOfB).WantRoll("b.frenzy", "difficulty", 9)
	},
	"blood_of_potency": func(r *row) {
		r.duel(`"generation": 6`, ``, ``)
		r.rolls(4).WantRoll("a.power", "difficulty", 6)
		r.Want("a.resource_max.blood", 50, "a.derived.blood_per_round", 10, "a.derived.trait_maximum", 7).Patch("a", `{"resources": {"blood": 44}}`)
		r.end()
		r.Want("a.resources.blood", 30)
	},
	"theft_of_vitae": func(r *row) {
		r.duel(``, `"resources": {"blood": 17}`, `"resources": {"blood": 2}`, aMortal)
		r.on(4).WantRoll("a.power", "difficulty", 7)
		r.Want("a.resources.blood", 18, "b.resources.blood", 0, "b.health.track", ".......").Do(nextRound)
		r.use(`"target": "c", "dice": {"power": 5}`)
		r.Want("a.resources.blood", 20, "c.resources.blood", 5, "c.health.track", "XXX....")
	},
	"cauldron_of_blood": func(r *row) {
		r.duel(``, ``, `"traits": {"fortitude": 2, "visceratika": 4}`, aMortal, aWerewolf)
		r.use(touches+`"dice": {"power": 3, "soak": 1}`).WantRoll("a.power", "difficulty", 8).WantRoll("b.soak", "pool", 2)
		r.use(anyTime + `"target": "c", "touching": true, "dice": {"power": 1}`)
		r.use(anyTime + `"target": "d", "touching": true, "dice": {"power": 1}`).NoRoll("d.soak")
		r.Want("b.health.track", "**.....", "b.resources.blood", 7, "c.status", "dead", "d.health.track", "*......")
	},
	"candle": flame(4, 3, "*......", false), "palm_of_flame": flame(5, 4, "*......", false), "campfire": flame(6, 5, "**.....", false),
	"bonfire": flame(7, 7, "**.....", true), "inferno": flame(8, 9, "***....", true),
	"levitate": func(r *row) {
		r.duel(``, ``, gunman)
		r.use(`"target": "b", "dice": {"power": 3, "resist": 1}, "end_turn": true`).WantRoll("a.power", "difficulty", 6).WantRoll("b.resist", "pool", 5, "difficulty", 6)
		for _, banned := range []string{`{"type": "flee"}`, `{"type": "move", "distance": 1}`, counter(`"maneuver": "kick"`), counter(`"moving": 1`)} {
			r.Refused("prevented", "%s", banned)
		}
		r.Do(counter(miss))
		r.Do(nextRound)
		r.Has("b", r.id).Do(nextRound)
		r.Lacks("b", r.id)
	},
	"acidic_touch": func(r *row) {
		r.duel(``, `"resources": {"blood": 2}`, aWerewolf)
		r.rolls(1).WantRoll("a.power", "difficulty", 6)
		r.Do(attack(wound))
		r.Do(attack(anyTime + wound))
		r.Want("a.resources.blood", 0).Do(nextRound)
		r.Do(attack(wound))
		r.Want("b.health.track", "**/....")
	},
	"atrophy": func(r *row) {
		for resisted, difficulty := range []int{9, 8, 7, 6} {
			r.duel(``, ``, `"traits": {"athletics": 1}`)
			r.use(touches+fmt.Sprintf(`"dice": {"power": 1, "resist": %d}`, resisted)).WantRoll("a.power", "difficulty", 7).WantRoll("b.resist", "pool", 3, "difficulty", 8)
			r.Do(attack(anyTime+`"answers": {"defense": "dodge"}, "dice": {"attack": 1, "defense": 1}`)).WantRoll("b.defense", "difficulty", difficulty)
			r.Do(counter(anyTime+miss)).WantRoll("b.attack", "difficulty", difficulty)
		}
		r.Lacks("b", r.id)
	},
	"war_cry": func(r *row) {
		r.duel(``, ``, `"traits": {"movement_of_the_mind": 3, "quietus": 3}`)
		r.rolls(1).WantRoll("a.power", "difficulty", 4)
		r.Want("a.resource_max.willpower", 5).Do(courageTest, "a").WantRoll("a.frenzy", "pool", 4)
		r.wantTerm(r.Do(`{"type": "activate", "actor": "b", "power": "levitate", "target": "a", "force": true}`), "a.resist", 1)
		r.Do(`{"type": "activate", "actor": "b", "power": "dagons_call", "target": "a", "touching": true, "force": true}`).WantRoll("b.power", "difficulty", 6)
	},
	"strike_true": func(r *row) {
		r.duel(``, ``, ``)
		r.rolls(1).WantRoll("a.power", "difficulty", 5)
		r.Do(`{"type": "declare", "actions": ["attack", "attack"]}`)
		r.Do(attack(miss)).WantRoll("a.attack", "pool", 1)
		r.Do(nextRound)
		r.Do(attack(`"answers": {"defense": "dodge"}, "dice": {"defense": 0, "damage": 0}`)).NoRoll("a.attack").WantRoll("b.defense", "pool", 2).WantRoll("a.damage", "pool", 2)
		r.Lacks("a", r.id)
	},
	"wind_dance": func(r *row) {
		dodges := func(answers string, pool int) {
			r.Do(counter(anyTime+answers+`"dice": {"attack": 1, "defense": 1}`)).WantRoll("a.defense", "pool", pool)
			r.Do(counter(anyTime+`"dice": {"attack": 1, "defense": 1}`)).WantRoll("a.defense", "pool", pool)
		}
		r.duel(`"athletics": 4, "brawl": 4`, ``, ``)
		r.rolls(1).WantRoll("a.power", "difficulty", 6)
		dodges(`"answers": {"defense": "dodge"}, `, 6)
		r.Want("a.actions_left", 0).Do(nextRound)
		r.Do(`{"type": "declare", "actions": ["attack", "dodge"]}`)
		dodges(``, 3)
		r.Do(nextRound)
		r.Do(`{"type": "declare", "actions": ["attack", "attack"]}`)
		r.Do(attack(miss))
		dodges(`"answers": {"defense": "dodge"}, `, 3)
	},
	"fearless_heart": func(r *row) {
		r.duel(`"strength": 6, "dexterity": 5`, ``, ``)
		r.rolls(1).WantRoll("a.power", "difficulty", 7)
		r.Want("a.derived.strength", 6, "a.derived.dexterity", 6, "a.derived.stamina", 3)
	},
	"dehydrate": func(r *row) {
		r.duel(``, ``, `"traits": {"fortitude": 1}, "resources": {"blood": 1}`, aMortal)
		r.use(`"target": "b", "dice": {"power": 4, "b.resist": 1, "b.resist.2": 0}`).WantRoll("a.power", "difficulty", 8).
			WantRoll("b.resist", "pool", 3, "difficulty", 9).WantRoll("b.resist.2", "pool", 3, "difficulty", 6)
		r.use(anyTime + `"target": "c", "dice": {"power": 2, "c.resist": 0, "c.resist.2": 1}`)
		r.Has("b", "dazed").Lacks("c", "dazed").Want("b.resources.blood", 0, "b.health.track", "XX.....", "c.resources.blood", 10, "c.health.track", "XX.....")
	},
	"glabro": form(4, 2, 4, 0, 0, true), "crinos": form(6, 3, 5, 8, 7, true), "hispo": form(5, 4, 5, 7, 7, false), "lupus": form(3, 4, 4, 0, 4, false),
}

// flame tests a power of the Lure of Flames.
func flame(difficulty, soakDifficulty int, track string, takesMany bool) func(*row) {
	return func(r *row) {
		r.duel(``, ``, `"traits": {"fortitude": 1}`, ``)
		if _, err := r.Try("%s", r.activation(`"targets": ["c", "b"], "dice": {"power": 0}`)); (err == nil) != takesMany {
			r.t.Errorf("two targets give %v", err)
		}
		r.use(anyTime+`"target": "b", "dice": {"power": 1}`).WantRoll("a.power", "pool", 5, "difficulty", difficulty)
		r.Do(`{"type": "end_turn", "dice": {"soak": 0}}`).WantRoll("b.soak", "difficulty", soakDifficulty)
		r.Want("b.health.track", track)
	}
}

// form tests a werewolf's (V20-44), from Attributes of 2. Claw and bite are damage dice, or 0 for an attack that it lacks.
func form(strength, dexterity, stamina, claw, bite int, armed bool) func(*row) {
	return func(r *row) {
		r.duel(``, aWerewolf+", "+swordsman, ``)
		r.use(``)
		r.Want("a.derived.strength", strength, "a.derived.dexterity", dexterity, "a.derived.soak_aggravated", stamina)
		r.Want("a.derived.run", (20+3*dexterity)*map[bool]int{true: 2, false: 1}[claw == 0 && bite > 0]).Do(nextRound)
		if !armed {
			r.Refused("prevented", attack(`"weapon": "sword"`))
		}
		for maneuver, dice := range map[string]int{"claw": claw, "bite": bite} {
			event, err := r.Try("%s", attack(anyTime+fmt.Sprintf(`"maneuver": %q, `, maneuver)+graze))
			if (err == nil) != (dice > 0) {
				r.t.Errorf("a %s gives %v", maneuver, err)
			} else if dice > 0 {
				event.WantRoll("a.damage", "pool", dice)
			}
		}
	}
}
