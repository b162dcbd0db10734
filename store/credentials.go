package store

import (
	"context"

	"github.com/jackc/pgx/v5"

	"affray/domain/narrate"
	"affray/domain/service"
)

// Credential implements service.Store.
func (s *Store) Credential(ctx context.Context, hash service.Hash) (*service.Caller, error) {
	return first(query(ctx, s, func(row pgx.CollectableRow) (*service.Caller, error) {
		c := &service.Caller{Hash: hash}
		err := row.Scan(&c.ID, &c.Account, &c.AccountName, &c.Encounter, &c.Character, &c.Role, &c.Combatants)
		if c.Character != "" {
			c.Encounter = service.NoEncounter
		}
		return c, err
	}, `SELECT c.id, a.id, a.name, coalesce(c.encounter_id::text, ''), coalesce(c.character_id::text, ''), c.role, c.combatants
		FROM credentials c JOIN accounts a ON a.id = c.account_id WHERE c.hash = $1 AND c.revoked_at IS NULL`, hash[:]))
}

// Revoked implements service.Store. The ids go as text for the reason given at Versions.
func (s *Store) Revoked(ctx context.Context, ids []string) (map[string]bool, error) {
	found, err := query(ctx, s, pgx.RowTo[string], `SELECT asked.id FROM unnest($1::text[]::uuid[]) AS asked (id)
		WHERE NOT EXISTS (SELECT FROM credentials c WHERE c.id = asked.id AND c.revoked_at IS NULL)`, ids)
	revoked := make(map[string]bool, len(found))
	for _, id := range found {
		revoked[id] = true
	}
	return revoked, err
}

// AddKey implements service.Store.
func (s *Store) AddKey(ctx context.Context, key service.Key, hash service.Hash) error {
	// The update changes nothing; it is there so that an account that exists returns its id too.
	return s.exec(ctx, `WITH account AS (
			INSERT INTO accounts (name) VALUES ($1) ON CONFLICT (name) DO UPDATE SET name = excluded.name RETURNING id)
		INSERT INTO credentials (id, hash, account_id, role, combatants, name, created_at)
		SELECT $2, $3, id, $4, '{}', $5, $6 FROM account ON CONFLICT (hash) DO NOTHING`,
		key.Account, key.ID, hash[:], string(narrate.Storyteller), key.Name, key.CreatedAt)
}

// Keys implements service.Store.
func (s *Store) Keys(ctx context.Context, account string) ([]service.Key, error) {
	var st statement
	st.add(`SELECT c.id, a.name, c.name, c.created_at, c.revoked_at IS NOT NULL
		FROM credentials c JOIN accounts a ON a.id = c.account_id WHERE c.encounter_id IS NULL AND c.character_id IS NULL`)
	st.addIf(account != "", ` AND a.name = ?`, account)
	st.add(` ORDER BY a.name, c.id`)
	return query(ctx, s, func(row pgx.CollectableRow) (k service.Key, err error) {
		err = row.Scan(&k.ID, &k.Account, &k.Name, &k.CreatedAt, &k.Revoked)
		k.CreatedAt = k.CreatedAt.UTC()
		return k, err
	}, st.sql.String(), st.args...)
}

// scopeColumn is the column that ties a token to what it opens, and the id in it.
func scopeColumn(of service.Scope) (column, id string) {
	if of.Character != "" {
		return "character_id", of.Character
	}
	return "encounter_id", of.Encounter
}

// AddToken implements service.Store.
func (s *Store) AddToken(ctx context.Context, account int64, of service.Scope, t service.Token, hash service.Hash, most int) (bool, error) {
	column, id := scopeColumn(of)
	added, err := query(ctx, s, pgx.RowTo[bool], `INSERT INTO credentials (id, hash, account_id, `+column+`, role, combatants, name, created_at)
		SELECT $1, $2, $3, $4, $5, $6, $7, $8 WHERE (SELECT count(*) FROM credentials WHERE `+column+` = $4 AND revoked_at IS NULL) < $9
		RETURNING true`, t.ID, hash[:], account, id, string(t.Role), t.Combatants, t.Name, t.CreatedAt, most)
	return len(added) > 0, err
}

// Tokens implements service.Store.
func (s *Store) Tokens(ctx context.Context, of service.Scope, after string, limit int) ([]service.Token, error) {
	var st statement
	column, id := scopeColumn(of)
	st.add(`SELECT id, role, combatants, name, created_at FROM credentials WHERE `+column+` = ? AND revoked_at IS NULL`, id)
	st.addIf(after != "", ` AND id > ?`, after)
	st.add(` ORDER BY id LIMIT ?`, limit)
	return query(ctx, s, func(row pgx.CollectableRow) (t service.Token, err error) {
		err = row.Scan(&t.ID, &t.Role, &t.Combatants, &t.Name, &t.CreatedAt)
		t.CreatedAt = t.CreatedAt.UTC()
		return t, err
	}, st.sql.String(), st.args...)
}

// Revoke implements service.Store.
func (s *Store) Revoke(ctx context.Context, of service.Scope, id string, receipt *service.Receipt) (bool, error) {
	var st statement
	st.add(`WITH won AS (UPDATE credentials SET revoked_at = now()
		WHERE id = ? AND encounter_id IS NOT DISTINCT FROM ? AND character_id IS NOT DISTINCT FROM ? AND revoked_at IS NULL RETURNING id)`,
		id, orNull(of.Encounter), orNull(of.Character))
	return s.withReceipt(ctx, &st, receipt)
}
