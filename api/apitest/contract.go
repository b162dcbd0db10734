package apitest

import (
	"bytes"
	"errors"
	"fmt"
	"mime"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/go-chi/chi/v5"
	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v3"

	"affray/api"
	"affray/domain/input"
)

// contract is the OpenAPI document, ready to hold replies to. Its schemas are
// compiled once each; kin-openapi would compile one for every reply.
type contract struct {
	doc      map[string]any
	routes   *chi.Mux
	mu       sync.Mutex
	compiler *jsonschema.Compiler
}

const documentURL = "mem:///openapi.json"

var theContract = sync.OnceValue(func() *contract {
	var doc map[string]any
	if err := yaml.Unmarshal(api.OpenAPI(), &doc); err != nil {
		panic(err)
	}
	// Stricter than it is published: a reply may gain fields in a later version, but not before the document has them.
	for _, component := range dig(doc, "components", "schemas") {
		if s := component.(map[string]any); s["properties"] != nil && s["additionalProperties"] == nil {
			s["additionalProperties"] = false
		}
	}
	c := &contract{doc: doc, routes: chi.NewMux(), compiler: jsonschema.NewCompiler()}
	c.compiler.AssertFormat()
	if err := c.compiler.AddResource(documentURL, doc); err != nil {
		panic(err)
	}
	for path := range dig(doc, "paths") {
		for method := range dig(doc, "paths", path) {
			c.routes.Method(strings.ToUpper(method), path, http.NotFoundHandler())
		}
	}
	return c
})

func dig(object map[string]any, keys ...string) map[string]any {
	for _, key := range keys {
		object, _ = object[key].(map[string]any)
	}
	return object
}

// Fits holds JSON to the schema at some keys of the OpenAPI document.
func Fits(body string, keys ...string) error {
	c, pointer := theContract(), ""
	for _, key := range keys {
		pointer += "/" + url.PathEscape(strings.ReplaceAll(key, "/", "~1"))
	}
	c.mu.Lock()
	schema, err := c.compiler.Compile(documentURL + "#" + pointer)
	c.mu.Unlock()
	if err != nil {
		return err
	}
	value, err := jsonschema.UnmarshalJSON(bytes.NewReader([]byte(body)))
	if err != nil {
		return err
	}
	return schema.Validate(value)
}

// Examples lists the examples of an operation's body, by name, as JSON.
func Examples(method, path string) map[string]string {
	examples := map[string]string{}
	for name, example := range dig(theContract().doc, "paths", path, strings.ToLower(method), "requestBody", "content", "application/json", "examples") {
		examples[name] = string(input.Encode(example.(map[string]any)["value"]))
	}
	return examples
}

// CheckReply holds a reply's status, media type and body to the OpenAPI document.
func CheckReply(method, path string, status int, contentType, body string) error {
	c := theContract()
	pattern := c.routes.Find(chi.NewRouteContext(), method, strings.TrimSuffix(path, "/"))
	keys := []string{"paths", pattern, strings.ToLower(method), "responses", strconv.Itoa(status)}
	switch {
	case method == http.MethodOptions || method == http.MethodHead, status < 400 && pattern == "" && !strings.HasPrefix(path, "/v1/"):
		// Preflights and pages are not operations.
		return nil
	case status >= 400 && (pattern != "" || strings.HasPrefix(path, "/v1/")):
		// An operation has its own refusals only where they may be text.
		if keys[len(keys)-1] = "default"; dig(c.doc, keys...)["content"] == nil {
			keys = []string{"components", "responses", "Failure"}
		}
	case status >= 400:
		return nil
	}
	response := dig(c.doc, keys...)
	mediaType, _, _ := mime.ParseMediaType(contentType) // One that cannot be read is not in the document either.
	also, _ := response["x-also"].([]any)
	switch media := dig(response, "content", mediaType); {
	case response == nil:
		return errors.New("the document has no such operation or status")
	case response["content"] == nil && body == "", slices.Contains(also, any(mediaType)):
		return nil
	case media == nil:
		return fmt.Errorf("the document has no reply of the type %q", contentType)
	case !strings.HasSuffix(mediaType, "json"):
		return nil
	}
	return Fits(body, append(keys, "content", mediaType, "schema")...)
}
