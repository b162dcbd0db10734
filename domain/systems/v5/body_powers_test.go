package v5

import "testing"

func TestBlink(t *testing.T) {
	f := brawl(t, `"traits": {"celerity": 3, "brawl": 4}, "powers": ["blink"]`, "")
	f.Do(`{"type": "minor", "what": "move"}`)
	f.Do(`{"type": "minor", "what": "speak", "cost": 1}`)
	hit(f, 0, 0, `"with": ["blink"]`).WantRoll("a.attack", "pool", 5).Roll("a.rouse")
}

func TestBlurredMomentum(t *testing.T) {
	f := brawl(t, adept("blurred_momentum"), "")
	use(f, "blurred_momentum", "")
	strike(f, "b", "a", 4, 0)
	strike(f, "b", "a", 4, 0, `"answers": {"defense": "none"}`)
	f.Want("a.health.track", ".....")
	strike(f, "b", "a", 5, 3)
	f.Want("a.health.track", "/....").Do(nextRound)
	hit(f, 0, 2, fightsBack)
	f.Want("a.health.track", "//...")
}

// V5-36
func TestUnerringAimAndLightningStrike(t *testing.T) {
	for id, weapons := range map[string][2]string{"unerring_aim": {"smg", "unarmed"}, "lightning_strike": {"unarmed", "smg"}} {
		const rides = `{"type": "attack", "target": "b", "weapon": %q, "with": [%q], "dice": {"attack": 1, "a.rouse": 1, "b.rouse": 0}, "answers": {"negate": %q}}`
		f := brawl(t, adept(id, "fleetness")+`, "weapons": ["smg"]`, `"traits": {"celerity": 5}, `+sturdy)
		f.Refused("cannot_use", rides, weapons[1], id, "keep")
		f.Do(rides, weapons[0], id, "keep").WantRoll("a.attack", "difficulty", 1).NoRoll("b.defense")
		f.Refused("once_a_round", `{"type": "activate", "power": "fleetness"}`)
		f.Do(nextRound)
		f.Do(rides, weapons[0], id, "spend").Roll("b.defense")
		f.Want("b.resources.hunger", 2)
	}
}

func TestValeren(t *testing.T) {
	f := brawl(t, adept("valeren"), `"health": {"damage": {"superficial": 3, "aggravated": 1}}`)
	useOn(f, "valeren", 4, 0).NoRoll("b.resist")
	f.Want("b.health.track", "X/...").Refused("invalid_target", `{"type": "activate", "force": true, "power": "valeren", "target": "b"}`)
}

func TestShatter(t *testing.T) {
	const tough = `"traits": {"fortitude": 4}, "powers": ["shatter"], "conditions": ["toughness"]`
	f := brawl(t, tough, `"weapons": ["knife"]`)
	use(f, "shatter", "")
	strike(f, "b", "a", 4, 0, `"weapon": "unarmed"`)
	f.Lacks("a", "shatter").Want("a.health.track", "/....", "b.health.track", "//...")
	use(f, "shatter", "")
	strike(f, "b", "a", 1, 1)
	f.Want("b.weapons.0.id", "knife")
	use(f, "shatter", "")
	strike(f, "b", "a", 2, 1)
	f.Want("b.weapons.0.id", "<missing>")
}

func TestProwessFromPain(t *testing.T) {
	f := brawl(t, adept("prowess_from_pain")+`, "overrides": {"health": 9}, "health": {"damage": {"superficial": 9}}`, "")
	use(f, "prowess_from_pain", "")
	hit(f, 0, 0).WantRoll("a.attack", "pool", 8)

	f = brawl(t, adept("prowess_from_pain")+`, "health": {"damage": {"superficial": 3}}`, "")
	use(f, "prowess_from_pain", "", `"form": "stamina"`)
	if f.Want("a.health.max", 5); testPool(f, "a", `"stamina"`) != 5 {
		t.Error("Stamina has not gained a dot for each of 3 wounds")
	}
}

func TestRelentlessGrasp(t *testing.T) {
	const struggles = `{"type": "grapple_move", "actor": %q, "force": true, "dice": {"attack": 1, "defense": 0}}`
	f := brawl(t, adept("relentless_grasp"), "")
	use(f, "relentless_grasp", "")
	f.Do(`{"type": "grapple", "target": "b", "dice": {"attack": 1, "defense": 0}}`).WantRoll("a.attack", "successes", 1)
	f.Do(struggles, "a").WantRoll("a.attack", "successes", 6, "automatic", 5)
	f.Do(struggles, "b").WantRoll("a.defense", "successes", 5)
	f.Has("b", "grappled")
}

