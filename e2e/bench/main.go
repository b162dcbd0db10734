// Command bench measures play. It starts a Postgres and a server of its own, so its
// load goes nowhere but to them. docs/performance.md has the method and the figures.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"strings"
	"time"
)

var (
	program = flag.String("server", "bin/affray", "the program to measure")
	pairs   = flag.Int("pairs", 5, "paired runs for each ratio, up to 50")
	span    = flag.Duration("for", 4*time.Second, "the length of a run, in whole seconds, up to a minute")
	only    = flag.String("only", "", "measurements to take, with commas: play, keyed, streams, systems, growth, tables, lists")

	tableCount = flag.Int("tables", 2000, "how many live tables, up to 2,500")
	evening    = flag.Duration("tables-for", time.Minute, "how long the live tables play, from 5s to 10m")
)

type measurement struct {
	name string
	take func(*rig) error
}

var measurements = []measurement{
	{"play", (*rig).play}, {"keyed", (*rig).keyed}, {"streams", (*rig).streams},
	{"systems", (*rig).systems}, {"growth", (*rig).growth}, {"tables", (*rig).tables}, {"lists", (*rig).lists},
}

func main() {
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx)
	if stop(); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context) (err error) {
	if *pairs < 1 || *pairs > 50 || *span < time.Second || *span > time.Minute {
		return errors.New("-pairs must be from 1 to 50, and -for from 1s to 1m")
	}
	// An instance takes 10,000 streams.
	if *tableCount < 1 || *tableCount > 2500 || *evening < commandEvery || *evening > 10*time.Minute {
		return errors.New("-tables must be from 1 to 2500, and -tables-for from 5s to 10m")
	}
	chosen := measurements
	if *only != "" {
		chosen = nil
		for name := range strings.SplitSeq(*only, ",") {
			i := slices.IndexFunc(measurements, func(m measurement) bool { return m.name == name })
			if i < 0 {
				return fmt.Errorf("there is no measurement %q; -help lists them", name)
			}
			chosen = append(chosen, measurements[i])
		}
	}
	r := &rig{ctx: ctx}
	defer func() { err = errors.Join(err, r.close()) }()
	if err := r.open(); err != nil {
		return err
	}
	for _, m := range chosen {
		fmt.Printf("\n%s\n", m.name)
		if err := m.take(r); err != nil {
			return fmt.Errorf("%s: %w", m.name, err)
		}
	}
	return nil
}

func median[T float64 | time.Duration](values []T) T {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[len(sorted)/2] + sorted[(len(sorted)-1)/2]) / 2
}

// compare runs two loads by turns, so that a machine whose speed drifts slows both alike.
func compare(name string, load func() (float64, error), baseName string, base func() (float64, error)) error {
	var loads, bases, ratios []float64
	for range *pairs {
		b, err := base()
		if err != nil {
			return err
		}
		l, err := load()
		if err != nil {
			return err
		}
		fmt.Printf("  %s %.0f/s, %s %.0f/s: %.2f\n", name, l, baseName, b, l/b)
		loads, bases, ratios = append(loads, l), append(bases, b), append(ratios, l/b)
	}
	fmt.Printf("  median ratio %.2f (%.2f to %.2f); median rates %.0f/s and %.0f/s\n",
		median(ratios), slices.Min(ratios), slices.Max(ratios), median(loads), median(bases))
	return nil
}
