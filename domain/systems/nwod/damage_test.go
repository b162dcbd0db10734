package nwod

import "testing"

func TestEffects(t *testing.T) {
	t.Run("NWOD-32 a stun weapon, at Size", func(t *testing.T) {
		f := fight(t, "", with(brawler, `{"base": "club", "stun": true}`), "")
		f.Hit(4, "")
		f.Lacks("b", "stunned")
		f.Undo()
		f.Hit(5, "")
		f.Has("b", "stunned").Want("b.actions_left", 0)
	})
	t.Run("NWOD-33 a head shot, at Size", func(t *testing.T) {
		f := fight(t, "", brawler, `"traits": {"stamina": 4}`)
		f.Hit(4, `"called_shot": "head"`).NoRoll("b.knockout")
		f.Undo()
		f.Act("attack", `"target": "b", "called_shot": "head", "dice": {"attack": 5, "knockout": 1}`).WantRoll("b.knockout", "pool", 4)
		f.Want("b.status", "active")
		f.Undo()
		f.Act("attack", `"target": "b", "called_shot": "head", "dice": {"attack": 5, "knockout": 0}`)
		for range 5 {
			f.Want("b.status", "unconscious")
			f.NextRound()
		}
		f.Want("b.status", "active")
	})
	t.Run("NWOD-34 knockdown", func(t *testing.T) {
		f := fight(t, "", with(brawler, `{"base": "club", "knockdown": true}`), `"traits": {"athletics": 3}`)
		f.Hit(0, "").NoRoll("b.knockdown")
		f.Undo()
		f.Act("attack", `"target": "b", "dice": {"attack": 1, "knockdown": 1}`).WantRoll("b.knockdown", "pool", 5)
		f.Lacks("b", "prone")
		f.Undo()
		f.Act("attack", `"target": "b", "weapon": "unarmed", "knockdown": true, "dice": {"attack": 1, "knockdown": 0}`)
		f.Has("b", "prone")
	})
	for option, track := range map[string]string{"kill": "************", "damage": "XXXXXXXX...."} {
		t.Run("NWOD-35 coup_de_grace "+option, func(t *testing.T) {
			f := fight(t, `"coup_de_grace": "`+option+`"`, with(brawler, `"knife"`), `"armor": "leather", "overrides": {"health": 12}`)
			f.Cannot("not_helpless", "coup_de_grace", `"target": "b"`)
			for _, condition := range []string{"unconscious", "paralyzed", "restrained"} {
				f.Give("b", condition)
				f.Act("coup_de_grace", `"target": "b"`).Want("rolls", []any{})
				f.Want("b.health.track", track)
				f.Undo()
				f.Undo()
			}
		})
	}
}

func TestWounds(t *testing.T) {
	t.Run("NWOD-37 wounds_slow", func(t *testing.T) {
		const wounded = `"health": {"damage": {"lethal": 6}}`
		fight(t, "", wounded).Want("a.derived.speed", 9)
		fight(t, `"wounds_slow": true`, wounded).Want("a.derived.speed", 7)
	})
	t.Run("NWOD-38 as the track fills, and each turn", func(t *testing.T) {
		f := fight(t, "", "", `"traits": {"stamina": 3}`)
		f.Hurt("b", 8, "bashing").WantRoll("b.consciousness", "pool", 3)
		f.Hurt("b", 1, "bashing").NoRoll("b.consciousness")
		f.Act("end_turn", `"dice": {"consciousness": 1}`).WantRoll("b.consciousness", "pool", 3)
		f.Pass(1)
		f.Act("end_turn", `"dice": {"consciousness": 0}`)
		f.Want("b.status", "unconscious", "turn.current", "a", "turn.round", 3)
		f.Act("end_turn", "").NoRoll("b.consciousness")
	})
	t.Run("NWOD-38 lethal_knocks_out", func(t *testing.T) {
		f := fight(t, "", "", "")
		f.Hurt("b", 7, "lethal").WantRoll("b.consciousness", "pool", 2)
		f.Has("b", "bleeding").Want("b.status", "active")

		f = fight(t, `"lethal_knocks_out": true`, "", "")
		f.Hurt("b", 7, "lethal").NoRoll("b.consciousness")
		f.Want("b.status", "dying")
	})
}
