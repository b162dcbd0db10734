package api

import (
	"affray/domain/service"
	"affray/domain/sheet"
)

const supplementsPath = "/v1/supplements"

// supplementPage describes a page of the account's supplements.
type supplementPage struct {
	Items []sheet.Fields `json:"items" schema:"StoredSupplement"`
	Next  *string        `json:"next" doc:"The cursor of the next page, or null after the last."`
}

func createSupplement(c *call) error {
	w, body, err := c.write()
	if err != nil {
		return err
	}
	result, err := c.service.CreateSupplement(c.ctx(), w, body)
	if err == nil {
		c.w.Header().Set("Location", supplementsPath+"/"+result.Resource)
	}
	return c.done(result, err)
}

func listSupplements(c *call) error {
	var q service.SupplementQuery
	if err := c.query(&q); err != nil {
		return err
	}
	page, err := c.service.Supplements(c.ctx(), c.caller, q)
	if err != nil {
		return err
	}
	return c.json(supplementPage(*page))
}

func getSupplement(c *call) error {
	stored, err := c.service.Supplement(c.ctx(), c.caller, c.param("supplement"))
	if err != nil || c.unchanged(stored.Version, jsonType) {
		return err
	}
	return c.json(stored.View())
}

func replaceSupplement(c *call) error {
	w, body, err := c.write()
	if err != nil {
		return err
	}
	return c.done(c.service.ReplaceSupplement(c.ctx(), w, c.param("supplement"), body))
}

func deleteSupplement(c *call) error {
	w, _, err := c.write()
	if err != nil {
		return err
	}
	return c.done(c.service.DeleteSupplement(c.ctx(), w, c.param("supplement")))
}
