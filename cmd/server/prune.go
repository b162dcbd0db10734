package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"time"

	"affray/domain/service"
)

func (m *Main) prune(ctx context.Context, args []string) error {
	var p service.Pruning
	flags := flag.NewFlagSet("prune", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.Func("ended-before", "", func(text string) (err error) {
		p.Age, err = readAge(text)
		return err
	})
	flags.Func("account", "", func(name string) error {
		// An empty variable in a script must not widen the pruning to every account.
		if p.Account = name; name == "" {
			return errors.New("it must be an account's name")
		}
		return nil
	})
	flags.BoolVar(&p.DryRun, "dry-run", false, "")
	if err := flags.Parse(args); err != nil {
		return fmt.Errorf("%w%w", usageError(""), err)
	} else if p.Age == 0 || flags.NArg() > 0 {
		return usageError("prune takes --ended-before AGE, such as 90d, and may take --account NAME and --dry-run")
	}
	return m.withDatabase(ctx, false, func(db *database) error {
		count := 0
		err := db.service.Prune(ctx, p, func(e service.Ended) error {
			count++
			return m.print("%s  %s  %s  %s\n", e.ID, e.LastEvent.UTC().Format(time.RFC3339), e.Account, e.Name)
		})
		if err != nil {
			return err
		} else if p.DryRun {
			return m.print("Encounters that would be deleted: %d. This was a dry run.\n", count)
		}
		return m.print("Encounters deleted: %d.\n", count)
	})
}

// An age has no m, which would be minutes to some and months to others.
var (
	agePattern = regexp.MustCompile(`^([1-9]\d{0,3})([shdw])$`)
	ageUnits   = map[string]time.Duration{"s": time.Second, "h": time.Hour, "d": 24 * time.Hour, "w": 7 * 24 * time.Hour}
)

func readAge(text string) (time.Duration, error) {
	match := agePattern.FindStringSubmatch(text)
	if match == nil {
		return 0, errors.New("an age is a number from 1 to 9999 and then s, h, d or w, as in 90d")
	}
	number, err := strconv.Atoi(match[1])
	return time.Duration(number) * ageUnits[match[2]], err
}
