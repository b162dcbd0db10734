package api

import (
	"slices"
	"sync"

	"github.com/go-json-experiment/json/jsontext"

	"affray/domain/input"
	"affray/domain/legal"
	"affray/domain/problem"
	"affray/domain/service"
	"affray/domain/supplement"
	"affray/domain/systems"
)

var descriptions = sync.OnceValue(func() []*document {
	all := make([]*document, len(systems.All))
	for i, system := range systems.All {
		all[i] = newDocument(input.Encode(legal.Describe(system)))
	}
	return all
})

// systemName is all that a brief list says of a system.
type systemName struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

type systemQuery struct {
	Brief bool `json:"brief" doc:"Only the id and the name of each."`
	service.Paging
}

type descriptionPage struct {
	Items []jsontext.Value `json:"items" schema:"ListedSystem"`
	Next  *string          `json:"next" doc:"The cursor of the next page, or null after the last."`
}

func listSystems(c *call) error {
	var q systemQuery
	if err := c.query(&q); err != nil {
		return err
	}
	ids := systems.IDs()
	from := slices.Index(ids, q.Cursor) + 1
	if from == 0 && q.Cursor != "" {
		return problem.Field("/cursor", "is not the next of an earlier page of this list")
	}
	to := min(from+q.Size(), len(ids))
	var page descriptionPage
	// The tag comes from those of the items, so that a 304 costs no encoding.
	var tags []byte
	for i := from; i < to; i++ {
		var item *document
		if q.Brief {
			item = newDocument(input.Encode(systemName{ids[i], systems.All[i].Name}))
		} else {
			item = descriptions()[i]
		}
		page.Items, tags = append(page.Items, item.content), append(tags, item.tag...)
	}
	if to < len(ids) {
		page.Next, tags = &ids[to-1], append(tags, "next"...)
	}
	if c.holdsDocument(newDocument(tags).tag) {
		return nil
	}
	return c.json(page)
}

// systemIndex is the place in systems.All of the system that the path names.
func (c *call) systemIndex() (int, error) {
	ids := systems.IDs()
	id, ok := input.Match(c.param("system"), ids)
	if !ok {
		return 0, problem.New(problem.NotFound, "not_found", "%s", input.Unknown("system", c.param("system"), ids))
	}
	return slices.Index(ids, id), nil
}

func getSystem(c *call) error {
	i, err := c.systemIndex()
	if err != nil {
		return err
	}
	description := descriptions()[i]
	if c.holdsDocument(description.tag) {
		return nil
	}
	return c.json(jsontext.Value(description.content))
}

// powerList describes a system's own powers.
type powerList struct {
	Items []any `json:"items" schema:"PowerDocument"`
}

func listPowers(c *call) error {
	i, err := c.systemIndex()
	if err != nil {
		return err
	}
	return c.json(powerList{supplement.BuiltIn(systems.All[i])})
}

func roll(c *call) error {
	w, body, err := c.write()
	if err != nil {
		return err
	}
	return c.done(c.service.Roll(c.ctx(), w, body))
}
