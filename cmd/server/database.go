package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"affray/domain/service"
	"affray/store"
	"affray/store/localpg"
)

// database is a migrated Postgres and the service over it.
type database struct {
	store   *store.Store
	service *service.Service
	schema  uint
}

// databaseWait is how long a server waits for a database that is starting beside it.
const databaseWait = 30 * time.Second

// withDatabase runs work on DATABASE_URL, or else on the private Postgres. A
// server owns that for as long as it runs; a passing command borrows it.
func (m *Main) withDatabase(ctx context.Context, serving bool, work func(*database) error) (err error) {
	url := m.settings.DatabaseURL
	if url == "" && m.settings.MigrateURL != "" {
		return errors.New("AFFRAY_MIGRATE_URL is set and DATABASE_URL is not: set both, or neither for the private Postgres")
	} else if url == "" {
		private, err2 := m.privatePostgres(ctx, serving)
		if err2 != nil {
			return err2
		}
		defer func() { err = errors.Join(err, private.Stop()) }()
		url = private.URL()
	}
	db := &database{}
	if db.schema, err = m.migrate(ctx, cmp.Or(m.settings.MigrateURL, url), serving); err != nil {
		return fmt.Errorf("preparing the database: %w", err)
	}
	config, err := store.Config(url)
	if err != nil {
		return err
	}
	if db.store, err = store.Open(ctx, config, m.log); err != nil {
		return err
	}
	defer db.store.Close()
	db.store.Quotas = store.Quotas{Encounters: int(m.settings.MostEncounters), Characters: int(m.settings.MostCharacters), Supplements: int(m.settings.MostSupplements)}
	db.service = service.New(db.store, time.Now)
	return work(db)
}

func (m *Main) privatePostgres(ctx context.Context, own bool) (*localpg.Server, error) {
	dir, err := m.settings.dataDir()
	if err != nil {
		return nil, err
	}
	config := localpg.Config{Dir: dir, Progress: m.Stderr, Logger: m.log}
	if own {
		return localpg.Start(ctx, config)
	}
	return localpg.Attach(ctx, config)
}

func (m *Main) migrate(ctx context.Context, url string, patient bool) (uint, error) {
	config, err := store.Config(url)
	if err != nil {
		return 0, err
	}
	deadline := time.Now().Add(databaseWait)
	for tries := 0; ; tries++ {
		schema, err := store.Migrate(ctx, config.ConnConfig, m.log)
		if err == nil || !patient || !store.Starting(err) || time.Now().After(deadline) {
			return schema, err
		}
		if tries%20 == 0 {
			m.log.Warn("waiting for the database at DATABASE_URL", "error", err)
		}
		select {
		case <-ctx.Done():
			return 0, err
		case <-time.After(250 * time.Millisecond):
		}
	}
}
