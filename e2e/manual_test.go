package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"affray/store/localpg"
	"affray/store/pgtest"
)

func repoFile(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("..", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// example is the first block of code in a page of the manual that has some text in it.
func example(t *testing.T, page, holding string) string {
	t.Helper()
	for _, block := range regexp.MustCompile("(?s)```\\w+\n(.*?)```").FindAllStringSubmatch(repoFile(t, "docs/"+page), -1) {
		if strings.Contains(block[1], holding) {
			return block[1]
		}
	}
	t.Fatalf("%s has no example with %q", page, holding)
	return ""
}

func TestTheManualsBackupWorksWithTheServersOwnURL(t *testing.T) {
	const tuning = "&pool_max_conns=4&connect_timeout=5&default_query_exec_mode=cache_describe"
	from, to := pgtest.URL(t)+tuning, pgtest.URL(t)+tuning
	fight := serve(t, on(from)...).Encounter(`{"system": "nwod", "name": "Alley"}`)
	pgDump, err := localpg.Program("pg_dump")
	if err != nil {
		t.Fatal(err)
	}
	dir, path := "cd '"+t.TempDir()+"'; set -e\n", "PATH="+filepath.Dir(pgDump)+string(filepath.ListSeparator)+os.Getenv("PATH")
	shell(t, dir+example(t, "operations.md", "pg_dump"), path, "AFFRAY_MIGRATE_URL=", "DATABASE_URL="+from)
	shell(t, dir+example(t, "operations.md", "pg_restore"), path, "AFFRAY_MIGRATE_URL=", "DATABASE_URL="+to)
	serve(t, on(to)...).Get(fight).OK().Want("name", "Alley")
}

func TestComposePassesOnEverySettingThatItDoesNotDecide(t *testing.T) {
	decided := []string{"AFFRAY_MIGRATE_URL", "AFFRAY_ADDR", "AFFRAY_HOST", "AFFRAY_DATA_DIR"}
	settings := regexp.MustCompile(`env:"(AFFRAY_\w+)"`).FindAllStringSubmatch(repoFile(t, "cmd/server/settings.go"), -1)
	if len(settings) <= len(decided) {
		t.Fatalf("only %d settings were found", len(settings))
	}
	for _, setting := range settings {
		if !slices.Contains(decided, setting[1]) && !strings.Contains(repoFile(t, "docker-compose.yml"), " "+setting[1]+":\n") {
			t.Errorf("docker-compose.yml does not pass on %s", setting[1])
		}
	}
}

func TestTheImageAndTheManualSayWhatOthersRequire(t *testing.T) {
	goVersion := regexp.MustCompile(`(?m)^go (\d+\.\d+)`).FindStringSubmatch(repoFile(t, "go.mod"))[1]
	composed := regexp.MustCompile(`image: postgres:(\d+)`).FindStringSubmatch(repoFile(t, "docker-compose.yml"))[1]
	for _, c := range []struct{ file, pattern string }{
		{"Dockerfile", `FROM .* golang:` + goVersion + ` `},
		{"Dockerfile", `FROM gcr.io/distroless/static-debian13:nonroot`},
		{"docs/operations.md", `beside Postgres ` + composed},
		{"docs/operations.md", "`POSTGRES_PASSWORD`.* only at the first start"},
		{"docs/operations.md", "`pg_dump` must be of the server's major version or later"},
		{"docs/operations.md", "`DATABASE_URL` .*Windows"},
		{"README.md", "Windows.*`DATABASE_URL`"},
	} {
		if !regexp.MustCompile(c.pattern).MatchString(repoFile(t, c.file)) {
			t.Errorf("%s has nothing like %q", c.file, c.pattern)
		}
	}
}
