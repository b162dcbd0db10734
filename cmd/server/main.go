// Command server is Affray: a combat referee for World of Darkness games, over HTTP.
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"syscall"

	"github.com/caarlos0/env/v11"

	"affray/api"
)

// version is stamped in by the linker.
var version = "dev"

const usage = `Usage: affray [command]

  serve                          run the service (the default)
  play [--url URL] [ENCOUNTER]   play by lines, typed or on standard input; needs
                                 AFFRAY_API_KEY or AFFRAY_TOKEN
  keys create --account NAME     print a new API key; --name labels it
  keys list                      list the keys
  keys revoke ID                 revoke a key, by its id or the key itself
  prune --ended-before AGE       delete ended encounters older than AGE, such as 90d;
                                 --dry-run only lists them, --account NAME narrows them
  migrate                        bring the database's schema up to date
  healthcheck                    exit 0 if the running service is ready
  openapi                        print the OpenAPI document
  version                        print the version

Settings come from the environment; docs/operations.md lists them.
`

// Main is the program, with all that it takes from the process, so that a test can run it.
type Main struct {
	Env            map[string]string
	Stdin          io.Reader
	Stdout, Stderr io.Writer

	settings settings
	log      *slog.Logger
}

// usageError is a command line that makes no sense.
type usageError string

func (e usageError) Error() string { return string(e) }

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// After the first signal, a second one ends the process at once.
	context.AfterFunc(ctx, stop)
	m := &Main{Env: env.ToMap(os.Environ()), Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr}
	err := m.Run(ctx, os.Args[1:])
	if _, misused := errors.AsType[usageError](err); misused {
		fmt.Fprintf(os.Stderr, "affray: %v\n\n%s", err, usage)
		os.Exit(2)
	} else if err != nil {
		fmt.Fprintf(os.Stderr, "affray: %v\n", err)
		os.Exit(1)
	}
}

// Run runs one command, until it is done or the context is.
func (m *Main) Run(ctx context.Context, args []string) (err error) {
	command := "serve"
	if len(args) > 0 {
		command, args = args[0], args[1:]
	}
	if command == "play" {
		return m.play(ctx, args)
	}
	withFlags := map[string]func(context.Context, []string) error{"keys": m.keys, "prune": m.prune}
	if withFlags[command] == nil && len(args) > 0 {
		return usageError(fmt.Sprintf("%s takes no arguments, and got %q", command, args[0]))
	}
	switch command {
	case "help", "-h", "-help", "--help":
		return m.print("%s", usage)
	case "version", "-version", "--version":
		return m.print("affray %s\n", version)
	case "openapi":
		return m.print("%s", api.OpenAPI())
	}
	if m.settings, err = readSettings(m.Env); err != nil {
		return err
	}
	m.log = slog.New(slog.NewJSONHandler(m.Stderr, &slog.HandlerOptions{Level: m.settings.LogLevel}))
	switch command {
	case "serve":
		return m.serve(ctx)
	case "keys", "prune":
		if err = withFlags[command](ctx, args); errors.Is(err, flag.ErrHelp) {
			return m.print("%s", usage)
		}
		return err
	case "migrate":
		m.settings.DatabaseURL = cmp.Or(m.settings.DatabaseURL, m.settings.MigrateURL)
		return m.withDatabase(ctx, false, func(db *database) error { return m.print("The schema is at version %d.\n", db.schema) })
	case "healthcheck":
		return m.healthcheck(ctx)
	}
	return usageError(fmt.Sprintf("there is no command %q", command))
}

func (m *Main) print(format string, args ...any) error {
	_, err := fmt.Fprintf(m.Stdout, format, args...)
	return err
}
