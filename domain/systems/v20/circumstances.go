package v20

import (
	"cmp"
	"slices"

	"affray/domain/combat"
	"affray/domain/narrate"
)

// circumstances are what the caller states about an attack (ALL-1).
type circumstances struct {
	Range           string   `json:"range" validate:"oneof=point_blank short long" doc:"Of a ranged attack; short, if left out."`
	Distance        *float64 `json:"distance" validate:"min=0,max=100000" doc:"In yards, in place of range."`
	Cover           string   `json:"cover" validate:"oneof=none light good superior" doc:"The target's."`
	OwnCover        string   `json:"own_cover" validate:"oneof=none light good superior" doc:"The attacker's."`
	CalledShot      string   `json:"called_shot" validate:"oneof=limb head hand eye heart"`
	Facing          string   `json:"facing" validate:"oneof=front flank rear" doc:"The side that the attack comes from."`
	Offhand         bool     `json:"offhand" doc:"+1 difficulty."`
	Outreached      bool     `json:"outreached" doc:"The target has the longer weapon: one die fewer."`
	Opponents       int      `json:"opponents" validate:"min=1,max=200" doc:"How many the actor is fighting at close quarters; by default, those who attacked them this round."`
	TargetOpponents int      `json:"target_opponents" validate:"min=1,max=200" doc:"The same, for the target's defence."`
	Feed            bool     `json:"feed" doc:"A bite drains blood in place of wounding."`
}

const (
	pointBlankYards = 2
	// yardsPerStrength is the short range of a thrown weapon that lists none.
	yardsPerStrength = 3
	// maxOpponents is where more of them stop mattering.
	maxOpponents = 5
)

// shortRange is 0 for a gun that lists none, which then has no limit.
func (b *assault) shortRange() float64 {
	if yards := statsOf(b.weapon).Range; yards > 0 || b.with == firearm {
		return float64(yards)
	}
	return float64(yardsPerStrength * max(1, rating(b.by, strength)))
}

// rangeDifficulty is V20-18, as a change to the standard 6.
func (b *assault) rangeDifficulty() int {
	switch short := b.shortRange(); {
	case b.Range == "point_blank", b.Distance != nil && *b.Distance <= pointBlankYards:
		return -2
	case b.Range == "long", b.Distance != nil && short > 0 && *b.Distance > short:
		return 2
	}
	return 0
}

func (b *assault) checkRange() error {
	switch short := b.shortRange(); {
	case b.Distance == nil || !b.ranged():
	case b.Range != "":
		return narrate.Invalid("/distance", "cannot be given together with range")
	case short > 0 && *b.Distance > 2*short:
		return narrate.Refuse("out_of_range", "That is beyond the long range of %s", b.by.The(b.weapon))
	}
	return nil
}

// coverDifficulty is V20-19.
func coverDifficulty(cover string) int {
	return slices.Index([]string{"light", "good", "superior"}, cover) + 1
}

// calledShot is V20-20.
func calledShot(at string) (difficulty, damage int) {
	switch at {
	case "limb":
		return 1, 0
	case "head", "hand":
		return 2, 1
	case "eye", "heart":
		return 3, 2
	}
	return 0, 0
}

// outnumbered is the difficulty of fighting several at once (V20-22). With no
// number stated it counts this round's attackers, and one who is coming now.
func outnumbered(c *combat.Combatant, stated int, coming *combat.Combatant) int {
	counted := one(coming != nil)
	for _, id := range &stateOf(c).Round.Attackers {
		counted += one(id != "" && (coming == nil || id != coming.ID))
	}
	return max(0, min(cmp.Or(stated, counted), maxOpponents)-1)
}

func noteAttacker(c, attacker *combat.Combatant) {
	attackers := stateOf(c).Round.Attackers[:]
	if free := slices.Index(attackers, ""); free >= 0 && !slices.Contains(attackers, attacker.ID) {
		attackers[free] = attacker.ID
	}
}

// addCircumstances runs after the split, so that these dice are not divided (V20-7).
func (b *assault) addCircumstances(r *roll) {
	r.Pool.Add(b.name, b.dice)
	r.Pool.Add("weapon", statsOf(b.weapon).Accuracy)
	r.Pool.AddIf(b.Facing == "flank", "flank", 1) // V20-24
	r.Pool.AddIf(b.Facing == "rear", "rear", 2)
	r.Pool.AddIf(b.Outreached, "outreached", -1)
	if b.surprise {
		r.Pool.Add("ambush", valueOf(b.by, ambushing))
	}
	cover := coverDifficulty(b.Cover)
	if len(b.targets) == 1 {
		target := b.targets[0]
		r.Pool.AddIf(target.Has(blinded), "target blinded", 2)
		r.Pool.AddIf(target.Has(held), "target held", 2) // V20-27
		if b.maneuver == shot {
			r.Pool.Add("aim", aimDice(b.by, target))
		}
		cover = max(cover, one(b.ranged() && target.Has(prone)))
	}
	called, _ := calledShot(b.CalledShot)
	r.Difficulty += b.difficulty + called + cover + max(0, coverDifficulty(b.OwnCover)-1) + one(b.Offhand)
	if b.ranged() {
		r.Difficulty += b.rangeDifficulty()
	} else {
		r.Difficulty += outnumbered(b.by, b.Opponents, nil)
	}
}

// warnOfUnused names the circumstances that this sort of attack has no use for.
func (b *assault) warnOfUnused(t *combat.Table) {
	if b.ranged() {
		t.WarnUnused(b.Opponents > 0, "opponents", "in close combat")
		return
	}
	t.WarnUnused(b.Range != "", "range", "in a ranged attack")
	t.WarnUnused(b.Distance != nil, "distance", "in a ranged attack")
}
