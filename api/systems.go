package api

import (
	"slices"
	"sync"

	"github.com/go-json-experiment/json/jsontext"

	"affray/domain/input"
	"affray/domain/legal"
	"affray/domain/problem"
	"affray/domain/service"
	"affray/domain/systems"
)

var descriptions = sync.OnceValue(func() []jsontext.Value {
	all := make([]jsontext.Value, len(systems.All))
	for i, system := range systems.All {
		all[i] = slices.Clip(input.Encode(legal.Describe(system)))
	}
	return all
})

func listSystems(c *call) error {
	var paging service.Paging
	if err := c.query(&paging); err != nil {
		return err
	}
	ids := systems.IDs()
	from := slices.Index(ids, paging.Cursor) + 1
	if from == 0 && paging.Cursor != "" {
		return problem.Field("/cursor", "is not the next of an earlier page of this list")
	}
	to := min(from+paging.Size(), len(ids))
	page := service.Page[jsontext.Value]{Items: descriptions()[from:to]}
	if to < len(ids) {
		page.Next = &ids[to-1]
	}
	return c.json(page)
}

func getSystem(c *call) error {
	ids := systems.IDs()
	id, ok := input.Match(c.param("system"), ids)
	if !ok {
		return problem.New(problem.NotFound, "not_found", "%s", input.Unknown("system", c.param("system"), ids))
	}
	return c.json(descriptions()[slices.Index(ids, id)])
}

func roll(c *call) error {
	w, body, err := c.write()
	if err != nil {
		return err
	}
	return c.done(c.service.Roll(c.ctx(), w, body))
}
