package api

import (
	"net/url"
	"slices"

	"affray/domain/encounter"
	"affray/domain/importer"
	"affray/domain/input"
	"affray/domain/legal"
	"affray/domain/narrate"
	"affray/domain/problem"
	"affray/domain/sheet"
)

type combatantList struct {
	Items []sheet.Fields `json:"items" schema:"Combatant"`
	Next  *string        `json:"next" doc:"Always null."`
}

type legalActions struct {
	Items []legal.LegalAction `json:"items"`
	Next  *string             `json:"next" doc:"Always null."`
}

func addCombatants(c *call) error {
	raw, err := c.body()
	if err != nil {
		return err
	}
	body, err := input.Parse(raw)
	if _, isList := body.([]any); !isList {
		body, err = input.ParseObject(raw)
	}
	if err != nil {
		return err
	}
	w, err := c.terms(func() []byte { return input.Encode(body) })
	if err != nil {
		return err
	}
	result, err := c.service.AddCombatants(c.ctx(), w, c.id(), body)
	if err == nil {
		c.w.Header().Set("Location", "/v1/encounters/"+c.id()+"/combatants/"+url.PathEscape(result.Resource))
	}
	return c.done(result, err)
}

func listCombatants(c *call) error {
	return c.read(func(e *encounter.Encounter, v narrate.Viewer) (any, error) {
		return combatantList{Items: sheet.ViewAll(&e.Fight, v)}, nil
	})
}

func getCombatant(c *call) error {
	return c.read(func(e *encounter.Encounter, v narrate.Viewer) (any, error) {
		return sheet.View(&e.Fight, v, c.param("cid"))
	})
}

func patchCombatant(c *call) error {
	w, patch, err := c.write()
	if err != nil {
		return err
	}
	return c.done(c.service.PatchCombatant(c.ctx(), w, c.id(), c.param("cid"), patch))
}

func removeCombatant(c *call) error {
	w, _, err := c.write()
	if err != nil {
		return err
	}
	return c.done(c.service.RemoveCombatant(c.ctx(), w, c.id(), c.param("cid")))
}

func getUpdate(c *call) error {
	var q importer.UpdateQuery
	if err := c.query(&q); err != nil {
		return err
	}
	return c.read(func(e *encounter.Encounter, v narrate.Viewer) (any, error) {
		filter := e.Filter(v)
		combatant, err := sheet.Find(&e.Fight, filter, c.param("cid"))
		if err != nil {
			return nil, err
		} else if !filter.Knows(combatant.ID) {
			return nil, problem.Forbid("An update has exact wounds and resources, and is only for those who see the whole sheet.")
		}
		return importer.Update(&e.Fight, combatant, q.Format)
	})
}

type legalQuery struct {
	Available bool `json:"available" doc:"Only the actions that are available now. The ETag is then that of the list, not of the version."`
}

func listLegalActions(c *call) error {
	var q legalQuery
	if err := c.query(&q); err != nil {
		return err
	}
	if q.Available {
		return listAvailableActions(c)
	}
	return c.read(func(e *encounter.Encounter, v narrate.Viewer) (any, error) {
		items, err := legal.Actions(e, v, c.param("cid"))
		return legalActions{Items: items}, err
	})
}

// listAvailableActions tags the list by its content and not by the version, since most events leave it as it was.
func listAvailableActions(c *call) error {
	e, err := c.service.Encounter(c.ctx(), c.caller, c.id())
	if err != nil {
		return err
	}
	items, err := legal.Actions(e, c.caller.Viewer, c.param("cid"))
	if err != nil {
		return err
	}
	list := input.Encode(legalActions{Items: slices.DeleteFunc(items, func(action legal.LegalAction) bool { return !action.Available })})
	if c.holds("list-" + newDocument(list).tag) {
		return nil
	}
	return c.json(list)
}
