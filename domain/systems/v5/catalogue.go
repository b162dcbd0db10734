package v5

import (
	"cmp"

	"affray/domain/combat"
)

// The causes of damage, which decide its type (V5-27) and whether armor helps.
const (
	impact   = "impact"
	edged    = "edged"
	bullet   = "bullet"
	fangs    = "fangs"
	fire     = "fire"
	sunlight = "sunlight"
)

// Weapon is the numbers of a weapon.
type Weapon struct {
	Rating int `json:"rating" validate:"min=0,max=20" doc:"Added to the margin."`
	// Damage is only ever read, and Validate moves it to Rating.
	Damage     *int   `json:"damage,omitzero" validate:"min=0,max=20" doc:"Another name for rating."`
	CloseBonus int    `json:"close_bonus" validate:"min=0,max=20" doc:"Added to the rating at close range."`
	Skill      string `json:"skill" validate:"oneof=brawl melee firearms athletics drive" doc:"With firearms it is a gun, with athletics it is thrown, and with drive it rams."`
	Type       string `json:"type" validate:"oneof=impact edged bullet fangs fire sunlight" doc:"What it wounds with. Edged is blades and points."`
	Aggravated bool   `json:"aggravated" doc:"Does Aggravated damage to anyone, vampires too."`
	TwoHanded  bool   `json:"two_handed" doc:"A melee weapon that is swung with Strength."`
	Heavy      bool   `json:"heavy" doc:"A blade that can take a head off."`
	Stake      bool   `json:"stake" doc:"Wood that can pierce a heart."`
	Large      bool   `json:"large" doc:"A gun larger than a pistol."`
	Attacks    int    `json:"attacks" validate:"min=0,max=100" doc:"Attacks before a reload; 0 if it never needs one."`

	Fire       bool   `json:"fire" doc:"It wounds as fire does, whatever its type."`
	Silver     bool   `json:"silver" doc:"Its damage is Aggravated to a werewolf."`
	Unhalved   bool   `json:"unhalved" doc:"Its Superficial damage is not halved."`
	Burning    int    `json:"burning" validate:"min=0,max=20" doc:"A hit sets the target burning, with this value."`
	Harmless   bool   `json:"harmless" doc:"A hit does no damage of its own, and at most sets the target burning."`
	Difficulty int    `json:"difficulty" validate:"min=0,max=20" doc:"A flat Difficulty that it meets in place of any defence; 0 for a contest."`
	Discipline string `json:"discipline,omitzero" validate:"oneof=animalism auspex blood_sorcery celerity dominate fortitude obfuscate oblivion potence presence protean thin_blood_alchemy" doc:"It is moved from afar, with Wits + this Discipline. It can grapple, and only a gun can fight back."`
}

// Capacity is in attacks, not bullets (V5-26).
func (w *Weapon) Capacity() int { return w.Attacks }

// Validate settles the two names of the rating.
func (w *Weapon) Validate() error {
	w.Rating, w.Damage = orDefault(w.Damage, w.Rating), nil
	return nil
}

func statsOf(w *combat.Weapon) *Weapon { return w.Stats.(*Weapon) }

func (w *Weapon) gun() bool { return w.Skill == "firearms" }

func (w *Weapon) ranged() bool { return w.gun() || w.Skill == "athletics" }

// remote is true of a weapon that strikes at close quarters while its wielder stands away.
func (w *Weapon) remote() bool { return w.Discipline != "" }

// blade leaves out the points among edged weapons.
func (w *Weapon) blade() bool { return w.Type == edged && !w.Stake && !w.gun() }

// cause is what the weapon wounds with, silver apart.
func (w *Weapon) cause() string {
	if w.Fire {
		return fire
	}
	return w.Type
}

// skill is the Skill, or the Discipline, that the weapon is rolled with.
func (w *Weapon) skill() string { return cmp.Or(w.Discipline, w.Skill) }

// attribute is what is rolled with the weapon's Skill (V5-13).
func (w *Weapon) attribute() string {
	switch {
	case w.remote():
		return "wits"
	case w.gun():
		return "composure"
	case w.Skill == "brawl", w.Skill == "melee" && w.TwoHanded:
		return "strength"
	}
	return "dexterity"
}

type weaponEntry = combat.Entry[Weapon]

