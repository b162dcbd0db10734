package storytelling

import (
	"errors"
	"slices"

	"affray/domain/combat"
)

// The types of weapon.
const (
	Melee   = "melee"
	Thrown  = "thrown"
	Firearm = "firearm"
	Bow     = "bow"
)

// Weapon is the numbers of a weapon that both games read.
type Weapon struct {
	Type          string `json:"type" validate:"oneof=melee thrown firearm bow" doc:"It decides the pool, and which armor rating counts."`
	Rating        int    `json:"rating" validate:"min=0,max=20" doc:"The weapon's dice, or its damage where the options say so."`
	DamageType    string `json:"damage_type" validate:"oneof=bashing lethal aggravated"`
	Brawl         bool   `json:"brawl" doc:"A melee weapon that is used with Brawl."`
	Strength      int    `json:"min_strength" validate:"min=0,max=10" doc:"A weaker wielder loses a die."`
	Range         int    `json:"range" validate:"min=0,max=5000" doc:"Short range in yards; with 0 it is that of a throw."`
	Rounds        int    `json:"capacity" validate:"min=0,max=1000" doc:"The rounds that it holds; with 0 none are counted."`
	ReloadActions int    `json:"reload_actions" validate:"min=1,max=20"`
	Automatic     bool   `json:"automatic" doc:"It can fire bursts."`
	Again         int    `json:"again" validate:"min=0,max=10" doc:"The lowest face that adds a die: 10, 9 or 8, or 0 for none."`
	Piercing      int    `json:"piercing" validate:"min=0,max=20" doc:"The armor that it ignores."`
	Stun          bool   `json:"stun"`
	Knockdown     bool   `json:"knockdown"`
	Improvised    bool   `json:"improvised" doc:"It costs a die."`
	Fire          bool   `json:"fire" doc:"It burns: lethal to the living, and aggravated to a vampire."`
	Burning       int    `json:"burning" validate:"min=0,max=20" doc:"A hit sets the condition burning, with this value."`
	Silver        bool   `json:"silver" doc:"It is aggravated to a werewolf."`
	Blessed       bool   `json:"blessed" doc:"It wounds a ghost."`
	Supernatural  bool   `json:"supernatural" doc:"It is not mundane, and wounds as fangs do."`
}

// Capacity is how many rounds the weapon holds.
func (w *Weapon) Capacity() int { return w.Rounds }

// Validate refuses numbers that the rules cannot read.
func (w *Weapon) Validate() error {
	switch {
	case !validAgain(w.Again):
		return errors.New("again must be 10, 9 or 8, or 0 for none")
	case w.Shoots() && w.Range == 0:
		return errors.New("a firearm or bow needs its short range")
	case !w.Shoots() && w.Automatic:
		return errors.New(`only a firearm or bow can be automatic; give a base or "type": "firearm"`)
	}
	return nil
}

// Shoots is true of firearms and bows.
func (w *Weapon) Shoots() bool { return w.Type == Firearm || w.Type == Bow }

// Traits is the Attribute and Skill that the weapon is used with (NWOD-12).
func (w *Weapon) Traits() (attribute, skill string) {
	switch {
	case w.Shoots():
		return "dexterity", "firearms"
	case w.Type == Thrown:
		return "dexterity", "athletics"
	case w.Brawl:
		return "strength", "brawl"
	}
	return "strength", "weaponry"
}

// Harm is the weapon's damage type.
func (w *Weapon) Harm() combat.Harm {
	switch w.DamageType {
	case "bashing":
		return Bashing
	case "aggravated":
		return Aggravated
	}
	return Lethal
}

// cause is what does the damage of a weapon, which is of this type at this table (ALL-24).
func (w *Weapon) cause(harm combat.Harm) string {
	switch {
	case w.Fire:
		return combat.Fire
	case w.Silver:
		return combat.Silver
	case w.Supernatural:
		return Fangs
	case w.Type == Firearm:
		return Bullet
	case harm == Bashing:
		return Impact
	}
	return Edged
}

