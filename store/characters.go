package store

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/jackc/pgx/v5"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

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

// Characters implements service.Store.
func (s *Store) Characters(ctx context.Context, account int64, q service.CharacterQuery, limit int) ([]*roster.Character, error) {
	st := startPage(characterColumns, "characters", account)
	st.addIf(q.System != "", ` AND system = ?`, q.System)
	if q.Name != "" {
		names, err := s.rosterNames(ctx, account)
		if err != nil {
			return nil, err
		}
		wanted, ids := caseless(q.Name), []string{}
		for _, n := range names {
			if caseless(n.Name) == wanted {
				ids = append(ids, n.ID)
			}
		}
		st.add(` AND id = ANY (?::uuid[])`, ids)
	}
	st.endPage(q.Cursor, limit)
	return query(ctx, s, scanCharacter, st.sql.String(), st.args...)
}

type rosterName struct{ ID, System, Name string }

// rosterNames is for comparing names here and not in SQL, where lower() follows
// the database's locale: in C it knows only ASCII.
func (s *Store) rosterNames(ctx context.Context, account int64) ([]rosterName, error) {
	return query(ctx, s, pgx.RowToStructByPos[rosterName], `SELECT id, system, name FROM characters WHERE account_id = $1`, account)
}

// caseless is the same for names that differ only in letter case, or in how their accents are encoded.
func caseless(name string) string {
	return norm.NFD.String(cases.Fold().String(norm.NFD.String(name)))
}

// characterRows are characters by column, for unnest.
type characterRows struct {
	ids, systems, names, sheets []string
	versions                    []int64
	bytes                       []int
	times                       []time.Time
}

func rowsOf(characters []*roster.Character) (rows characterRows) {
	for _, c := range characters {
		rows.ids, rows.systems, rows.names = append(rows.ids, c.ID), append(rows.systems, c.System.ID), append(rows.names, c.Name)
		rows.sheets, rows.versions, rows.times = append(rows.sheets, string(input.Encode(c.Sheet))), append(rows.versions, c.Version), append(rows.times, c.UpdatedAt)
		rows.bytes = append(rows.bytes, c.SupplementBytes())
	}
	return rows
}

// Namesakes implements service.Store.
func (s *Store) Namesakes(ctx context.Context, account int64, characters []*roster.Character) ([]string, error) {
	names, err := s.rosterNames(ctx, account)
	if err != nil {
		return nil, err
	}
	taken := map[[2]string]bool{}
	for _, n := range names {
		taken[[2]string{n.System, caseless(n.Name)}] = true
	}
	var namesakes []string
	for _, c := range characters {
		if taken[[2]string{c.System.ID, caseless(c.Name)}] {
			namesakes = append(namesakes, c.Name)
		}
	}
	slices.Sort(namesakes)
	return slices.Compact(namesakes), nil
}

// AddCharacters implements service.Store.
func (s *Store) AddCharacters(ctx context.Context, account int64, characters []*roster.Character, receipt *service.Receipt) error {
	var st statement
	rows := rowsOf(characters)
	st.add(`WITH won AS (SELECT), added AS (
		INSERT INTO characters (id, account_id, system, name, version, format, sheet, bytes, created_at, updated_at)
		SELECT u.id, ?, u.system, u.name, 1, ?, u.sheet::json, u.bytes, u.at, u.at
		FROM unnest(?::uuid[], ?::text[], ?::text[], ?::text[], ?::integer[], ?::timestamptz[]) AS u (id, system, name, sheet, bytes, at))`,
		account, encounter.Format, rows.ids, rows.systems, rows.names, rows.sheets, rows.bytes, rows.times)
	return s.addWithin(ctx, quota{"characters", s.Quotas.Characters}, account, &st, receipt)
}

// UpdateCharacter implements service.Store.
func (s *Store) UpdateCharacter(ctx context.Context, c *roster.Character, receipt *service.Receipt) error {
	var st statement
	st.add(`WITH won AS (UPDATE characters SET name = ?, version = ?, format = ?, sheet = ?, bytes = ?, updated_at = ? WHERE id = ? AND version = ? RETURNING id)`,
		c.Name, c.Version, encounter.Format, []byte(input.Encode(c.Sheet)), c.SupplementBytes(), c.UpdatedAt, c.ID, c.Version-1)
	return overtakenUnless(s.withReceipt(ctx, &st, receipt))
}

// DeleteCharacter implements service.Store.
func (s *Store) DeleteCharacter(ctx context.Context, c *roster.Character, receipt *service.Receipt) error {
	var st statement
	st.add(`WITH won AS (DELETE FROM characters WHERE id = ? AND version = ? RETURNING id)`, c.ID, c.Version)
	return overtakenUnless(s.withReceipt(ctx, &st, receipt))
}

// overtakenUnless is service.ErrOvertaken for a write whose check of the version failed.
func overtakenUnless(won bool, err error) error {
	if err == nil && !won {
		return service.ErrOvertaken
	}
	return err
}

// guardRoster adds to a commit's condition that each character it saves is still
// at the version that was read. The locks keep them so, and are taken in one order so that two saves cannot deadlock.
func guardRoster(st *statement, characters []*roster.Character) {
	rows := rowsOf(characters)
	st.addIf(characters != nil, ` AND ? = (SELECT count(*) FROM (
		SELECT FROM characters c JOIN unnest(?::uuid[], ?::bigint[]) AS u (id, version) ON c.id = u.id AND c.version = u.version - 1
		ORDER BY c.id FOR UPDATE OF c) AS standing)`, len(characters), rows.ids, rows.versions)
}

// writeRoster adds the characters of a save, or of its undo, to a commit that guardRoster has guarded.
func writeRoster(st *statement, characters []*roster.Character) {
	rows := rowsOf(characters)
	st.addIf(characters != nil, `, saved AS (
		UPDATE characters c SET version = u.version, format = ?, sheet = u.sheet::json, updated_at = u.at
		FROM won, unnest(?::uuid[], ?::bigint[], ?::text[], ?::timestamptz[]) AS u (id, version, sheet, at) WHERE c.id = u.id)`,
		encounter.Format, rows.ids, rows.versions, rows.sheets, rows.times)
}
