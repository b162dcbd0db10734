package api

import (
	"context"
	"crypto/sha256"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/go-chi/chi/v5"

	"affray/domain/input"
	"affray/domain/problem"
	"affray/domain/service"
	"affray/domain/systems"
)

// call is one request on its way through a handler.
type call struct {
	*server
	route  *route
	w      http.ResponseWriter
	r      *http.Request
	caller *service.Caller

	// held is the room that the request has taken, until it is answered.
	held []share
}

func (c *call) ctx() context.Context { return c.r.Context() }

// id is the encounter's, or "" on a route that is not an encounter's.
func (c *call) id() string { return strings.ToLower(c.param("id")) }

func (c *call) param(name string) string { return chi.URLParam(c.r, name) }

// allow gives the request so much longer than the server's own time-outs do.
func (c *call) allow(longer time.Duration) {
	control := http.NewResponseController(c.w)
	// These fail only where there are no deadlines to move.
	_ = control.SetReadDeadline(time.Now().Add(longer))
	_ = control.SetWriteDeadline(time.Now().Add(longer))
}

// object reads a body that is a JSON object.
func (c *call) object() (input.Object, error) {
	raw, err := c.body()
	if err != nil {
		return nil, err
	}
	return input.ParseObject(raw)
}

// write reads the body, if the route has one, and the terms of a write.
func (c *call) write() (w *service.Write, body input.Object, err error) {
	if c.route.body != "" {
		if body, err = c.object(); err != nil {
			return nil, nil, err
		}
	}
	// As parsed, so that a retry that orders or spaces its keys otherwise is still the same request.
	w, err = c.terms(func() []byte { return input.Encode(body) })
	return w, body, err
}

// terms reads Idempotency-Key and If-Match. Content is what stands for the body, if there is a key.
func (c *call) terms(content func() []byte) (*service.Write, error) {
	w := &service.Write{Caller: c.caller, Key: c.r.Header.Get("Idempotency-Key")}
	if len(w.Key) > 255 || !utf8.ValidString(w.Key) {
		return nil, problem.Field("Idempotency-Key", "must be text of up to 255 bytes, such as a UUID")
	}
	if w.Key != "" {
		hash := sha256.New()
		hash.Write([]byte(c.r.Method + " " + routePath(c.r) + "?" + c.r.URL.RawQuery + "\n"))
		hash.Write(content())
		w.Fingerprint = hash.Sum(nil)
	}
	w.IfMatch = c.ifMatch()
	return w, nil
}

// query binds the query string as a body would be. A misspelt filter is refused, not passed over.
func (c *call) query(into any) error {
	values, err := url.ParseQuery(c.r.URL.RawQuery)
	if err != nil {
		return problem.Field("", "The query string cannot be read: %v.", err)
	}
	// Browsers' libraries add this one to get past caches.
	delete(values, "_")
	r := input.Reader{Lexicon: func(sort string) ([]string, bool) { return systems.IDs(), sort == "system" }}
	shape, tree := input.ShapeOf(into), input.Object{}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		text, field := values.Get(name), shape.Field(name)
		_, notNumber := strconv.ParseInt(text, 10, 64)
		switch {
		case len(values[name]) > 1:
			r.Fault(input.At("", name), "is repeated; give it once")
		case !utf8.ValidString(name + text):
			r.Fault("", "The query string is not UTF-8.")
		case field != nil && field.Type == "boolean" && slices.Contains([]string{"", "true", "1", "false", "0"}, strings.ToLower(text)):
			tree[name] = text != "0" && !strings.EqualFold(text, "false")
		case field != nil && text == "":
		case field != nil && field.Type == "integer" && notNumber != nil:
			r.Fault(input.At("", name), "must be a whole number from %d to %d, not %q", field.Min, field.Max, input.Clip(text))
		case field != nil && field.Type == "integer":
			tree[name] = input.Number(text)
		default:
			tree[name] = text
		}
	}
	r.Object("", tree, into)
	return r.Err()
}
