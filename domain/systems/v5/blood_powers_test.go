package v5

import (
	"fmt"
	"testing"
)

func TestExtinguishVitae(t *testing.T) {
	f := brawl(t, adept("extinguish_vitae"), "", living, `"kind": "werewolf"`)
	useOn(f, "extinguish_vitae", 1, 1)
	useOn(f, "extinguish_vitae", crit, 1)
	f.Want("b.resources.hunger", 4).Refused("invalid_target", `{"type": "activate", "force": true, "power": "extinguish_vitae", "target": "c"}`)
	use(f, "extinguish_vitae", `"power": 2, "resist": 0`, `"target": "d"`)
	f.Want("d.resources.hunger", "<missing>")
}

func TestBloodOfPotency(t *testing.T) {
	for own, mends := range map[any]int{2: 1, 3: 2} {
		f := brawl(t, adept("blood_of_potency"), "")
		use(f, "blood_of_potency", fmt.Sprint(`"power": `, own)).WantRoll("a.power", "difficulty", 3)
		f.Want("a.derived.mend", mends, "a.derived.surge_dice", 2)
	}
	f := brawl(t, adept("blood_of_potency"), "")
	use(f, "blood_of_potency", `"power": `+crit)
	f.Want("a.derived.surge_dice", 3)
}

func TestPoisonedBlades(t *testing.T) {
	for _, c := range []struct{ id, target, track, status string }{
		{"scorpions_touch", `"traits": {"fortitude": 3}`, "////.", "active"},
		{"scorpions_touch", living + `, "overrides": {"health": 6}, "traits": {"occult": 3}`, "XXXXX.", "unconscious"},
		{"baals_caress", `"traits": {"occult": 3, "fortitude": 1}`, "XXX/.", "active"},
		{"baals_caress", living + `, "overrides": {"health": 6}, "traits": {"occult": 3}`, "XXXXX.", "dead"},
	} {
		f := brawl(t, adept(c.id)+`, "weapons": ["knife"]`, c.target)
		use(f, c.id, "").NoRoll("a.power")
		hit(f, 0, 0, `"weapon": "unarmed"`)
		f.Do(nextRound)
		f.Do(`{"type": "attack", "target": "b", "dice": {"attack": 1, "defense": 1, "power": 4, "resist": 1}}`).
			WantRoll("a.power", "pool", 7).WantRoll("b.resist", "pool", 5)
		f.Lacks("a", c.id).Want("b.health.track", c.track, "b.status", c.status)
	}
}

func TestTheftOfVitae(t *testing.T) {
	f := brawl(t, adept("theft_of_vitae")+`, "resources": {"hunger": 4}`, living)
	useOn(f, "theft_of_vitae", 2, 1)
	f.Want("a.resources.hunger", 2, "b.health.track", "XX...").Do(endTurn)
	f.Refused("prevented", bAttacks)
	useOn(f, "theft_of_vitae", crit, 1)
	f.Want("a.resources.hunger", 0, "b.status", "dead")
}

func TestBloodAegis(t *testing.T) {
	f := brawl(t, adept("blood_aegis"), `"weapons": ["smg"]`)
	use(f, "blood_aegis", "", `"points": 2`).Roll("a.rouse.2")
	strike(f, "b", "a", 4, 0)
	strike(f, "b", "a", 1, 0, `"weapon": "unarmed"`)
	f.Has("a", "blood_aegis").Want("a.health.track", "/....")
	strike(f, "b", "a", 4, 0)
	f.Lacks("a", "blood_aegis").Want("a.health.track", "///..")
}

func TestCauldronOfBlood(t *testing.T) {
	f := brawl(t, adept("cauldron_of_blood"), `"traits": {"fortitude": 2}`, living)
	useOn(f, "cauldron_of_blood", 3, 1).WantRoll("b.resist", "pool", 4)
	f.Want("b.health.track", "XX...", "b.resources.hunger", 3, "a.resources.stains", 1)
	use(f, "cauldron_of_blood", `"power": 1, "resist": 1`, `"target": "c"`)
	f.Want("c.status", "active")
	use(f, "cauldron_of_blood", `"power": 2, "resist": 1`, `"target": "c"`)
	f.Want("c.status", "dead", "a.resources.stains", 3)
}

// V5-44
func TestStains(t *testing.T) {
	for dice, want := range map[string][2]int{
		"[1, 1]": {1, 2}, "[10, 10]": {1, 1}, "[10, 3]": {1, 1}, "[10, 6]": {0, 1}, "[1, 5]": {0, 2}, "[1, 7]": {0, 1}, "0": {0, 2}, "1": {0, 1}, "2": {0, 1},
	} {
		f := brawl(t, `"traits": {"oblivion": 2, "blood_potency": 3}, "powers": ["shadow_cast"]`, living)
		f.Do(`{"type": "activate", "power": "shadow_cast", "dice": {"rouse": %s}}`, dice)
		f.Want("a.resources.stains", want[0], "a.resources.hunger", want[1], "b.resources.stains", "<missing>")
	}
	f := brawl(t, adept("fleetness"), "")
	f.Do(`{"type": "activate", "power": "fleetness", "dice": {"rouse": [10]}}`)
	f.Want("a.resources.stains", 0)
}

