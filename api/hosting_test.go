package api_test

import (
	"net/http"
	"net/netip"
	"regexp"
	"strings"
	"testing"

	"affray/api"
	"affray/api/apitest"
)

func startConfigured(t *testing.T, configure func(*api.Config)) *apitest.Server {
	return apitest.StartWith(t, apitest.Options{Configure: configure})
}

func TestOnePlayersBadLinkLocksOutNobodyElseBehindATrustedProxy(t *testing.T) {
	t.Parallel()
	// The test itself is the proxy, and the addresses are only text in a header.
	for proxy, othersGet := range map[string]int{"127.0.0.1/32": http.StatusUnauthorized, "192.0.2.0/24": http.StatusTooManyRequests} {
		s := startConfigured(t, func(c *api.Config) {
			c.RateLimit, c.TrustedProxies = 1000, []netip.Prefix{netip.MustParsePrefix(proxy)}
		})
		// tries counts the refusals of a few tries, since the limit lets one by now and then.
		tries := func(forwarded string, n int) map[int]int {
			statuses := map[int]int{}
			for range n {
				statuses[s.As("aft_stale").With("X-Forwarded-For", forwarded).Get("/v1/me").Status]++
			}
			return statuses
		}
		if got := tries("198.51.100.7", 300); got[http.StatusTooManyRequests] == 0 {
			t.Fatalf("trusting %s, the bad link is never limited: %v", proxy, got)
		}
		// What a client writes comes before what the proxy adds.
		if got := tries("203.0.113.5, 198.51.100.7", 20); got[http.StatusTooManyRequests] == 0 {
			t.Errorf("trusting %s, a client's own header is believed: %v", proxy, got)
		}
		if got := tries("203.0.113.9", 20); got[othersGet] == 0 || othersGet == http.StatusUnauthorized && len(got) > 1 {
			t.Errorf("trusting %s, another player gets %v", proxy, got)
		}
	}
}

func TestEverythingWorksUnderABasePath(t *testing.T) {
	t.Parallel()
	s := startConfigured(t, func(c *api.Config) { c.BasePath = "/games/affray" })
	fight := s.Post("/games/affray/v1/encounters", alley).Is(http.StatusCreated).Header.Get("Location")
	if !strings.HasPrefix(fight, "/games/affray/v1/encounters/") {
		t.Fatalf("the Location is %s", fight)
	}
	s.Act(fight, `{"type": "start"}`)
	openStream(t, s.Client, fight+"/stream?after=1").next().Want("type", "start")
	s.Get(strings.TrimPrefix(fight, "/games/affray")).OK()
	s.Get("/games/affrayv1/me").Fails(http.StatusNotFound, "not_found").Says("detail", "/games/affray/docs")
	s.Get("/games/affray/openapi.json").Want("servers.0.url", "/games/affray")
	if doc := s.Get("/games/affray/openapi.yaml").OK().Body; !strings.Contains(doc, "servers: [{url: /games/affray}]") {
		t.Errorf("the document starts %.600s", doc)
	}
	for _, page := range []string{"", "/", "/docs", "/table"} {
		links := regexp.MustCompile(`(?:src|href)="([^"#]+)"`).FindAllStringSubmatch(s.Get("/games/affray"+page).OK().Body, -1)
		if len(links) < 2 {
			t.Errorf("%q has only the links %v", page, links)
		}
		for _, link := range links {
			if !strings.HasPrefix(link[1], "/games/affray/") {
				t.Fatalf("%q loads %s", page, link[1])
			}
			s.Get(link[1]).OK()
		}
	}
}

func TestABasePathIsCleanedOrRefused(t *testing.T) {
	t.Parallel()
	for given, want := range map[string]string{"": "", "/": "", "affray": "/affray", "/a/b.c/": "/a/b.c"} {
		if got, err := api.CleanBasePath(given); got != want || err != nil {
			t.Errorf("%q gives %q, %v", given, got, err)
		}
	}
	for _, given := range []string{"/v1", "/docs/x", "/table", "/a//b", "/a/../b", "/a b", `/a"`, "https://example.com/affray"} {
		if got, err := api.CleanBasePath(given); err == nil {
			t.Errorf("%q is taken, as %q", given, got)
		}
	}
}

func TestOnlyTheMetricsKeyReadsMetricsOnceItIsSet(t *testing.T) {
	t.Parallel()
	const key = "a-key-for-prometheus"
	s := startConfigured(t, func(c *api.Config) { c.MetricsKey = key })
	s.Get("/metrics").Fails(http.StatusForbidden, "forbidden").Says("detail", "AFFRAY_METRICS_KEY")
	s.As("").Get("/metrics").Fails(http.StatusUnauthorized, "unauthorized")
	s.As(key+"x").Get("/metrics").Fails(http.StatusUnauthorized, "unauthorized")
	s.As(key).Get("/v1/encounters").Fails(http.StatusForbidden, "forbidden").Says("detail", "opens only /metrics")
	if metrics := s.As(key).Get("/metrics").OK().Body; !strings.Contains(metrics, "affray_http_requests_total") {
		t.Errorf("the metrics are %.300s", metrics)
	}
	if strings.Contains(s.Logs(), key) {
		t.Error("the key is in the log")
	}
}
