package main

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"affray/domain/systems"
)

// commandEvery is the pace of one table.
const commandEvery = 5 * time.Second

// seats are the tokens of a table, each of which follows its stream. The first gives the commands.
var seats = []string{
	`{"role":"storyteller"}`,
	`{"role":"player","combatants":["red-1"]}`,
	`{"role":"player","combatants":["red-2"]}`,
	`{"role":"spectator"}`,
}

// table is a fight with people at it.
type table struct {
	*fight
	tokens      []string
	storyteller *client
	streams     []*stream
	// due is when each command was to be sent, by the seq of its event.
	due map[int]time.Time
}

// stream notes when each event arrives.
type stream struct {
	*client
	last atomic.Int64
	// arrived is by seq. It is the reader's until that has ended.
	arrived map[int]time.Time
}

// tables measures an instance that hosts many tables, each playing at a human pace.
func (r *rig) tables() error {
	tables := make([]*table, *tableCount)
	for i := range tables {
		tables[i] = &table{due: map[int]time.Time{}}
	}
	var readers sync.WaitGroup
	hangUp := func() {
		for _, t := range tables {
			t.hangUp()
		}
		readers.Wait()
	}
	defer hangUp()
	ids := systems.IDs()
	err := r.together(func(c *client, i int) (err error) {
		for ; i < len(tables) && err == nil && r.ctx.Err() == nil; i += connections {
			if err = tables[i].set(c, ids[i%len(ids)]); err == nil {
				err = tables[i].seat(r, &readers)
			}
		}
		return err
	})
	if err != nil {
		return err
	}

	before, began := r.ticks(), time.Now()
	players, ctx := errgroup.WithContext(r.ctx)
	for i, t := range tables {
		first := began.Add(commandEvery * time.Duration(i) / time.Duration(len(tables)))
		players.Go(func() error { return t.play(ctx, r, first, began.Add(*evening)) })
	}
	if err := players.Wait(); err != nil {
		return err
	}
	var used ticks
	used.add(before, r.ticks())
	seconds := time.Since(began).Seconds()
	for giveUp := time.Now().Add(10 * time.Second); slices.ContainsFunc(tables, (*table).behind) && time.Now().Before(giveUp); {
		time.Sleep(10 * time.Millisecond)
	}
	// Before the streams close, since closing them all at once is no part of play.
	r.printMemory()
	hangUp()
	if used.machine > 0 {
		fmt.Printf("  cores in use: %.2f by the server, %.2f by the load, %.2f by the rest (Postgres)\n",
			used.server/100/seconds, used.load/100/seconds, (used.machine-used.server-used.load)/100/seconds)
	}
	return printDelays(tables)
}

// set makes the fight and its tokens.
func (t *table) set(c *client, system string) (err error) {
	if t.fight, err = newFight(c, system, combatants); err != nil {
		return err
	}
	for _, seat := range seats {
		made, err := c.send(http.MethodPost, t.path+"/tokens", seat)
		if err != nil {
			return err
		}
		t.tokens = append(t.tokens, textOf(made, "token"))
	}
	return nil
}

// seat opens a stream for each token.
func (t *table) seat(r *rig, readers *sync.WaitGroup) error {
	for _, token := range t.tokens {
		c, err := r.dial()
		if err != nil {
			return err
		}
		c.key = token
		s := &stream{client: c, arrived: map[int]time.Time{}}
		t.streams = append(t.streams, s)
		body, err := c.follow(t.fight)
		if err != nil {
			return err
		}
		readers.Go(func() { s.read(body) })
	}
	return nil
}

// read takes an event to have arrived with the empty line that ends its frame.
func (s *stream) read(body io.Reader) {
	lines := bufio.NewScanner(body)
	lines.Buffer(nil, 1<<20)
	for seq := 0; lines.Scan(); {
		if id, found := bytes.CutPrefix(lines.Bytes(), []byte("id: ")); found {
			seq, _ = strconv.Atoi(string(id)) // An event with a bad id is reported as missing.
		} else if len(lines.Bytes()) == 0 && seq != 0 {
			s.arrived[seq] = time.Now()
			s.last.Store(int64(seq))
			seq = 0
		}
	}
}

// play gives commands by the clock. A slow reply does not put off when the next one counts as
// sent, or a server that stalled would be timed on fewer commands just when it was at its worst.
func (t *table) play(ctx context.Context, r *rig, first, end time.Time) (err error) {
	for due := first; due.Before(end); due = due.Add(commandEvery) {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(time.Until(due)):
		}
		// Not sooner, since the server closes a new connection that stays silent.
		if t.storyteller == nil {
			if t.storyteller, err = r.dial(); err != nil {
				return err
			}
			t.storyteller.key, t.storyteller.keyed = t.tokens[0], true
		}
		if _, err := t.step(t.storyteller); err != nil {
			return err
		}
		t.due[t.events] = due
	}
	return nil
}

func (t *table) behind() bool {
	return slices.ContainsFunc(t.streams, func(s *stream) bool { return s.last.Load() < int64(t.events) })
}

// hangUp may be called twice, so its errors tell nothing.
func (t *table) hangUp() {
	if t.storyteller != nil {
		_ = t.storyteller.conn.Close()
	}
	for _, s := range t.streams {
		_ = s.conn.Close()
	}
}

func printDelays(tables []*table) error {
	var delays []time.Duration
	for _, t := range tables {
		for seq, due := range t.due {
			for _, s := range t.streams {
				arrived, ok := s.arrived[seq]
				if !ok {
					return fmt.Errorf("event %d of %s never reached a stream", seq, t.path)
				}
				delays = append(delays, arrived.Sub(due))
			}
		}
	}
	if len(delays) == 0 {
		return errors.New("no command was sent")
	}
	slices.Sort(delays)
	ms := func(percentile int) float64 { return delays[(len(delays)-1)*percentile/100].Seconds() * 1000 }
	fmt.Printf("  %d tables, %d streams, %d commands, %d pushes\n", len(tables), len(tables)*len(seats), len(delays)/len(seats), len(delays))
	fmt.Printf("  from command to push: p50 %.1f ms, p99 %.1f ms, longest %.1f ms\n", ms(50), ms(99), ms(100))
	return nil
}
