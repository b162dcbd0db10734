package storytelling

import "affray/domain/combat"

// Night is what a night's rest does beyond its hours (ALL-36).
func Night(_ *combat.Table, c *combat.Combatant) {
	c.Adjust(Willpower, 1)
	if NatureOf(c).Undead && c.Status != combat.Torpor && c.Adjust(Vitae, -1) == 0 {
		c.Status = combat.Torpor
	}
}

// RollDamage throws the pool of an apply_damage (ALL-31).
func RollDamage(t *combat.Table, r combat.Request) int { return Throw(t, r, Plain(t.Fight)).Successes }
