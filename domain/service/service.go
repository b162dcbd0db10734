// Package service has the use cases that handlers call. It loads, asks the
// rules, commits and tells those who watch; the Store behind it does the I/O.
package service

import (
	"strings"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"affray/domain/combat"
	"affray/domain/input"
	"affray/domain/problem"
	"affray/domain/systems"
)

// Service is the application. Nothing that it holds matters: any number may run on one database.
type Service struct {
	store       Store
	now         func() time.Time
	cache       *cache
	locks       locks
	watchers    watchers
	transfers   chan struct{}
	credentials *lru.Cache[Hash, *Caller]
}

const cachedCredentials = 20000

// New makes a service over a store and a clock.
func New(store Store, now func() time.Time) *Service {
	credentials, _ := lru.New[Hash, *Caller](cachedCredentials) // Only a size under 1 is an error.
	return &Service{store: store, now: now, cache: newCache(cacheBytes), credentials: credentials, transfers: make(chan struct{}, transfersAtOnce)}
}

// SystemOf finds the system that a body names.
func SystemOf(body input.Object) (*combat.System, error) {
	name, ok := body["system"].(string)
	if !ok {
		return nil, problem.Field("/system", "is required, as one of %s", strings.Join(systems.IDs(), ", "))
	}
	var r input.Reader
	id, _ := r.Name("/system", "system", name, systems.IDs())
	return systems.Find(id), r.Err()
}

// Page is a part of a list.
type Page[T any] struct {
	Items []T     `json:"items"`
	Next  *string `json:"next" doc:"The cursor of the next page, or null after the last."`
}

// Paging says which part of a list is wanted.
type Paging struct {
	Limit  int    `json:"limit" validate:"min=1,max=1000" doc:"100, if left out."`
	Cursor string `json:"cursor" doc:"The next of the page before."`
}

// Size is the limit, or its default.
func (p Paging) Size() int {
	if p.Limit == 0 {
		return 100
	}
	return p.Limit
}

// pageOf cuts a list that was fetched with one item to spare.
func pageOf[T any](items []T, p Paging, cursor func(T) string) *Page[T] {
	page := &Page[T]{Items: items}
	if len(items) > p.Size() {
		page.Items, page.Next = items[:p.Size()], new(cursor(items[p.Size()-1]))
	}
	return page
}

// PageBytes is how much of supplements one page may hold, give or take an item.
const PageBytes = 8 << 20

// cutShort lowers a limit to the item that brings a page to PageBytes.
func cutShort[T any](p Paging, items []T, bytes func(T) int) Paging {
	sum := 0
	for i, item := range items {
		if sum += bytes(item); sum >= PageBytes {
			p.Limit = min(p.Size(), i+1)
			break
		}
	}
	return p
}

func badCursor() error {
	return problem.Field("/cursor", "is not the next of an earlier page of this list")
}
