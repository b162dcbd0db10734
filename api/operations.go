package api

import (
	"net/http"
	"sync"

	"github.com/go-chi/chi/v5"
	"github.com/swaggest/swgui/v5emb"

	"affray/api/table"
)

type health struct {
	Status string `json:"status" enum:"ok"`
}

func getHealth(c *call) error { return c.json(health{"ok"}) }

func getReadiness(c *call) error {
	if err := c.service.Ready(c.ctx()); err != nil {
		return err
	}
	return getHealth(c)
}

func getMetrics(c *call) error {
	c.metrics.handler.ServeHTTP(c.w, c.r)
	return nil
}

var document struct {
	once sync.Once
	yaml []byte
}

func getOpenAPI(c *call) error {
	document.once.Do(func() { document.yaml = OpenAPI() })
	send(c.w, http.StatusOK, yamlType, document.yaml)
	return nil
}

// mountPages adds what is for people rather than programs. None of it needs a key, or a CDN.
func mountPages(router chi.Router) {
	docs := v5emb.New("Affray", "/openapi.yaml", "/docs/")
	for _, method := range []string{http.MethodGet, http.MethodHead} {
		router.Method(method, "/docs", docs)
		router.Method(method, "/docs/*", docs)
		router.Method(method, "/", http.RedirectHandler("/docs", http.StatusFound))
	}
	table.Mount(router)
}
