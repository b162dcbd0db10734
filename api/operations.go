package api

import (
	"net/http"

	"github.com/go-chi/chi/v5"
	"github.com/swaggest/swgui"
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

func getOpenAPI(c *call) error {
	mediaType := c.route.also[0]
	if doc := c.openAPI()[mediaType]; !c.holdsDocument(doc.tag) {
		send(c.w, http.StatusOK, mediaType, doc.content)
	}
	return nil
}

// mountPages adds what is for people rather than programs. None of it needs a key, or a CDN.
func mountPages(router chi.Router, base string) {
	router = router.With(func(next http.Handler) http.Handler { return gzipped(next) })
	docs := v5emb.NewHandlerWithConfig(swgui.Config{Title: "Affray", SwaggerJSON: base + "/openapi.yaml", BasePath: base + "/docs/", InternalBasePath: "/docs/"})
	for _, method := range []string{http.MethodGet, http.MethodHead} {
		router.Method(method, "/docs", docs)
		router.Method(method, "/docs/*", docs)
		router.Method(method, "/", http.RedirectHandler("/docs", http.StatusFound))
	}
	table.Mount(router, base)
}
