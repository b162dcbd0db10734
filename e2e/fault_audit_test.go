package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/jackc/pgx/v5"

	"affray/api/apitest"
	"affray/domain/combat/combattest"
	"affray/domain/input"
)

// listAll reads every page of a list. The path has a query.
func listAll(c apitest.Client, path string) (items []combattest.Doc) {
	for page := c.Get(path).OK(); ; page = c.Get(path + "&cursor=" + page.Text("next")).OK() {
		if items = append(items, page.List("items")...); page.At("next").Value == nil {
			return items
		}
	}
}

func execute(t *testing.T, database, sql string) {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), database)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = conn.Close(t.Context()) }()
	if _, err := conn.Exec(t.Context(), sql); err != nil {
		t.Fatal(err)
	}
}

// audit compares what the clients were told with what a server says is stored.
func (tb *table) audit(c apitest.Client) []string {
	events := listAll(c, tb.path+"/events?limit=1000")
	return slices.Concat(tb.auditReceipts(events), tb.streams[0].audit(events), auditLog(c, tb.path, tb.created, events),
		auditTimers(events), tb.auditSupplement(c), tb.auditTokens(c))
}

func sameJSON(text string, doc combattest.Doc) bool {
	tree, err := input.ParseDeep([]byte(text), 4*input.MaxDepth)
	return err == nil && string(input.Encode(tree)) == doc.String()
}

// auditReceipts pairs acknowledgements with events, one to one. Every client got a
// final answer, so an event that is left over, and not a timer's, is a doubled command or a refused one.
func (tb *table) auditReceipts(events []combattest.Doc) (findings []string) {
	unclaimed := map[int]combattest.Doc{}
	for _, event := range events {
		if !byTimer(event) {
			unclaimed[event.Int("seq")] = event
		}
	}
	for _, r := range tb.receipts {
		switch event, stored := unclaimed[r.seq]; {
		case !stored:
			findings = append(findings, fmt.Sprintf("%s was acknowledged, and is not stored as event %d", r.sent, r.seq))
		case r.isLogged() && !sameJSON(r.sent, event.At("command")), r.event != "" && !sameJSON(r.event, event):
			findings = append(findings, fmt.Sprintf("event %d is not as it was acknowledged:\n%s\n%s\n%s", r.seq, r.sent, r.event, event))
		}
		for _, seq := range r.played {
			if event, stored := unclaimed[seq]; !stored || event.Text("by") != "auto" {
				findings = append(findings, fmt.Sprintf("an auto was said to have played event %d, and did not", seq))
			}
			delete(unclaimed, seq)
		}
		delete(unclaimed, r.seq)
	}
	for seq, event := range unclaimed {
		findings = append(findings, fmt.Sprintf("nobody was told of event %d, %s", seq, event.At("command")))
	}
	return findings
}

// isLogged says whether the event has the command as it was sent. An amend's and an auto's have the command that was played.
func (r receipt) isLogged() bool {
	return r.sent != "" && len(r.played) == 0 && !strings.HasPrefix(r.sent, `{"type":"amend"`)
}

func (s *stream) audit(events []combattest.Doc) []string {
	if !slices.EqualFunc(s.events, events, sameJSON) {
		return []string{fmt.Sprintf("the stream's %d events are not the log's %d", len(s.events), len(events))}
	}
	return nil
}

// auditLog checks an encounter's log against its state and its damage log. Created is the state at event 1.
func auditLog(c apitest.Client, path string, created combattest.Doc, events []combattest.Doc) (findings []string) {
	state, undone := created.Sorted(), map[string]bool{}
	for i, event := range events {
		if event.Int("seq") != i+1 {
			return []string{fmt.Sprintf("the log has a gap before event %d", event.Int("seq"))}
		}
		state = combattest.Fold(state, event)
		for _, seq := range event.List("undoes") {
			undone[seq.String()] = true
		}
	}
	if diff := cmp.Diff(state.Value, c.Get(path).OK().Sorted().Value); diff != "" {
		findings = append(findings, "folding the log does not give the stored state (-folded +stored):\n"+diff)
	}
	var want, got []any
	for _, event := range events {
		for _, damage := range event.List("damage") {
			want = append(want, input.Merge(damage.Value, input.Object{
				"seq": event.At("seq").Value, "at": event.At("at").Value, "undone": undone[event.At("seq").String()],
			}))
		}
	}
	for _, row := range listAll(c, path+"/damage-log?limit=1000&include_undone=true") {
		// An event has the round that it ended in.
		got = append(got, input.Merge(row.Value, input.Object{"round": nil}))
	}
	if diff := cmp.Diff(want, got); diff != "" {
		findings = append(findings, "the damage log does not match the events (-events +log):\n"+diff)
	}
	return findings
}
