package storytelling_test

import (
	"testing"

	"affray/domain/combat/combattest"
	"affray/domain/narrate"
)

func TestAttackPools(t *testing.T) {
	inBoth(t, "NWOD-12 the four pools", func(g game) {
		f := g.start(`"traits": {"strength": 3, "dexterity": 5, "wits": 1, "brawl": 1, "weaponry": 2, "athletics": 3, "firearms": 4},
			"weapons": [`+blade+`, {"base": "light_pistol", "rating": 2, "ready": true}]`, "")
		f.Pool(3+1-2, `"weapon": "unarmed"`)
		f.Pool(3+2+2-2, "")
		f.Pool(5+2+2-2, `"attribute": "dexterity"`)
		f.Pool(5+4+2, `"weapon": "light_pistol"`)
		f.Deals(2, `"weapon": "unarmed"`, "//.....")
		f.Hit(3, `"thrown": true`).WantRoll("a.attack", "pool", 5+3+2-2)
		f.Want("b.health.track", "XXX....", "a.weapons.0.ready", false, "a.weapons.0.dropped", true)
	})
	inBoth(t, "NWOD-13 Defense and guns; wounds leave it be", func(g game) {
		f := g.start(with(shooter, pistol), `"health": {"damage": {"bashing": 6}}`)
		f.Pool(10, "")
		f.Pool(8, `"range": "close"`)
	})
	inBoth(t, "NWOD-21 off hand, improvised, too heavy", func(g game) {
		f := g.start(with(brawler, blade+`, {"name": "Chair", "rating": 2, "improvised": true, "ready": true},
			{"name": "Maul", "rating": 2, "min_strength": 6, "ready": true}`), "")
		f.Pool(6, `"offhand": true`)
		f.Pool(7, `"improvised": true`)
		f.Pool(7, `"weapon": "chair"`)
		f.Pool(7, `"weapon": "maul"`)
	})
	inBoth(t, "NWOD-22 a prone target", func(g game) {
		f := g.start(with(`"pools": {"physical": 8}`, pistol), `"conditions": ["prone"]`)
		f.Pool(8+2-2, `"weapon": "unarmed"`)
		f.Pool(10-2, "")
		f.Miss(10-2-2, `"range": "close"`)
		f.Act("stand", "")
		f.Lacks("b", "prone").Want("b.actions_left", 0)
	})
	inBoth(t, "NWOD-24 concealment", func(g game) {
		f := g.start(with(`"pools": {"physical": 8}`, pistol), "")
		f.Pool(10-3, `"concealment": 3`)
		f.Pool(10, `"own_concealment": 1`)
		f.Pool(10-2, `"own_concealment": 3`)
		f.Pool(8-2, `"weapon": "unarmed", "concealment": 3, "own_concealment": 3`)
	})
	inBoth(t, "ALL-3 modifiers", func(g game) {
		g.start(brawler, "").Pool(8-2-1, `"modifiers": [{"dice": -1, "reason": "ice"}]`)
	})
}

func TestChoiceOfDefense(t *testing.T) {
	inBoth(t, "NWOD-15 willpower, and holding Defense back", func(g game) {
		f := g.start(brawler, "", brawler, brawler)
		f.Miss(8, `"answers": {"defense": "none"}`)
		f.Pass(1)
		f.Miss(8-2-2, `"answers": {"defense": "willpower"}`)
		f.Miss(8-1, "")
		f.Want("b.resources.willpower", 3)
	})
	inBoth(t, "NWOD-15 only what the defender can do is offered", func(g game) {
		f := g.start(brawler, `"control": {"ask": ["defense"]}, "resources": {"willpower": 0}`)
		f.Cannot("choice_not_allowed", "attack", `"target": "b", "answers": {"defense": "willpower"}`)
		f.Hit(0, "").Want("prompts.0.choices.1.value", "dodge", "prompts.0.choices.2.value", "none")
		f.Answer(`"choice": "dodge"`)
		f.Has("b", "dodging").Want("b.actions_left", 0)
	})
}

func TestAim(t *testing.T) {
	inBoth(t, "NWOD-19 to +3, at that target, once", func(g game) {
		f := g.start(with(shooter, pistol), "", "")
		for _, bonus := range []int{1, 2, 3, 3} {
			f.Act("aim", `"target": "b"`)
			f.NextRound()
			f.Pool(10+bonus, "")
		}
		f.Act("attack", `"target": "c", "dice": {"attack": 0}`).WantRoll("a.attack", "pool", 10)
		f.NextRound()
		f.Pool(10, "")
	})
	inBoth(t, "NWOD-19 a move keeps it, a gap restarts it, another action loses it", func(g game) {
		f := g.start(with(shooter, pistol), "")
		f.Act("aim", `"target": "b"`)
		f.Act("move", `"distance": 2`)
		f.NextRound()
		f.Pool(11, "")
		f.NextRound()
		f.Act("aim", `"target": "b"`)
		f.NextRound()
		f.Pool(11, "")
		f.Act("dodge", "")
		f.Lacks("a", "aiming")
	})
}

