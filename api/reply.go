package api

import (
	"mime"
	"net/http"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"affray/domain/input"
	"affray/domain/service"
)

// The media types of replies.
const (
	jsonType    = "application/json"
	problemType = "application/problem+json"
	plainText   = "text/plain"
	csvType     = "text/csv"
	yamlType    = "application/yaml"
	eventStream = "text/event-stream"
)

// wants is true if Accept puts a media type ahead of JSON. On a tie the first
// listed wins, so the "application/json, text/plain" of HTTP libraries gets JSON.
func (c *call) wants(mediaType string) bool {
	accept := strings.ToLower(strings.Join(c.r.Header.Values("Accept"), ","))
	if !strings.Contains(accept, mediaType) {
		return false
	}
	best, bestQ := "", 0.0
	for part := range strings.SplitSeq(accept, ",") {
		name, params, _ := mime.ParseMediaType(part) // One that cannot be read matches nothing.
		q, err := strconv.ParseFloat(params["q"], 64)
		if err != nil {
			q = 1
		}
		if (name == mediaType || name == jsonType) && q > bestQ {
			best, bestQ = name, q
		}
	}
	return best == mediaType
}

func send(w http.ResponseWriter, status int, mediaType string, body []byte) {
	if strings.HasPrefix(mediaType, "text/") {
		mediaType += "; charset=utf-8"
	}
	w.Header().Set("Content-Type", mediaType)
	w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	w.WriteHeader(status)
	_, _ = w.Write(body) // A caller who has gone cannot be told so.
}

func (rt *route) success() int {
	if rt.status == 0 {
		return http.StatusOK
	}
	return rt.status
}

// json answers with a value, on a line of its own for a terminal's sake.
func (c *call) json(value any) error {
	encoded, ready := value.(jsontext.Value)
	if !ready {
		encoded = input.Encode(value)
	}
	send(c.w, c.route.success(), jsonType, append(encoded, '\n'))
	return nil
}

func (c *call) text(text string) error {
	send(c.w, c.route.success(), plainText, []byte(text))
	return nil
}

// mark sets the headers that tell of a write.
func (c *call) mark(result *service.Result) {
	if result.Version > 0 {
		c.tag(strconv.FormatInt(result.Version, 10))
	}
	if result.Replayed {
		c.w.Header().Set("Idempotent-Replayed", "true")
	}
}

// done answers a write.
func (c *call) done(result *service.Result, err error) error {
	if err != nil {
		return err
	}
	c.mark(result)
	switch {
	case result.Event != nil && c.wants(plainText):
		played, err := c.service.Played(c.ctx(), c.caller, result.Resource, result.Event)
		if err != nil {
			return err
		}
		var text strings.Builder
		for _, event := range played {
			text.WriteString(eventText(event))
		}
		return c.text(text.String())
	case result.Event != nil:
		return c.json(result.Event)
	case result.Body != nil:
		return c.json(result.Body)
	}
	c.w.WriteHeader(http.StatusNoContent)
	return nil
}
