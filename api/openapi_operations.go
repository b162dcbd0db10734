package api

import (
	"fmt"
	"net/http"
	"reflect"
	"regexp"
	"strconv"
	"strings"

	"affray/domain/input"
)

var (
	pathParameter = regexp.MustCompile(`\{(\w+)\}`)
	accessWords   = map[access]string{
		keyOnly: "Needs an API key.", storytellers: "For the Storyteller.", signedIn: "Takes an API key or a token.", public: "Needs no key.",
		admins:       "Needs the server's AFFRAY_ADMIN_KEY, and is 404 where that is not set.",
		ownCharacter: "Needs an API key or the character's own token.",
		monitors:     "Needs the server's AFFRAY_METRICS_KEY, or an API key where that is not set.",
	}
)

func (c *components) paths() schema {
	uses := map[string]int{}
	for _, rt := range routes() {
		for _, parameter := range parametersOf(rt) {
			uses[string(input.Encode(parameter))]++
		}
	}
	paths := schema{}
	for _, rt := range routes() {
		operation, parameters := c.operation(rt), parametersOf(rt)
		for i, parameter := range parameters {
			if uses[string(input.Encode(parameter))] > 1 {
				parameters[i] = c.shared(parameter)
			}
			operation["parameters"] = parameters
		}
		if paths[rt.path] == nil {
			paths[rt.path] = schema{}
		}
		paths[rt.path].(schema)[strings.ToLower(rt.method)] = operation
	}
	return paths
}

// shared makes a component of a parameter, unless another of its name is one already.
func (c *components) shared(parameter schema) schema {
	// Some generators have one set of names for parameters and schemas.
	name := camel(strings.ReplaceAll(parameter["name"].(string), "-", "_")) + camel(parameter["in"].(string))
	if c.parameters[name] != nil && !reflect.DeepEqual(c.parameters[name], parameter) {
		return parameter
	}
	c.parameters[name] = parameter
	return schema{"$ref": "#/components/parameters/" + name}
}

func (c *components) operation(rt *route) schema {
	op := schema{"operationId": rt.id, "tags": []string{rt.tag}, "summary": rt.summary, "description": accessWords[rt.access], "responses": c.responses(rt)}
	if rt.doc != "" {
		op["description"] = rt.doc + " " + accessWords[rt.access]
	}
	if rt.access == public {
		op["security"] = []schema{}
	}
	if rt.body != "" {
		media := schema{"schema": ref(rt.body)}
		if examples := c.examples[rt.body]; examples != nil {
			media["examples"] = examples
		}
		content := schema{jsonType: media}
		for _, mediaType := range rt.bodyTypes {
			content[mediaType] = schema{"schema": c.rawSchema(mediaType)}
		}
		op["requestBody"] = schema{"required": true, "content": content}
	} else if rt.spoken {
		op["requestBody"] = schema{"required": true, "content": schema{plainText: schema{"schema": schema{"type": "string"}, "example": "mara attack thug"}}}
	}
	return op
}

func queryParameters(query any) (parameters []schema) {
	for _, field := range input.ShapeOf(query).Fields {
		s := input.Schemas{}.Of(field.Shape)
		if field.Of == "system" {
			s = ref("SystemId")
		}
		parameters = append(parameters, described(schema{"name": field.Name, "in": "query", "schema": s}, field.Doc))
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
		parameters = append(parameters, queryParameters(&asQuery{})...)
	}
	if rt.keyed {
		header("Idempotency-Key", "A retry with the same key, route and body gets the first reply again, for at least 24 hours.")
	}
	if rt.fixed || rt.versioned && rt.method == http.MethodGet {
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
	content, success := schema{}, schema{"description": http.StatusText(rt.success())}
	if rt.reply != nil {
		content[jsonType] = schema{"schema": c.replySchema(rt.reply)}
	}
	if rt.reply != nil && rt.also != nil {
		// Listed in content, they would make each reply a union in a generated client, which only ever asks for JSON.
		success["description"] = fmt.Sprintf("%s. Accept may ask for %s instead.", success["description"], strings.Join(rt.also, " or "))
		success["x-also"] = rt.also
	} else {
		for _, mediaType := range rt.also {
			content[mediaType] = schema{"schema": c.rawSchema(mediaType)}
		}
	}
	if len(content) > 0 {
		success["content"] = content
	}
	headers := schema{}
	header := func(has bool, name, doc string) {
		if has {
			c.headers[name] = schema{"description": doc, "schema": schema{"type": "string"}}
			headers[name] = schema{"$ref": "#/components/headers/" + name}
			success["headers"] = headers
		}
	}
	header(rt.versioned || rt.fixed, "ETag", "Of an encounter, a character or a supplement: its version, and on a read that is not an API key's JSON, a hyphen and a suffix. "+
		"Of a fixed document or the available actions: a digest.")
	header(rt.status == http.StatusCreated, "Location", "What was made.")
	header(rt.keyed, "Idempotent-Replayed", "true on the reply to a retry.")
	responses := schema{strconv.Itoa(rt.success()): success, "default": schema{"$ref": "#/components/responses/Failure"}}
	if rt.spoken {
		responses["default"] = schema{"description": "A refusal", "content": schema{problemType: schema{"schema": c.replySchema(Problem{})}, plainText: schema{"schema": c.rawSchema(plainText)}}}
	}
	if rt.dryRuns {
		responses["200"] = schema{"description": "A dry run, or an update that adds nobody", "content": content}
	}
	if rt.fixed || rt.versioned && rt.method == http.MethodGet {
		responses["304"] = schema{"description": "Not Modified"}
	}
	return responses
}

// rawSchema describes a body that is not of one of the API's own types.
func (c *components) rawSchema(mediaType string) schema {
	file := schema{"type": "string", "format": "binary"}
	switch mediaType {
	case eventStream:
		return c.add("StreamFrame", schema{
			"type": "object", "description": "One server-sent event, which has no name.", "required": []string{"id", "data"},
			"properties": schema{"id": schema{"type": "string", "description": "The event's seq."}, "data": described(ref("Event"), "As JSON, on one line.")},
		})
	case formType:
		return c.add("FileForm", schema{"type": "object", "properties": schema{"file": file}, "required": []string{"file"}})
	case workbookType:
		return file
	case jsonType:
		return schema{"type": "object", "additionalProperties": true}
	}
	return schema{"type": "string"}
}
