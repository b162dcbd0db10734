package v20

import (
	"errors"

	"affray/domain/combat"
)

// Weapon is a weapon's numbers.
type Weapon struct {
	Damage        int    `json:"damage" validate:"min=0,max=30" doc:"Dice: all of them for a gun, and added to Strength for anything else."`
	DamageType    string `json:"damage_type" validate:"oneof=bashing lethal aggravated"`
	Skill         string `json:"skill" validate:"oneof=brawl melee firearms athletics" doc:"What it is used with; athletics is thrown. Firearms if it has a range and says nothing else, or else melee."`
	Accuracy      int    `json:"accuracy" validate:"min=-10,max=10" doc:"Dice on the attack, after any split."`
	Range         int    `json:"range" validate:"min=0,max=5000" doc:"Short range, in yards."`
	Rate          int    `json:"rate" validate:"min=0,max=100" doc:"Shots or bursts a round; 0 is no limit."`
	Rounds        int    `json:"rounds" validate:"min=0,max=1000" doc:"What it holds; 0 is not counted."`
	Automatic     bool   `json:"automatic" doc:"It can fire bursts, full auto and strafe."`
	Scope         bool   `json:"scope" doc:"Aiming gives 2 more dice."`
	Stake         bool   `json:"stake" doc:"It is wooden, and can stake a vampire."`
	Fire          bool   `json:"fire" doc:"Its damage is aggravated, armor never soaks it, and vampires fear it."`
	Silver        bool   `json:"silver" doc:"A werewolf who is not in homid takes its damage as aggravated, with no soak."`
	Ignites       int    `json:"ignites" validate:"min=0,max=10" doc:"If set, a hit has no damage roll, and leaves the target burning with this value."`
	ReloadActions int    `json:"reload_actions" validate:"min=1,max=20"`
}

// Capacity is how many rounds it holds.
func (w *Weapon) Capacity() int { return w.Rounds }

// Validate settles the skill of a weapon that names none, and refuses numbers that do not go together.
func (w *Weapon) Validate() error {
	if w.Skill == "" {
		w.Skill = melee
		if w.Range > 0 || w.Rounds > 0 {
			w.Skill = firearms
		}
	}
	if w.Automatic && w.Skill != firearms {
		return errors.New("only a firearm can be automatic")
	}
	return nil
}

func (w *Weapon) harm() combat.Harm {
	switch {
	case w.DamageType == "aggravated", w.Fire:
		return aggravated
	case w.DamageType == "lethal":
		return lethal
	}
	return bashing
}

func statsOf(w *combat.Weapon) *Weapon { return w.Stats.(*Weapon) }

func hand(id, name string, damage int, damageType string) combat.Entry[Weapon] {
	return combat.Entry[Weapon]{ID: id, Name: name, Stats: Weapon{
		Damage: damage, DamageType: damageType, Skill: melee, Stake: id == "stake", ReloadActions: 1,
	}}
}

func gun(id, name string, damage, yards, rate, rounds int) combat.Entry[Weapon] {
	return combat.Entry[Weapon]{ID: id, Name: name, Stats: Weapon{
		Damage: damage, DamageType: "lethal", Skill: firearms, Range: yards, Rate: rate, Rounds: rounds, ReloadActions: 1,
	}}
}

func automatic(e combat.Entry[Weapon]) combat.Entry[Weapon] {
	e.Stats.Automatic = true
	return e
}

func fiery(e combat.Entry[Weapon]) combat.Entry[Weapon] {
	e.Stats.Fire, e.Stats.DamageType = true, "aggravated"
	return e
}

func silver(e combat.Entry[Weapon]) combat.Entry[Weapon] {
	e.Stats.Silver = true
	return e
}

var weapons = combat.NewCatalogue(Weapon{DamageType: "lethal", ReloadActions: 1},
	combat.Entry[Weapon]{ID: combat.Unarmed, Name: "Unarmed", Innate: true, Stats: Weapon{DamageType: "bashing", Skill: brawl, ReloadActions: 1}},
	hand("sap", "Sap", 1, "bashing"),
	hand("club", "Club", 2, "bashing"),
	hand("knife", "Knife", 1, "lethal"),
	hand("sword", "Sword", 2, "lethal"),
	hand("axe", "Axe", 3, "lethal"),
	hand("stake", "Stake", 1, "lethal"),
	gun("light_revolver", "Light revolver", 4, 12, 3, 6),
	gun("heavy_revolver", "Heavy revolver", 6, 35, 2, 6),
	gun("light_pistol", "Light pistol", 4, 20, 4, 16),
	gun("heavy_pistol", "Heavy pistol", 5, 25, 3, 14),
	gun("rifle", "Rifle", 8, 200, 1, 4),
	automatic(gun("small_smg", "Small SMG", 4, 20, 3, 18)),
	automatic(gun("large_smg", "Large SMG", 4, 50, 3, 31)),
	automatic(gun("assault_rifle", "Assault rifle", 7, 150, 3, 31)),
	gun("shotgun", "Shotgun", 8, 20, 1, 6),
	gun("semi_auto_shotgun", "Semi-automatic shotgun", 8, 20, 3, 7),
	combat.Entry[Weapon]{ID: "crossbow", Name: "Crossbow", Stats: Weapon{
		Damage: 5, DamageType: "lethal", Skill: firearms, Range: 20, Rate: 1, Rounds: 1, Stake: true, ReloadActions: 5,
	}},
	silver(hand("silver_knife", "Silver knife", 1, "lethal")),
	fiery(hand("torch", "Torch", 1, "aggravated")),
	fiery(gun("dragons_breath", "Shotgun with dragon's breath", 6, 20, 1, 6)),
	fiery(combat.Entry[Weapon]{ID: "molotov", Name: "Firebomb", Stats: Weapon{Skill: athletics, Range: 10, Ignites: 2, ReloadActions: 1}}),
)

// Armor is a suit's numbers.
type Armor struct {
	Soak    armorSoak `json:"soak" doc:"Dice added to soak: a number, or numbers by type of damage."`
	Penalty int       `json:"penalty" validate:"min=0,max=10" doc:"Dice off every Dexterity pool."`
}

var armors = combat.NewCatalogue(Armor{},
	combat.Entry[Armor]{ID: "reinforced_clothing", Name: "Reinforced clothing", Stats: Armor{armorSoak{All: 1}, 0}},
	combat.Entry[Armor]{ID: "armor_t_shirt", Name: "Armor T-shirt", Stats: Armor{armorSoak{All: 2}, 1}},
	combat.Entry[Armor]{ID: "kevlar_vest", Name: "Kevlar vest", Stats: Armor{armorSoak{All: 3}, 1}},
	combat.Entry[Armor]{ID: "flak_jacket", Name: "Flak jacket", Stats: Armor{armorSoak{All: 4}, 2}},
	combat.Entry[Armor]{ID: "riot_gear", Name: "Riot gear", Stats: Armor{armorSoak{All: 5}, 3}},
)

func armorOf(c *combat.Combatant) Armor {
	if c.Armor == nil {
		return Armor{}
	}
	return *c.Armor.Stats.(*Armor)
}
