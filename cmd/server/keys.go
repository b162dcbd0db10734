package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"text/tabwriter"
	"time"

	"affray/domain/service"
)

func (m *Main) keys(ctx context.Context, args []string) error {
	if len(args) == 0 {
		return usageError("keys needs create, list or revoke")
	}
	flags := flag.NewFlagSet("keys "+args[0], flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	account, name := flags.String("account", "", ""), flags.String("name", "", "")
	if err := flags.Parse(args[1:]); err != nil {
		return fmt.Errorf("%w%w", usageError(""), err)
	}
	var work func(*database) error
	switch command := args[0]; {
	case command == "create" && *account != "" && flags.NArg() == 0:
		work = func(db *database) error {
			secret := service.NewSecret(service.KeyPrefix)
			if err := db.service.AddKey(ctx, *account, *name, secret); err != nil {
				return err
			}
			return m.print("%s\n", secret)
		}
	case command == "list" && flags.NArg() == 0:
		work = func(db *database) error { return m.listKeys(ctx, db.service, *account) }
	case command == "revoke" && flags.NArg() == 1:
		work = func(db *database) error { return db.service.RevokeKey(ctx, flags.Arg(0)) }
	default:
		return usageError("keys takes create --account NAME, list, or revoke ID")
	}
	return m.withDatabase(ctx, false, work)
}

func (m *Main) listKeys(ctx context.Context, s *service.Service, account string) error {
	keys, err := s.Keys(ctx, account)
	if err != nil {
		return err
	}
	table := tabwriter.NewWriter(m.Stdout, 0, 0, 2, ' ', 0)
	// Flush reports what these writes could not.
	_, _ = fmt.Fprintln(table, "ID\tACCOUNT\tCREATED\tSTATE\tNAME")
	for _, key := range keys {
		state := "active"
		if key.Revoked {
			state = "revoked"
		}
		_, _ = fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\n", key.ID, key.Account, key.CreatedAt.Format(time.RFC3339), state, key.Name)
	}
	return table.Flush()
}
