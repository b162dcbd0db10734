package api

import (
	"affray/domain/encounter"
	"affray/domain/input"
	"affray/domain/narrate"
	"affray/domain/service"
)

func createEncounter(c *call) error {
	w, body, err := c.write()
	if err != nil {
		return err
	}
	result, err := c.service.CreateEncounter(c.ctx(), w, body)
	if err == nil {
		c.w.Header().Set("Location", "/v1/encounters/"+result.Resource)
	}
	return c.doneWithEncounter(result, err)
}

func (c *call) doneWithEncounter(result *service.Result, err error) error {
	if err != nil || !c.wants(plainText) {
		return c.done(result, err)
	}
	c.mark(result)
	return c.tracker(result.Body)
}

func listEncounters(c *call) error {
	var q service.EncounterQuery
	if err := c.query(&q); err != nil {
		return err
	}
	page, err := c.service.Encounters(c.ctx(), c.caller, q)
	if err != nil {
		return err
	}
	return c.json(page)
}

// read answers with a part of the encounter as it stands, or with 304 if the caller has this version.
func (c *call) read(view func(*encounter.Encounter, narrate.Viewer) (any, error)) error {
	e, err := c.service.Encounter(c.ctx(), c.caller, c.id())
	if err != nil {
		return err
	}
	shown, err := view(e, c.caller.Viewer)
	mediaType := jsonType
	if _, whole := shown.(*encounter.View); whole && c.wants(plainText) {
		mediaType = plainText
	}
	if err != nil || c.unchanged(e.Version, mediaType) {
		return err
	}
	if mediaType == plainText {
		return c.tracker(input.Encode(shown))
	}
	return c.json(shown)
}

func getEncounter(c *call) error {
	return c.read(func(e *encounter.Encounter, v narrate.Viewer) (any, error) { return e.View(v), nil })
}

func patchEncounter(c *call) error {
	w, patch, err := c.write()
	if err != nil {
		return err
	}
	return c.doneWithEncounter(c.service.PatchEncounter(c.ctx(), w, c.id(), patch))
}

func deleteEncounter(c *call) error {
	w, _, err := c.write()
	if err != nil {
		return err
	}
	return c.done(c.service.DeleteEncounter(c.ctx(), w, c.id()))
}