// CheckWeapon refuses a weapon that is not ready for so many shots, or that the actor has no hands for.
func CheckWeapon(s *combat.Scene, w *combat.Weapon, rounds int) error {
	if !w.Innate {
		if err := s.Forbids(s.Actor, combat.Situation{}, combat.UsingWeapons); err != nil {
			return err
		}
	}
	return s.Actor.CheckReady(w, rounds)
}

// Usable is CheckWeapon for someone who is not the actor.
func Usable(c *combat.Combatant, w *combat.Weapon) bool {
	return (w.Innate || !c.Cannot(combat.UsingWeapons)) && c.CheckReady(w, 1) == nil
}

// HarmOf is the damage type of a weapon at this table.
func HarmOf(f *combat.Fight, w *combat.Weapon) combat.Harm { return edition(f).Harm(w) }

func (w *Weapon) shared() *Weapon { return w }

// Stats is the shared numbers of a weapon, whose game may have more.
func Stats(w *combat.Weapon) *Weapon { return StatsOf(w.Gear) }

// StatsOf is Stats for a weapon in nobody's hands.
func StatsOf(g *combat.Gear) *Weapon { return g.Stats.(interface{ shared() *Weapon }).shared() }

// Blessed is true of a hit from a weapon that is so marked.
func Blessed(x combat.Context) bool {
	return x.Attack.Weapon != nil && StatsOf(x.Attack.Weapon).Blessed
}

// Torch makes a weapon one of fire.
func Torch(w *Weapon) { w.Fire = true }

// Molotov makes a weapon a fire bomb.
func Molotov(w *Weapon) { w.Type, w.Fire, w.Burning = Thrown, true, 2 }

// HandWeapon is a lethal melee weapon, for a catalogue to start from.
func HandWeapon(rating, strength int) Weapon {
	return Weapon{Type: Melee, Rating: rating, DamageType: "lethal", Strength: strength, ReloadActions: 1, Again: 10}
}

// Fists is the numbers of the unarmed attack.
func Fists() Weapon {
	fists := HandWeapon(0, 0)
	fists.DamageType, fists.Brawl = "bashing", true
	return fists
}

// Gun is the catalogue line of a firearm or bow. The games differ only in its rating.
func Gun(id string, rating int) combat.Entry[Weapon] {
	gun := guns[id]
	w := HandWeapon(rating, gun.strength)
	w.Type, w.Range, w.Rounds, w.Automatic = Firearm, gun.yards, gun.rounds, gun.automatic
	switch id {
	case "shotgun":
		w.Again = 9
	case "crossbow":
		w.Type, w.ReloadActions = Bow, 3
	}
	return combat.Entry[Weapon]{ID: id, Name: gun.name, Stats: w}
}

var guns = map[string]struct {
	name                    string
	yards, rounds, strength int
	automatic               bool
}{
	"light_revolver": {"Light revolver", 20, 6, 2, false},
	"heavy_revolver": {"Heavy revolver", 35, 6, 3, false},
	"light_pistol":   {"Light pistol", 20, 18, 2, false},
	"heavy_pistol":   {"Heavy pistol", 30, 8, 3, false},
	"small_smg":      {"Small SMG", 25, 31, 2, true},
	"large_smg":      {"Large SMG", 50, 31, 3, true},
	"rifle":          {"Rifle", 200, 6, 2, false},
	"assault_rifle":  {"Assault rifle", 150, 43, 3, true},
	"shotgun":        {"Shotgun", 20, 6, 3, false},
	"crossbow":       {"Crossbow", 40, 1, 3, false},
}

// InHand is the first ready weapon that could be dropped or taken, or nil.
func InHand(c *combat.Combatant) *combat.Weapon {
	if i := slices.IndexFunc(c.Weapons, func(w combat.Weapon) bool { return w.Ready && !w.Innate }); i >= 0 {
		return &c.Weapons[i]
	}
	return nil
}
