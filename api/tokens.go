package api

import (
	"affray/domain/combat"
	"affray/domain/narrate"
	"affray/domain/service"
)

type me struct {
	Role       narrate.Role `json:"role" enum:"storyteller player spectator"`
	Encounter  *string      `json:"encounter" doc:"The one that a token opens; null for an API key. For a character's token, the newest that is active, else the newest in setup, else null."`
	Combatants []string     `json:"combatants" doc:"A player's own."`
	Account    *string      `json:"account" doc:"An API key's account; null for a token."`
	Character  *string      `json:"character" doc:"The one whose token this is; null for any other credential."`
	Encounters []string     `json:"encounters" doc:"The ids of all that a token opens, the newest first; none for an API key."`
}

func getMe(c *call) error {
	if c.caller.Encounter == "" {
		return c.json(me{Role: c.caller.Role, Account: &c.caller.AccountName})
	}
	if c.caller.Character == "" {
		return c.json(me{Role: c.caller.Role, Encounter: &c.caller.Encounter, Combatants: c.caller.Combatants, Encounters: []string{c.caller.Encounter}})
	}
	all, now, err := c.service.Chronicle(c.ctx(), c.caller)
	if err != nil {
		return err
	}
	reply := me{Role: c.caller.Role, Character: &c.caller.Character, Encounters: combat.NamesOf(all, func(j service.Joined) string { return j.ID })}
	if now != nil {
		reply.Encounter, reply.Combatants = &now.ID, now.Combatants
	}
	return c.json(reply)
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
