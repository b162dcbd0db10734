package api

import (
	"affray/domain/narrate"
	"affray/domain/service"
)

type me struct {
	Role       narrate.Role `json:"role" enum:"storyteller player spectator"`
	Encounter  *string      `json:"encounter" doc:"The one that a token opens; null for an API key."`
	Combatants []string     `json:"combatants" doc:"A player's own."`
	Account    *string      `json:"account" doc:"An API key's account; null for a token."`
}

func getMe(c *call) error {
	if c.caller.Encounter == "" {
		return c.json(me{Role: c.caller.Role, Account: &c.caller.AccountName})
	}
	return c.json(me{Role: c.caller.Role, Encounter: &c.caller.Encounter, Combatants: c.caller.Combatants})
}

// createToken takes no idempotency key, since a receipt would have to keep the secret.
func createToken(c *call) error {
	body, err := c.object()
	if err != nil {
		return err
	}
	token, err := c.service.AddToken(c.ctx(), c.caller, c.id(), body)
	if err != nil {
		return err
	}
	c.w.Header().Set("Location", "/v1/encounters/"+c.id()+"/tokens/"+token.ID)
	return c.json(token)
}

func listTokens(c *call) error {
	var paging service.Paging
	if err := c.query(&paging); err != nil {
		return err
	}
	page, err := c.service.Tokens(c.ctx(), c.caller, c.id(), paging)
	if err != nil {
		return err
	}
	return c.json(page)
}

func revokeToken(c *call) error {
	w, _, err := c.write()
	if err != nil {
		return err
	}
	return c.done(c.service.RevokeToken(c.ctx(), w, c.id(), c.param("tid")))
}
