package e2e

import (
	"fmt"
	"net/http"
	"time"

	"affray/domain/combat/combattest"
)

// walkAway leaves a prompt with a second to run. Nobody touches the encounter again until
// the night is over, so only a deadline that has outlasted the faults can answer it.
func (n *night) walkAway() *table {
	tb := n.open("nwod", true)
	n.command(tb, testKey, http.MethodPatch, "/combatants/mara", `{"control":{"ask":[]}}`)
	n.command(tb, testKey, http.MethodPost, "/actions", `{"type":"start","order":["mara","ivo","thug-1","thug-2"]}`)
	n.command(tb, tb.token, http.MethodPost, "/actions", `{"type":"attack","target":"thug-1"}`)
	return tb
}

// dawdle waits until about when a prompt's timer goes off, so that an answer races it.
func dawdle(prompt combattest.Doc, c combattest.Chooser) {
	if due := timeOf(prompt.Text("expires_at")); !due.IsZero() {
		time.Sleep(time.Until(due) + time.Duration(c.IntN(300))*time.Millisecond)
	}
}

// timeOf is zero for what is not a time.
func timeOf(text string) time.Time {
	at, _ := time.Parse(time.RFC3339Nano, text)
	return at
}

func byTimer(event combattest.Doc) bool { return event.Text("by") == "timer" }

// auditTimers holds each timer to have answered the prompt that was open, once its time was up, and none to be left (ALL-35).
func auditTimers(events []combattest.Doc) (findings []string) {
	var prompt string
	var due time.Time
	for _, event := range events {
		if byTimer(event) && (due.IsZero() || event.Text("command.prompt") != prompt || timeOf(event.Text("at")).Before(due)) {
			findings = append(findings, fmt.Sprintf("the timer's event %d answers no prompt that was due", event.Int("seq")))
		}
		prompt, due = "", time.Time{}
		for _, open := range event.List("prompts") {
			prompt, due = open.Text("id"), timeOf(open.Text("expires_at"))
		}
	}
	if !due.IsZero() {
		findings = append(findings, fmt.Sprintf("no timer answered prompt %s, which was due at %s", prompt, due))
	}
	return findings
}
