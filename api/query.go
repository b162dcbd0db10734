package api

import (
	"maps"
	"net/url"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"affray/domain/input"
	"affray/domain/problem"
	"affray/domain/systems"
)

// vetQuery holds the query string to what the route declares, before its handler runs.
// To pass over a ?dry_run=true would be to do the very thing that it asks not to.
func (c *call) vetQuery() error {
	if c.r.URL.RawQuery == "" || c.route.anyQuery {
		return nil
	}
	return c.query(c.route.newQuery())
}

// newQuery points to an empty struct of the route's own parameters.
func (rt *route) newQuery() any {
	if rt.query == nil {
		return &struct{}{}
	}
	return reflect.New(reflect.TypeOf(rt.query).Elem()).Interface()
}

// query binds the route's own parameters.
func (c *call) query(into any) error {
	if c.route.takesAs() {
		return c.bindQuery(into, &asQuery{})
	}
	return c.bindQuery(into)
}

// bindQuery binds the query string as a body would be. A misspelt filter is refused, not passed over.
func (c *call) bindQuery(into ...any) error {
	values, err := url.ParseQuery(c.r.URL.RawQuery)
	if err != nil {
		return problem.Field("", "The query string cannot be read: %v.", err)
	}
	// Browsers' libraries add this one to get past caches.
	delete(values, "_")
	r := input.Reader{Lexicon: func(sort string) ([]string, bool) { return systems.IDs(), sort == "system" }}
	shape, tree := &input.Shape{}, input.Object{}
	for _, part := range into {
		shape.Fields = append(shape.Fields, input.ShapeOf(part).Fields...)
	}
	var known []string
	for _, field := range shape.Fields {
		known = append(known, field.Name)
	}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		text, field := values.Get(name), shape.Field(name)
		_, notNumber := strconv.ParseInt(text, 10, 64)
		switch {
		case !utf8.ValidString(name + text):
			r.Fault("", "The query string is not UTF-8.")
		case known == nil:
			r.Fault(input.At("", name), "this route takes no query parameters, so nothing was done; %s/docs says what it takes", c.basePath)
		case field == nil && slices.Equal(known, []string{"as"}):
			r.Fault(input.At("", name), "this route takes no query parameter but as, so nothing was done; %s/docs says what it takes", c.basePath)
		case field == nil:
			r.Fault(input.At("", name), "%s", input.Unknown("query parameter", name, known))
		case len(values[name]) > 1:
			r.Fault(input.At("", name), "is repeated; give it once")
		case field.Type == "boolean" && slices.Contains([]string{"", "true", "1", "false", "0"}, strings.ToLower(text)):
			tree[name] = text != "0" && !strings.EqualFold(text, "false")
		case text == "":
		case field.Type == "integer" && notNumber != nil:
			r.Fault(input.At("", name), "must be a whole number from %d to %d, not %q", field.Min, field.Max, input.Clip(text))
		case field.Type == "integer":
			tree[name] = input.Number(text)
		default:
			tree[name] = text
		}
	}
	r.Object("", tree, into...)
	return r.Err()
}
