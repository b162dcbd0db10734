package combat

import (
	"fmt"
	"slices"
	"strings"

	"affray/domain/input"
)

// Harm is a damage type: an index into System.DamageTypes, so 0 is the worst.
type Harm int

// AnyHarm stands for no type in particular.
const AnyHarm Harm = -1

// Track is a row of boxes, and how many are marked with each Harm.
type Track struct {
	Max   int    `json:"max"`
	Marks [3]int `json:"marks"`
}

// Filled is how many boxes are marked.
func (t Track) Filled() int { return t.Marks[0] + t.Marks[1] + t.Marks[2] }

// Full is true when no box is empty.
func (t Track) Full() bool { return t.Filled() >= t.Max }

// Fill marks empty boxes, and returns the points that found none.
func (t *Track) Fill(harm Harm, points int) (over int) {
	fit := max(0, min(points, t.Max-t.Filled()))
	t.Marks[harm] += fit
	return points - fit
}

// Worsen turns one mark into a worse one, if there is such a mark.
func (t *Track) Worsen(from, to Harm) bool {
	if t.Marks[from] == 0 {
		return false
	}
	t.Marks[from]--
	t.Marks[to]++
	return true
}

// Clear empties up to so many boxes of one type, and returns how many it did.
func (t *Track) Clear(harm Harm, points int) int {
	points = min(points, t.Marks[harm])
	t.Marks[harm] -= points
	return points
}

// Draw writes a track as on a sheet: the worst marks to the left, and dots for empty boxes.
func (s *System) Draw(t Track) string {
	var row strings.Builder
	row.Grow(t.Max)
	for harm, damageType := range s.DamageTypes {
		for range t.Marks[harm] {
			row.WriteString(damageType.Mark)
		}
	}
	for range t.Max - t.Filled() {
		row.WriteByte('.')
	}
	return row.String()
}

// TrackView is a track on the wire.
type TrackView struct {
	Max     int            `json:"max"`
	Damage  map[string]int `json:"damage"`
	Track   string         `json:"track"`
	Penalty int            `json:"penalty" doc:"0 or less."`
	Level   string         `json:"level" enum:"unhurt hurt wounded critical down"`
}

// ViewTrack shows a track. It is wounded from half its boxes, and critical from three quarters.
func (s *System) ViewTrack(t Track, penalty int, down bool) TrackView {
	view := TrackView{Max: t.Max, Damage: make(map[string]int, len(s.DamageTypes)), Track: s.Draw(t), Penalty: penalty}
	for harm, damageType := range s.DamageTypes {
		view.Damage[damageType.Name] = t.Marks[harm]
	}
	switch filled := t.Filled(); {
	case down:
		view.Level = "down"
	case filled == 0:
		view.Level = "unhurt"
	case 4*filled >= 3*t.Max:
		view.Level = "critical"
	case 2*filled >= t.Max:
		view.Level = "wounded"
	default:
		view.Level = "hurt"
	}
	return view
}

// TrackInput is a track as a caller gives one.
type TrackInput struct {
	Damage  map[string]int `json:"damage,omitzero" keys:"damage_type" validate:"max=3,dive,min=0,max=100" doc:"Marked boxes, by type."`
	Max     input.Ignored  `json:"max,omitzero"`
	Track   input.Ignored  `json:"track,omitzero"`
	Penalty input.Ignored  `json:"penalty,omitzero"`
	Level   input.Ignored  `json:"level,omitzero"`
}

// ReadTrack lays damage on a track of so many boxes.
func (s *System) ReadTrack(in TrackInput, size int) (Track, error) {
	track := Track{Max: size}
	for harm, damageType := range s.DamageTypes {
		track.Marks[harm] = in.Damage[damageType.Name]
	}
	if track.Filled() > size {
		return Track{Max: size}, fmt.Errorf("marks %d boxes, and the track has %d", track.Filled(), size)
	}
	return track, nil
}

// LighterThan is true of a track with more empty boxes than another, or as many and lighter marks.
func (t Track) LighterThan(o Track) bool {
	if empty, before := t.Max-t.Filled(), o.Max-o.Filled(); empty != before {
		return empty > before
	}
	return slices.Compare(t.Marks[:], o.Marks[:]) < 0
}

// Resize gives the track so many boxes. It returns the marks that no longer fit, of which the lightest go first.
func (t *Track) Resize(boxes int) (spilled [3]int) {
	t.Max = boxes
	for harm := len(t.Marks) - 1; harm >= 0; harm-- {
		spilled[harm] = t.Clear(Harm(harm), max(0, t.Filled()-boxes))
	}
	return spilled
}
