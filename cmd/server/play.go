package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"strings"

	"affray/play"
)

// play is a client of a server that may be elsewhere, so it reads none of a server's settings.
func (m *Main) play(ctx context.Context, args []string) error {
	config := play.Config{Secret: strings.TrimSpace(cmp.Or(m.Env["AFFRAY_TOKEN"], m.Env["AFFRAY_API_KEY"])), Stdin: m.Stdin, Stdout: m.Stdout}
	flags := flag.NewFlagSet("play", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.StringVar(&config.URL, "url", cmp.Or(m.Env["AFFRAY_URL"], "http://127.0.0.1:8080"), "")
	err := flags.Parse(args)
	if err == nil && flags.NArg() > 0 {
		// The flag may come after the encounter too.
		config.Encounter = flags.Arg(0)
		err = flags.Parse(flags.Args()[1:])
	}
	switch {
	case errors.Is(err, flag.ErrHelp):
		return m.print("%s", usage)
	case err != nil:
		return usageError("play: " + err.Error())
	case flags.NArg() > 0:
		return usageError(fmt.Sprintf("play takes one encounter, and also got %q; give a script on standard input", flags.Arg(0)))
	case config.Secret == "":
		return errors.New("play needs an API key in AFFRAY_API_KEY, or a token in AFFRAY_TOKEN")
	}
	return play.Run(ctx, config)
}
