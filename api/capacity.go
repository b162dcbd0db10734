package api

import (
	"context"
	"slices"
	"time"

	"golang.org/x/sync/semaphore"

	"affray/domain/problem"
)

// What the requests under way may hold between them.
const (
	maxRequests = 1024
	// freeBytes is the size up to which a body, or its tree, needs no room but its request's.
	freeBytes = 64 << 10
	maxBodies = 32
	treeBytes = 48 << 20
	// largeWaits is how many times longer a large body waits for room, since the one before it has to arrive and be imported.
	largeWaits = 6
)

// capacity bounds the memory that requests take. They take from its pools in this order, so none waits for another in a circle.
type capacity struct {
	requests *pool
	// bodies are those of up to maxBody, and trees what they parse to. A larger one is parsed a part at a time.
	bodies, largeBodies, trees *pool
}

// pool is a semaphore. Those who wait for it are served in turn.
type pool = semaphore.Weighted

func newCapacity() capacity {
	return capacity{semaphore.NewWeighted(maxRequests), semaphore.NewWeighted(maxBodies), semaphore.NewWeighted(maxLargeBody), semaphore.NewWeighted(treeBytes)}
}

type reservation struct {
	of   *pool
	size int64
}

// acquireSlot turns a request away at once if there are too many, since one that waited would be one more.
func (c *call) acquireSlot() error {
	if !c.capacity.requests.TryAcquire(1) {
		return problem.New(problem.Unavailable, "busy", "The server has too many requests under way; try again in a moment.")
	}
	c.held = append(c.held, reservation{c.capacity.requests, 1})
	return nil
}

// acquire waits a while for room.
func (c *call) acquire(of *pool, size int64, wait time.Duration) error {
	ctx, cancel := context.WithTimeout(c.ctx(), wait)
	defer cancel()
	if of.Acquire(ctx, size) != nil {
		return problem.New(problem.Unavailable, "busy", "The server is taking in other large bodies; try again in a moment.")
	}
	c.held = append(c.held, reservation{of, size})
	return nil
}

// acquireTree raises the call's room for trees to so many bytes. It gives back what it held first, or it might wait for itself.
func (c *call) acquireTree(bytes int) error {
	size := min(int64(bytes), treeBytes)
	if size <= freeBytes {
		return nil
	}
	if i := slices.IndexFunc(c.held, func(r reservation) bool { return r.of == c.capacity.trees }); i >= 0 {
		if c.held[i].size >= size {
			return nil
		}
		c.capacity.trees.Release(c.held[i].size)
		c.held = slices.Delete(c.held, i, i+1)
	}
	return c.acquire(c.capacity.trees, size, c.slowReader)
}

// acquireBody takes room for a body of up to so many bytes. Two large ones fit at once, or one that is over half the limit.
func (c *call) acquireBody(bytes int64) error {
	if bytes <= maxBody {
		return c.acquire(c.capacity.bodies, 1, c.slowReader)
	}
	return c.acquire(c.capacity.largeBodies, max(bytes, maxLargeBody/2), largeWaits*c.slowReader)
}

// release is also for a stream or a long poll that is about to wait. Those have caps of their own.
func (c *call) release() {
	for _, held := range c.held {
		held.of.Release(held.size)
	}
	c.held = nil
}