func TestRecklessAttacks(t *testing.T) {
	inBoth(t, "NWOD-20 all-out", func(g game) {
		f := g.start(with(brawler, `"unarmed", {"id": "light_pistol", "ready": true}`), brawler)
		f.Cannot("invalid", "attack", `"target": "b", "all_out": true, "charge": true`)
		f.Cannot("close_combat_only", "attack", `"target": "b", "all_out": true, "weapon": "light_pistol"`)
		f.Miss(8+2-2, `"all_out": true`)
		f.Act("attack", `"target": "a", "dice": {"attack": 0}, "end_turn": true`).WantRoll("b.attack", "pool", 8)
		f.Want("a.derived.defense", 2)
	})
	inBoth(t, "NWOD-20 charge", func(g game) {
		f := g.start(brawler, "")
		f.Cannot("too_far", "attack", `"target": "b", "charge": true, "distance": 23`)
		f.Cannot("out_of_range", "attack", `"target": "b", "distance": 22`)
		f.Hit(0, `"charge": true, "distance": 22`).WantRoll("a.attack", "pool", 6)
		f.Want("a.derived.defense", 0)
		f.Cannot("no_action_left", "move", `"distance": 1`)
		f.NextRound()
		f.Act("move", `"distance": 1`)
		f.Cannot("no_move_left", "attack", `"target": "b", "charge": true`)
	})
	inBoth(t, "NWOD-20 reckless_needs_defense", func(g game) {
		f := g.start(brawler, brawler)
		f.Miss(6, "")
		f.Act("attack", `"target": "a", "all_out": true, "dice": {"attack": 0}`).WantRoll("b.attack", "pool", 8)

		f = g.startWith(`"reckless_needs_defense": true`, brawler, brawler)
		f.Miss(6, "")
		f.Cannot("defense_used", "attack", `"target": "a", "all_out": true`)
		f.Cannot("defense_used", "attack", `"target": "a", "charge": true`)
	})
}

func TestGuns(t *testing.T) {
	inBoth(t, "NWOD-26 rounds and bursts", func(g game) {
		f := g.start(with(shooter, smg+`, {"id": "light_pistol", "ready": true}`), "", "", "", "")
		f.Cannot("not_automatic", "attack", `"target": "b", "burst": "short", "weapon": "light_pistol"`)
		f.Cannot("too_many_targets", "attack", `"targets": ["b", "c"], "burst": "short"`)
		f.Cannot("too_many_targets", "attack", `"targets": ["b", "c", "d", "e"], "burst": "medium"`)
		f.Pool(12, `"burst": "medium"`)
		f.Miss(11, `"burst": "short"`)
		f.NextRound()
		f.Act("attack", `"targets": ["c", "b"], "burst": "long", "dice": {"attack": 1, "a.attack.2": 2}`).WantRoll("a.attack.2", "pool", 10+3-2)
		f.Want("c.health.track", "X......", "b.health.track", "XX.....", "a.weapons.0.ammo", 31-3-20)
		f.NextRound()
		f.Cannot("out_of_ammo", "attack", `"target": "b", "burst": "medium"`)
		f.Act("reload", "")
		f.Want("a.weapons.0.ammo", 31, "a.actions_left", 0)
	})
	inBoth(t, "NWOD-26 a dramatic failure jams", func(g game) {
		f := g.start(with("", pistol), "")
		f.Cannot("not_jammed", "clear_jam", "")
		f.Act("attack", `"target": "b", "concealment": 3, "dice": {"attack": [1]}`).WantRoll("a.attack", "chance", true, "outcome", "dramatic_failure")
		f.NextRound()
		f.Cannot("weapon_jammed", "attack", `"target": "b"`)
		f.Act("clear_jam", "")
		f.Want("a.weapons.0.jammed", false, "a.weapons.0.ammo", 17, "a.actions_left", 0)
	})
	inBoth(t, "a crossbow takes three actions to load", func(g game) {
		f := g.start(with(shooter, `{"id": "crossbow", "ammo": 0}`), "")
		for _, ammo := range []int{0, 0, 1} {
			f.Act("reload", "")
			f.Want("a.weapons.0.ammo", ammo)
			f.NextRound()
		}
	})
	inBoth(t, "an empty gun leaves fists among the legal attacks", func(g game) {
		attack := g.start(with(shooter, `{"id": "light_pistol", "ammo": 0}`), "").Legal("a", "attack").Want("available", true)
		attack.Find("params", "name", "weapon").Want("required", true, "choices.0.value", "unarmed")
	})
	inBoth(t, "ALL-5 a weapon must be drawn", func(g game) {
		f := g.start(with(shooter, blade+", "+pistol), "")
		f.Cannot("weapon_not_ready", "attack", `"target": "b", "weapon": "light_pistol"`)
		f.Cannot("cannot_reload", "reload", "")
		f.Act("draw", `"weapon": "light_pistol"`)
		f.Want("a.weapons.0.ready", false, "a.weapons.1.ready", true, "a.actions_left", 0)
	})
}

func TestSummaries(t *testing.T) {
	inBoth(t, "a player reads no number from an NPC's sheet", func(g game) {
		f := g.start(with(shooter, pistol), `"player": true, "kind": "supernatural"`)
		f.Hit(3, "").Says("summary", "A shoots at B with a light pistol: 3 successes on 10 dice, 3 lethal.")
		event, _ := f.Records[len(f.Records)-1].View(narrate.Viewer{Role: narrate.Spectator})
		combattest.NewDoc(g.T, event).Says("summary", "A shoots at B with a weapon: A rolls a success, B takes 3 lethal.")
	})
}
