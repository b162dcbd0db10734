package api

import (
	"bytes"
	"cmp"

	"go.yaml.in/yaml/v3"

	"affray/domain/input"
)

type schema = input.Schema

// OpenAPI writes the API's description from the route table, the types of its replies and the systems' declarations.
func OpenAPI() []byte { return describeAPI("").yaml() }

// openAPI is the document, in the order in which people read it.
type openAPI struct {
	OpenAPI    string   `json:"openapi" yaml:"openapi"`
	Info       schema   `json:"info" yaml:"info"`
	Servers    []schema `json:"servers" yaml:"servers"`
	Security   []schema `json:"security" yaml:"security"`
	Paths      schema   `json:"paths" yaml:"paths"`
	Components schema   `json:"components" yaml:"components"`
}

func describeAPI(basePath string) *openAPI {
	c := &components{schemas: schema{}, parameters: schema{}, headers: schema{}, examples: map[string]schema{}}
	c.addNames()
	c.addSupplements()
	c.addRequests()
	c.addReplies()
	c.addCharacters()
	paths := c.paths()
	problem := c.replySchema(Problem{})
	c.mergeActions()
	c.discriminate()
	c.hoist()
	return &openAPI{
		OpenAPI: "3.1.0",
		Info: schema{"title": "Affray", "version": "1", "description": "A combat referee for five World of Darkness rule systems. " +
			"Replies may gain fields and enum values. A body is read as JSON whatever its Content-Type, and listed names ignore case, spaces and hyphens."},
		Servers:  []schema{{"url": cmp.Or(basePath, "/")}},
		Security: []schema{{"bearer": []string{}}},
		Paths:    paths,
		Components: schema{
			"schemas": c.schemas, "parameters": c.parameters, "headers": c.headers,
			"securitySchemes": schema{"bearer": schema{"type": "http", "scheme": "bearer", "description": "An API key, or a token of one encounter."}},
			"responses": schema{"Failure": schema{
				"description": "400 malformed JSON; 401; 403; 404; 409 a refusal by the rules; 412 stale version; 413 too large; 422 invalid; 429; 503 the database is away.",
				"content":     schema{problemType: schema{"schema": problem}},
			}},
		},
	}
}

func (doc *openAPI) yaml() []byte {
	var tree yaml.Node
	out := bytes.NewBufferString("# Written by `make openapi` from the code. Do not edit.\n")
	encoder := yaml.NewEncoder(out)
	encoder.SetIndent(2)
	err := tree.Encode(doc)
	if fold(&tree); err == nil {
		err = encoder.Encode(&tree)
	}
	if err != nil {
		panic(err)
	}
	return out.Bytes()
}

// longestLine is about how much of a map is put on one line.
const longestLine = 160

// fold puts each small map and each list of names on one line, and returns about how long a node would be on one.
func fold(node *yaml.Node) (length int) {
	length = len(node.Value) + len(", ")
	names := node.Kind == yaml.SequenceNode
	for _, child := range node.Content {
		length, names = length+fold(child), names && child.Kind == yaml.ScalarNode
	}
	if node.Kind != yaml.ScalarNode && (names || length <= longestLine) {
		node.Style = yaml.FlowStyle
	}
	return length
}

func ref(name string) schema { return schema{"$ref": "#/components/schemas/" + name} }

func described(s schema, doc string) schema {
	if doc != "" {
		s["description"] = doc
	}
	return s
}
