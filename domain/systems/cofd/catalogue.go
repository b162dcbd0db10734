package cofd

import (
	"affray/domain/combat"
	"affray/domain/systems/storytelling"
)

// Weapon is the numbers of a weapon.
type Weapon struct {
	storytelling.Weapon
	Initiative   int  `json:"initiative" validate:"min=-20,max=0" doc:"Its penalty, with the option weapon_initiative."`
	Blunt        bool `json:"blunt" doc:"Its lethal damage is bashing, unless the option blunt_weapons says otherwise."`
	RoundByRound bool `json:"round_by_round" doc:"Reloading it costs Defense, unless with a speedloader."`
	TwoHanded    bool `json:"two_handed" doc:"A melee weapon for the style Heavy Weapons."`
}

func stats(w *combat.Weapon) *Weapon { return w.Stats.(*Weapon) }

var weapons = combat.NewCatalogue(Weapon{Weapon: storytelling.HandWeapon(0, 0)},
	combat.Entry[Weapon]{ID: combat.Unarmed, Name: "Unarmed", Stats: Weapon{Weapon: storytelling.Fists()}, Innate: true},

	// The numbers are rating and initiative penalty.
	byHand(gun("light_revolver", 1, 0)),
	byHand(gun("heavy_revolver", 2, -2)),
	gun("light_pistol", 1, 0),
	gun("heavy_pistol", 2, -2),
	gun("small_smg", 1, -2),
	gun("large_smg", 2, -3),
	byHand(gun("rifle", 4, -5)),
	gun("assault_rifle", 3, -3),
	byHand(gun("shotgun", 3, -4)),
	gun("crossbow", 2, -5),

	// The numbers are rating, initiative penalty and minimum Strength.
	melee("sap", "Sap", 0, -1, 1, func(w *Weapon) { w.Blunt, w.Stun = true, true }),
	melee("brass_knuckles", "Brass knuckles", 0, 0, 1, func(w *Weapon) { w.Blunt, w.Brawl = true, true }),
	melee("baton", "Baton", 1, -1, 2, blunt),
	melee("crowbar", "Crowbar", 2, -2, 2, blunt),
	melee("chain", "Chain", 1, -3, 2, blunt),
	melee("knife", "Knife", 0, -1, 1, nil),
	melee("rapier", "Rapier", 1, -2, 1, func(w *Weapon) { w.Piercing = 1 }),
	melee("machete", "Machete", 2, -2, 2, nil),
	melee("hatchet", "Hatchet", 1, -2, 1, nil),
	melee("fire_axe", "Fire axe", 3, -4, 3, brutal),
	melee("chainsaw", "Chainsaw", 5, -6, 4, brutal),
	melee("stake", "Stake", 0, -4, 1, nil),
	melee("spear", "Spear", 2, -2, 2, func(w *Weapon) { w.TwoHanded = true }),
	melee("silver_knife", "Silver knife", 0, -1, 1, func(w *Weapon) { w.Silver = true }),
	melee("torch", "Torch", 0, -1, 1, func(w *Weapon) { storytelling.Torch(&w.Weapon) }),
	melee("molotov", "Molotov", 1, -2, 2, func(w *Weapon) { storytelling.Molotov(&w.Weapon) }),
)

func gun(id string, rating, initiative int) combat.Entry[Weapon] {
	shared := storytelling.Gun(id, rating)
	return combat.Entry[Weapon]{ID: id, Name: shared.Name, Stats: Weapon{Weapon: shared.Stats, Initiative: initiative}}
}

func byHand(gun combat.Entry[Weapon]) combat.Entry[Weapon] {
	gun.Stats.RoundByRound = true
	return gun
}

func melee(id, name string, rating, initiative, strength int, note func(*Weapon)) combat.Entry[Weapon] {
	w := Weapon{Weapon: storytelling.HandWeapon(rating, strength), Initiative: initiative}
	if note != nil {
		note(&w)
	}
	return combat.Entry[Weapon]{ID: id, Name: name, Stats: w}
}

func blunt(w *Weapon)  { w.Blunt = true }
func brutal(w *Weapon) { w.Again, w.TwoHanded = 9, true }

// The numbers are the general and ballistic ratings.
var armor = storytelling.ArmorCatalogue(
	storytelling.Suit("reinforced_clothing", 1, 0),
	storytelling.Suit("kevlar_vest", 1, 3),
	storytelling.Suit("flak_jacket", 2, 4),
	storytelling.Suit("riot_gear", 3, 5),
	storytelling.Suit("leather", 2, 0),
	storytelling.Suit("chainmail", 3, 1),
	storytelling.Suit("plate", 4, 2),
)