func TestBrutalFeed(t *testing.T) {
	const (
		biter = `"traits": {"potence": 4}, "powers": ["brutal_feed"], "resources": {"hunger": 5}, "conditions": [{"name": "latched", "by": "b"}]`
		feeds = `{"type": "feed", "with": ["brutal_feed"], "points": %d}`
	)
	f := brawl(t, biter, living)
	f.Refused("cannot_use", feeds, 5)
	f.Do(feeds, 3)
	f.Want("a.resources.hunger", 2, "b.health.track", "XXX..")

	f = brawl(t, biter, "")
	f.Refused("cannot_use", feeds, 3)
	f.Do(feeds, 2)
	f.Want("a.resources.hunger", 3, "b.resources.hunger", 3, "b.health.track", "//...")
}

func TestCrashDown(t *testing.T) {
	f := brawl(t, adept("crash_down"), "", "", "")
	use(f, "crash_down", `"power": 4, "b.resist": 1, "c.resist": 2, "d.resist": 5`, `"targets": ["b", "c", "d"]`)
	f.Has("b", "prone").Lacks("c", "prone").Want("b.health.track", "//...", "c.health.track", "/....", "d.health.track", ".....")
	use(f, "crash_down", `"power": 1, "resist": 0`, `"targets": ["d"]`)
	f.Has("d", "prone")
}

func TestEarthshock(t *testing.T) {
	f := brawl(t, adept("earth_shock"), "", "", "")
	strike(f, "c", "d", 0, 0)
	use(f, "earthshock", `"b.resist": 2, "c.resist": 3, "d.resist": `+crit, `"targets": ["b", "c", "d"]`).WantRoll("b.resist", "difficulty", 3).NoRoll("a.power")
	f.Has("b", "prone").Lacks("c", "prone").Lacks("d", "prone", "earthshock").Want("b.actions_left", 0, "d.actions_left", 1)
	f.Do(nextRound)
	f.Want("b.actions_left", 1, "c.actions_left", 0).Refused("once_a_scene", `{"type": "activate", "power": "earthshock", "targets": ["b"]}`)
}

func TestFistOfCaine(t *testing.T) {
	f := brawl(t, adept("fist_of_caine")+`, "weapons": ["club"]`, "")
	use(f, "fist_of_caine", "")
	hit(f, 2, 0, `"weapon": "unarmed"`)
	hit(f, 1, 1)
	f.Want("b.health.track", "XX/..")
}

// V5-28
func TestArmorDoesNotTurnABareHandThatAPowerMakesAggravated(t *testing.T) {
	const clawed = `, "conditions": ["feral_weapons"]`
	armored := living + `, "armor": "kevlar_vest"`

	f := brawl(t, adept("fist_of_caine")+clawed, armored)
	use(f, "fist_of_caine", "")
	hit(f, 1, 0)
	f.Want("b.health.track", "XXX..")

	f = brawl(t, adept("touch_of_oblivion")+clawed, armored)
	hit(f, 1, 0, `"with": ["touch_of_oblivion"]`)
	f.Want("b.health.track", "XX...")

	f = brawl(t, adept("feral_weapons")+clawed, armored)
	hit(f, 1, 0)
	f.Want("b.health.track", "///..")
}

func TestVicissitude(t *testing.T) {
	f := brawl(t, `"traits": {"protean": 2, "dominate": 2, "stamina": 4}, "powers": ["vicissitude"]`, living+", "+sturdy)
	const crafts = `{"type": "activate", "force": true, "power": "vicissitude", "changes": [%s], "from": %q, "dice": {"rouse": 1, "power": 1}}`
	f.Do(crafts, `"weapon", "armor"`, "stamina").WantRoll("a.power", "difficulty", 1)
	f.Do(crafts, `"strength"`, "stamina")
	f.Refused("cannot_use", crafts, `"armor"`, "dexterity")
	f.Refused("not_active", `{"type": "deactivate", "power": "vicissitude"}`)
	f.Do(`{"type": "pass_time", "minutes": 600}`)
	hit(f, 1, 0, `"weapon": "bone_blade"`).WantRoll("a.attack", "pool", 3, "terms.1.label", "vicissitude")
	f.Has("a", "vicissitude").Want("a.health.max", 5, "b.health.damage.aggravated", 3)
}

