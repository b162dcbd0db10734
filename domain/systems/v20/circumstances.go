package v20

import (
	"cmp"
	"slices"

	"affray/domain/combat"
	"affray/domain/narrate"
)

// circumstances are what the caller states about an attack (ALL-1).
type circumstances struct {
	Range           string   `json:"range" validate:"oneof=point_blank short long" default:"short" doc:"Of a ranged attack; short, if left out."`
	Distance        *float64 `json:"distance" validate:"min=0,max=100000" doc:"In yards, in place of range."`
	Cover           string   `json:"cover" validate:"oneof=none light good superior" default:"none" doc:"The target's."`
	OwnCover        string   `json:"own_cover" validate:"oneof=none light good superior" default:"none" doc:"The attacker's."`
	CalledShot      string   `json:"called_shot" validate:"oneof=limb head hand eye heart"`
	Facing          string   `json:"facing" validate:"oneof=front flank rear" default:"front" doc:"The side that the attack comes from."`
	Offhand         bool     `json:"offhand" doc:"+1 difficulty."`
	Outreached      bool     `json:"outreached" doc:"The target has the longer weapon: one die fewer."`
	Opponents       int      `json:"opponents" validate:"min=1,max=200" doc:"How many enemies are at close quarters; by default, those who have attacked this combatant this round."`
	TargetOpponents int      `json:"target_opponents" validate:"min=1,max=200" doc:"The same, for the target's defence."`
	Feed            bool     `json:"feed" doc:"A bite drains blood in place of wounding."`
	SoakDifficulty  int      `json:"soak_difficulty" validate:"min=2,max=10" default:"6" doc:"Of the soak roll, as against a fierce fire; 6, if left out. With a weapon that ignites, that of the burning."`
}

const (
	pointBlankYards = 2
	// yardsPerStrength is the short range of a thrown weapon that lists none.
	yardsPerStrength = 3
	// maxOpponents is where more of them stop mattering.
	maxOpponents = 5
)

// shortRange is 0 for a gun that lists none, which then has no limit.
func (a *attack) shortRange() float64 {
	if yards := statsOf(a.weapon).Range; yards > 0 || a.with == firearm {
		return float64(yards)
	}
	return float64(yardsPerStrength * max(1, a.by.Trait(strength)))
}

// rangeDifficulty returns -2 at point-blank range and +2 at long range (V20-18).
func (a *attack) rangeDifficulty() int {
	switch short := a.shortRange(); {
	case a.Range == "point_blank", a.Distance != nil && *a.Distance <= pointBlankYards:
		return -2
	case a.Range == "long", a.Distance != nil && short > 0 && *a.Distance > short:
		return 2
	}
	return 0
}

func (a *attack) checkRange() error {
	switch short := a.shortRange(); {
	case a.Distance == nil || !a.ranged():
	case a.Range != "":
		return narrate.Invalid("/distance", "cannot be given together with range")
	case short > 0 && *a.Distance > 2*short:
		return narrate.Refuse("out_of_range", "That is beyond the long range of %s", a.by.The(a.weapon))
	}
	return nil
}

// coverDifficulty returns +1, +2 or +3 for light, good or superior cover (V20-19).
func coverDifficulty(cover string) int {
	return slices.Index([]string{"light", "good", "superior"}, cover) + 1
}

// calledShot returns how much harder a spot is to hit, and the damage dice that it adds (V20-20).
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
func (a *attack) addCircumstances(r *roll) {
	r.Pool.Add(a.name, a.dice)
	r.Pool.Add("weapon", statsOf(a.weapon).Accuracy)
	r.Pool.AddIf(a.Facing == "flank", "flank", 1) // V20-24
	r.Pool.AddIf(a.Facing == "rear", "rear", 2)
	r.Pool.AddIf(a.Outreached, "outreached", -1)
	if a.surprise {
		r.Tag(fromAmbush)
	}
	r.Face()
	cover := coverDifficulty(a.Cover)
	if target := a.onlyTarget(); target != nil {
		cover = target.In(a.against(a.by)).Derived(coverStat, cover)
	}
	called, _ := calledShot(a.CalledShot)
	r.Difficulty.Add(a.name, a.difficulty)
	r.Difficulty.Add("called shot", called)
	r.Difficulty.Add("cover", cover)
	r.Difficulty.Add("own cover", max(0, coverDifficulty(a.OwnCover)-1))
	r.Difficulty.AddIf(a.Offhand, "off hand", 1)
	if a.ranged() {
		r.Difficulty.Add("range", a.rangeDifficulty())
	} else {
		r.Difficulty.Add("outnumbered", outnumbered(a.by, a.Opponents, nil))
	}
}

// warnOfUnused names the circumstances that this sort of attack has no use for.
func (a *attack) warnOfUnused(t *combat.Table) {
	if a.ranged() {
		t.WarnUnused(a.Opponents > 0, "opponents", "in close combat")
		return
	}
	t.WarnUnused(a.Range != "", "range", "in a ranged attack")
	t.WarnUnused(a.Distance != nil, "distance", "in a ranged attack")
}
