package api

import (
	"context"
	"errors"
	"net/http"

	"affray/domain/input"
	"affray/domain/problem"
)

// Problem is an error on the wire (RFC 9457).
type Problem struct {
	Type   string          `json:"type"`
	Title  string          `json:"title"`
	Status int             `json:"status"`
	Code   string          `json:"code" schema:"ErrorCode"`
	Detail string          `json:"detail" doc:"What went wrong and what to do, for people."`
	Errors []problem.Fault `json:"errors" doc:"Every bad field."`
	Extra  map[string]any  `json:",embed"`
}

var statuses = map[problem.Kind]int{
	problem.Malformed:    http.StatusBadRequest,
	problem.Unauthorized: http.StatusUnauthorized,
	problem.Forbidden:    http.StatusForbidden,
	problem.NotFound:     http.StatusNotFound,
	problem.Refused:      http.StatusConflict,
	problem.Stale:        http.StatusPreconditionFailed,
	problem.TooLarge:     http.StatusRequestEntityTooLarge,
	problem.Invalid:      http.StatusUnprocessableEntity,
	problem.RateLimited:  http.StatusTooManyRequests,
	problem.Unavailable:  http.StatusServiceUnavailable,
}

// callerGone is the status that the log and the metrics give a request whose caller hung up, as nginx does.
const callerGone = 499

// fail answers with an error. Only a problem.Error is shown; anything else is logged.
func (s *server) fail(w http.ResponseWriter, r *http.Request, err error) {
	p, ok := errors.AsType[*problem.Error](err)
	switch {
	case ok:
		writeProblem(w, statuses[p.Kind], p)
	case errors.Is(err, context.Canceled) && r.Context().Err() != nil:
		w.WriteHeader(callerGone)
	default:
		id := w.Header().Get(requestIDHeader)
		s.log.Error("request failed", "request_id", id, "error", err)
		writeProblem(w, http.StatusInternalServerError, &problem.Error{
			Code: "internal", Detail: "Something went wrong in the server. Its log has the cause, under the request id " + id + ".",
		})
	}
}

func writeProblem(w http.ResponseWriter, status int, p *problem.Error) {
	setProblemHeaders(w.Header(), status)
	body := Problem{Type: "about:blank", Title: http.StatusText(status), Status: status, Code: p.Code, Detail: p.Detail, Errors: p.Faults, Extra: p.Extra}
	send(w, status, problemType, append(input.Encode(body), '\n'))
}

func writeProblemLine(w http.ResponseWriter, p *problem.Error) {
	setProblemHeaders(w.Header(), statuses[p.Kind])
	send(w, statuses[p.Kind], plainText, []byte(p.Line()+"\n"))
}

func setProblemHeaders(header http.Header, status int) {
	switch {
	case status == http.StatusUnauthorized:
		header.Set("WWW-Authenticate", `Bearer realm="affray"`)
	case (status == http.StatusTooManyRequests || status == http.StatusServiceUnavailable) && header.Get("Retry-After") == "":
		header.Set("Retry-After", "1")
	}
	header.Del("ETag")
}