func TestVicissitudeStopsAtTheLastDot(t *testing.T) {
	f := brawl(t, adept("vicissitude"), living)
	use(f, "vicissitude", `"power": 2`, `"changes": ["weapon", "armor"]`).Find("warnings", "code", "change_not_made").Want("code", "change_not_made")
	f.Has("a", "added_weapon").Lacks("a", "added_armor").Want("a.health.max", 4)
	f.Refused("cannot_use", `{"type": "activate", "force": true, "power": "vicissitude", "changes": ["armor"]}`)
}

func TestHorridForm(t *testing.T) {
	f := brawl(t, `"kind": "thin_blood", "traits": {"protean": 4, "dominate": 2, "strength": 4}, "powers": ["horrid_form"]`, `"weapons": ["knife"]`)
	f.Refused("cannot_use", `{"type": "activate", "power": "horrid_form", "changes": ["armor", "armor", "armor", "weapon", "stamina"]}`)
	use(f, "horrid_form", "", `"changes": ["strength", "strength", "stamina", "armor"]`).Find("warnings", "code", "change_not_made").Says("detail", "strength")
	f.Do(`{"type": "test", "reflexive": true, "traits": ["strength"], "dice": {"test": [10, 10, 2, 2, 2]}}`).WantRoll("a.test", "outcome", "messy_critical")
	f.Do(`{"type": "frenzy_test", "force": true, "difficulty": 1, "dice": {"frenzy": `+crit+`}}`).WantRoll("a.frenzy", "difficulty", 3)
	strike(f, "b", "a", 1, 0)
	f.Want("a.health.track", "X/....").Do(`{"type": "deactivate", "power": "horrid_form"}`)
	f.Want("a.health.track", "X/...")
}

func TestEarthMeld(t *testing.T) {
	f := brawl(t, adept("earth_meld")+`, "conditions": ["sunlit"], `+sturdy, `"side": "a"`)
	use(f, "earth_meld", "")
	f.Do(nextRound)
	f.Want("a.health.damage.aggravated", 2).Refused("invalid_target", `{"type": "attack", "force": true, "actor": "b", "target": "a"}`)
	f.Refused("prevented", `{"type": "attack", "target": "b"}`)
	f.Do(`{"type": "deactivate", "power": "earth_meld"}`)
	f.Lacks("a", "veiled")
}

// ALL-19, ALL-20
func TestShapechange(t *testing.T) {
	f := brawl(t, adept("shapechange", "blood_aegis", "mist_form")+`, "weapons": ["sword", "knife"]`, living)
	use(f, "shapechange", "")
	f.Do(nextRound)
	for _, command := range []string{`"attack", "target": "b"`, `"draw", "weapon": "knife"`, `"activate", "power": "blood_aegis"`} {
		f.Refused("prevented", `{"type": %s}`, command)
	}
	strike(f, "b", "a", 0, 2, fightsBack).WantRoll("a.defense", "pool", 6)
	f.Want("a.health.max", 6, "b.health.track", "XXX..")
	use(f, "mist_form", "", `"points": 3`)
	f.Has("a", "intangible").Lacks("a", "shapechange")
}

func TestMistForm(t *testing.T) {
	f := brawl(t, adept("mist_form"), "")
	use(f, "mist_form", "", `"points": 2`).Roll("a.rouse.2")
	f.Lacks("a", "intangible").Do(nextRound)
	f.Do(`{"type": "activate", "power": "mist_form"}`).NoRoll("a.rouse")
	f.Has("a", "mist_form", "intangible")
}

func TestTheUnfetteredHeart(t *testing.T) {
	const stakes = `{"type": "attack", "force": true, "actor": "b", "target": "a", "called_shot": "heart", "dice": {"attack": {"successes": 7, "outcome": %q}, "defense": 0}}`
	for _, id := range []string{"the_unfettered_heart", "unfettered_heart"} {
		f := brawl(t, adept(id)+", "+sturdy, `"weapons": ["stake"]`)
		f.Do(stakes, "success")
		f.Lacks("a", "staked").Do(stakes, "critical")
		f.Has("a", "staked")
	}
}
