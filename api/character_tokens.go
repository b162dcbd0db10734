package api

import (
	"strings"

	"affray/domain/input"
	"affray/domain/problem"
	"affray/domain/service"
)

// enterAsCharacter swaps a character's token for a player of the encounter in the path, so that no handler has to know of it.
func (c *call) enterAsCharacter() error {
	switch {
	case c.caller.Character == "":
	case c.route.access == ownCharacter && strings.ToLower(c.param("character")) != c.caller.Character:
		return problem.Missing("character")
	case c.id() != "":
		player, err := c.service.Enter(c.ctx(), c.caller, c.id())
		if err != nil {
			return err
		}
		c.caller = player
	}
	return nil
}

// createCharacterToken is like createToken. Its body has nothing that is needed, and so may be left out.
func createCharacterToken(c *call) (err error) {
	body := input.Object{}
	if c.r.ContentLength != 0 {
		if body, err = c.object(); err != nil {
			return err
		}
	}
	token, err := c.service.AddCharacterToken(c.ctx(), c.caller, c.param("character"), body)
	if err != nil {
		return err
	}
	c.w.Header().Set("Location", charactersPath+"/"+c.param("character")+"/tokens/"+token.ID)
	return c.json(token)
}

func listCharacterTokens(c *call) error {
	var paging service.Paging
	if err := c.query(&paging); err != nil {
		return err
	}
	page, err := c.service.CharacterTokens(c.ctx(), c.caller, c.param("character"), paging)
	if err != nil {
		return err
	}
	return c.json(page)
}

func revokeCharacterToken(c *call) error {
	w, _, err := c.write()
	if err != nil {
		return err
	}
	return c.done(c.service.RevokeCharacterToken(c.ctx(), w, c.param("character"), c.param("tid")))
}
