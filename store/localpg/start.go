package localpg

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime"
	"time"

	"github.com/gofrs/flock"
)

// ErrInUse is returned by Start when another process runs the folder's Postgres.
var ErrInUse = errors.New("another Affray server is using the data folder")

// Start runs the folder's Postgres, making the cluster if there is none, and returns once it
// answers. The context bounds only the start: Postgres runs until Stop or the end of this process.
// It unsets the process's PG* variables.
func Start(ctx context.Context, config Config) (*Server, error) {
	// A short wait lets a command that has attached, or a server that is stopping, finish.
	return open(ctx, config, config.withDefaults().patience/5, func(s *Server) error {
		return fmt.Errorf("%w %s: stop it, give this one its own AFFRAY_DATA_DIR, or set DATABASE_URL for both", ErrInUse, s.folder)
	})
}

// Attach uses the folder's Postgres if another process is running it, and then Stop does nothing.
// Otherwise it is the same as Start.
func Attach(ctx context.Context, config Config) (*Server, error) {
	return open(ctx, config, 4*config.withDefaults().patience, func(s *Server) error {
		if err := s.ping(ctx); err != nil {
			return fmt.Errorf("%w %s, but its Postgres cannot be reached: %w", ErrInUse, s.folder, err)
		}
		return nil
	})
}

// open runs Postgres if it can take the folder's lock, and attaches if join succeeds instead. The
// lock's holder may be starting or stopping, so it tries both until the wait is over.
func open(ctx context.Context, config Config, wait time.Duration, join func(*Server) error) (*Server, error) {
	s, err := newServer(config)
	if err != nil {
		return nil, err
	}
	deadline := time.Now().Add(wait)
	for {
		switch locked, err := s.lock.TryLock(); {
		case err != nil:
			return nil, fmt.Errorf("lock the data folder: %w", err)
		case locked:
			return s.run(ctx)
		}
		switch err := join(s); {
		case err == nil:
			s.attached = true
			return s, nil
		case time.Now().After(deadline):
			return nil, err
		}
		if err := pause(ctx, 5*pollInterval); err != nil {
			return nil, err
		}
	}
}

func newServer(config Config) (*Server, error) {
	if !supported {
		return nil, fmt.Errorf("the private Postgres does not run on %s: install Postgres and set DATABASE_URL", runtime.GOOS)
	}
	if err := forgetClientSettings(); err != nil {
		return nil, err
	}
	f, err := openFolder(config.Dir)
	if err != nil {
		return nil, err
	}
	s := &Server{config: config.withDefaults(), folder: f, lock: flock.New(f.lockFile())}
	if err := s.touch(f.lockFile()); err != nil {
		return nil, fmt.Errorf("write to the data folder (AFFRAY_DATA_DIR chooses another): %w", err)
	}
	return s, nil
}

// touch makes a missing file for the data folder's owner, who must still be able to open it after
// a run under sudo.
func (s *Server) touch(path string) error {
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return nil
	}
	if err != nil {
		return err
	}
	info, err := os.Stat(string(s.folder))
	if err == nil && os.Geteuid() == 0 {
		if uid, gid := ownerOf(info); uid != 0 {
			err = file.Chown(uid, gid)
		}
	}
	return errors.Join(err, file.Close())
}

// run takes a server that holds the lock as far as a running Postgres, or lets go of everything.
func (s *Server) run(ctx context.Context) (*Server, error) {
	s.life, s.endLife = context.WithCancel(context.WithoutCancel(ctx))
	err := s.prepare(ctx)
	if err == nil {
		err = s.Restart(ctx)
	}
	if err != nil {
		return nil, errors.Join(err, s.Stop())
	}
	return s, nil
}

func (s *Server) prepare(ctx context.Context) error {
	s.owner = accountFor(s.folder.cluster(), string(s.folder))
	major, err := s.folder.major()
	if err != nil {
		return err
	}
	if s.programs, err = s.config.findPrograms(ctx, s.owner, s.folder, major); err != nil {
		return err
	}
	if major == 0 {
		return s.initdb(ctx)
	}
	return s.owner.adopt(s.folder.cluster())
}
