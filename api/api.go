// Package api is the HTTP face of Affray. Its handlers read and validate
// requests, call the service and write replies; routes.go lists them all.
package api

import (
	"cmp"
	"log/slog"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/cors"
	"github.com/prometheus/client_golang/prometheus"

	"affray/domain/input"
	"affray/domain/problem"
	"affray/domain/service"
)

// Config is what the API needs.
type Config struct {
	Service *service.Service
	Log     *slog.Logger
	// RateLimit is requests a second for each key or token; 0 is none.
	RateLimit   float64
	CORSOrigins []string
	// TrustedProxies are the peers whose X-Forwarded-For is believed.
	TrustedProxies []netip.Prefix
	// BasePath is the prefix under which clients reach the server, as CleanBasePath gives it.
	BasePath string
	// MetricsKey, if it is set, is the only key that reads /metrics.
	MetricsKey string
	// AdminKey, if it is set, opens /v1/accounts.
	AdminKey string
	// KeepAlive is how often an idle stream is written to, and SlowReader how long a write may wait
	// before its reader is dropped. Left at 0 they are 15 and 10 seconds.
	KeepAlive, SlowReader time.Duration
	// Collectors are served at /metrics beside the API's own.
	Collectors []prometheus.Collector
}

type server struct {
	service  *service.Service
	log      *slog.Logger
	limits   *limits
	metrics  *metrics
	reckoner *reckoner
	capacity capacity

	basePath     string
	operatorKeys operatorKeys
	// openAPI has the document by its media type.
	openAPI func() map[string]*document

	keepAlive, slowReader time.Duration
}

// New makes the router.
func New(config Config) chi.Router {
	s := &server{service: config.Service, log: config.Log, limits: newLimits(config.RateLimit), metrics: newMetrics(config), reckoner: newReckoner()}
	s.keepAlive, s.slowReader = cmp.Or(config.KeepAlive, 15*time.Second), cmp.Or(config.SlowReader, 10*time.Second)
	s.capacity = newCapacity()
	s.basePath, s.operatorKeys = config.BasePath, newOperatorKeys(config)
	s.openAPI = sync.OnceValue(func() map[string]*document {
		doc := describeAPI(config.BasePath)
		return map[string]*document{yamlType: newDocument(doc.yaml()), jsonType: newDocument(input.Encode(doc))}
	})
	router := chi.NewRouter()
	if config.BasePath != "" {
		router.Use(underBasePath(config.BasePath))
	}
	if len(config.TrustedProxies) > 0 {
		router.Use(behindProxies(config.TrustedProxies))
	}
	router.Use(s.observe, corsFor(config.CORSOrigins), routeByPath)
	for _, rt := range routes() {
		if rt.access == admins && config.AdminKey == "" {
			continue
		}
		handler := s.serve(rt)
		// A stream would keep a compressor's memory for as long as it is open.
		if !rt.endless {
			handler = gzipped(handler)
		}
		router.Method(rt.method, rt.path, handler)
		if rt.method == http.MethodGet {
			router.Method(http.MethodHead, rt.path, handler)
		}
	}
	mountPages(router, s.basePath)
	router.NotFound(func(w http.ResponseWriter, r *http.Request) {
		s.fail(w, r, problem.New(problem.NotFound, "not_found", "There is no route %s; %s/docs lists them.", input.Clip(r.URL.EscapedPath()), s.basePath))
	})
	router.MethodNotAllowed(func(w http.ResponseWriter, r *http.Request) {
		allowed := strings.Join(slices.DeleteFunc(slices.Clone(methods), func(method string) bool {
			return !router.Match(chi.NewRouteContext(), method, routePath(r))
		}), ", ")
		w.Header().Set("Allow", allowed)
		writeProblem(w, http.StatusMethodNotAllowed, &problem.Error{Code: "method_not_allowed", Detail: "This route takes " + allowed + "."})
	})
	return router
}

// methods are all that any route takes.
var methods = []string{http.MethodGet, http.MethodHead, http.MethodPost, http.MethodPut, http.MethodPatch, http.MethodDelete}

// routeByPath has chi match the decoded path, so that an id in any script is found however it was escaped.
func routeByPath(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		chi.RouteContext(r.Context()).RoutePath = routePath(r)
		next.ServeHTTP(w, r)
	})
}

func routePath(r *http.Request) string {
	if len(r.URL.Path) > 1 {
		return strings.TrimSuffix(r.URL.Path, "/")
	}
	return r.URL.Path
}

func corsFor(origins []string) func(http.Handler) http.Handler {
	return cors.Handler(cors.Options{
		AllowedOrigins: origins,
		AllowedMethods: methods,
		AllowedHeaders: []string{"*"},
		ExposedHeaders: []string{"ETag", "Location", "Retry-After", "Idempotent-Replayed", "X-Request-Id", "Link", "Content-Disposition"},
		MaxAge:         7200,
	})
}