var weapons = combat.NewCatalogue(Weapon{Skill: "melee", Type: impact},
	weaponEntry{ID: combat.Unarmed, Name: "Unarmed", Innate: true, Stats: Weapon{Skill: "brawl", Type: impact}},
	weaponEntry{ID: "brass_knuckles", Name: "Brass knuckles", Stats: Weapon{Rating: 1, Skill: "brawl", Type: impact}},
	weaponEntry{ID: "club", Name: "Club", Stats: Weapon{Rating: 2, Skill: "melee", Type: impact}},
	weaponEntry{ID: "baseball_bat", Name: "Baseball bat", Stats: Weapon{Rating: 2, Skill: "melee", Type: impact, TwoHanded: true}},
	weaponEntry{ID: "stake", Name: "Stake", Stats: Weapon{Skill: "melee", Type: edged, Stake: true}},
	weaponEntry{ID: "knife", Name: "Knife", Stats: Weapon{Rating: 2, Skill: "melee", Type: edged}},
	weaponEntry{ID: "sword", Name: "Sword", Stats: Weapon{Rating: 3, Skill: "melee", Type: edged, Heavy: true}},
	weaponEntry{ID: "fire_axe", Name: "Fire axe", Stats: Weapon{Rating: 3, Skill: "melee", Type: edged, Heavy: true, TwoHanded: true}},
	weaponEntry{ID: "greatsword", Name: "Greatsword", Stats: Weapon{Rating: 4, Skill: "melee", Type: edged, Heavy: true, TwoHanded: true}},
	weaponEntry{ID: "crossbow", Name: "Crossbow", Stats: Weapon{Rating: 2, Skill: "firearms", Type: edged, Stake: true, Large: true, Attacks: 1}},
	weaponEntry{ID: "light_pistol", Name: "Light pistol", Stats: Weapon{Rating: 2, Skill: "firearms", Type: bullet, Attacks: 2}},
	weaponEntry{ID: "pistol", Name: "Pistol", Stats: Weapon{Rating: 3, Skill: "firearms", Type: bullet, Attacks: 2}},
	weaponEntry{ID: "magnum", Name: "Magnum", Stats: Weapon{Rating: 4, Skill: "firearms", Type: bullet, Attacks: 1}},
	weaponEntry{ID: "rifle", Name: "Rifle", Stats: Weapon{Rating: 3, Skill: "firearms", Type: bullet, Large: true, Attacks: 2}},
	weaponEntry{ID: "shotgun", Name: "Shotgun", Stats: Weapon{Rating: 3, CloseBonus: 1, Skill: "firearms", Type: bullet, Large: true, Attacks: 1}},
	weaponEntry{ID: "smg", Name: "SMG", Stats: Weapon{Rating: 3, Skill: "firearms", Type: bullet, Large: true, Attacks: 3}},
	weaponEntry{ID: "silver_knife", Name: "Silver knife", Stats: Weapon{Rating: 2, Skill: "melee", Type: edged, Silver: true}},
	weaponEntry{ID: "torch", Name: "Torch", Stats: Weapon{Skill: "melee", Type: fire}},
	weaponEntry{ID: "molotov", Name: "Molotov cocktail", Stats: Weapon{Skill: "athletics", Type: fire, Attacks: 1, Burning: 2, Harmless: true, Difficulty: 4}},
	weaponEntry{ID: "flamethrower", Name: "Flamethrower", Stats: Weapon{Skill: "firearms", Type: fire, Large: true, Attacks: 3, Burning: 2}},
	weaponEntry{ID: "dragons_breath", Name: "Dragon's breath shotgun", Stats: Weapon{Skill: "firearms", Type: fire, Large: true, Attacks: 1}},
)

// Armor is the numbers of a suit of armor.
type Armor struct {
	Rating           int  `json:"rating" validate:"min=0,max=20" doc:"How much Aggravated damage from blades, points and bullets it turns into Superficial."`
	StopsBullets     bool `json:"stops_bullets" doc:"When false, its rating is 0 against bullets."`
	DexterityPenalty int  `json:"dexterity_penalty" validate:"min=0,max=10" doc:"Dice off the wearer's Dexterity rolls."`
}

// armorOf is all zeros for one who wears none.
func armorOf(c *combat.Combatant) Armor {
	if c.Armor == nil {
		return Armor{}
	}
	return *c.Armor.Stats.(*Armor)
}

// armorWeight is what worn armor takes off Dexterity rolls.
var armorWeight = combat.Passive{Name: "armor", Has: func(s *combat.Sheet) bool { return s.Armor != nil }, Effects: []combat.Effect{
	{To: []string{"dexterity"}, Dice: func(x combat.Context) int { return -armorOf(x.Bearer).DexterityPenalty }},
}}

type armorEntry = combat.Entry[Armor]

var armor = combat.NewCatalogue(Armor{StopsBullets: true},
	armorEntry{ID: "reinforced_clothing", Name: "Reinforced clothing", Stats: Armor{Rating: 2}},
	armorEntry{ID: "ballistic_cloth", Name: "Ballistic cloth", Stats: Armor{Rating: 2, StopsBullets: true}},
	armorEntry{ID: "kevlar_vest", Name: "Kevlar vest", Stats: Armor{Rating: 4, StopsBullets: true}},
	armorEntry{ID: "tactical_armor", Name: "Tactical armor", Stats: Armor{Rating: 6, StopsBullets: true, DexterityPenalty: 1}},
)
