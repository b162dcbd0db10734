package service

import (
	"context"
	"strconv"
	"strings"
)

// downFrom starts a cursor of order=desc, so that one order refuses the other's cursors.
const downFrom = "down-"

// readNewestEvents is readEvents from the other end. It stops at q.After.
func (s *Service) readNewestEvents(ctx context.Context, c *Caller, id string, q EventQuery) (*EventPage, error) {
	e, err := s.Encounter(ctx, c, id)
	if err != nil {
		return nil, err
	}
	// unread is the highest seq that has not been looked at.
	unread := e.Version
	if q.Cursor != "" {
		number, ours := strings.CutPrefix(q.Cursor, downFrom)
		cursor, err := strconv.ParseInt(number, 10, 32)
		if !ours || err != nil || cursor < 0 {
			return nil, badCursor()
		}
		unread = min(unread, cursor)
	}
	page := &EventPage{LastSeq: unread}
	for short := false; unread > q.After && len(page.Items) < q.Size() && (!short || len(page.Items) == 0); {
		wanted := min(int64(q.Size()-len(page.Items)), unread-q.After)
		records, err := s.store.NewestRecords(ctx, id, unread-wanted, int(wanted))
		if err != nil || len(records) == 0 {
			return page, err
		}
		short = len(records) < int(wanted)
		page.Items, unread = append(page.Items, seenBy(c, records)...), unread-int64(len(records))
	}
	if unread > q.After {
		page.Next = new(downFrom + strconv.FormatInt(unread, 10))
	}
	return page, nil
}
