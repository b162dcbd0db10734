package service

import (
	"context"
	"fmt"
	"time"

	"affray/domain/combat"
	"affray/domain/event"
	"affray/domain/input"
	"affray/domain/narrate"
)

// DamageQuery filters the damage log.
type DamageQuery struct {
	Source        string `json:"source"`
	Target        string `json:"target"`
	Round         *int   `json:"round" validate:"min=0,max=1000000"`
	Kind          string `json:"kind" validate:"oneof=damage healing"`
	IncludeUndone bool   `json:"include_undone"`
	Paging
}

// DamagePlace is where a row stands in the log: its event, and its place in that.
type DamagePlace struct {
	Seq int64
	N   int32
}

// DamageEntry is a stored row of the damage log.
type DamageEntry struct {
	DamagePlace
	combat.Damage
	Sight  narrate.Visibility
	At     time.Time
	Undone bool
}

// DamageRow is a row of the damage log on the wire.
type DamageRow struct {
	Seq   int64     `json:"seq"`
	Round int       `json:"round"`
	At    time.Time `json:"at"`
	event.DamageView
	Undone bool `json:"undone"`
	place  DamagePlace
}

// DamageLog lists damage and healing, the oldest first, as the caller saw them.
func (s *Service) DamageLog(ctx context.Context, c *Caller, id string, q DamageQuery) (*Page[DamageRow], error) {
	e, err := s.Encounter(ctx, c, id)
	if err != nil {
		return nil, err
	}
	var after DamagePlace
	if q.Cursor != "" {
		if _, err := fmt.Sscanf(q.Cursor+"\n", "%d-%d\n", &after.Seq, &after.N); err != nil {
			return nil, badCursor()
		}
	}
	// One who has been removed is still in the log, so a name that matches nobody is looked for as it is.
	for _, name := range []*string{&q.Source, &q.Target} {
		if match, ok := input.Match(*name, combat.IDs(e.Combatants)); ok {
			*name = match
		}
	}
	var rows []DamageRow
	for more := true; more && len(rows) <= q.Size(); {
		entries, err := s.store.Damage(ctx, id, q, after, q.Size()+1)
		if err != nil {
			return nil, err
		}
		more = len(entries) > q.Size()
		for i := range entries {
			entry := &entries[i]
			after = entry.DamagePlace
			// Filtering by a source whom the caller did not see would tell them who it was.
			if view, seen := event.ViewDamage(&entry.Damage, c.Viewer, entry.Sight); seen && (q.Source == "" || view.Source != nil) {
				rows = append(rows, DamageRow{entry.Seq, entry.Round, entry.At.UTC(), view, entry.Undone, after})
			}
		}
	}
	return pageOf(rows, q.Paging, func(row DamageRow) string { return fmt.Sprintf("%d-%d", row.place.Seq, row.place.N) }), nil
}
