package store

import (
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5/pgtype"

	"affray/domain/combat"
	"affray/domain/encounter"
	"affray/domain/input"
	"affray/domain/narrate"
	"affray/domain/service"
)

// play is a commit that changes only what nearly every action does: the turn, the
// combatants' states and the two logs. Its caller encodes it, so that a batch's writer need not.
type play struct {
	*service.Commit
	encounter, credential pgtype.UUID
	state, record, undo   []byte
	steps, sights         [][]byte
}

// asPlay prepares a commit for a batch, or returns nil for one that changes more than a play does.
func asPlay(c *service.Commit) *play {
	if c.Before == nil || c.SettingsChanged || c.Roster.Any() || c.Record.Removed != nil || c.Record.Undoes != nil ||
		movesTimer(c.Change) || c.Record.By == narrate.Timer ||
		slices.ContainsFunc(c.Changed, func(changed encounter.Changed) bool { return changed.NewSheet }) {
		return nil
	}
	p := &play{Commit: c, encounter: asUUID(c.After.ID), credential: asUUID(c.Caller.ID)}
	p.state, p.record, p.undo = c.After.StateDoc(), input.Encode(c.Record), undoDoc(c)
	for i := range c.Record.Damage {
		d := &c.Record.Damage[i]
		p.steps, p.sights = append(p.steps, input.Encode(d.Steps)), append(p.sights, input.Encode(combat.DamageVisibility(c.Record.Visibility, d)))
	}
	return p
}

func asUUID(id string) pgtype.UUID {
	parsed, err := uuid.Parse(id)
	return pgtype.UUID{Bytes: parsed, Valid: err == nil}
}

// The statement of Commit, for a batch. Each row of its parameters has the index of its commit in the batch (member),
// and is written only if that commit passed the checks of version and credential (won).
// The arrays are unnested in select lists, since Postgres would copy each into a store of its own in a FROM.
const (
	writePlays      = playParts + whoWon
	writeKeyedPlays = playParts + receiptsPart + whoWon

	playParts = `
	WITH won AS (
		UPDATE encounters e SET version = u.seq, status = u.status, state = u.state
		FROM (SELECT unnest($2::int[]), unnest($3::uuid[]), unnest($4::uuid[]), unnest($5::bigint[]), unnest($6::text[]),
				unnest($7::json[]), unnest($8::text[]), unnest($9::timestamptz[]), unnest($10::json[]), unnest($11::json[]))
			AS u (member, id, credential, seq, status, state, type, at, record, undo)
		WHERE e.id = u.id AND e.version = u.seq - 1 AND (SELECT revoked_at IS NULL FROM credentials WHERE id = u.credential)
		RETURNING u.member, u.id, u.credential, u.seq, u.type, u.at, u.record, u.undo),
	logged AS (
		INSERT INTO events (encounter_id, seq, type, at, format, record, undo) SELECT id, seq, type, at, $1, record, undo FROM won),
	played AS (
		UPDATE combatants c SET status = u.status, state = u.state
		FROM (SELECT unnest($12::int[]), unnest($13::text[]), unnest($14::text[]), unnest($15::json[])) AS u (member, id, status, state)
		WHERE c.encounter_id = ($3::uuid[])[u.member + 1] AND c.id = u.id AND u.member = ANY(ARRAY(SELECT member FROM won))),
	marked AS (
		INSERT INTO damage_log (encounter_id, seq, at, n, round, kind, source, target, weapon, track, damage_type, amount, before, after, steps, sight)
		SELECT ($3::uuid[])[member + 1], ($5::bigint[])[member + 1], ($9::timestamptz[])[member + 1],
			n, round, kind, source, target, weapon, track, damage_type, amount, before, after, steps, sight
		FROM (SELECT unnest($16::int[]), unnest($17::int[]), unnest($18::int[]), unnest($19::text[]), unnest($20::text[]), unnest($21::text[]), unnest($22::text[]),
				unnest($23::text[]), unnest($24::text[]), unnest($25::int[]), unnest($26::text[]), unnest($27::text[]), unnest($28::json[]), unnest($29::json[]))
			AS u (member, n, round, kind, source, target, weapon, track, damage_type, amount, before, after, steps, sight)
		WHERE member = ANY(ARRAY(SELECT member FROM won)))`

	receiptsPart = `,
	receipted AS (
		INSERT INTO receipts (credential_id, key, fingerprint, resource, version, reply)
		SELECT ($4::uuid[])[member + 1], key, fingerprint, resource, ($5::bigint[])[member + 1], reply
		FROM (SELECT unnest($30::int[]), unnest($31::text[]), unnest($32::bytea[]), unnest($33::text[]), unnest($34::json[]))
			AS u (member, key, fingerprint, resource, reply)
		WHERE member = ANY(ARRAY(SELECT member FROM won)))`

	whoWon = ` SELECT ARRAY(SELECT member FROM won)`
)

