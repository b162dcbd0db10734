package api_test

import (
	"bytes"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"go.yaml.in/yaml/v3"

	"affray/api"
	"affray/api/apitest"
	"affray/domain/input"
)

func TestTheDocumentInTheRepositoryIsCurrent(t *testing.T) {
	t.Parallel()
	kept, err := os.ReadFile("../openapi.yaml")
	if err != nil || !bytes.Equal(kept, api.OpenAPI()) {
		t.Errorf("openapi.yaml has drifted from the code; run make openapi (%v)", err)
	}
}

func TestTheDocumentIsValid(t *testing.T) {
	t.Parallel()
	doc, err := openapi3.NewLoader().LoadFromData(api.OpenAPI())
	if err == nil {
		// It compiles a schema anew for each example; below, that is done once.
		err = doc.Validate(t.Context(), openapi3.DisableExamplesValidation())
	}
	if err != nil {
		t.Fatalf("%.2000v", err)
	}
	examples := 0
	for path, item := range doc.Paths.Map() {
		for method := range item.Operations() {
			for name, example := range apitest.Examples(method, path) {
				examples++
				if err := apitest.Fits(example, "paths", path, strings.ToLower(method), "requestBody", "content", "application/json", "schema"); err != nil {
					t.Errorf("the example %q of %s: %.600v", name, path, err)
				}
			}
		}
	}
	if examples < 100 {
		t.Errorf("there are only %d examples", examples)
	}
}

func TestRepliesThatStrayFromTheDocumentAreNoticed(t *testing.T) {
	t.Parallel()
	const me = `{"role": "player", "encounter": null, "combatants": [], "account": null, "character": null, "encounters": []}`
	if err := apitest.CheckReply("GET", "/v1/me", 200, "application/json", me); err != nil {
		t.Fatal(err)
	}
	for what, err := range map[string]error{
		"a null list":        apitest.CheckReply("GET", "/v1/me", 200, "application/json", strings.Replace(me, "[]", "null", 1)),
		"a new field":        apitest.CheckReply("GET", "/v1/me", 200, "application/json", strings.Replace(me, "{", `{"x": 1, `, 1)),
		"another status":     apitest.CheckReply("GET", "/v1/me", 201, "application/json", me),
		"another route":      apitest.CheckReply("GET", "/v1/you", 200, "application/json", me),
		"an error as a text": apitest.CheckReply("GET", "/v1/me", 404, "text/plain", "not found"),
	} {
		if err == nil {
			t.Errorf("%s passes", what)
		}
	}
}

func TestTheDocsPageNeedsNoKeyAndNoCDN(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t).As("")
	if served := s.Get("/openapi.yaml").OK().Body; served != string(api.OpenAPI()) {
		t.Error("/openapi.yaml is not the document")
	}
	links := regexp.MustCompile(`(?:src|href)="([^"]+)"`).FindAllStringSubmatch(s.Get("/docs").OK().Body, -1)
	if len(links) < 3 {
		t.Fatalf("the page has only the links %v", links)
	}
	for _, link := range links {
		if !strings.HasPrefix(link[1], "/docs/") {
			t.Fatalf("the page loads %s", link[1])
		}
		s.Get(link[1]).Is(http.StatusOK)
	}
}

func TestTheDocumentIsServedAsJSONToo(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t).As("")
	var fromYAML any
	if err := yaml.Unmarshal(api.OpenAPI(), &fromYAML); err != nil {
		t.Fatal(err)
	}
	served := s.Get("/openapi.json").OK().WantHeader("Content-Type", "application/json")
	if string(input.Encode(served.Value)) != string(input.Encode(fromYAML)) {
		t.Error("the two documents differ")
	}
	s.With("If-None-Match", served.Header.Get("ETag")).Get("/openapi.json").Is(http.StatusNotModified)
}

func TestAGeneratorHasNoNameToMakeUp(t *testing.T) {
	t.Parallel()
	doc, err := openapi3.NewLoader().LoadFromData(api.OpenAPI())
	if err != nil {
		t.Fatal(err)
	}
	var check func(path string, s *openapi3.SchemaRef, top bool)
	check = func(path string, s *openapi3.SchemaRef, top bool) {
		if s == nil || s.Ref != "" {
			return
		}
		v := s.Value
		if nullable := len(v.AnyOf) == 2 && v.AnyOf[1].Value.Type.Is("null"); v.Title != "" || !top && (v.Enum != nil || v.Properties != nil || v.AnyOf != nil && !nullable) {
			t.Errorf("%s has a title, or needs a name", path)
		}
		for name, property := range v.Properties {
			check(path+"."+name, property, false)
		}
		for _, inner := range slices.Concat(v.AnyOf, v.OneOf, openapi3.SchemaRefs{v.Items, v.AdditionalProperties.Schema}) {
			check(path+"[]", inner, false)
		}
	}
	seen := map[string]string{}
	for name, s := range doc.Components.Schemas {
		if check(name, s, true); seen[strings.ToLower(name)] != "" {
			t.Errorf("%s and %s differ only in case", name, seen[strings.ToLower(name)])
		}
		seen[strings.ToLower(name)] = name
	}
	for union, field := range map[string]string{"NewEncounter": "system", "NewCharacter": "system", "Pool": "system", "Combatant": "detail", "V5Action": "type", "LarpAction": "type"} {
		if d := doc.Components.Schemas[union].Value.Discriminator; d == nil || d.PropertyName != field {
			t.Errorf("%s is not told apart by %s", union, field)
		}
	}
}

func TestTheDocumentListsTheNamesThatRepliesUse(t *testing.T) {
	t.Parallel()
	for component, values := range map[string][2]string{
		"ErrorCode":       {`"no_vitae"`, `"no_*"`},
		"EventType":       {`"combatant_added"`, `"dance"`},
		"CombatantStatus": {`"torpor"`, `"ended"`},
		"Resources":       {`{"hunger": 1, "willpower": 2}`, `{"hunger": "1"}`},
		"CombatantPatch":  {`{"external_id": null, "traits": {"brawl": 2}}`, `{"traits": {"brwl": 2}}`},
		"StreamFrame":     {"", `{"id": "1", "data": {}}`},
	} {
		if values[0] == "" {
			s := apitest.Start(t)
			values[0] = `{"id": "1", "data": ` + openStream(t, s.Client, s.Encounter(alley)+"/stream").next().String() + `}`
		}
		if good, bad := apitest.Fits(values[0], "components", "schemas", component), apitest.Fits(values[1], "components", "schemas", component); good != nil || bad == nil {
			t.Errorf("%s takes %s, or refuses %.200s: %.500v", component, values[1], values[0], good)
		}
	}
}
