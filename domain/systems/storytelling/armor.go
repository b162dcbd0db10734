package storytelling

import (
	"slices"

	"affray/domain/combat"
)

// Armor is the numbers of a suit of armor.
type Armor struct {
	General     int      `json:"general" validate:"min=0,max=20"`
	Ballistic   int      `json:"ballistic" validate:"min=0,max=20" doc:"The rating against firearms and bows."`
	Bulletproof bool     `json:"bulletproof" doc:"It makes firearm damage bashing, in a game that has that rule."`
	Defense     int      `json:"defense" validate:"min=-10,max=0" doc:"What it does to Defense."`
	Speed       int      `json:"speed" validate:"min=-20,max=0" doc:"What it does to Speed."`
	Covers      []string `json:"covers" validate:"max=6,dive,oneof=torso arms legs hands head eyes" doc:"A called shot at any other part ignores it."`
}

var (
	noArmor = &Armor{}
	vest    = []string{"torso"}
	jacket  = []string{"torso", "arms"}
	suit    = []string{"torso", "arms", "legs"}
)

// wornArmor is what a combatant wears. With no armor, every number is 0.
func wornArmor(c *combat.Combatant) *Armor {
	if c.Armor == nil {
		return noArmor
	}
	return c.Armor.Stats.(*Armor)
}

// Protection is worn armor together with what effects add to it.
type Protection struct {
	General, Ballistic Stat
	Bulletproof        bool
}

// ArmorAt is the bearer's protection at the part that a called shot names, or all of it for "" (NWOD-18).
func ArmorAt(x combat.Context, part string) Protection {
	worn := wornArmor(x.Bearer)
	if part != "" && !slices.Contains(worn.Covers, bodyParts[part].region) {
		worn = noArmor
	}
	p := Protection{newStat("armor", worn.General), newStat("armor", worn.Ballistic), worn.Bulletproof}
	p.General.addEffects(x, addedArmorStat)
	p.General.Derive(x, ArmorStat)
	if x.Attack.By != nil && !x.Attacking() {
		for _, term := range attacker(x).DerivedTerms(armorIgnoredStat, 0) {
			p.General.add(term.Label, -min(max(term.Dice, 0), p.General.Total()))
		}
	}
	// Where armor comes off the damage, the general rating already counts against bullets.
	if !settings(x.Bearer.Fight()).ArmorAbsorbs {
		p.Ballistic.addEffects(x, addedArmorStat)
	}
	p.Ballistic.Derive(x, ballisticStat)
	return p
}

// ArmorAgainst is the protection of a hit's target, as ArmorAt has it.
func ArmorAgainst(h *combat.Hit, part string) Protection {
	return ArmorAt(h.Target.In(h.Situation()), part)
}

// Against is the rating that a weapon meets, after its piercing (NWOD-17).
func (p Protection) Against(w *Weapon) Stat {
	rating := p.General
	if w.Shoots() {
		rating = p.Ballistic
	}
	rating.Effects = slices.Clone(rating.Effects)
	rating.Lower(w.Piercing)
	return rating
}

// Suit is the catalogue line of a suit of armor. The games differ only in its ratings.
func Suit(id string, general, ballistic int) combat.Entry[Armor] {
	s := suits[id]
	return combat.Entry[Armor]{ID: id, Name: s.name, Stats: Armor{
		General: general, Ballistic: ballistic, Defense: s.defense, Speed: s.speed, Covers: s.covers,
	}}
}

// ArmorCatalogue lists suits. Custom armor covers the torso and limbs unless it says otherwise.
func ArmorCatalogue(entries ...combat.Entry[Armor]) combat.Catalogue {
	return combat.NewCatalogue(Armor{Covers: suit}, entries...)
}

var suits = map[string]struct {
	name           string
	defense, speed int
	covers         []string
}{
	"reinforced_clothing": {"Reinforced clothing", 0, 0, suit},
	"kevlar_vest":         {"Kevlar vest", 0, 0, vest},
	"flak_jacket":         {"Flak jacket", -1, 0, jacket},
	"riot_gear":           {"Riot gear", -2, -1, suit},
	"leather":             {"Leather", -1, 0, jacket},
	"chainmail":           {"Chainmail", -2, -2, jacket},
	"plate":               {"Plate", -2, -3, suit},
}

// bodyParts has the penalty of each called shot but the heart's, and the region that armor must cover (NWOD-18).
var bodyParts = map[string]struct {
	penalty int
	region  string
}{
	"torso": {-1, "torso"}, "arm": {-2, "arms"}, "leg": {-2, "legs"}, "head": {-3, "head"},
	"hand": {-4, "hands"}, "heart": {0, "torso"}, "eye": {-5, "eyes"},
}