func TestArmsOfAhriman(t *testing.T) {
	const arms = `"weapon": "shadow_arms"`
	f := brawl(t, `"traits": {"oblivion": 2, "potence": 3, "blood_potency": 2}, "powers": ["arms_of_ahriman"]`, sturdy, `"weapons": ["pistol"]`)
	use(f, "arms_of_ahriman", "")
	f.Do(nextRound)
	f.Refused("prevented", `{"type": "attack", "target": "b"}`)
	f.Refused("prevented", `{"type": "test", "traits": ["wits"]}`)
	f.Refused("choice_not_allowed", `{"type": "attack", "target": "b", %s, %s}`, arms, fightsBack)
	hit(f, 3, 1, arms).WantRoll("a.attack", "pool", 5)
	f.Want("b.health.damage.superficial", 2)
	strike(f, "a", "c", 0, 0, arms, fightsBack)
	f.Do(nextRound)
	f.Do(`{"type": "grapple", "target": "b", "dice": {"attack": 2, "defense": 1}}`).WantRoll("a.attack", "pool", 5)
	f.Has("b", "grappled").Do(`{"type": "deactivate", "power": "arms_of_ahriman"}`)
	f.Lacks("b", "grappled")
}

func TestTouchOfOblivion(t *testing.T) {
	for target, injury := range map[string]string{living: "crippled", "": "broken_limb"} {
		f := brawl(t, adept("touch_of_oblivion")+`, "weapons": ["knife"], "conditions": ["prowess"]`, target)
		f.Refused("cannot_use", `{"type": "attack", "target": "b", "with": ["touch_of_oblivion"]}`)
		hit(f, 5, 0, `"weapon": "unarmed", "all_out": true, "with": ["touch_of_oblivion"]`)
		f.Has("b", injury).Lacks("a", "touch_of_oblivion").Want("b.health.track", "XX...")
	}
}

func TestStygianShroud(t *testing.T) {
	f := brawl(t, adept("stygian_shroud"), living+`, "traits": {"wits": 5}`, adept("eyes_of_the_beast"))
	use(f, "stygian_shroud", "", `"targets": ["b", "c"]`)
	if b, c := testPool(f, "b", `"wits"`), testPool(f, "c", `"wits"`); b != 2 || c != 2 {
		t.Errorf("the pools are %d and %d, want 2 and 2", b, c)
	}
	f.Do(nextRound)
	f.Want("b.health.track", "/....", "c.health.track", ".....")
}

// ALL-23
func TestTenebrousAvatar(t *testing.T) {
	f := brawl(t, adept("tenebrous_avatar")+`, "conditions": [{"name": "grappled", "by": "b"}]`, `"weapons": ["torch"]`)
	use(f, "tenebrous_avatar", "").Roll("a.rouse.2")
	strike(f, "b", "a", 5, 0, `"weapon": "unarmed"`)
	f.Do(`{"type": "bite", "force": true, "actor": "b", "target": "a", "dice": {"attack": 4, "defense": 0}}`)
	f.Lacks("a", "grappled").Lacks("b", "latched").Want("a.health.track", ".....")
	strike(f, "b", "a", 2, 0)
	f.Want("a.health.track", "XX...").Do(nextRound)
	f.Refused("prevented", `{"type": "attack", "target": "b"}`)
}

func TestWitheringSpirit(t *testing.T) {
	f := brawl(t, adept("withering_spirit"), `"traits": {"fortitude": 1}`)
	useOn(f, "withering_spirit", 3, 1).WantRoll("b.resist", "pool", 3).Roll("a.rouse.2")
	f.Want("b.willpower.track", "XX..", "a.resources.stains", 1)
}

func TestFarReachAndHaze(t *testing.T) {
	f := brawl(t, adept("far_reach", "haze"), `"traits": {"firearms": 4, "brawl": 4}, "weapons": ["pistol"]`)
	use(f, "haze", "")
	strike(f, "b", "a", 0, 0).WantRoll("b.attack", "pool", 4)
	strike(f, "b", "a", 0, 0, `"weapon": "unarmed"`).WantRoll("b.attack", "pool", 6)
	useOn(f, "far_reach", 4, 1)
	f.Has("b", "prone").Want("b.health.track", "//...")
}

func TestEnvelop(t *testing.T) {
	const gunman = `"traits": {"firearms": 4}, "weapons": ["pistol"]`
	for _, target := range []string{gunman, gunman + ", " + living} {
		f := brawl(t, adept("envelop"), target)
		useOn(f, "envelop", 0, 0)
		f.Do(endTurn)
		f.Do(bAttacks).WantRoll("b.attack", "pool", 3)
	}
	f := brawl(t, adept("envelop"), living)
	useOn(f, "envelop", 1, 1)
	f.Do(endTurn)
	f.Refused("prevented", bAttacks)
	useOn(f, "envelop", crit, 1)
	f.Want("b.status", "unconscious").Do(`{"type": "pass_time", "minutes": 60}`)
	f.Want("b.status", "active")
}

func TestTank(t *testing.T) {
	f := brawl(t, adept("tank")+", "+sturdy, `"weapons": ["sword"]`)
	use(f, "tank", "")
	f.Do(`{"type": "apply_damage", "target": "a", "amount": 1}`)
	strike(f, "b", "a", 6, 0)
	f.Lacks("a", "tank").Want("a.health.damage.superficial", 1+2)
}
