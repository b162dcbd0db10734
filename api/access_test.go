package api_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/go-chi/chi/v5"

	"affray/api/apitest"
)

// allowed is the least that a route asks of a caller.
type allowed int

const (
	anyone allowed = iota
	anyCredential
	// anyKey is for what every account has one of.
	anyKey
	// ownKey is for what belongs to one account and is closed to its tokens.
	ownKey
	// ownCharacter is ownKey, but for the character's own token.
	ownCharacter
	atTheTable
	marasPlayer
	storyteller
)

// expectations has every route. The body is one that the route accepts from those whom it allows.
var expectations = map[string]struct {
	allowed
	body string
}{
	"GET /healthz":      {anyone, ""},
	"GET /readyz":       {anyone, ""},
	"GET /openapi.yaml": {anyone, ""},
	"GET /openapi.json": {anyone, ""},
	"GET /metrics":      {anyKey, ""},

	"GET /v1/me":                      {anyCredential, ""},
	"GET /v1/systems":                 {anyCredential, ""},
	"GET /v1/systems/{system}":        {anyCredential, ""},
	"GET /v1/systems/{system}/powers": {anyCredential, ""},
	"POST /v1/rolls":                  {anyCredential, `{"system": "nwod", "pool": 3}`},
	"POST /v1/odds":                   {anyCredential, `{"system": "nwod", "pool": 3}`},

	"GET /v1/encounters":         {anyKey, ""},
	"POST /v1/encounters":        {anyKey, `{"system": "nwod"}`},
	"POST /v1/encounters/import": {anyKey, "{file}"},
	"GET /v1/encounters/{id}":    {atTheTable, ""},
	"PATCH /v1/encounters/{id}":  {storyteller, `{"name": "Roof"}`},
	"DELETE /v1/encounters/{id}": {ownKey, ""},

	"GET /v1/encounters/{id}/combatants":               {atTheTable, ""},
	"POST /v1/encounters/{id}/combatants":              {storyteller, `{"name": "Guard"}`},
	"GET /v1/encounters/{id}/combatants/{cid}":         {atTheTable, ""},
	"PATCH /v1/encounters/{id}/combatants/{cid}":       {marasPlayer, `{"control": {"ask": ["*"]}}`},
	"DELETE /v1/encounters/{id}/combatants/{cid}":      {storyteller, ""},
	"GET /v1/encounters/{id}/combatants/{cid}/update":  {atTheTable, ""},
	"GET /v1/encounters/{id}/combatants/{cid}/actions": {marasPlayer, ""},
	"POST /v1/encounters/{id}/actions":                 {marasPlayer, `{"type": "end_turn", "actor": "mara"}`},
	"GET /v1/encounters/{id}/events":                   {atTheTable, ""},
	"GET /v1/encounters/{id}/stream":                   {atTheTable, ""},
	"GET /v1/encounters/{id}/damage-log":               {atTheTable, ""},
	"POST /v1/encounters/{id}/lines":                   {marasPlayer, "mara next"},
	"GET /v1/encounters/{id}/completions":              {atTheTable, ""},
	"POST /v1/encounters/{id}/preview":                 {storyteller, `{"type": "attack", "target": "thug-1"}`},
	"POST /v1/encounters/{id}/simulations":             {storyteller, `{"runs": 1}`},
	"GET /v1/encounters/{id}/export":                   {storyteller, ""},
	"GET /v1/encounters/{id}/tokens":                   {storyteller, ""},
	"POST /v1/encounters/{id}/tokens":                  {storyteller, `{"role": "spectator"}`},
	"DELETE /v1/encounters/{id}/tokens/{tid}":          {storyteller, ""},

	"GET /v1/supplements":                 {anyKey, ""},
	"POST /v1/supplements":                {anyKey, `{"system": "nwod", "name": "More {unique}"}`},
	"GET /v1/supplements/{supplement}":    {ownKey, ""},
	"PUT /v1/supplements/{supplement}":    {ownKey, `{"name": "Renamed {unique}"}`},
	"DELETE /v1/supplements/{supplement}": {ownKey, ""},
	"GET /v1/characters":                  {anyKey, ""},
	"POST /v1/characters":                 {anyKey, `{"system": "nwod", "name": "Ilse"}`},
	"POST /v1/characters/import":          {anyKey, `{"system": "nwod", "name": "Ilse"}`},
	"GET /v1/characters/{character}":      {ownCharacter, ""},
	"PATCH /v1/characters/{character}":    {ownKey, `{"name": "Otto"}`},
	"DELETE /v1/characters/{character}":   {ownKey, ""},

	"POST /v1/characters/actions":                    {anyKey, `{"type": "pass_time", "minutes": 5, "tag": "coterie"}`},
	"POST /v1/characters/{character}/actions":        {ownKey, `{"type": "pass_time", "minutes": 5}`},
	"GET /v1/characters/{character}/tokens":          {ownKey, ""},
	"POST /v1/characters/{character}/tokens":         {ownKey, ""},
	"DELETE /v1/characters/{character}/tokens/{tid}": {ownKey, ""},
}

