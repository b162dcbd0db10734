package store

import (
	"context"
	"strings"

	"github.com/jackc/pgx/v5"

	"affray/domain/combat"
	"affray/domain/roster"
	"affray/domain/service"
)

// searchKeys are what characters are found by, by column. A row's tags are joined by line breaks, which no tag has, since unnest takes no list of lists.
type searchKeys struct{ nameKeys, externalIDs, tagKeys []string }

const tagKeysOfRow = `string_to_array(u.tag_keys, E'\n')`

func (k *searchKeys) add(name, externalID string, tags []string) {
	k.nameKeys, k.externalIDs = append(k.nameKeys, roster.Caseless(name)), append(k.externalIDs, externalID)
	k.tagKeys = append(k.tagKeys, strings.Join(combat.NamesOf(tags, roster.Caseless), "\n"))
}

const indexBatch = 1000

// indexRoster gives search keys to the characters that an earlier version wrote. Usually there are none.
func (s *Store) indexRoster(ctx context.Context, account int64) error {
	type unindexed struct {
		ID, Name, ExternalID string
		Version              int64
		Tags                 []string
	}
	for {
		found, err := query(ctx, s, pgx.RowToStructByPos[unindexed], `SELECT id, name, coalesce(sheet ->> 'external_id', ''), version, sheet -> 'tags'
			FROM characters WHERE account_id = $1 AND indexed_version <> version LIMIT $2`, account, indexBatch)
		if err != nil || len(found) == 0 {
			return err
		}
		var ids []string
		var versions []int64
		var keys searchKeys
		for _, c := range found {
			ids, versions = append(ids, c.ID), append(versions, c.Version)
			keys.add(c.Name, c.ExternalID, c.Tags)
		}
		// The rows are locked in the order in which guardRoster locks them.
		err = s.exec(ctx, `UPDATE characters c SET name_key = u.name_key, external_id = u.external_id, tag_keys = `+tagKeysOfRow+`, indexed_version = u.version
			FROM unnest($1::uuid[], $2::bigint[], $3::text[], $4::text[], $5::text[]) AS u (id, version, name_key, external_id, tag_keys)
			WHERE c.id = u.id AND c.version = u.version AND c.id = ANY (ARRAY (SELECT id FROM characters WHERE id = ANY ($1) ORDER BY id FOR UPDATE))`,
			ids, versions, keys.nameKeys, keys.externalIDs, keys.tagKeys)
		if err != nil || len(found) < indexBatch {
			return err
		}
	}
}

// Characters implements service.Store.
func (s *Store) Characters(ctx context.Context, account int64, q service.CharacterQuery, limit int) ([]*roster.Character, error) {
	if q.Name+q.Part+q.Tag+q.ExternalID != "" {
		if err := s.indexRoster(ctx, account); err != nil {
			return nil, err
		}
	}
	st := startPage(characterColumns, "characters", account)
	st.addIf(q.System != "", ` AND system = ?`, q.System)
	st.addIf(q.Name != "", ` AND name_key = ?`, roster.Caseless(q.Name))
	st.addIf(q.Part != "", ` AND strpos(name_key, ?) > 0`, roster.Caseless(q.Part))
	st.addIf(q.Tag != "", ` AND ? = ANY (tag_keys)`, roster.Caseless(q.Tag))
	st.addIf(q.ExternalID != "", ` AND external_id = ?`, q.ExternalID)
	st.endPage(q.Cursor, limit)
	return query(ctx, s, scanCharacter, st.sql.String(), st.args...)
}

// Entries implements service.Store.
func (s *Store) Entries(ctx context.Context, account int64, like []roster.Entry) ([]roster.Entry, error) {
	if err := s.indexRoster(ctx, account); err != nil {
		return nil, err
	}
	return query(ctx, s, pgx.RowToStructByPos[roster.Entry], `SELECT id, system, name_key, external_id `+alikeCharacters+` ORDER BY id`, alikeArgs(account, like)...)
}

// alikeCharacters are those with the name or the external id of any entry in alikeArgs.
// A subquery is hashed, where ANY of a parameter may compare each row with the whole list.
const alikeCharacters = `FROM characters WHERE account_id = $1 AND indexed_version > 0
	AND (name_key IN (SELECT unnest($2::text[])) OR external_id <> '' AND external_id IN (SELECT unnest($3::text[])))`

func alikeArgs(account int64, like []roster.Entry) []any {
	return []any{account, combat.NamesOf(like, func(e roster.Entry) string { return e.Name }), combat.NamesOf(like, func(e roster.Entry) string { return e.ExternalID })}
}

// OpenTo implements service.Store. Its conditions are those of Encounter.PlayedWith.
func (s *Store) OpenTo(ctx context.Context, account int64, character string, limit int) ([]service.Joined, error) {
	return query(ctx, s, pgx.RowToStructByPos[service.Joined], `SELECT e.id, e.status, array_agg(c.id ORDER BY (c.sheet ->> 'joined')::integer)
		FROM combatants c JOIN encounters e ON e.id = c.encounter_id
		WHERE c.sheet ->> 'character' = $2 AND c.sheet ->> 'player' = 'true' AND e.account_id = $1 AND (e.status = 'active'
			OR (e.state -> 'turn' ->> 'round')::integer > 0 OR e.state -> 'turn' ->> 'phase' <> '' OR e.settings ->> 'open' = 'true')
		GROUP BY e.id ORDER BY e.id DESC LIMIT $3`, account, character, limit)
}
