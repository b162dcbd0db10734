//go:build clients

// These tests need Node and each generator, so `make clients` runs them apart from the rest.

package e2e

import (
	"regexp"
	"testing"

	"affray/store/pgtest"
)

func TestTheGeneratedClientsPlayAFight(t *testing.T) {
	s := serve(t, on(pgtest.URL(t))...)
	for name, c := range map[string]struct{ script, want string }{
		"ts-client": {"npm ci --ignore-scripts && npm run generate && npm start", `(?s)Round 1\..*Mara: \w+, Hunger 2\nThug: \w+, \w+\nWinner: (mara|thug)`},
		"go-client": {"go generate && go vet . && go run .", `(?s)Round 1\..*Winner: (mara|thug)\nMara \[.*\] \w+\nThug \[.*\] \w+`},
	} {
		t.Run(name, func(t *testing.T) {
			out := shell(t, "cd examples/"+name+" && "+c.script, "AFFRAY_URL="+s.URL, "AFFRAY_API_KEY="+testKey)
			if !regexp.MustCompile(c.want).MatchString(out) {
				t.Errorf("it printed\n%s", out)
			}
		})
	}
}