// scene is a fight with one of everything that a path can name, and one caller of each kind.
type scene struct {
	fight   string
	fill    *strings.Replacer
	callers map[string]apitest.Client
}

func newScene(s *apitest.Server, stranger, outsider apitest.Client) *scene {
	enrol := func(c apitest.Client) string {
		return c.Post("/v1/characters", `{"system": "nwod", "name": "Mara", "tags": ["coterie"]}`).Is(http.StatusCreated).Text("id")
	}
	character, absent := enrol(s.Client), enrol(s.Client)
	enrol(stranger)
	fight := s.Encounter(strings.Replace(alley, `"name": "Mara"`, `"character": "`+character+`"`, 1))
	s.Act(fight, `{"type": "start", "order": ["mara", "thug-1", "thug-2"]}`)
	link := s.Post("/v1/characters/"+character+"/tokens", "").Is(http.StatusCreated)
	token := func() *apitest.Reply {
		return s.Post(fight+"/tokens", `{"role": "storyteller"}`).Is(http.StatusCreated)
	}
	spare, revoked := token(), token()
	// Once it has been used, an instance remembers it.
	s.As(revoked.Text("token")).Get(fight).OK()
	s.Delete(revoked.Header.Get("Location")).Is(http.StatusNoContent)
	// No two supplements of an account have one name.
	supplement := s.Post("/v1/supplements", `{"system": "nwod", "name": "Rules of %s"}`, character).Is(http.StatusCreated).Text("id")
	return &scene{
		fight: fight,
		fill: strings.NewReplacer("/v1/characters/{character}/tokens/{tid}", link.Header.Get("Location"), "/v1/encounters/{id}", fight, "{cid}", "mara", "{tid}", spare.Text("id"), "{character}", character,
			"{supplement}", supplement, "{unique}", character, "{system}", "nwod", "{file}", s.Get(fight+"/export").Body),
		callers: map[string]apitest.Client{
			"nobody": s.As(""), "an unknown key": s.As("afk_unknown"), "a revoked token": s.As(revoked.Text("token")),
			"another account": stranger, "another encounter's token": outsider,
			"a spectator":      s.Token(fight, `{"role": "spectator"}`),
			"another player":   s.Token(fight, `{"role": "player", "combatants": ["thug-1"]}`),
			"Mara's player":    s.Token(fight, `{"role": "player", "combatants": ["mara"]}`),
			"Mara's own token": s.As(link.Text("token")), "another character's token": s.Token("/v1/characters/"+absent, ""),
			"a co-Storyteller":  s.Token(fight, `{"role": "storyteller"}`),
			"the account's key": s.Client,
		},
	}
}

// callers are in the order of what they may do, so those who are turned away come first.
var callers = []string{
	"nobody", "an unknown key", "a revoked token", "another encounter's token", "another character's token", "another account",
	"a spectator", "another player", "Mara's player", "Mara's own token", "a co-Storyteller", "the account's key",
}

// refusal is the status that a caller must get, or 0 if they are let in.
func (a allowed) refusal(caller, pattern string) int {
	rank := func(name string) int { return slices.Index(callers, name) }
	stranger, outsider := caller == "another account", caller == "another encounter's token" || caller == "another character's token"
	least := map[allowed]string{atTheTable: "a spectator", marasPlayer: "Mara's player", storyteller: "a co-Storyteller"}[a]
	switch {
	case a == anyone:
		return 0
	case rank(caller) <= rank("a revoked token"):
		return http.StatusUnauthorized
	case a == anyCredential, a == anyKey && stranger, caller == "the account's key", a == ownCharacter && caller == "Mara's own token":
		return 0
	case stranger, outsider && strings.Contains(pattern, "{id}"), a == ownCharacter && caller == "another character's token":
		return http.StatusNotFound
	case least == "" || rank(caller) < rank(least):
		return http.StatusForbidden
	}
	return 0
}

