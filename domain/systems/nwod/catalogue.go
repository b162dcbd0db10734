package nwod

import (
	"affray/domain/combat"
	"affray/domain/systems/storytelling"
)

type (
	weapon = combat.Entry[storytelling.Weapon]
	suit   = combat.Entry[storytelling.Armor]
)

var weapons = combat.NewCatalogue(storytelling.HandWeapon(0, 0),
	weapon{ID: combat.Unarmed, Name: "Unarmed", Stats: storytelling.Fists(), Innate: true},

	storytelling.Gun("light_revolver", 2),
	storytelling.Gun("heavy_revolver", 3),
	storytelling.Gun("light_pistol", 2),
	storytelling.Gun("heavy_pistol", 3),
	storytelling.Gun("small_smg", 2),
	storytelling.Gun("large_smg", 3),
	storytelling.Gun("rifle", 5),
	storytelling.Gun("assault_rifle", 4),
	storytelling.Gun("shotgun", 4),
	storytelling.Gun("crossbow", 3),

	// The numbers are dice and minimum Strength.
	melee("sap", "Sap", 1, 1, bashing),
	melee("brass_knuckles", "Brass knuckles", 1, 1, bashing, brawl),
	melee("club", "Club", 2, 2, bashing),
	melee("mace", "Mace", 3, 2, bashing),
	melee("knife", "Knife", 1, 1),
	melee("rapier", "Rapier", 2, 2, piercing),
	melee("sword", "Sword", 3, 2),
	melee("greatsword", "Greatsword", 4, 3),
	melee("small_axe", "Small axe", 2, 1),
	melee("large_axe", "Large axe", 3, 3, nineAgain),
	melee("great_axe", "Great axe", 5, 4, nineAgain),
	melee("stake", "Stake", 1, 1),
	melee("spear", "Spear", 3, 4),
	melee("silver_knife", "Silver knife", 1, 1, silver),
	melee("torch", "Torch", 1, 1, storytelling.Torch),
	melee("molotov", "Molotov", 1, 1, storytelling.Molotov),
)

func melee(id, name string, dice, strength int, notes ...func(*storytelling.Weapon)) weapon {
	stats := storytelling.HandWeapon(dice, strength)
	for _, note := range notes {
		note(&stats)
	}
	return weapon{ID: id, Name: name, Stats: stats}
}

func bashing(w *storytelling.Weapon)   { w.DamageType = "bashing" }
func silver(w *storytelling.Weapon)    { w.Silver = true }
func brawl(w *storytelling.Weapon)     { w.Brawl = true }
func piercing(w *storytelling.Weapon)  { w.Piercing = 1 }
func nineAgain(w *storytelling.Weapon) { w.Again = 9 }

// The numbers are the general and ballistic ratings.
var armor = storytelling.ArmorCatalogue(
	storytelling.Suit("reinforced_clothing", 1, 0),
	bulletproof(storytelling.Suit("kevlar_vest", 1, 2)),
	bulletproof(storytelling.Suit("flak_jacket", 2, 3)),
	bulletproof(storytelling.Suit("riot_gear", 3, 4)),
	storytelling.Suit("leather", 1, 0),
	storytelling.Suit("chainmail", 2, 1),
	storytelling.Suit("plate", 3, 2),
)

func bulletproof(s suit) suit {
	s.Stats.Bulletproof = true
	return s
}
