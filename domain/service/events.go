package service

import (
	"context"
	"strconv"
	"time"

	"affray/domain/event"
)

// EventQuery says which events are wanted.
type EventQuery struct {
	After int64  `json:"after" validate:"min=0,max=1000000000" doc:"Only events with a higher seq."`
	Wait  int    `json:"wait" validate:"min=0,max=60" doc:"If there is none yet, wait for up to so many seconds."`
	Order string `json:"order" validate:"oneof=asc desc" doc:"asc, if left out. With desc the newest comes first, and next leads to older ones."`
	Paging
}

// EventPage is a part of an encounter's log.
type EventPage struct {
	Page[*event.Event]
	LastSeq int64 `json:"last_seq" doc:"How far the log was read: the next after. On the last page it is the encounter's version; with order=desc, on the first."`
}

// Events reads the log, and with Wait is a long poll.
func (s *Service) Events(ctx context.Context, c *Caller, id string, q EventQuery) (*EventPage, error) {
	read := s.readEvents
	if q.Order == "desc" {
		// Later pages are of older events, which no wait would bring.
		if read = s.readNewestEvents; q.Cursor != "" {
			q.Wait = 0
		}
	} else if q.Cursor != "" {
		cursor, err := strconv.ParseInt(q.Cursor, 10, 32)
		if err != nil || cursor < 0 {
			return nil, badCursor()
		}
		q.After = cursor
	}
	page, err := read(ctx, c, id, q)
	if err != nil || len(page.Items) > 0 || q.Wait == 0 {
		return page, err
	}
	feed, err := s.Follow(ctx, c, id, max(q.After, page.LastSeq))
	if err != nil {
		return nil, err
	}
	defer feed.Close()
	if _, _, err := feed.Next(ctx, time.Duration(q.Wait)*time.Second); err != nil {
		return nil, err
	}
	// The wait may have ended because the credential was revoked.
	if err := s.unlessRevoked(ctx, c, nil); err != nil {
		return nil, err
	}
	return read(ctx, c, id, q)
}

func (s *Service) readEvents(ctx context.Context, c *Caller, id string, q EventQuery) (*EventPage, error) {
	e, err := s.Encounter(ctx, c, id)
	if err != nil {
		return nil, err
	}
	page := &EventPage{LastSeq: min(q.After, e.Version)}
	// Go on past what the caller cannot see, so that only the last page is short.
	for short := false; page.LastSeq < e.Version && len(page.Items) < q.Size() && (!short || len(page.Items) == 0); {
		wanted := int(min(int64(q.Size()-len(page.Items)), e.Version-page.LastSeq))
		records, err := s.store.Records(ctx, id, page.LastSeq, wanted)
		if err != nil || len(records) == 0 {
			return page, err
		}
		short = len(records) < wanted
		page.Items, page.LastSeq = append(page.Items, seenBy(c, records)...), records[len(records)-1].Seq
	}
	if page.LastSeq < e.Version {
		page.Next = new(strconv.FormatInt(page.LastSeq, 10))
	}
	return page, nil
}

func seenBy(c *Caller, records []*event.Record) []*event.Event {
	var events []*event.Event
	for _, record := range records {
		if event, seen := record.View(c.Viewer); seen {
			events = append(events, event)
		}
	}
	return events
}

// Feed gives an encounter's events in order, each once, as they are committed by any instance.
type Feed struct {
	service *Service
	caller  *Caller
	watcher *watcher
	after   int64
}

// feedPage bounds what one stream holds at a time.
const feedPage = 100

// Follow opens a feed of the events after a seq. It must be closed.
func (s *Service) Follow(ctx context.Context, c *Caller, id string, after int64) (*Feed, error) {
	// Watch first and look second, so that no commit falls between the two.
	w, err := s.watchers.add(c, id)
	if err != nil {
		return nil, err
	}
	e, err := s.Encounter(ctx, c, id)
	if err != nil {
		s.watchers.remove(w)
		return nil, err
	}
	w.hear(e.Version, nil)
	return &Feed{service: s, caller: c, watcher: w, after: after}, nil
}

// Close ends the feed.
func (f *Feed) Close() { f.service.watchers.remove(f.watcher) }

// Over is closed when the feed is over, for a reader who is not waiting in Next.
func (f *Feed) Over() <-chan struct{} { return f.watcher.dropped }

// Next waits for events that the caller may see, and gives none if the time runs out.
// Open is false once the feed is over: the credential revoked, the encounter deleted or the server stopping.
func (f *Feed) Next(ctx context.Context, wait time.Duration) (events []*event.Event, open bool, err error) {
	timer := time.NewTimer(wait)
	defer timer.Stop()
	for {
		records, version, open := f.watcher.since(f.after)
		if !open {
			return nil, false, nil
		}
		if len(records) == 0 && version > f.after {
			if records, err = f.service.store.Records(ctx, f.watcher.encounter, f.after, feedPage); err != nil || len(records) == 0 {
				return nil, false, err
			}
		}
		if len(records) > 0 {
			// These very events may have closed the encounter to a character's token.
			if f.caller.Character != "" {
				if _, err := f.service.Encounter(ctx, f.caller, f.watcher.encounter); err != nil {
					return nil, false, err
				}
			}
			f.after = records[len(records)-1].Seq
			if events = seenBy(f.caller, records); len(events) > 0 {
				return events, true, nil
			}
			continue
		}
		select {
		case <-f.watcher.wake:
		case <-timer.C:
			return nil, true, nil
		case <-ctx.Done():
			return nil, false, ctx.Err()
		}
	}
}
