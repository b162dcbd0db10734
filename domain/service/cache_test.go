package service

import (
	"context"
	"runtime"
	"strconv"
	"sync"
	"testing"
	"time"

	"affray/domain/dice"
	"affray/domain/encounter"
	"affray/domain/input"
	"affray/domain/problem"
	"affray/domain/systems"
)

func liveHeap() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func TestTheCacheKeepsToItsBytesAndDropsTheLeastUsed(t *testing.T) {
	const most = 1 << 20
	body, err := input.ParseObject([]byte(`{"system": "v20", "combatants": [{"name": "Thug", "count": 10, "traits": {"brawl": 3, "melee": 2}, "weapons": ["knife"]}]}`))
	if err != nil {
		t.Fatal(err)
	}
	system := systems.Find("v20")
	made, err := encounter.Create(system, "", dice.Seed{}, body, encounter.Env{})
	if err != nil {
		t.Fatal(err)
	}
	stored := made.After.Store()
	before, c := liveHeap(), newCache(most)
	for i := range 300 {
		stored.ID = strconv.Itoa(i)
		e, err := encounter.Open(system, stored)
		if err != nil {
			t.Fatal(err)
		}
		c.put(1, e)
		c.get(1, "0")
	}
	if held := liveHeap() - before; held > most*3/2 {
		t.Errorf("a cache of %d bytes holds %d", most, held)
	}
	for id, kept := range map[string]bool{"0": true, "1": false, "299": true} {
		if got := c.get(1, id) != nil; got != kept {
			t.Errorf("encounter %s is kept: %v", id, got)
		}
	}
}

func TestTheQueueForOneEncounterIsBounded(t *testing.T) {
	var l locks
	key := lockKey{1, "a"}
	release, _ := l.acquire(t.Context(), key)
	var queue sync.WaitGroup
	for range maxWaiting - 1 {
		queue.Go(func() {
			if release, err := l.acquire(context.Background(), key); err != nil {
				t.Error(err)
			} else {
				release()
			}
		})
	}
	for full := false; !full; time.Sleep(time.Millisecond) {
		l.mu.Lock()
		full = l.held[key].waiting == maxWaiting
		l.mu.Unlock()
	}
	if _, err := l.acquire(t.Context(), key); problem.Code(err) != "busy" {
		t.Errorf("one too many got %v", err)
	}
	release()
	if queue.Wait(); len(l.held) > 0 {
		t.Error("the lock outlived its queue")
	}
}
