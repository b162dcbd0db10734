package localpg

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	embedded "github.com/fergusstrange/embedded-postgres/v2"
)

// downloads are the releases whose checksums the library holds, by major version.
var downloads = map[int]embedded.PostgresVersion{
	15: embedded.V15, 16: embedded.V16, 17: embedded.V17, 18: embedded.V18,
}

// downloadMajor is the version that is downloaded for a new cluster.
const downloadMajor = 18

// oldestGlibc is the minor version of the oldest glibc 2 that the downloads for Linux run on.
const oldestGlibc = 36

// download fetches a major version, or that of a new cluster for 0. Its error is the end of a sentence.
func (c Config) download(ctx context.Context, owner account, major int) (programs, error) {
	if _, offered := downloads[cmp.Or(major, downloadMajor)]; !offered {
		return programs{}, errors.New("there is no download of that version")
	}
	// getconf knows this name only where there is a glibc.
	said, _ := exec.CommandContext(ctx, "getconf", "GNU_LIBC_VERSION").Output()
	var minor int
	if _, err := fmt.Sscanf(string(said), "glibc 2.%d", &minor); err == nil && minor < oldestGlibc {
		return programs{}, fmt.Errorf("the download needs glibc 2.%d or later, where this system has 2.%d", oldestGlibc, minor)
	}
	return c.acquire(ctx, owner, major, false)
}

func (c Config) downloadedEarlier(ctx context.Context, owner account, major int) (programs, bool) {
	found, err := c.acquire(ctx, owner, major, true)
	return found, err == nil
}

func (c Config) acquire(ctx context.Context, owner account, major int, offline bool) (programs, error) {
	cache, err := c.cacheDir()
	if err != nil {
		return programs{}, fmt.Errorf("a download has nowhere to go: %w", err)
	}
	if _, err := os.Stat(cache); offline && err != nil {
		return programs{}, err // Merely looking should not make the folder.
	}
	major = cmp.Or(major, downloadMajor)
	version := downloads[major]
	provider := c.provider
	if provider == nil {
		transport := http.DefaultTransport.(*http.Transport).Clone()
		transport.ResponseHeaderTimeout = 30 * time.Second
		defer transport.CloseIdleConnections()
		provider = embedded.DownloadProvider{CacheDir: cache, BaseURL: c.mirror, Offline: offline, Client: &http.Client{
			Transport: progressTransport{next: transport, out: c.Progress},
			Timeout:   20 * time.Minute,
		}}
	}
	if !offline {
		fmt.Fprintf(c.Progress, "Postgres %d is not installed. Downloading %s, once, into %s\n", major, version, cache)
	}
	got, err := provider.Acquire(ctx, embedded.BinaryRequest{Version: version, GOOS: runtime.GOOS, GOARCH: runtime.GOARCH})
	if err != nil {
		return programs{}, fmt.Errorf("the download failed: %w", err)
	}
	lease := programs{release: got.Release}
	if owner.borrowed() {
		if err := share(cache, got.Dir); err != nil {
			return programs{}, errors.Join(fmt.Errorf("the download cannot be shared with user %d: %w", owner.uid, err), lease.close())
		}
	}
	found, err := inspect(owner, filepath.Join(got.Dir, "bin"))
	if err != nil {
		return programs{}, errors.Join(fmt.Errorf("the download does not run on this system: %w", err), lease.close())
	}
	found.release = got.Release
	return found, nil
}

// cacheDir is outside root's home, because Postgres finds its libraries by its own real path, and
// the borrowed account must be able to follow that.
func (c Config) cacheDir() (string, error) {
	switch {
	case c.cache != "":
		return c.cache, nil
	case os.Geteuid() == 0 && runtime.GOOS == "darwin":
		return "/Library/Caches/affray", nil
	case os.Geteuid() == 0:
		return "/var/cache/affray", nil
	}
	base, err := os.UserCacheDir()
	return filepath.Join(base, "affray"), err
}

// share lets every user read and run an installation in the cache, which the library makes private.
func share(cache, installation string) error {
	if !strings.HasPrefix(installation, cache+string(filepath.Separator)) {
		return nil
	}
	for dir := installation; dir != cache; {
		dir = filepath.Dir(dir)
		if err := os.Chmod(dir, 0o755); err != nil {
			return err
		}
	}
	return filepath.WalkDir(installation, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.Type() == fs.ModeSymlink {
			return err
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		mode := fs.FileMode(0o644)
		if info.Mode()&0o100 != 0 {
			mode = 0o755
		}
		if mode == info.Mode().Perm() {
			return nil
		}
		return os.Chmod(path, mode)
	})
}

// progressTransport reports on the body of a successful reply as it is read.
type progressTransport struct {
	next http.RoundTripper
	out  io.Writer
}

func (t progressTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	reply, err := t.next.RoundTrip(request)
	if err == nil && reply.StatusCode == http.StatusOK {
		reply.Body = &progressBody{ReadCloser: reply.Body, out: t.out, total: reply.ContentLength}
	}
	return reply, err
}

// progressBody writes whole lines, which read as well in a log as on a terminal.
type progressBody struct {
	io.ReadCloser
	out         io.Writer
	total, read int64
}

func (b *progressBody) Read(p []byte) (int, error) {
	const megabyte = 1_000_000
	n, err := b.ReadCloser.Read(p)
	before := b.read
	b.read += int64(n)
	switch {
	case b.total > 0 && b.read*10/b.total > before*10/b.total:
		fmt.Fprintf(b.out, "  %3d%% of %.1f MB\n", b.read*100/b.total, float64(b.total)/megabyte)
	case b.total <= 0 && b.read/megabyte > before/megabyte:
		fmt.Fprintf(b.out, "  %d MB\n", b.read/megabyte)
	}
	return n, err
}
