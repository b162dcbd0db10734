package store

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/jackc/pgx/v5"

	"affray/domain/combat"
	"affray/domain/encounter"
	"affray/domain/input"
	"affray/domain/roster"
	"affray/domain/service"
	"affray/domain/systems"
)

const characterColumns = `id, system, name, version, format, sheet, created_at, updated_at`

func scanCharacter(row pgx.CollectableRow) (*roster.Character, error) {
	c := &roster.Character{}
	var system string
	var format int
	var sheet []byte
	if err := row.Scan(&c.ID, &system, &c.Name, &c.Version, &format, &sheet, &c.CreatedAt, &c.UpdatedAt); err != nil {
		return nil, err
	}
	if c.System = systems.Find(system); c.System == nil {
		return nil, fmt.Errorf("character %s is of the system %q, which this version does not have", c.ID, system)
	}
	if err := checkFormat(format); err != nil {
		return nil, err
	}
	c.CreatedAt, c.UpdatedAt = c.CreatedAt.UTC(), c.UpdatedAt.UTC()
	return c, json.Unmarshal(sheet, &c.Sheet)
}

// Character implements service.Store.
func (s *Store) Character(ctx context.Context, account int64, id string) (*roster.Character, error) {
	return first(query(ctx, s, scanCharacter, `SELECT `+characterColumns+` FROM characters WHERE account_id = $1 AND id = $2`, account, id))
}

// CharactersByID implements service.Store.
func (s *Store) CharactersByID(ctx context.Context, account int64, ids []string) ([]*roster.Character, error) {
	return query(ctx, s, scanCharacter, `SELECT `+characterColumns+` FROM characters WHERE account_id = $1 AND id = ANY ($2::uuid[])`, account, ids)
}

// characterRows are characters by column, for unnest.
type characterRows struct {
	ids, systems, names, sheets []string
	versions                    []int64
	bytes                       []int
	times                       []time.Time
	searchKeys
}

func rowsOf(characters []*roster.Character) (rows characterRows) {
	for _, c := range characters {
		rows.ids, rows.systems, rows.names = append(rows.ids, c.ID), append(rows.systems, c.System.ID), append(rows.names, c.Name)
		rows.sheets, rows.versions, rows.times = append(rows.sheets, string(input.Encode(c.Sheet))), append(rows.versions, c.Version), append(rows.times, c.UpdatedAt)
		rows.bytes = append(rows.bytes, c.SupplementBytes())
		externalID, tags := c.Labels()
		rows.add(c.Name, externalID, tags)
	}
	return rows
}

// WriteRoster implements service.Store.
func (s *Store) WriteRoster(ctx context.Context, account int64, writes roster.Writes, receipt *service.Receipt) error {
	var st statement
	st.add(`WITH won AS (SELECT WHERE true`)
	guardRoster(&st, writes)
	st.add(`)`)
	writeRoster(&st, account, writes)
	if writes.Searched == nil || !slices.ContainsFunc(writes.Saved, isNew) {
		return s.addWithin(ctx, s.rosterQuota(writes), account, &st, receipt)
	}
	writeReceipt(&st, receipt)
	st.add(` SELECT FROM won`)
	return s.call(ctx, func(ctx context.Context) error {
		return pgx.BeginFunc(ctx, s.pool, func(tx pgx.Tx) error {
			if err := won(tx.Exec(ctx, st.sql.String(), st.args...)); err != nil {
				return err
			}
			if err := checkStillNew(ctx, tx, account, writes); err != nil {
				return err
			}
			return s.rosterQuota(writes).check(ctx, tx, account)
		})
	})
}

// checkStillNew ends a transaction that has added characters who were not found in the roster.
// It is service.ErrOvertaken if another has added one with the same name or external id since they were looked for.
func checkStillNew(ctx context.Context, tx pgx.Tx, account int64, writes roster.Writes) error {
	known := slices.Clone(writes.Searched.IDs())
	var added []roster.Entry
	for _, c := range writes.Saved {
		if known = append(known, c.ID); isNew(c) {
			added = append(added, c.Entry())
		}
	}
	if err := lockAccount(ctx, tx, account); err != nil {
		return err
	}
	var alone bool
	err := tx.QueryRow(ctx, `SELECT count(*) = 0 `+alikeCharacters+` AND id NOT IN (SELECT unnest($4::uuid[]))`, append(alikeArgs(account, added), known)...).Scan(&alone)
	return overtakenUnless(alone, err)
}

func isNew(c *roster.Character) bool { return c.Version == 1 }

// rosterQuota is none for writes that add nobody, so that an account which is over its quota can still edit.
func (s *Store) rosterQuota(writes roster.Writes) quota {
	if !slices.ContainsFunc(writes.Saved, isNew) {
		return quota{}
	}
	return quota{"characters", s.Quotas.Characters}
}

// overtakenUnless is service.ErrOvertaken for a write whose check of the version failed.
func overtakenUnless(won bool, err error) error {
	if err == nil && !won {
		return service.ErrOvertaken
	}
	return err
}

// guardRoster adds to a statement's condition that each character it writes is still
// at the version that was read. The locks keep them so, and are taken in one order so that two saves cannot deadlock.
func guardRoster(st *statement, writes roster.Writes) {
	var ids []string
	var read []int64
	for _, c := range writes.Saved {
		if !isNew(c) {
			ids, read = append(ids, c.ID), append(read, c.Version-1)
		}
	}
	for _, c := range writes.Deleted {
		ids, read = append(ids, c.ID), append(read, c.Version)
	}
	st.addIf(ids != nil, ` AND ? = (SELECT count(*) FROM (
		SELECT FROM characters c JOIN unnest(?::uuid[], ?::bigint[]) AS u (id, version) ON c.id = u.id AND c.version = u.version
		ORDER BY c.id FOR UPDATE OF c) AS standing)`, len(ids), ids, read)
}

// writeRoster adds the writing of characters to a statement that guardRoster has guarded.
func writeRoster(st *statement, account int64, writes roster.Writes) {
	rows := rowsOf(writes.Saved)
	st.addIf(rows.ids != nil, `, saved AS (
		INSERT INTO characters (id, account_id, system, name, version, format, sheet, bytes, created_at, updated_at, name_key, external_id, tag_keys, indexed_version)
		SELECT u.id, ?, u.system, u.name, u.version, ?, u.sheet::json, u.bytes, u.at, u.at, u.name_key, u.external_id, `+tagKeysOfRow+`, u.version
		FROM won, unnest(?::uuid[], ?::text[], ?::text[], ?::bigint[], ?::text[], ?::integer[], ?::timestamptz[], ?::text[], ?::text[], ?::text[])
			AS u (id, system, name, version, sheet, bytes, at, name_key, external_id, tag_keys)
		ON CONFLICT (id) DO UPDATE SET name = excluded.name, version = excluded.version, format = excluded.format, sheet = excluded.sheet,
			bytes = excluded.bytes, updated_at = excluded.updated_at, name_key = excluded.name_key, external_id = excluded.external_id,
			tag_keys = excluded.tag_keys, indexed_version = excluded.version)`,
		account, encounter.Format, rows.ids, rows.systems, rows.names, rows.versions, rows.sheets, rows.bytes, rows.times, rows.nameKeys, rows.externalIDs, rows.tagKeys)
	st.addIf(writes.Deleted != nil, `, deleted AS (DELETE FROM characters c USING won WHERE c.id = ANY (?::uuid[]))`,
		combat.NamesOf(writes.Deleted, func(c *roster.Character) string { return c.ID }))
}