// routesOf lists a router's routes as "GET /path", less the static pages.
func routesOf(t *testing.T, router chi.Router) (routes []string) {
	err := chi.Walk(router, func(method, pattern string, _ http.Handler, _ ...func(http.Handler) http.Handler) error {
		if _, known := expectations["GET "+pattern]; known || strings.HasPrefix(pattern, "/v1") {
			routes = append(routes, method+" "+pattern)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	slices.Sort(routes)
	return routes
}

// statusOf sends a request and reads no more than its status, since a stream has no end.
func statusOf(t *testing.T, c apitest.Client, method, path, body string) int {
	t.Helper()
	response, err := c.HTTP.Do(c.Request(method, path, body))
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	return response.StatusCode
}

func TestEveryCallerAgainstEveryRoute(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	stranger := s.NewAccount("strangers")
	outsider := s.Token(startAlley(s), `{"role": "storyteller"}`)
	routes := routesOf(t, s.Router)
	for route := range expectations {
		if !slices.Contains(routes, route) {
			t.Errorf("there is no route %s", route)
		}
	}
	here := newScene(s, stranger, outsider)
	for _, route := range routes {
		method, pattern, _ := strings.Cut(route, " ")
		want, known := expectations[strings.Replace(route, "HEAD ", "GET ", 1)]
		if !known {
			t.Errorf("%s is not in expectations: say who may call it", route)
			continue
		}
		for _, caller := range callers {
			got := statusOf(t, here.callers[caller], method, here.fill.Replace(pattern), here.fill.Replace(want.body))
			refusal := want.refusal(caller, pattern)
			if refusal != 0 && got != refusal || refusal == 0 && got/100 != 2 {
				t.Errorf("%s by %s: got %d, want %d (0 is any success)", route, caller, got, refusal)
			}
			if refusal == 0 && (method == http.MethodDelete || strings.HasSuffix(route, "{id}/actions") || strings.HasSuffix(route, "/lines")) {
				here = newScene(s, stranger, outsider)
			}
		}
	}
}

func TestMeSaysWhatACredentialOpens(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	fight := s.Encounter(alley)
	id := s.Get(fight).Text("id")
	s.Get("/v1/me").OK().Want("role", "storyteller", "encounter", nil, "combatants", []any{})
	s.Token(fight, `{"role": "player", "combatants": ["Mara", "thug 1"]}`).Get("/v1/me").Want("role", "player", "encounter", id, "combatants", []string{"mara", "thug-1"})
	s.Token(fight, `{"role": "spectator"}`).Get("/v1/me").Want("role", "spectator", "encounter", id, "combatants", []any{}, "account", nil)
	for _, body := range []string{`{"role": "player"}`, `{"role": "player", "combatants": ["nobody"]}`, `{"role": "spectator", "combatants": ["mara"]}`, `{"role": "admin"}`} {
		s.Post(fight+"/tokens", body).Fails(http.StatusUnprocessableEntity, "invalid")
	}
	if listed := s.Get(fight + "/tokens"); len(listed.List("items")) != 2 || strings.Contains(listed.Body, "aft_") {
		t.Errorf("the tokens are %s", listed.Body)
	}
}

func TestATokenIsRevokedOnlyThroughItsOwnEncounter(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	mine, theirs := s.Encounter(alley), s.Encounter(alley)
	made := s.Post(theirs+"/tokens", `{"role": "spectator"}`)
	s.Token(mine, `{"role": "storyteller"}`).Delete(mine+"/tokens/"+made.Text("id")).Fails(http.StatusNotFound, "not_found")
	s.As(made.Text("token")).Get(theirs).OK()
}

func TestARevokedTokenGetsNoReplayOnAnyInstance(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	fight := startAlley(s)
	made := s.Post(fight+"/tokens", `{"role": "player", "combatants": ["mara"]}`)
	player := s.Another().As(made.Text("token")).With("Idempotency-Key", "k")
	player.Act(fight, `{"type": "note", "text": "Hello"}`)
	s.Delete(made.Header.Get("Location")).Is(http.StatusNoContent)
	player.Post(fight+"/actions", `{"type": "note", "text": "Hello"}`).Fails(http.StatusUnauthorized, "unauthorized")
	s.Get(fight).Want("version", 3)
}
