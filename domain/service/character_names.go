package service

import (
	"context"
	"strings"

	"affray/domain/combat"
	"affray/domain/input"
	"affray/domain/problem"
	"affray/domain/roster"
)

// maxNamesakes is how many ids a refusal lists for a name that several characters have.
const maxNamesakes = 5

// characterIDFor is what lets a combatant name a character of the roster. What it cannot look up is left for sheetFor to refuse.
func (s *Service) characterIDFor(ctx context.Context, c *Caller) func(*combat.System, string, string) (string, error) {
	return func(system *combat.System, pointer, name string) (string, error) {
		if c.Encounter != "" || IsID(strings.ToLower(name)) || strings.TrimSpace(name) == "" || strings.ContainsRune(name, 0) {
			return name, nil
		}
		found, err := s.store.Characters(ctx, c.Account, CharacterQuery{System: system.ID, Name: strings.TrimSpace(name)}, maxNamesakes)
		switch {
		case err != nil || len(found) == 0:
			return name, err
		case len(found) > 1:
			ids := combat.NamesOf(found, func(c *roster.Character) string { return c.ID })
			return "", problem.Field(pointer, "%q is the name of several %s characters; give an id: %s", input.Clip(name), system.ID, strings.Join(ids, ", "))
		}
		return found[0].ID, nil
	}
}
