package store

import (
	"context"

	"github.com/go-json-experiment/json"
	"github.com/jackc/pgx/v5"

	"affray/domain/combat"
	"affray/domain/event"
	"affray/domain/input"
	"affray/domain/narrate"
	"affray/domain/service"
)

// damageRow is a row as json_to_recordset reads it.
type damageRow struct {
	*combat.Damage
	N     int                `json:"n"`
	Sight narrate.Visibility `json:"sight"`
}

func writeDamage(st *statement, record *event.Record) {
	if len(record.Damage) > 0 {
		rows := make([]damageRow, len(record.Damage))
		for i := range rows {
			rows[i] = damageRow{&record.Damage[i], i, combat.DamageVisibility(record.Visibility, &record.Damage[i])}
		}
		st.add(`, marked AS (
			INSERT INTO damage_log (encounter_id, seq, at, n, round, kind, source, target, weapon, track, damage_type, amount, before, after, steps, sight)
			SELECT won.id, ?, ?, n, round, kind, coalesce(source, ''), target, coalesce(weapon, ''), coalesce(track, ''), damage_type, amount, before, after, steps, sight
			FROM won, json_to_recordset(?) AS d (n int, round int, kind text, source text, target text, weapon text, track text,
				damage_type text, amount int, before text, after text, steps json, sight json))`,
			record.Seq, record.At, []byte(input.Encode(rows)))
	}
	st.addIf(record.Undoes != nil, `, undone AS (
		UPDATE damage_log d SET undone = true FROM won WHERE d.encounter_id = won.id AND d.seq = ANY(?))`, record.Undoes)
}

// Damage implements service.Store.
func (s *Store) Damage(ctx context.Context, encounter string, q service.DamageQuery, after service.DamagePlace, limit int) ([]service.DamageEntry, error) {
	var st statement
	st.add(`SELECT seq, n, round, at, kind, source, target, weapon, track, damage_type, amount, before, after, steps, sight, undone
		FROM damage_log WHERE encounter_id = ? AND (seq, n) > (?, ?)`, encounter, after.Seq, after.N)
	st.addIf(q.Source != "", ` AND source = ?`, q.Source)
	st.addIf(q.Target != "", ` AND target = ?`, q.Target)
	st.addIf(q.Round != nil, ` AND round = ?`, q.Round)
	st.addIf(q.Kind != "", ` AND kind = ?`, q.Kind)
	st.addIf(!q.IncludeUndone, ` AND NOT undone`)
	st.add(` ORDER BY seq, n LIMIT ?`, limit)
	return query(ctx, s, func(row pgx.CollectableRow) (d service.DamageEntry, err error) {
		var steps, sight []byte
		err = row.Scan(&d.Seq, &d.N, &d.Round, &d.At, &d.Kind, &d.Source, &d.Target, &d.Weapon, &d.Track, &d.DamageType, &d.Amount,
			&d.Before, &d.After, &steps, &sight, &d.Undone)
		if err == nil {
			err = json.Unmarshal(steps, &d.Steps)
		}
		if err == nil {
			err = json.Unmarshal(sight, &d.Sight)
		}
		return d, err
	}, st.sql.String(), st.args...)
}
