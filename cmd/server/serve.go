package main

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"runtime"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"affray/api"
	"affray/domain/problem"
	"affray/store"
)

const (
	// pulseEvery bounds how late a stream hears of another instance's event, or of a revocation, and how late a prompt expires.
	pulseEvery = 250 * time.Millisecond
	sweepEvery = 10 * time.Minute
	// stopWait is under the ten seconds that Docker allows before it kills.
	stopWait = 8 * time.Second
)

// headroom is never touched, so it is never resident, but the collector counts it. With a small
// heap that halves how often it runs, as GOGC=200 would, and a large heap is not made half as large again.
const headroom = 24 << 20

func (m *Main) serve(ctx context.Context) error {
	defer runtime.KeepAlive(make([]byte, headroom))
	return m.withDatabase(ctx, true, func(db *database) error {
		// Before the first key is made, so that a start that fails here does not use up its one showing.
		listener, err := net.Listen("tcp", m.settings.Addr)
		if err != nil {
			return fmt.Errorf("cannot listen on %s (AFFRAY_ADDR or PORT sets another address): %w", m.settings.Addr, err)
		}
		key, err := m.firstKey(ctx, db.service)
		if err != nil {
			_ = listener.Close() // The first error is the one to tell.
			return err
		}
		server := &http.Server{
			Handler: api.New(api.Config{
				Service: db.service, Log: m.log, RateLimit: m.settings.RateLimit, CORSOrigins: m.settings.CORSOrigins, Collectors: poolMetrics(db.store),
				TrustedProxies: m.settings.TrustedProxies, BasePath: m.settings.BasePath, MetricsKey: m.settings.MetricsKey, AdminKey: m.settings.AdminKey,
			}),
			ReadHeaderTimeout: 10 * time.Second, ReadTimeout: 30 * time.Second, WriteTimeout: 60 * time.Second, IdleTimeout: 2 * time.Minute,
			MaxHeaderBytes: 64 << 10, ErrorLog: slog.NewLogLogger(m.log.Handler(), slog.LevelWarn),
		}
		server.RegisterOnShutdown(db.service.StopFeeds)

		var chores sync.WaitGroup
		defer chores.Wait()
		choreCtx, stopChores := context.WithCancel(ctx)
		defer stopChores()
		chores.Go(func() { m.every(choreCtx, pulseEvery, "watching for events", db.service.Pulse) })
		chores.Go(func() { m.every(choreCtx, pulseEvery, "answering prompts whose time is up", db.service.ExpirePrompts) })
		chores.Go(func() { m.every(choreCtx, sweepEvery, "sweeping idempotency keys", db.service.SweepReceipts) })

		m.log.Info("listening", "addr", listener.Addr().String(), "version", version, "schema", db.schema)
		// A closed standard output is no reason not to serve.
		_ = m.print("%s", welcome(localURL(listener.Addr().String())+m.settings.BasePath, key))
		return m.listen(ctx, server, listener)
	})
}

// listen serves until the context is done, and then lets the requests under way finish.
func (m *Main) listen(ctx context.Context, server *http.Server, listener net.Listener) error {
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	m.log.Info("stopping")
	stopCtx, cancel := context.WithTimeout(context.WithoutCancel(ctx), stopWait)
	defer cancel()
	if err := server.Shutdown(stopCtx); err != nil {
		m.log.Warn("cutting off the requests that have not finished", "error", err)
		return server.Close()
	}
	return nil
}

func (m *Main) every(ctx context.Context, period time.Duration, what string, chore func(context.Context) error) {
	ticker := time.NewTicker(period)
	defer ticker.Stop()
	for {
		// The store logs an outage itself.
		if err := chore(ctx); err != nil && problem.Code(err) == "" {
			m.log.Error(what+" failed", "error", err)
		}
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
	}
}

func poolMetrics(s *store.Store) []prometheus.Collector {
	return []prometheus.Collector{
		prometheus.NewGaugeFunc(prometheus.GaugeOpts{Name: "affray_db_connections_in_use", Help: "Database connections in use."},
			func() float64 { return float64(s.Stat().AcquiredConns()) }),
		prometheus.NewCounterFunc(prometheus.CounterOpts{Name: "affray_db_wait_seconds_total", Help: "Time spent waiting for a database connection."},
			func() float64 { return s.Stat().EmptyAcquireWaitTime().Seconds() }),
	}
}

func (m *Main) healthcheck(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, 4*time.Second)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, localURL(m.settings.Addr)+"/readyz", nil)
	if err != nil {
		return err
	}
	// Not the default transport, which would ask a proxy about this machine.
	reply, err := (&http.Transport{DisableKeepAlives: true}).RoundTrip(request)
	if err != nil {
		return err
	}
	if err := reply.Body.Close(); err != nil || reply.StatusCode == http.StatusOK {
		return err
	}
	return fmt.Errorf("the service is not ready: %s", reply.Status)
}
