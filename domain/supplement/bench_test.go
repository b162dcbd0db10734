package supplement

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"affray/domain/input"
	"affray/domain/systems"
)

// largest has the most powers and effects. The first so many of those have an expression, each a different one.
func largest(name string, expressions int, expression string) any {
	var powers []string
	for p := range 500 {
		var effects []string
		for range 20 {
			amount := "1"
			if expressions--; expressions >= 0 {
				amount = fmt.Sprintf(`"%d%s"`, expressions, expression)
			}
			effects = append(effects, `{"dice":`+amount+`,"to":"attack"}`)
		}
		powers = append(powers, fmt.Sprintf(`{"id":"power_%d","needs":{"luck":1},"effects":[%s]}`, p, strings.Join(effects, ",")))
	}
	body, _ := input.Parse(fmt.Appendf(nil, `{"name":%q,"powers":[%s]}`, name, strings.Join(powers, ",")))
	return body
}

func heapInUse() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

// BenchmarkReadTheLargest also reports what one keeps in memory, and the estimate by which caches are bounded.
func BenchmarkReadTheLargest(b *testing.B) {
	for _, c := range []struct {
		name, expression string
		count            int
	}{{"numbers", "", 0}, {"short", " + user.strength", MaxExpressions}, {"long", strings.Repeat("+1", 97), MaxExpressions}, {"calls", strings.Repeat("+min(user.wits,2)", 11), MaxExpressions}} {
		b.Run(c.name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				var r input.Reader
				recent = newCache(cacheBytes)
				before := heapInUse()
				set := Set{Own: []*Supplement{Read(systems.Find("v20"), &r, "", largest(fmt.Sprint(i), c.count, c.expression))}}
				if r.Err() != nil {
					b.Fatal(r.Err())
				}
				system := set.System(systems.Find("v20"))
				b.ReportMetric(float64(heapInUse()-before)/(1<<20), "MiB")
				b.ReportMetric(float64(set.Weight())/(1<<20), "MiB-estimated")
				runtime.KeepAlive(system)
			}
		})
	}
}
