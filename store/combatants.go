package store

import (
	"affray/domain/encounter"
	"affray/domain/sheet"
)

// writeCombatants writes only those who changed, and a sheet only when it did.
func writeCombatants(st *statement, change *encounter.Change) {
	var played, rewritten struct{ ids, names, sides, statuses, sheets, states []string }
	for _, c := range change.Changed {
		rows := &played
		if c.NewSheet {
			rows = &rewritten
			rows.names, rows.sides, rows.sheets = append(rows.names, c.Name), append(rows.sides, c.Side), append(rows.sheets, string(sheet.Doc(c.Combatant)))
		}
		rows.ids, rows.statuses, rows.states = append(rows.ids, c.ID), append(rows.statuses, string(c.Status)), append(rows.states, string(c.State))
	}
	st.addIf(played.ids != nil, `, played AS (
		UPDATE combatants c SET status = u.status, state = u.state::json
		FROM won, unnest(?::text[], ?::text[], ?::text[]) AS u (id, status, state)
		WHERE c.encounter_id = won.id AND c.id = u.id)`, played.ids, played.statuses, played.states)
	st.addIf(rewritten.ids != nil, `, rewritten AS (
		INSERT INTO combatants (encounter_id, id, name, side, status, sheet, state)
		SELECT won.id, u.id, u.name, u.side, u.status, u.sheet::json, u.state::json
		FROM won, unnest(?::text[], ?::text[], ?::text[], ?::text[], ?::text[], ?::text[]) AS u (id, name, side, status, sheet, state)
		ON CONFLICT (encounter_id, id) DO UPDATE
		SET name = excluded.name, side = excluded.side, status = excluded.status, sheet = excluded.sheet, state = excluded.state)`,
		rewritten.ids, rewritten.names, rewritten.sides, rewritten.statuses, rewritten.sheets, rewritten.states)
	st.addIf(change.Record.Removed != nil, `, removed AS (
		DELETE FROM combatants c USING won WHERE c.encounter_id = won.id AND c.id = ANY(?))`, change.Record.Removed)
}
