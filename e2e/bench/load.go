package main

import (
	"fmt"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"affray/domain/systems"
)

const (
	encounters = 1000
	combatants = 10
)

// muster makes the fights that a load plays.
func (r *rig) muster(system string) ([]*fight, error) {
	fights := make([]*fight, encounters)
	return fights, r.together(func(c *client, i int) (err error) {
		for ; i < len(fights) && err == nil; i += connections {
			fights[i], err = newFight(c, system, combatants)
		}
		return err
	})
}

// tally is what a run came to.
type tally struct{ attacks, commands float64 }

// attack has each connection go round its share of the fights, and gives the rates a second.
func (r *rig) attack(fights []*fight, keyed bool) (tally, error) {
	var attacks, commands atomic.Int64
	began := time.Now()
	err := r.together(func(c *client, first int) error {
		c.keyed = keyed
		for i := first; time.Since(began) < *span; i += connections {
			if i >= len(fights) {
				i = first
			}
			attacked, err := fights[i].step(c)
			if err != nil {
				return err
			}
			if commands.Add(1); attacked {
				attacks.Add(1)
			}
		}
		return nil
	})
	seconds := time.Since(began).Seconds()
	return tally{float64(attacks.Load()) / seconds, float64(commands.Load()) / seconds}, err
}

// gather makes the fights of the usual load, unless they are there.
func (r *rig) gather() (err error) {
	if r.crowd == nil {
		r.crowd, err = r.muster("nwod")
	}
	return err
}

// attacks is the usual load: the same thousand fights of nWoD, run after run.
func (r *rig) attacks(keyed bool) func() (float64, error) {
	return func() (float64, error) {
		if err := r.gather(); err != nil {
			return 0, err
		}
		rates, err := r.attack(r.crowd, keyed)
		return rates.attacks, err
	}
}

func (r *rig) play() error {
	defer r.printMemory()
	if err := r.gather(); err != nil {
		return err
	}
	var used ticks
	var attacks float64
	defer func() { used.print(attacks) }()
	return compare("attacks", func() (float64, error) {
		before := r.ticks()
		rate, err := r.attacks(false)()
		used.add(before, r.ticks())
		attacks += rate * span.Seconds()
		return rate, err
	}, "pgbench", r.pgbench)
}

func (r *rig) keyed() error {
	return compare("attacks with an Idempotency-Key", r.attacks(true), "pgbench", r.pgbench)
}

func (r *rig) streams() error {
	defer r.printMemory()
	return compare("attacks with a stream on each fight", r.watched, "with none", r.attacks(false))
}

// watched is the usual load, with a stream open on every fight.
func (r *rig) watched() (float64, error) {
	var readers sync.WaitGroup
	var deaf atomic.Int64
	rate, err := func() (float64, error) {
		for _, f := range r.crowd {
			c, err := r.dial()
			if err != nil {
				return 0, err
			}
			defer func() { _ = c.conn.Close() }()
			body, err := c.follow(f)
			if err != nil {
				return 0, err
			}
			readers.Go(func() {
				if heard, _ := io.Copy(io.Discard, body); heard < 500 {
					deaf.Add(1)
				}
			})
		}
		return r.attacks(false)()
	}()
	if readers.Wait(); err == nil && deaf.Load() > 0 {
		err = fmt.Errorf("%d streams had no event", deaf.Load())
	}
	// Let the server notice that they have gone.
	time.Sleep(200 * time.Millisecond)
	return rate, err
}

func (r *rig) systems() error {
	defer r.printMemory()
	for _, system := range systems.IDs() {
		fights, err := r.muster(system)
		if err != nil {
			return err
		}
		rates, err := r.attack(fights, false)
		if err != nil {
			return fmt.Errorf("%s: %w", system, err)
		}
		fmt.Printf("  %-4s %.0f attacks/s, among %.0f commands/s\n", system, rates.attacks, rates.commands)
	}
	return nil
}
