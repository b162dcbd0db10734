package e2e

import (
	"crypto/rand"
	"fmt"
	"net/http"
	"slices"

	"affray/api/apitest"
)

// belongings are what the account keeps for one table: its house rules, and Mara with her tokens.
type belongings struct {
	supplement, character string
	// system and name are the supplement's.
	system, name   string
	token, revoked string
	// revisions are the acknowledged edits of the supplement. Each has its version, and the mark that it wrote.
	revisions []receipt
}

// houseRules is a supplement that every system takes.
func (b *belongings) houseRules(mark string) string {
	return fmt.Sprintf(`{"system": %q, "name": %q,
		"conditions": [{"id": "poisoned", "effects": [{"damage": 1, "at": "turn_start"}]}],
		"stock": [{"id": "bystander", "notes": %q}]}`, b.system, b.name, mark)
}

// succeed makes a write that nothing may refuse, and a retry least of all.
func (n *night) succeed(method, path, body string) answer {
	got := n.insist(testKey, method, path, body)
	if got.status >= 300 {
		n.t.Errorf("%s %s %s: %s", method, path, body, got.body)
	}
	return got
}

func (n *night) furnish(system string) belongings {
	b := belongings{system: system, name: rand.Text()}
	made := n.succeed(http.MethodPost, "/v1/supplements", b.houseRules("first"))
	b.supplement, b.revisions = made.header.Get("Location"), []receipt{{seq: made.version(), sent: "first"}}
	b.character = n.succeed(http.MethodPost, "/v1/characters", fmt.Sprintf(`{"system": %q, "name": "Mara", "traits": {"brawl": 4}}`, system)).header.Get("Location")
	b.token = n.doc(n.succeed(http.MethodPost, b.character+"/tokens", "{}").body).Text("token")
	spare := n.succeed(http.MethodPost, b.character+"/tokens", "{}")
	b.revoked = n.doc(spare.body).Text("token")
	n.succeed(http.MethodDelete, spare.header.Get("Location"), "")
	return b
}

// revise edits the table's supplement, and takes the edit into the fight.
func (n *night) revise(tb *table) {
	mark := rand.Text()
	got := n.succeed(http.MethodPut, tb.supplement, tb.houseRules(mark))
	tb.mu.Lock()
	tb.revisions = append(tb.revisions, receipt{seq: got.version(), sent: mark})
	tb.mu.Unlock()
	n.command(tb, testKey, http.MethodPatch, "", fmt.Sprintf(`{"name":%q,"supplements":[%q]}`, mark, tb.name))
}

// auditSupplement holds each acknowledged edit to have made one version, and the last to be what is stored.
func (b *belongings) auditSupplement(c apitest.Client) []string {
	slices.SortFunc(b.revisions, func(x, y receipt) int { return x.seq - y.seq })
	for i, r := range b.revisions {
		if r.seq != i+1 {
			return []string{fmt.Sprintf("edit %d of the supplement was acknowledged as version %d", i+1, r.seq)}
		}
	}
	stored, last := c.Get(b.supplement), b.revisions[len(b.revisions)-1]
	if stored.Status != http.StatusOK || stored.Int("version") != last.seq || stored.Text("stock.0.notes") != last.sent {
		return []string{fmt.Sprintf("the supplement is not version %d, marked %s: %s", last.seq, last.sent, stored.Body)}
	}
	return nil
}

func (tb *table) auditTokens(c apitest.Client) (findings []string) {
	if got := c.As(tb.revoked).Get("/v1/me"); got.Status != http.StatusUnauthorized {
		findings = append(findings, "a revoked token gets "+got.Body)
	}
	player := c.As(tb.token)
	if got := player.Get(tb.path); got.Status != http.StatusOK {
		return append(findings, "the character's token gets "+got.Body)
	}
	return append(findings, tb.streams[1].audit(listAll(player, tb.path+"/events?limit=1000"))...)
}
