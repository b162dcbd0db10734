package api

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"regexp"
	"runtime/debug"
	"strconv"
	"time"

	"github.com/go-chi/chi/v5"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

const requestIDHeader = "X-Request-Id"

var goodRequestID = regexp.MustCompile(`^[A-Za-z0-9._-]{1,64}$`)

// recorder notes what the log tells of a request.
type recorder struct {
	http.ResponseWriter
	status     int
	credential string
}

func (r *recorder) WriteHeader(status int) {
	r.status = status
	r.ResponseWriter.WriteHeader(status)
}

// Unwrap lets http.ResponseController flush and move deadlines.
func (r *recorder) Unwrap() http.ResponseWriter { return r.ResponseWriter }

// noteCredential tells the log who is calling, through whatever has wrapped the recorder.
func noteCredential(w http.ResponseWriter, id string) {
	switch w := w.(type) {
	case *recorder:
		w.credential = id
	case interface{ Unwrap() http.ResponseWriter }:
		noteCredential(w.Unwrap(), id)
	}
}

// observe gives each request an id, turns a panic into a 500, and logs and counts the result.
func (s *server) observe(next http.Handler) http.Handler {
	return http.HandlerFunc(func(inner http.ResponseWriter, r *http.Request) {
		began, w, id := time.Now(), &recorder{ResponseWriter: inner}, r.Header.Get(requestIDHeader)
		if id == "" || !goodRequestID.MatchString(id) {
			id = strconv.FormatUint(rand.Uint64(), 36)
		}
		header := w.Header()
		header.Set(requestIDHeader, id)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Cache-Control", "private, no-cache")
		header.Set("Vary", "Accept, Authorization")
		defer func() {
			cause := recover()
			err, _ := cause.(error)
			aborted := errors.Is(err, http.ErrAbortHandler)
			if cause != nil && !aborted {
				s.fail(w, r, fmt.Errorf("panic: %v\n%s", cause, debug.Stack()))
			}
			s.account(r, w, id, time.Since(began))
			if aborted {
				panic(cause)
			}
		}()
		next.ServeHTTP(w, r)
	})
}

// account never logs the query or the path as it was sent: a token may be in either.
func (s *server) account(r *http.Request, w *recorder, id string, took time.Duration) {
	routing, status := chi.RouteContext(r.Context()), cmp.Or(w.status, http.StatusOK)
	method, pattern := r.Method, routing.RoutePattern()
	if pattern == "" || status == http.StatusMethodNotAllowed {
		// What a stranger makes up must not become a label.
		method, pattern = "other", "unmatched"
	}
	s.metrics.requests.WithLabelValues(method, pattern, strconv.Itoa(status)).Inc()
	s.metrics.seconds.WithLabelValues(method, pattern).Observe(took.Seconds())
	level := slog.LevelInfo
	if status == http.StatusOK && (pattern == "/healthz" || pattern == "/readyz") {
		level = slog.LevelDebug
	}
	encounter := routing.URLParam("id")
	if len(encounter) != len("00000000-0000-0000-0000-000000000000") {
		encounter = ""
	}
	s.log.LogAttrs(r.Context(), level, "request", slog.String("request_id", id), slog.String("method", method), slog.String("route", pattern),
		slog.String("encounter", encounter), slog.String("credential", w.credential), slog.Int("status", status),
		slog.Float64("ms", float64(took.Microseconds())/1000))
}

type metrics struct {
	requests *prometheus.CounterVec
	seconds  *prometheus.HistogramVec
	handler  http.Handler
}

func newMetrics(config Config) *metrics {
	m := &metrics{
		requests: prometheus.NewCounterVec(prometheus.CounterOpts{
			Name: "affray_http_requests_total", Help: "Requests answered.",
		}, []string{"method", "route", "status"}),
		seconds: prometheus.NewHistogramVec(prometheus.HistogramOpts{
			Name: "affray_http_request_duration_seconds", Help: "How long requests took.", Buckets: prometheus.ExponentialBuckets(0.0005, 3, 10),
		}, []string{"method", "route"}),
	}
	streams := prometheus.NewGaugeFunc(prometheus.GaugeOpts{
		Name: "affray_open_streams", Help: "Streams and long polls that are open.",
	}, func() float64 { return float64(config.Service.Feeds()) })
	registry := prometheus.NewRegistry()
	registry.MustRegister(m.requests, m.seconds, streams, collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	registry.MustRegister(config.Collectors...)
	m.handler = promhttp.HandlerFor(registry, promhttp.HandlerOpts{})
	return m
}
