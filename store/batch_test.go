package store

import (
	"errors"
	"strconv"
	"testing"
	"time"

	"affray/domain/encounter"
	"affray/domain/input"
	"affray/domain/problem"
	"affray/domain/service"
)

// entry is a command that is to be in a batch.
type entry struct {
	caller     *service.Caller
	fight, key string
	done       chan error
}

func (r *rig) entries(n int) (entries []*entry) {
	for i := range n {
		entries = append(entries, &entry{r.caller, r.newFight(), strconv.Itoa(i), make(chan error, 1)})
	}
	return entries
}

// queue keeps the writers busy, as it were, until all the commands are waiting. It leaves one writer counted, for the caller to start.
func (r *rig) queue(entries []*entry) {
	b := &r.batcher
	locked := func(test func() bool) func() bool {
		return func() bool { b.mu.Lock(); defer b.mu.Unlock(); return test() }
	}
	r.until("the writers to rest", locked(func() bool { return b.writers == 0 }))
	locked(func() bool { b.writers = b.most; return true })()
	for _, e := range entries {
		r.send(e)
	}
	r.until("the batch to fill", locked(func() bool { return len(b.waiting) == len(entries) }))
	locked(func() bool { b.writers = 1; return true })()
}

func (r *rig) send(e *entry) {
	go func() {
		_, err := r.hurt(e.caller, e.fight, e.key)
		e.done <- err
	}()
}

func (r *rig) inOneBatch(entries []*entry) {
	r.queue(entries)
	go r.writeBatches()
}

// want checks how a command ended, and how often each table has it.
func (r *rig) want(e *entry, code string, times int) {
	r.t.Helper()
	if err := <-e.done; problem.Code(err) != code || code == "" && err != nil {
		r.t.Errorf("command %s ended with %v, want %q", e.key, err, code)
	}
	for _, query := range []string{
		`SELECT version - 1 FROM encounters WHERE id = $1`,
		`SELECT count(*) - 1 FROM events WHERE encounter_id = $1`,
		`SELECT count(*) FROM damage_log WHERE encounter_id = $1`,
		`SELECT count(*) FROM combatants c JOIN damage_log d ON d.encounter_id = c.encounter_id AND d.xmin = c.xmin WHERE c.encounter_id = $1`,
		`SELECT count(*) FROM receipts WHERE resource = $1`,
	} {
		if got := r.count(query, e.fight); got != times {
			r.t.Errorf("command %s: %s gives %d, want %d", e.key, query, got, times)
		}
	}
}

func TestABatchIsOneTransactionAndLeavesOutWhoeverLost(t *testing.T) {
	r := newRig(t)
	entries := r.entries(5)
	entries[2].caller = r.newKey()
	r.sql(`UPDATE credentials SET revoked_at = now() WHERE id = $1`, entries[2].caller.ID)
	r.inOneBatch(entries)
	for i, e := range entries {
		if i == 2 {
			r.want(e, "unauthorized", 0)
		} else {
			r.want(e, "", 1)
		}
	}
	if got := r.count(`SELECT count(DISTINCT xmin::text) FROM events WHERE seq = 2`); got != 1 {
		t.Errorf("the batch took %d transactions", got)
	}
}

func TestAFullBatchDoesNotWaitForABusyWriter(t *testing.T) {
	r := newRig(t)
	entries := r.entries(fullBatch)
	// The one writer that this leaves counted is never started.
	r.queue(entries[1:])
	r.send(entries[0])
	for _, e := range entries {
		r.want(e, "", 1)
	}
}

func TestABatchMayMixKeyedCommandsWithOthers(t *testing.T) {
	r := newRig(t)
	entries := r.entries(3)
	entries[0].key, entries[2].key = "", ""
	r.inOneBatch(entries)
	r.want(entries[1], "", 1)
	if err := errors.Join(<-entries[0].done, <-entries[2].done); err != nil || r.count(`SELECT count(*) FROM receipts`) != 1 || r.count(`SELECT count(*) FROM damage_log`) != 3 {
		t.Errorf("those with no key ended with %v, and must leave damage but no receipt", err)
	}
}

