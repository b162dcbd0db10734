//go:build unix

package localpg

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	embedded "github.com/fergusstrange/embedded-postgres/v2"
)

func places(dirs ...string) func() []string { return func() []string { return dirs } }

// mirror serves downloads on loopback. With no handler, a request fails the test.
func mirror(t *testing.T, handler http.HandlerFunc) string {
	t.Helper()
	if handler == nil {
		handler = func(w http.ResponseWriter, r *http.Request) {
			t.Errorf("unwanted download of %s", r.URL)
			http.NotFound(w, r)
		}
	}
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

// openDir returns a folder that a borrowed account can reach.
func openDir(t *testing.T) string {
	t.Helper()
	dir, err := os.MkdirTemp("/tmp", "localpg-open-")
	must(t, err)
	t.Cleanup(func() { must(t, os.RemoveAll(dir)) })
	must(t, os.Chmod(dir, 0o755))
	dir, err = filepath.EvalSymlinks(dir)
	must(t, err)
	return dir
}

// Tests that write programs are not parallel: a fork elsewhere would hold the new file open for
// writing, and running it would fail.
func writeScript(t *testing.T, dir, name, script string, mode os.FileMode) {
	t.Helper()
	path := filepath.Join(dir, name)
	must(t, os.WriteFile(path, []byte("#!/bin/sh\n"+script+"\n"), mode))
	must(t, os.Chmod(path, mode))
}

func installation(t *testing.T, script string) string {
	t.Helper()
	dir := openDir(t)
	writeScript(t, dir, "postgres", script, 0o755)
	writeScript(t, dir, "initdb", "echo no room on the disk >&2; exit 1", 0o755)
	return dir
}

func ofVersion(t *testing.T, major int) string {
	t.Helper()
	return installation(t, fmt.Sprintf("echo 'postgres (PostgreSQL) %d.2 (Debian)'", major))
}

func TestChoiceOfInstallation(t *testing.T) {
	broken := installation(t, "echo libxml2 is missing; exit 127")
	v12, v16, v17 := ofVersion(t, 12), ofVersion(t, 16), ofVersion(t, 17)
	links := openDir(t)
	must(t, os.Symlink(filepath.Join(v16, "postgres"), filepath.Join(links, "postgres")))
	config := Config{search: places(openDir(t), broken, v12, links, v17)}

	for major, want := range map[int]string{0: v16, 12: v12, 17: v17, 15: ""} {
		if found, _, _ := config.installed(accountFor(), major); found.dir != want {
			t.Errorf("for a cluster of version %d: chose %q, want %q", major, found.dir, want)
		}
	}
}

// clusterOf returns a data folder whose cluster claims a major version.
func clusterOf(t *testing.T, major string) string {
	t.Helper()
	dir := emptyDir(t)
	must(t, os.Mkdir(folder(dir).cluster(), 0o700))
	must(t, os.WriteFile(filepath.Join(folder(dir).cluster(), "PG_VERSION"), []byte(major+"\n"), 0o600))
	return dir
}

// withGlibc has getconf report a version, so that downloads are tried, or not, on any system.
func withGlibc(t *testing.T, version string) {
	t.Helper()
	dir := openDir(t)
	writeScript(t, dir, "getconf", "echo glibc "+version, 0o755)
	t.Setenv("PATH", dir+string(filepath.ListSeparator)+os.Getenv("PATH"))
}

func TestAVersionWithNoDownloadIsRefusedWithTheWayToUpgrade(t *testing.T) {
	refused(t, Config{Dir: clusterOf(t, "14"), search: places(ofVersion(t, 17)), cache: emptyDir(t), mirror: mirror(t, nil)},
		"needs Postgres 14", "no download of that version", "is Postgres 17", "Install Postgres 14", "pg_dump")
}

func TestAnOldGlibcIsNamedAndNothingIsDownloaded(t *testing.T) {
	withGlibc(t, "2.34")
	for _, dir := range []string{emptyDir(t), clusterOf(t, "16")} {
		refused(t, Config{Dir: dir, search: places(), cache: emptyDir(t), mirror: mirror(t, nil)}, "needs glibc 2.36", "has 2.34", "nstall Postgres")
	}
}

func TestADownloadThatDoesNotRunIsNotSaidToHaveFailed(t *testing.T) {
	withGlibc(t, "2.36")
	root := openDir(t)
	must(t, os.Symlink(installation(t, "echo the loader is missing; exit 127"), filepath.Join(root, "bin")))
	provider := embedded.ProviderFunc(func(context.Context, embedded.BinaryRequest) (*embedded.Installation, error) {
		return &embedded.Installation{Dir: root}, nil
	})
	refused(t, Config{Dir: emptyDir(t), search: places(), cache: emptyDir(t), provider: provider}, "the download does not run", "the loader is missing")
}

func TestTheAdviceInstallsAVersionThatWillDo(t *testing.T) {
	dir := openDir(t)
	writeScript(t, dir, "dnf", "", 0o755)
	t.Setenv("PATH", dir)
	for platform, want := range map[string]string{
		"el8": "dnf module install postgresql:16/server", "el9": "dnf module install postgresql:16/server",
		"el10": "dnf install postgresql-server", "f42": "before 14",
	} {
		contains(t, adviceFor("NAME=Linux\nPLATFORM_ID=\"platform:"+platform+"\"\n"), want)
	}
}

func TestFailedInitdbSaysWhy(t *testing.T) {
	refused(t, Config{Dir: emptyDir(t), search: places(ofVersion(t, 17))}, "initdb failed", "no room on the disk")
}

func TestNewestInstallationComesFirst(t *testing.T) {
	root := emptyDir(t)
	var want []string
	for _, version := range []string{"17", "10", "9"} {
		want = append(want, filepath.Join(root, version, "bin"))
		must(t, os.MkdirAll(want[len(want)-1], 0o700))
	}
	if got := newestFirst(root + "/*/bin"); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestMissingProgramSaysHowToInstallIt(t *testing.T) {
	_, err := Program("pg_diablerie")
	contains(t, fmt.Sprint(err), "pg_diablerie", "install Postgres")
}

func TestDownloadedProgramsRunFromThePrivateCache(t *testing.T) {
	withGlibc(t, "2.36")
	made, err := template()
	must(t, err)
	cache := filepath.Join(openDir(t), "cache")
	root := filepath.Join(cache, "entry", "postgresql")
	released := 0
	provider := embedded.ProviderFunc(func(_ context.Context, request embedded.BinaryRequest) (*embedded.Installation, error) {
		if request.Version != downloads[downloadMajor] {
			return nil, errors.New("unwanted version " + string(request.Version))
		}
		bin := filepath.Join(root, "bin")
		must(t, os.MkdirAll(bin, 0o700))
		for _, name := range []string{"postgres", "initdb"} {
			writeScript(t, bin, name, fmt.Sprintf(`exec '%s' "$@"`, made.programs.path(name)), 0o700)
		}
		return &embedded.Installation{Dir: root, Release: func() error { released++; return nil }}, nil
	})
	var progress strings.Builder
	s := start(t, Config{Dir: emptyDir(t), Progress: &progress, Disposable: true, search: places(), provider: provider, cache: cache})

	expect(t, s.URL(), "SELECT 1", "1")
	contains(t, progress.String(), "Downloading "+string(downloads[downloadMajor]), cache)
	whileRunning := released
	must(t, s.Stop())
	if whileRunning != 0 || released != 1 {
		t.Errorf("released %d times while running and %d in all, want 0 and 1", whileRunning, released)
	}
}

func TestFailedDownloadSaysHowToInstall(t *testing.T) {
	withGlibc(t, "2.36")
	forged := make([]byte, 2_000_000)
	broken := installation(t, "echo libxml2 is missing; exit 127")
	for _, c := range []struct {
		serve           http.HandlerFunc
		cause, progress string
	}{
		{http.NotFound, "HTTP 404", "Downloading"},
		{func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Length", strconv.Itoa(len(forged)))
			_, _ = w.Write(forged)
		}, "SHA-256 mismatch", "100% of 2.0 MB"},
		{func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(forged) }, "SHA-256 mismatch", "  2 MB"},
	} {
		var progress strings.Builder
		refused(t, Config{Dir: emptyDir(t), Progress: &progress, search: places(broken), cache: emptyDir(t), mirror: mirror(t, c.serve)},
			c.cause, "libxml2 is missing", "install Postgres", "DATABASE_URL")
		contains(t, progress.String(), c.progress)
		if lines := strings.Count(progress.String(), "\n"); lines > 11 {
			t.Errorf("progress took %d lines", lines)
		}
	}
}

func TestDownloadMatchesAnExistingClusterWhateverElseIsInstalled(t *testing.T) {
	withGlibc(t, "2.36")
	for _, search := range []func() []string{places(), places(ofVersion(t, 17))} {
		refused(t, Config{Dir: clusterOf(t, "16"), search: search, cache: emptyDir(t), mirror: mirror(t, http.NotFound)}, "/postgresql-16.", "Install Postgres 16")
	}
}
