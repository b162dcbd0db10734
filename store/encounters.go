package store

import (
	"context"
	"fmt"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/jackc/pgx/v5"

	"affray/domain/encounter"
	"affray/domain/service"
	"affray/domain/sheet"
)

// Encounter implements service.Store. It is one statement, so the combatants are of the same version as the rest.
func (s *Store) Encounter(ctx context.Context, account int64, id string) (*encounter.Stored, error) {
	return first(query(ctx, s, func(row pgx.CollectableRow) (*encounter.Stored, error) {
		stored := &encounter.Stored{ID: id}
		var format int
		var seed, settings, state []byte
		var ids, sheets, states []string
		if err := row.Scan(&stored.System, &stored.Version, &format, &seed, &stored.Seeded, &settings, &state, &stored.CreatedAt, &ids, &sheets, &states); err != nil {
			return nil, err
		}
		stored.Settings, stored.State = settings, state
		copy(stored.Seed[:], seed)
		for i, id := range ids {
			stored.Combatants = append(stored.Combatants, sheet.Stored{ID: id, Sheet: jsontext.Value(sheets[i]), State: jsontext.Value(states[i])})
		}
		return stored, checkFormat(format)
	}, `SELECT e.system, e.version, e.format, e.seed, e.seeded, e.settings, e.state, e.created_at, c.ids, c.sheets, c.states
		FROM encounters e, LATERAL (
			SELECT array_agg(id) AS ids, array_agg(sheet::text) AS sheets, array_agg(state::text) AS states FROM combatants WHERE encounter_id = e.id) c
		WHERE e.id = $1 AND e.account_id = $2`, id, account))
}

// checkFormat keeps an old instance from misreading, and then overwriting, what a newer one stored.
func checkFormat(format int) error {
	if format > encounter.Format {
		return fmt.Errorf("a document has format %d, and this version reads up to %d", format, encounter.Format)
	}
	return nil
}

// Versions implements service.Store. The ids go as text: given strings for a uuid[], pgx first
// fails to send them in binary, and writes them all into an error that it then throws away.
func (s *Store) Versions(ctx context.Context, ids []string) (map[string]int64, error) {
	versions := make(map[string]int64, len(ids))
	_, err := query(ctx, s, func(row pgx.CollectableRow) (version int64, err error) {
		var id string
		err = row.Scan(&id, &version)
		versions[id] = version
		return version, err
	}, `SELECT id, version FROM encounters WHERE id = ANY($1::text[]::uuid[])`, ids)
	return versions, err
}

// Encounters implements service.Store.
func (s *Store) Encounters(ctx context.Context, account int64, q service.EncounterQuery, limit int) ([]service.EncounterSummary, error) {
	var st statement
	st.add(`SELECT id, version, system, name, external_id, coalesce(metadata, settings->'metadata', '{}'), status, created_at
		FROM encounters WHERE account_id = ?`, account)
	st.addIf(q.System != "", ` AND system = ?`, q.System)
	st.addIf(q.Status != "", ` AND status = ?`, q.Status)
	st.addIf(q.ExternalID != "", ` AND external_id = ?`, q.ExternalID)
	st.addIf(q.Cursor != "", ` AND id < ?`, q.Cursor)
	st.add(` ORDER BY id DESC LIMIT ?`, limit)
	return query(ctx, s, func(row pgx.CollectableRow) (e service.EncounterSummary, err error) {
		err = row.Scan(&e.ID, &e.Version, &e.System, &e.Name, &e.ExternalID, (*[]byte)(&e.Metadata), &e.Status, &e.CreatedAt)
		e.CreatedAt = e.CreatedAt.UTC()
		return e, err
	}, st.sql.String(), st.args...)
}

// DeleteEncounter implements service.Store.
func (s *Store) DeleteEncounter(ctx context.Context, id string, version int64, receipt *service.Receipt) error {
	var st statement
	st.add(`WITH won AS (DELETE FROM encounters WHERE id = ? AND version = ? RETURNING id)`, id, version)
	return overtakenUnless(s.withReceipt(ctx, &st, receipt))
}