func TestTwoInstancesBatchingTheSameEncountersStoreEachCommandOnce(t *testing.T) {
	r := newRig(t)
	other := r.secondInstance()
	entries := r.entries(8)
	const rounds = 10
	for range rounds {
		var mine, theirs []*entry
		for i, e := range entries {
			mine = append(mine, &entry{r.caller, e.fight, "", make(chan error, 1)})
			theirs = append(theirs, &entry{r.caller, entries[len(entries)-1-i].fight, "", make(chan error, 1)})
		}
		r.queue(mine)
		other.queue(theirs)
		go r.writeBatches()
		go other.writeBatches()
		for _, e := range append(mine, theirs...) {
			r.must(<-e.done)
		}
	}
	for _, e := range entries {
		if events := r.count(`SELECT count(*) FROM events WHERE encounter_id = $1`, e.fight); events != 1+2*rounds {
			t.Errorf("an encounter has %d events, want %d", events, 1+2*rounds)
		}
	}
}

func TestAStaleMemberWritesNothing(t *testing.T) {
	r := newRig(t)
	fight := r.newFight()
	e, err := r.service.Encounter(t.Context(), r.caller, fight)
	r.must(err)
	_, err = r.hurt(r.caller, fight, "first")
	r.must(err)
	change, err := e.Play(r.caller.Viewer, input.Object{"type": "apply_damage", "target": "mara", "amount": input.Number("3")}, encounter.Env{Now: time.Unix(1e9, 0)})
	r.must(err)
	if err := r.Commit(t.Context(), &service.Commit{Change: change, Caller: r.caller}); !errors.Is(err, service.ErrOvertaken) {
		t.Errorf("got %v", err)
	}
	done := make(chan error)
	close(done)
	r.want(&entry{fight: fight, done: done}, "", 1)
}

func TestAMemberThatFailsDoesNotFailTheOthers(t *testing.T) {
	r := newRig(t)
	_, err := r.hurt(r.caller, r.newFight(), "1")
	r.must(err)
	entries := r.entries(3)
	r.inOneBatch(entries)
	r.want(entries[0], "", 1)
	r.want(entries[1], "idempotency_mismatch", 0)
	r.want(entries[2], "", 1)
}

func TestALockedEncounterDoesNotHoldUpTheOthers(t *testing.T) {
	r := newRig(t)
	entries := r.entries(3)
	r.sql(`BEGIN`)
	r.sql(`SELECT FROM encounters WHERE id = $1 FOR UPDATE`, entries[1].fight)
	r.inOneBatch(entries)
	r.want(entries[0], "", 1)
	r.want(entries[2], "", 1)
	r.sql(`ROLLBACK`)
	r.want(entries[1], "", 1)
}

func TestABatchWhoseOutcomeIsUnknownIsNotTriedAgain(t *testing.T) {
	r := newRig(t)
	entries := r.entries(3)
	r.link.LoseCommit()
	r.inOneBatch(entries)
	for _, e := range entries {
		r.want(e, "unavailable", 1)
		if result, err := r.hurt(e.caller, e.fight, e.key); err != nil || !result.Replayed || result.Version != 2 {
			t.Errorf("the retry got %+v, %v", result, err)
		}
	}
}

func TestPlayIsStoredAloneAsItIsInABatch(t *testing.T) {
	r := newRig(t)
	together, alone := r.newFight(), r.newFight()
	for _, fight := range []string{together, alone} {
		e, err := r.service.Encounter(t.Context(), r.caller, fight)
		r.must(err)
		change, err := e.Play(r.caller.Viewer, input.Object{"type": "apply_damage", "target": "mara", "amount": input.Number("9")}, encounter.Env{Now: time.Unix(1e9, 0)})
		r.must(err)
		c := &service.Commit{Change: change, Caller: r.caller, Receipt: &service.Receipt{
			Credential: r.caller.ID, Key: fight, Fingerprint: []byte{1}, Resource: fight, Version: 2,
		}}
		if st := commitStatement(c); fight == alone {
			r.must(r.exec(t.Context(), st.sql.String(), st.args...))
		} else {
			r.must(r.Commit(t.Context(), c))
		}
	}
	for table, rows := range map[string]string{
		"encounters":                           `to_jsonb(t) - '{id,seed,created_at}'::text[]`,
		"combatants":                           `to_jsonb(t) - 'encounter_id'`,
		"damage_log":                           `to_jsonb(t) - 'encounter_id'`,
		"receipts":                             `to_jsonb(t) - '{key,resource,created_at}'::text[]`,
		"(SELECT * FROM events WHERE seq = 2)": `to_jsonb(t) - 'encounter_id'`,
	} {
		if r.count(`SELECT count(*) FROM `+table+` t`) != 2 || r.count(`SELECT count(DISTINCT `+rows+`) FROM `+table+` t`) != 1 {
			t.Errorf("the two ways leave different rows in %s", table)
		}
	}
}
