package api

import (
	"bytes"
	"net/http"
	"regexp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"affray/domain/input"
	"affray/domain/systems"
)

type schema = input.Schema

// OpenAPI writes the API's description from the route table, the types of its replies and the systems' declarations.
func OpenAPI() []byte { return openAPIUnder("") }

func openAPIUnder(basePath string) []byte {
	var servers []schema
	if basePath != "" {
		servers = []schema{{"url": basePath}}
	}
	c := &components{schemas: schema{}, examples: map[string]schema{}}
	c.addSupplements()
	c.addRequests()
	c.addReplies()
	c.addCharacters()
	paths := schema{}
	for _, rt := range routes() {
		if paths[rt.path] == nil {
			paths[rt.path] = schema{}
		}
		paths[rt.path].(schema)[strings.ToLower(rt.method)] = c.operation(rt)
	}
	doc := struct {
		OpenAPI    string   `yaml:"openapi"`
		Info       schema   `yaml:"info"`
		Servers    []schema `yaml:"servers,omitempty"`
		Security   []schema `yaml:"security"`
		Paths      schema   `yaml:"paths"`
		Components schema   `yaml:"components"`
	}{
		"3.1.0",
		schema{"title": "Affray", "version": "1", "description": "A combat referee for five World of Darkness rule systems. " +
			"Replies may gain fields and enum values. A body is read as JSON whatever its Content-Type, and listed names ignore case, spaces and hyphens."},
		servers,
		[]schema{{"bearer": []string{}}},
		paths,
		schema{
			"schemas":         c.schemas,
			"parameters":      schema{"As": queryParameters(&asQuery{})[0]},
			"securitySchemes": schema{"bearer": schema{"type": "http", "scheme": "bearer", "description": "An API key, or a token of one encounter."}},
			"responses": schema{"Problem": schema{
				"description": "400 malformed JSON; 401; 403; 404; 409 a refusal by the rules; 412 stale version; 413 too large; 422 invalid; 429; 503 the database is away.",
				"content":     schema{problemType: schema{"schema": c.replySchema(Problem{})}},
			}},
		},
	}
	out := bytes.NewBufferString("# Written by `make openapi` from the code. Do not edit.\n")
	encoder := yaml.NewEncoder(out)
	encoder.SetIndent(2)
	if err := encoder.Encode(doc); err != nil {
		panic(err)
	}
	return out.Bytes()
}

var (
	pathParameter = regexp.MustCompile(`\{(\w+)\}`)
	accessWords   = map[access]string{
		keyOnly: "Needs an API key.", storytellers: "For the Storyteller.", signedIn: "Takes an API key or a token.", public: "Needs no key.",
		admins:       "Needs the server's AFFRAY_ADMIN_KEY, and is 404 where that is not set.",
		ownCharacter: "Needs an API key or the character's own token.",
		monitors:     "Needs the server's AFFRAY_METRICS_KEY, or an API key where that is not set.",
	}
)

func (c *components) operation(rt *route) schema {
	op := schema{"operationId": rt.id, "tags": []string{rt.tag}, "summary": rt.summary, "description": accessWords[rt.access], "responses": c.responses(rt)}
	if rt.doc != "" {
		op["description"] = rt.doc + " " + accessWords[rt.access]
	}
	if rt.access == public {
		op["security"] = []schema{}
	}
	if parameters := parametersOf(rt); parameters != nil {
		op["parameters"] = parameters
	}
	if rt.body != "" {
		media := schema{"schema": ref(rt.body)}
		if examples := c.examples[rt.body]; examples != nil {
			media["examples"] = examples
		}
		content := schema{jsonType: media}
		for _, mediaType := range rt.bodyTypes {
			content[mediaType] = schema{}
		}
		op["requestBody"] = schema{"required": true, "content": content}
	} else if rt.spoken {
		op["requestBody"] = schema{"required": true, "content": schema{plainText: schema{"schema": schema{"type": "string"}, "example": "mara attack thug"}}}
	}
	return op
}

func queryParameters(query any) (parameters []schema) {
	writer := input.Schemas{Lexicon: func(string) ([]string, bool) { return systems.IDs(), true }}
	for _, field := range input.ShapeOf(query).Fields {
		parameters = append(parameters, described(schema{"name": field.Name, "in": "query", "schema": writer.Of(field.Shape)}, field.Doc))
	}
	return parameters
}

func parametersOf(rt *route) (parameters []schema) {
	header := func(name, doc string) {
		parameters = append(parameters, schema{"name": name, "in": "header", "description": doc, "schema": schema{"type": "string"}})
	}
	for _, match := range pathParameter.FindAllStringSubmatch(rt.path, -1) {
		parameters = append(parameters, schema{"name": match[1], "in": "path", "required": true, "schema": schema{"type": "string"}})
	}
	parameters = append(parameters, queryParameters(rt.newQuery())...)
	// On the Storyteller's routes it could only earn a 403.
	if rt.takesAs() && rt.access == signedIn {
		parameters = append(parameters, schema{"$ref": "#/components/parameters/As"})
	}
	if rt.fixed {
		header("If-None-Match", "The ETag of an earlier read.")
	}
	if rt.keyed {
		header("Idempotency-Key", "A retry with the same key, route and body gets the first reply again, for at least 24 hours.")
	}
	if rt.versioned && rt.method == http.MethodGet {
		header("If-None-Match", "The ETag of an earlier read with the same credential, query and Accept.")
	} else if rt.versioned {
		header("If-Match", "Go ahead only if the version is still this ETag's.")
	}
	if rt.endless {
		header("Last-Event-ID", "The seq of the last event that arrived.")
	}
	return parameters
}

func (c *components) responses(rt *route) schema {
	content := schema{}
	if rt.reply != nil {
		content[jsonType] = schema{"schema": c.replySchema(rt.reply)}
	}
	for _, mediaType := range rt.also {
		content[mediaType] = schema{}
	}
	success := schema{"description": http.StatusText(rt.success())}
	if len(content) > 0 {
		success["content"] = content
	}
	headers := schema{}
	header := func(has bool, name, doc string) {
		if has {
			headers[name] = schema{"description": doc, "schema": schema{"type": "string"}}
			success["headers"] = headers
		}
	}
	header(rt.versioned, "ETag", "The version. On a read with a token, with as, or as text, a hyphen and a suffix follow it.")
	header(rt.fixed, "ETag", "It changes only with the server's version.")
	header(rt.status == http.StatusCreated, "Location", "What was made.")
	header(rt.keyed, "Idempotent-Replayed", "true on the reply to a retry.")
	responses := schema{strconv.Itoa(rt.success()): success, "default": schema{"$ref": "#/components/responses/Problem"}}
	if rt.spoken {
		responses["default"] = schema{"description": "A refusal", "content": schema{problemType: schema{"schema": c.replySchema(Problem{})}, plainText: schema{}}}
	}
	if rt.dryRuns {
		responses["200"] = schema{"description": "A dry run, or an update that adds nobody", "content": content}
	}
	if rt.fixed || rt.versioned && rt.method == http.MethodGet {
		responses["304"] = schema{"description": "Not Modified"}
	}
	return responses
}

func ref(name string) schema { return schema{"$ref": "#/components/schemas/" + name} }

func described(s schema, doc string) schema {
	if doc != "" {
		s["description"] = doc
	}
	return s
}
