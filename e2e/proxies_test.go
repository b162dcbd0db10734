//go:build proxies

// These tests need nginx and PgBouncer, so `make proxies` runs them apart from the rest.

package e2e

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"affray/api/apitest"
	"affray/store/pgtest"
)

func freePort(t *testing.T) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = listener.Close() }()
	_, port, _ := net.SplitHostPort(listener.Addr().String())
	return port
}

// startProxy runs a program whose last argument is its configuration, until it listens on a port.
func startProxy(t *testing.T, port, config, program string, args ...string) *server {
	t.Helper()
	file := filepath.Join(t.TempDir(), "config")
	if err := os.WriteFile(file, []byte(config), 0o600); err != nil {
		t.Fatal(err)
	}
	proxy := start(t, exec.Command(program, append(args, file)...))
	t.Cleanup(func() {
		if proxy.kill(); t.Failed() {
			t.Logf("%s said:\n%s", program, proxy.stderr)
		}
	})
	(&site{t: t}).until(program+" to listen", func() bool {
		conn, err := net.Dial("tcp", "127.0.0.1:"+port)
		return err == nil && conn.Close() == nil
	})
	return proxy
}

func TestTheManualsNginxStreamsAndLogsNoToken(t *testing.T) {
	s := serve(t, on(pgtest.URL(t))...)
	port, dir := freePort(t), t.TempDir()
	block := regexp.MustCompile(`(?m)^ *ssl_.*\n`).ReplaceAllString(example(t, "integrating.md", "proxy_pass"), "")
	block = strings.NewReplacer("443 ssl http2", "127.0.0.1:"+port, "http://127.0.0.1:8080", s.URL).Replace(block)
	// Like a distribution's own nginx.conf, this has both logs on.
	nginx := startProxy(t, port, fmt.Sprintf(`daemon off; master_process off; pid %[1]s/pid; error_log %[1]s/error.log info; events {}
		http { access_log %[1]s/access.log; client_body_temp_path %[1]s; proxy_temp_path %[1]s;
		fastcgi_temp_path %[1]s; uwsgi_temp_path %[1]s; scgi_temp_path %[1]s; %[2]s }`, dir, block), "nginx", "-e", "stderr", "-c")

	c := apitest.NewClient(t, "http://127.0.0.1:"+port, testKey)
	fight := c.Encounter(`{"system": "nwod"}`)
	token := c.Token(fight, `{"role": "spectator"}`).Secret
	stream, err := c.HTTP.Do(c.As("").Request(http.MethodGet, fight+"/stream?token="+token, ""))
	if err != nil {
		t.Fatal(err)
	}
	defer stream.Body.Close()
	if line, err := bufio.NewReader(stream.Body).ReadString('\n'); line != ": open\n" {
		t.Fatalf("the stream began with %q, %v", line, err)
	}
	// nginx takes the loss of its upstream for an error, and names the request.
	s.kill()
	_, _ = io.Copy(io.Discard, stream.Body)
	_ = nginx.stop()
	for _, name := range []string{"error.log", "access.log"} {
		if log, err := os.ReadFile(filepath.Join(dir, name)); err != nil || strings.Contains(string(log), token) {
			t.Errorf("%s: %v\n%s", name, err, log)
		}
	}
}

func TestBehindTheManualsPgBouncerAnOutageIsRefusedAndNotWaitedOut(t *testing.T) {
	postgres, port := pgtest.Cluster(t), freePort(t)
	// PgBouncer will not run as root, and another user could not reach the cluster's socket.
	link := pgtest.NewLink(t, postgres.URL())
	_, linkPort, _ := net.SplitHostPort(regexp.MustCompile(`127[\d.:]+`).FindString(link.URL))
	config := fmt.Sprintf("[databases]\naffray = host=127.0.0.1 port=%s user=affray\n%slisten_addr = 127.0.0.1\nlisten_port = %s\nunix_socket_dir =\nauth_type = any\n",
		linkPort, example(t, "operations.md", "[pgbouncer]"), port)
	if os.Geteuid() == 0 {
		config += "user = nobody\n"
	}
	startProxy(t, port, config, "pgbouncer")
	exports := strings.NewReplacer("export ", "", "'", "", ":6432", ":"+port, ":5432", ":"+linkPort).Replace(example(t, "operations.md", ":6432"))
	s := serve(t, append(strings.Fields(exports), "AFFRAY_API_KEY="+testKey)...)
	fight, here := s.Encounter(`{"system": "nwod"}`), &site{t: t}

	here.must(postgres.Crash())
	for range 6 {
		began := time.Now()
		s.Get(fight).Fails(http.StatusServiceUnavailable, "unavailable")
		t.Logf("503 after %v", time.Since(began).Round(time.Millisecond))
	}
	if log := s.stderr.String(); strings.Contains(log, "deadline exceeded") {
		t.Errorf("a request waited for the server's own time-out:\n%s", log)
	}
	here.must(postgres.Restart(t.Context()))
	began := time.Now()
	here.until("the server to recover", func() bool { return s.Get("/readyz").Status == http.StatusOK })
	t.Logf("back after %v", time.Since(began).Round(time.Millisecond))
	s.Act(fight, `{"type": "note", "text": "Rain"}`)
}
