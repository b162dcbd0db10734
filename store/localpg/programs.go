package localpg

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// oldestMajor is the oldest Postgres that a new cluster is made with.
const oldestMajor = 14

// programs is one installation of Postgres.
type programs struct {
	dir     string
	major   int
	release func() error // frees a download for pruning; nil for an installed one
}

func (p programs) path(name string) string { return filepath.Join(p.dir, name) }

func (p programs) close() error {
	if p.release == nil {
		return nil
	}
	return p.release()
}

// Program returns the path of a tool such as psql, pg_dump or pgbench: the one beside the postgres
// that a new cluster would use, or else the one on PATH. It downloads nothing.
func Program(name string) (string, error) {
	cfg, owner := Config{}.withDefaults(), accountFor()
	found, _, ok := cfg.installed(owner, 0)
	if !ok {
		found, ok = cfg.downloadedEarlier(context.Background(), owner, 0)
	}
	if ok {
		defer found.close() //nolint:errcheck // The lease is on a file that was only read.
		if path, err := exec.LookPath(found.path(name)); err == nil {
			return path, nil
		}
	}
	path, err := exec.LookPath(name)
	if err != nil {
		return "", fmt.Errorf("found no Postgres program %q: %s", name, installAdvice())
	}
	return path, nil
}

// findPrograms finds Postgres of the cluster's major version, or any that will do if that is 0.
func (c Config) findPrograms(ctx context.Context, owner account, f folder, major int) (programs, error) {
	found, passed, ok := c.installed(owner, major)
	if !ok {
		found, ok = c.downloadedEarlier(ctx, owner, major)
	}
	if ok {
		return found, nil
	}
	found, err := c.download(ctx, owner, major)
	switch {
	case err == nil:
		return found, nil
	case major == 0:
		return programs{}, fmt.Errorf("no usable Postgres is installed, and %w%s\nTo go on, %s, or set DATABASE_URL", err, passed, installAdvice())
	}
	return programs{}, fmt.Errorf("the cluster in %s needs Postgres %d, which is not installed, and %w%s\n"+
		"Install Postgres %[2]d and put its bin folder on PATH. To change version after that: pg_dump the database, "+
		"move the cluster's folder aside, start with the new version and restore (see docs/private-postgres.md)",
		f.cluster(), major, err, passed)
}

// passedOver explains the installations that were seen and not used.
type passedOver []string

func (p passedOver) String() string {
	return strings.Join(append([]string{""}, p...), "\n  ")
}

func (c Config) installed(owner account, major int) (found programs, passed passedOver, ok bool) {
	seen := map[string]bool{}
	for _, dir := range c.search() {
		// The other programs are beside the real file, not beside a link to it.
		path, err := filepath.EvalSymlinks(filepath.Join(dir, "postgres"))
		if err != nil || !filepath.IsAbs(path) || seen[path] {
			continue
		}
		seen[path] = true
		found, err := inspect(owner, filepath.Dir(path))
		switch {
		case err != nil:
			passed = append(passed, err.Error())
		case found.major == major, major == 0 && found.major >= oldestMajor:
			return found, passed, true
		default:
			passed = append(passed, fmt.Sprintf("%s is Postgres %d", path, found.major))
		}
	}
	return programs{}, passed, false
}

var versionLine = regexp.MustCompile(`\(PostgreSQL\) (\d+)`)

// inspect runs postgres as the account, which shows up a missing library or a private parent folder.
func inspect(owner account, dir string) (programs, error) {
	found := programs{dir: dir}
	if _, err := os.Stat(found.path("initdb")); err != nil {
		return programs{}, fmt.Errorf("%s has no initdb", dir)
	}
	output, err := owner.command(found.path("postgres"), "--version").CombinedOutput()
	if err != nil {
		return programs{}, fmt.Errorf("%s does not run as user %d: %w %s", found.path("postgres"), owner.uid, err, strings.TrimSpace(string(output)))
	}
	match := versionLine.FindSubmatch(output)
	if match == nil {
		return programs{}, fmt.Errorf("%s gives its version as %.80q", found.path("postgres"), output)
	}
	found.major, err = strconv.Atoi(string(match[1]))
	return found, err
}

// usualPlaces lists PATH, and then the folders that packages leave off it.
func usualPlaces() []string {
	return append(filepath.SplitList(os.Getenv("PATH")), newestFirst(
		"/usr/lib/postgresql/*/bin",                          // Debian, Ubuntu
		"/usr/pgsql-*/bin",                                   // Red Hat
		"/usr/libexec/postgresql*",                           // Alpine
		"/opt/homebrew/opt/postgresql*/bin",                  // Homebrew on Apple silicon
		"/usr/local/opt/postgresql*/bin",                     // Homebrew on Intel
		"/home/linuxbrew/.linuxbrew/opt/postgresql*/bin",     // Homebrew on Linux
		"/Applications/Postgres.app/Contents/Versions/*/bin", // Postgres.app
		"/Library/PostgreSQL/*/bin",                          // EDB's installer
		"/usr/local/pgsql/bin",                               // built from source
	)...)
}

var number = regexp.MustCompile(`\d+`)

// newestFirst expands the patterns and orders the matches by the last number in each.
func newestFirst(patterns ...string) []string {
	var dirs []string
	for _, pattern := range patterns {
		matches, _ := filepath.Glob(pattern) // It fails only for a malformed pattern.
		dirs = append(dirs, matches...)
	}
	version := func(dir string) (n int) {
		for _, digits := range number.FindAllString(dir, -1) {
			n, _ = strconv.Atoi(digits)
		}
		return n
	}
	slices.SortStableFunc(dirs, func(a, b string) int { return cmp.Compare(version(b), version(a)) })
	return dirs
}