// column is one array of a statement.
type column[T any] = pgtype.FlatArray[T]

func push[T any](c *column[T], value T) { *c = append(*c, value) }

// playRows are the parameters of writePlays.
type playRows struct {
	events struct {
		member                column[int32]
		encounter, credential column[pgtype.UUID]
		seq                   column[int64]
		status, kind          column[string]
		at                    column[time.Time]
		state, record, undo   column[[]byte]
	}
	combatants struct {
		member     column[int32]
		id, status column[string]
		state      column[[]byte]
	}
	damage struct {
		member                                                         column[int32]
		n, round, amount                                               column[int]
		kind, source, target, weapon, track, damageType, before, after column[string]
		steps, sight                                                   column[[]byte]
	}
	receipts struct {
		member             column[int32]
		key, resource      column[string]
		fingerprint, reply column[[]byte]
	}
}

func (rows *playRows) add(p *play) {
	e, c, d, r := &rows.events, &rows.combatants, &rows.damage, &rows.receipts
	member := int32(len(e.member))
	push(&e.member, member)
	push(&e.encounter, p.encounter)
	push(&e.credential, p.credential)
	push(&e.seq, p.Record.Seq)
	push(&e.status, string(p.After.Stage))
	push(&e.state, p.state)
	push(&e.kind, p.Record.Type)
	push(&e.at, p.Record.At)
	push(&e.record, p.record)
	push(&e.undo, p.undo)
	for _, changed := range p.Changed {
		push(&c.member, member)
		push(&c.id, changed.ID)
		push(&c.status, string(changed.Status))
		push(&c.state, []byte(changed.State))
	}
	for i := range p.Record.Damage {
		damage := &p.Record.Damage[i]
		push(&d.member, member)
		push(&d.n, i)
		push(&d.round, damage.Round)
		push(&d.kind, damage.Kind)
		push(&d.source, damage.Source)
		push(&d.target, damage.Target)
		push(&d.weapon, damage.Weapon)
		push(&d.track, damage.Track)
		push(&d.damageType, damage.DamageType)
		push(&d.amount, damage.Amount)
		push(&d.before, damage.Before)
		push(&d.after, damage.After)
		push(&d.steps, p.steps[i])
		push(&d.sight, p.sights[i])
	}
	if p.Receipt != nil {
		push(&r.member, member)
		push(&r.key, p.Receipt.Key)
		push(&r.fingerprint, p.Receipt.Fingerprint)
		push(&r.resource, p.Receipt.Resource)
		push(&r.reply, []byte(p.Receipt.Reply))
	}
}

// statement leaves out the receipts if there are none, since Postgres opens a table even to write nothing.
func (rows *playRows) statement() (sql string, args []any) {
	e, c, d, r := &rows.events, &rows.combatants, &rows.damage, &rows.receipts
	args = []any{
		encounter.Format,
		e.member, e.encounter, e.credential, e.seq, e.status, e.state, e.kind, e.at, e.record, e.undo,
		c.member, c.id, c.status, c.state,
		d.member, d.n, d.round, d.kind, d.source, d.target, d.weapon, d.track, d.damageType, d.amount, d.before, d.after, d.steps, d.sight,
	}
	if len(r.member) == 0 {
		return writePlays, args
	}
	return writeKeyedPlays, append(args, r.member, r.key, r.fingerprint, r.resource, r.reply)
}
