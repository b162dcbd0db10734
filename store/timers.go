package store

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"affray/domain/encounter"
	"affray/domain/service"
)

// movesTimer is true of a change that opens or closes a prompt with a deadline.
func movesTimer(c *encounter.Change) bool { return !c.Before.Deadline().Equal(c.After.Deadline()) }

func writeTimer(st *statement, c *encounter.Change) {
	switch due := c.After.Deadline(); {
	case !movesTimer(c):
	case due.IsZero():
		st.add(`, untimed AS (DELETE FROM prompt_timers WHERE encounter_id IN (SELECT id FROM won))`)
	default:
		st.add(`, timed AS (INSERT INTO prompt_timers (encounter_id, due_at) SELECT id, ? FROM won
			ON CONFLICT (encounter_id) DO UPDATE SET due_at = excluded.due_at)`, due)
	}
}

// ClaimTimers implements service.Store.
func (s *Store) ClaimTimers(ctx context.Context, now, retry time.Time, limit int) ([]service.Timer, error) {
	return query(ctx, s, pgx.RowToStructByPos[service.Timer], `
		UPDATE prompt_timers t SET due_at = $2 FROM encounters e
		WHERE e.id = t.encounter_id AND t.encounter_id IN (
			SELECT encounter_id FROM prompt_timers WHERE due_at <= $1 ORDER BY due_at LIMIT $3 FOR UPDATE SKIP LOCKED)
		RETURNING e.account_id, e.id::text`, now, retry, limit)
}
