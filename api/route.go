package api

import (
	"errors"
	"net/http"

	"affray/domain/narrate"
	"affray/domain/problem"
	"affray/domain/service"
)

// access says who may call a route. Its zero value is the strictest, so a route that forgets to say is closed.
type access int

const (
	// keyOnly needs an API key.
	keyOnly access = iota
	// ownCharacter needs an API key or the character's own token.
	ownCharacter
	// storytellers needs an API key or the encounter's Storyteller token.
	storytellers
	// signedIn needs any key or token; on an encounter's routes, one that opens it.
	signedIn
	public
	// monitors needs the metrics key, or any API key where that is not set.
	monitors
	// admins needs the admin key. Where that is not set, there is no such route.
	admins
)

// route declares an endpoint once, for the router and for the OpenAPI document.
type route struct {
	method, path string
	// id is the operationId, which generated clients are named after.
	id, tag, summary, doc string
	access                access
	// query points to a struct of the query's parameters. Any other is refused.
	query any
	// anyQuery lets all parameters by, on a route for monitors and tools that no parameter could make harmful.
	anyQuery bool
	// body names the component of the request's body; "" is none.
	body string
	// bodyTypes lists the media types of a body that is not only JSON.
	bodyTypes []string
	// large allows a body of the size of an import.
	large bool
	// status is that of success; 0 is 200.
	status int
	// dryRuns marks a route that answers 200 instead when it is asked to store nothing.
	dryRuns bool
	// reply is a value of the reply's type, or the name of a component; nil is no JSON.
	reply any
	// also lists other media types of the reply.
	also []string
	// keyed routes honour Idempotency-Key; versioned ones If-Match, or If-None-Match on a GET.
	keyed, versioned bool
	// spoken marks a route whose body is a line of text, and which words a refusal as one for a caller who asks for text.
	spoken bool
	// fixed marks a document that changes only with the program, and has an ETag.
	fixed bool
	// endless marks a stream. It also takes a token in the query, since an EventSource sets no header.
	endless bool
	// rechecks marks a route whose use case checks the credential itself, in the statement that commits.
	rechecks bool
	handle   func(*call) error
}

func (s *server) serve(rt *route) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		c := &call{server: s, route: rt, w: w, r: r}
		defer c.release()
		var err error
		if rt.access != public {
			// A browser may be shared, and a proxy may not heed Vary.
			w.Header().Set("Cache-Control", "no-store")
			err = c.enter()
		}
		if err == nil {
			err = c.unlessRevoked(c.vetQuery())
		}
		if err == nil {
			err = rt.handle(c)
		}
		if p, refused := errors.AsType[*problem.Error](err); refused && rt.spoken && c.wants(plainText) {
			writeProblemLine(w, p)
		} else if err != nil {
			s.fail(w, r, err)
		}
	})
}

// enter takes room only for a caller who is let in, so that strangers cannot use it up.
func (c *call) enter() (err error) {
	if key := c.operatorKeys[c.route.access]; key != nil {
		return c.enterAsOperator(key)
	}
	if c.caller, err = c.authenticate(c.w, c.r, c.route); err != nil {
		return err
	}
	if err := c.enterAsCharacter(); err != nil {
		return c.unlessRevoked(err)
	}
	if err := c.route.admit(c.caller, c.id()); err != nil {
		return err
	}
	if err := c.acquireSlot(); err != nil {
		return err
	}
	return c.unlessRevoked(c.actAs())
}

// unlessRevoked is for an error that comes before a route's use case. Where that is what checks
// the credential, nothing has checked a remembered one yet, and a revoked one is told only that.
func (c *call) unlessRevoked(err error) error {
	if err != nil && c.route.rechecks {
		if _, authErr := c.service.Authenticate(c.ctx(), c.caller.Hash); problem.Code(authErr) == "unauthorized" {
			return authErr
		}
	}
	return err
}

func (rt *route) admit(caller *service.Caller, encounter string) error {
	switch {
	case rt.rechecks:
		return nil
	case encounter != "" && !caller.Opens(encounter):
		return problem.Missing("encounter")
	case (rt.access == keyOnly || rt.access == monitors) && caller.Encounter != "":
		return problem.Forbid("This needs an API key; a token opens only its own encounter.")
	case rt.access == ownCharacter && caller.Encounter != "" && caller.Character == "":
		return problem.Forbid("This needs an API key, or the character's own token.")
	case rt.access == storytellers && caller.Role != narrate.Storyteller:
		return problem.Forbid("Only the Storyteller may do this.")
	}
	return nil
}
