package api

import (
	"net/url"
	"strings"
)

// asQuery is what every route of an encounter takes, beside its own query.
type asQuery struct {
	As string `json:"as" validate:"max=2000" doc:"With an API key: spectator, or the ids of a player's combatants with commas between. The request then has the view and the rights of such a token."`
}

func (rt *route) takesAs() bool { return strings.HasPrefix(rt.path, encounterPath) }

// actAs swaps the caller for the one that ?as= names, so that no handler has to know of it.
// The query stays as it was sent, which makes the view a part of an idempotency key's fingerprint.
func (c *call) actAs() error {
	if c.r.URL.RawQuery == "" || !c.route.takesAs() {
		return nil
	}
	if values, _ := url.ParseQuery(c.r.URL.RawQuery); !values.Has("as") { // vetQuery refuses a query that cannot be read.
		return nil
	}
	var q asQuery
	if err := c.bindQuery(&q, c.route.newQuery()); err != nil {
		return err
	}
	retryKey := ""
	if c.route.keyed {
		retryKey = c.r.Header.Get("Idempotency-Key")
	}
	caller, err := c.service.ActAs(c.ctx(), c.caller, c.id(), q.As, retryKey)
	if err != nil {
		return err
	}
	c.caller = caller
	return c.route.admit(caller, c.id())
}
