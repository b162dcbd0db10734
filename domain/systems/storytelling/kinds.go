package storytelling

import "affray/domain/combat"

// Nature is what is true of a kind of creature. The rules ask it, and never the kind's name.
type Nature struct {
	// Faints is true of those whom a full track or a blow to the head can knock out (NWOD-33, NWOD-38).
	Faints bool
	// Bleeds is true of those who are dying once a full track has no bashing (NWOD-39).
	Bleeds bool
	// NeverBeatenDown and TakesNoSurrender count only in a game that has those rules (COFD-10).
	NeverBeatenDown, TakesNoSurrender bool
}

// The kinds that both games have.
var (
	Mortal       = combat.Kind{Name: "mortal", Nature: &Nature{Faints: true, Bleeds: true}}
	Supernatural = combat.Kind{Name: "supernatural", Nature: &Nature{}}
)

// NatureOf is what is true of a combatant's kind.
func NatureOf(c *combat.Combatant) *Nature { return combat.NatureOf[Nature](c) }
