package api

import (
	"os"
	"regexp"
	"strconv"
	"testing"
	"time"

	"affray/domain/input"
	"affray/domain/service"
)

func TestTheManualsProxyOutlastsEveryRequest(t *testing.T) {
	figure := func(page, pattern string) int64 {
		text, err := os.ReadFile("../docs/" + page)
		match := regexp.MustCompile(pattern).FindSubmatch(text)
		if match == nil {
			t.Fatalf("%s has nothing like %q: %v", page, pattern, err)
		}
		n, _ := strconv.ParseInt(string(match[1]), 10, 64)
		return n
	}
	const slowReader = 10 * time.Second
	for _, seconds := range []int64{figure("integrating.md", `proxy_read_timeout (\d+)s;`), figure("operations.md", `wait (\d+) seconds for a reply`)} {
		for what, longest := range map[string]time.Duration{
			"a long poll":  time.Duration(input.ShapeOf(&service.EventQuery{}).Field("wait").Max) * time.Second,
			"a simulation": newReckoner().simulations.patience,
			"an import":    largeWaits*slowReader + largeTimeout,
		} {
			if time.Duration(seconds)*time.Second <= longest {
				t.Errorf("the proxy gives up after %d seconds, and %s may take %v", seconds, what, longest)
			}
		}
	}
	if mib := figure("integrating.md", `client_max_body_size (\d+)m;`); mib<<20 < maxLargeBody {
		t.Errorf("the proxy takes only %d MiB", mib)
	}
	figure("integrating.md", `(error_log) /dev/null;`)
}
