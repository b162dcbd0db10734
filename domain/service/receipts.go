package service

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"affray/domain/dice"
	"affray/domain/event"
	"affray/domain/input"
	"affray/domain/problem"
)

// Write is who asks for a change, and on what terms.
type Write struct {
	Caller *Caller
	// Key is the idempotency key, or "".
	Key string
	// Fingerprint stands for the route and the body.
	Fingerprint []byte
	// IfMatch lists the versions that the caller will accept; nil is any.
	IfMatch []int64
}

// Result is the reply to a write.
type Result struct {
	// Body is nil for a write that answers with an event, or with nothing.
	Body  jsontext.Value
	Event *event.Event
	// Resource is the id of what was made.
	Resource string
	// Version is 0 if the write was not to an encounter, a character or a supplement.
	Version  int64
	Replayed bool
}

// Receipt is what lets a retry get the first reply again.
type Receipt struct {
	Credential, Key string
	Fingerprint     []byte
	Resource        string
	Version         int64
	// Reply is nil for a command, whose reply is made afresh from its event: the one at Version in Resource.
	Reply jsontext.Value
}

// receiptLife is the promised 24 hours, with room for clocks that disagree.
const receiptLife = 25 * time.Hour

// noBody stands in a receipt for a reply that had none.
var noBody = jsontext.Value("null")

func (w *Write) receipt(r *Result) *Receipt {
	if w.Key == "" {
		return nil
	}
	receipt := &Receipt{Credential: w.Caller.ID, Key: w.Key, Fingerprint: w.Fingerprint, Resource: r.Resource, Version: r.Version, Reply: r.Body}
	if r.Body == nil && r.Event == nil {
		receipt.Reply = noBody
	}
	return receipt
}

func (w *Write) checkVersion(version int64) error {
	if w.IfMatch != nil && !slices.Contains(w.IfMatch, version) {
		return problem.New(problem.Stale, "stale_version", "This has changed since it was read, so If-Match does not match. Read it again and decide anew.").With("version", version)
	}
	return nil
}

// once makes a write that stores its own receipt idempotent. The key is only
// looked up when the write fails, since a first try, which most are, then costs no extra round trip.
func (s *Service) once(ctx context.Context, w *Write, write func() (*Result, error)) (*Result, error) {
	result, err := write()
	if p, ok := errors.AsType[*problem.Error](err); err == nil || w.Key == "" || ok && (p.Kind == problem.Unavailable || p.Kind == problem.Unauthorized) {
		return result, err
	}
	receipt, lookupErr := s.store.Receipt(ctx, w.Caller.ID, w.Key)
	switch {
	case lookupErr != nil:
		return nil, lookupErr
	case receipt == nil && errors.Is(err, ErrKeyUsed):
		// It was swept between the two statements.
		return nil, busy()
	case receipt == nil:
		return nil, err
	case !bytes.Equal(receipt.Fingerprint, w.Fingerprint):
		return nil, problem.New(problem.Invalid, "idempotency_mismatch", "This Idempotency-Key was used for another request; use a new key for a new request.")
	}
	result = &Result{Resource: receipt.Resource, Version: receipt.Version, Replayed: true}
	if receipt.Reply == nil {
		records, err := s.store.Records(ctx, receipt.Resource, receipt.Version-1, 1)
		if err != nil {
			return nil, err
		} else if len(records) == 0 {
			return nil, problem.Missing("encounter")
		}
		result.Event, _ = records[0].View(w.Caller.Viewer)
	} else if !bytes.Equal(receipt.Reply, noBody) {
		result.Body = receipt.Reply
	}
	return result, nil
}

// edit is once for a write that reads what it changes. It runs the write again if another got there first.
func (s *Service) edit(ctx context.Context, w *Write, attempt func() (*Result, error)) (*Result, error) {
	return s.once(ctx, w, func() (*Result, error) {
		for range maxRaces {
			if result, err := attempt(); !errors.Is(err, ErrOvertaken) {
				return result, err
			}
		}
		return nil, busy()
	})
}

// keepReceipt stores the receipt of a write that stores nothing else.
func (s *Service) keepReceipt(ctx context.Context, w *Write, result *Result) error {
	if w.Key == "" {
		return nil
	}
	return s.store.AddReceipt(ctx, w.receipt(result))
}

// SweepReceipts forgets the idempotency keys whose time is up.
func (s *Service) SweepReceipts(ctx context.Context) error {
	return s.store.SweepReceipts(ctx, s.now().Add(-receiptLife))
}

// Roll rolls one pool, outside any fight. With a key, a retry gets the same dice.
func (s *Service) Roll(ctx context.Context, w *Write, body input.Object) (*Result, error) {
	return s.once(ctx, w, func() (*Result, error) {
		system, err := SystemOf(body)
		if err != nil {
			return nil, err
		}
		pool, err := system.ReadPool(body)
		if err != nil {
			return nil, err
		}
		roll, err := pool.Roll(newSeed().Nth(0))
		if err != nil {
			return nil, err
		}
		result := &Result{Body: input.Encode(roll)}
		return result, s.keepReceipt(ctx, w, result)
	})
}

func newSeed() (seed dice.Seed) {
	_, _ = rand.Read(seed[:]) // It never fails: the program stops if the system has no randomness.
	return seed
}
