package v5

import "affray/domain/combat"

// Positions is where the two stand, as the caller states it (ALL-1). It bears on ranged attacks only.
type Positions struct {
	Range    string `json:"range" validate:"oneof=close medium long" default:"medium" doc:"Close is within reach. Medium, if left out."`
	Cover    string `json:"cover" validate:"oneof=none concealment hard entrenched slit" default:"none" doc:"The target's cover; none, if left out."`
	OwnCover string `json:"own_cover" validate:"oneof=none concealment hard entrenched slit" default:"none" doc:"The attacker's cover, which counts if the target fires back."`
	Flanked  bool   `json:"flanked" doc:"The attacker has a way round the cover of a target who is in all-out defence."`
}

// distance is how far apart an attack finds the two.
type distance uint8

const (
	closeRange distance = iota
	mediumRange
	longRange
)

func (g *Positions) distance(ranged bool) distance {
	switch {
	case !ranged || g.Range == "close":
		return closeRange
	case g.Range == "long":
		return longRange
	}
	return mediumRange
}

// coverDice is what cover does to the pool of one who is shot at: from −2 for none to +2 for a slit (V5-24).
func coverDice(cover string) int {
	switch cover {
	case "concealment":
		return -1
	case "hard":
		return 0
	case "entrenched":
		return 1
	case "slit":
		return 2
	}
	return -2
}

// underFire adds cover, or the lack of it, to the roll of one who is shot at from afar (V5-24, V5-25).
func (r *roll) underFire(cover string, at distance) {
	switch dice := coverDice(cover); {
	case at == closeRange, dice < 0 && r.By.Granted(needsNoCover):
	case dice == -2:
		r.Pool.Add("no cover", dice)
	default:
		r.Pool.Add("cover", dice)
	}
}

// overDistance is what range does to an attack (V5-25).
func (r *roll) overDistance(w *Weapon, at distance) {
	r.Pool.AddIf(at == longRange, "long range", -2)
	r.Pool.AddIf(at == closeRange && w.gun() && w.Large, "large gun up close", -2)
}

// shelters is true if the target cannot be hit at all (V5-24).
func (g *Positions) shelters(target *combat.Combatant, at distance) bool {
	return at != closeRange && !g.Flanked && coverDice(g.Cover) >= 0 && target.Granted(staysBehindCover)
}

// loaded is true of a weapon that has an attack left in it (V5-26).
func loaded(f *combat.Fight, w *combat.Weapon) bool {
	return w.Ammo > 0 || w.Capacity() == 0 || !options(f).TrackAmmunition
}

// expend uses up an attack, or with all set the whole load (V5-17). What is thrown leaves the hand.
func expend(t *combat.Table, w *combat.Weapon, thrown, all bool) {
	if thrown || statsOf(w).Skill == "athletics" {
		w.Drop()
	}
	switch {
	case !options(t.Fight).TrackAmmunition:
	case all:
		w.Fire(w.Ammo)
	default:
		w.Fire(1)
	}
}
