package api

import (
	"context"
	"crypto/sha256"
	"net/http"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/go-chi/chi/v5"

	"affray/domain/input"
	"affray/domain/problem"
	"affray/domain/service"
)

// call is one request on its way through a handler.
type call struct {
	*server
	route  *route
	w      http.ResponseWriter
	r      *http.Request
	caller *service.Caller

	// held is the room that the request has taken, until it is answered.
	held []reservation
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
		body, err = c.object()
	} else if c.r.ContentLength != 0 {
		err = c.refuseBody()
	}
	if err != nil {
		return nil, nil, err
	}
	// As parsed, so that a retry that orders or spaces its keys otherwise is still the same request.
	w, err = c.terms(func() []byte { return input.Encode(body) })
	return w, body, err
}

// refuseBody keeps a DELETE from going ahead in spite of what its body asks. It lets by what libraries send for no body.
func (c *call) refuseBody() error {
	raw, err := c.body()
	if text := strings.TrimSpace(string(raw)); err == nil && text != "" && text != "{}" && text != "null" {
		return problem.Field("", "This route takes no body, so nothing was done; send the request without one.")
	}
	return err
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
