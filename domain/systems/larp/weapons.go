package larp

import (
	"affray/domain/combat"
	"affray/domain/systems/common"
)

// WeaponStats are a weapon's numbers.
type WeaponStats struct {
	Cap    int    `json:"cap" validate:"min=0,max=20" doc:"The most wounds that one hit deals, before Disciplines."`
	Skill  string `json:"skill" of:"skill" doc:"The skill that adds to Physical."`
	Ranged bool   `json:"ranged" doc:"A hit with it does not let the attacker move the target."`
	Stake  bool   `json:"stake" doc:"Three net successes with it stake a vampire."`
	Fire   bool   `json:"fire" doc:"Its hits are fire, which hurts the intangible and frightens a vampire."`
	Silver bool   `json:"silver" doc:"Its hits are silver, for effects that ask."`
}

type weapon = combat.Entry[WeaponStats]

// weapons cap a hit at 1 wound for fists, 2 for small weapons, 3 for one-handed ones and bows, and 4 for two-handed ones (LARP-10).
var weapons = combat.NewCatalogue(WeaponStats{Cap: 2, Skill: melee},
	weapon{ID: combat.Unarmed, Name: "Unarmed", Stats: WeaponStats{Cap: 1, Skill: brawl}, Innate: true},
	weapon{ID: "claws", Name: "Claws", Stats: WeaponStats{Cap: 2, Skill: brawl}, Innate: true},
	weapon{ID: "fangs", Name: "Fangs", Stats: WeaponStats{Cap: 2, Skill: brawl}, Innate: true},
	weapon{ID: "dagger", Name: "Dagger", Stats: WeaponStats{Cap: 2, Skill: melee}},
	weapon{ID: "stake", Name: "Stake", Stats: WeaponStats{Cap: 2, Skill: melee, Stake: true}},
	weapon{ID: "sword", Name: "Sword", Stats: WeaponStats{Cap: 3, Skill: melee}},
	weapon{ID: "axe", Name: "Axe", Stats: WeaponStats{Cap: 3, Skill: melee}},
	weapon{ID: "mace", Name: "Mace", Stats: WeaponStats{Cap: 3, Skill: melee}},
	weapon{ID: "bow", Name: "Bow", Stats: WeaponStats{Cap: 3, Skill: "archery", Ranged: true}},
	weapon{ID: "greatsword", Name: "Greatsword", Stats: WeaponStats{Cap: 4, Skill: melee}},
	weapon{ID: "polearm", Name: "Polearm", Stats: WeaponStats{Cap: 4, Skill: melee}},
)

func statsOf(g *combat.Gear) *WeaponStats { return g.Stats.(*WeaponStats) }

// causeOf is what a weapon's hits are, for effects that ask (ALL-24).
func causeOf(g *combat.Gear) string {
	switch stats := statsOf(g); {
	case stats.Fire:
		return combat.Fire
	case stats.Silver:
		return combat.Silver
	case g.Base == "fangs":
		return "fangs"
	case g.Base == "", g.Base == combat.Unarmed, g.Base == "mace":
		return "impact"
	}
	return "edged"
}

func drawWeapon() combat.Action[common.DrawParams] {
	draw := common.Draw("Ready a weapon, or pick it up. It costs nothing.")
	draw.Example, draw.Timing, draw.Deeds = `{"weapon": "stake"}`, combat.Reflexive, []string{combat.UsingWeapons}
	return draw
}
