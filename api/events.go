package api

import (
	"bytes"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"time"

	"affray/domain/input"
	"affray/domain/problem"
	"affray/domain/service"
)

func act(c *call) error {
	w, body, err := c.write()
	if err != nil {
		return c.unlessRevoked(err)
	}
	return c.done(c.service.Act(c.ctx(), w, c.id(), body))
}

func listEvents(c *call) error {
	var q service.EventQuery
	if err := c.query(&q); err != nil {
		return err
	}
	if q.Wait > 0 {
		c.release()
		c.allow(time.Duration(q.Wait)*time.Second + c.slowReader)
	}
	page, err := c.service.Events(c.ctx(), c.caller, c.id(), q)
	if err != nil {
		return err
	}
	if !c.wants(plainText) {
		return c.json(page)
	}
	var lines strings.Builder
	for _, event := range page.Items {
		fmt.Fprintf(&lines, "%d  %s\n", event.Seq, oneLine(event.Summary))
	}
	return c.text(lines.String())
}

type streamQuery struct {
	After int64  `json:"after" validate:"min=0,max=1000000000" doc:"Only events with a higher seq; the whole log, if left out."`
	Token string `json:"token" doc:"A token, for a browser's EventSource. Never an API key."`
}

// lastWrite is how long a stream that is over waits for its reader to take the rest.
const lastWrite = time.Second

func streamEvents(c *call) error {
	var q streamQuery
	err := c.query(&q)
	if last := c.r.Header.Get("Last-Event-ID"); last != "" && err == nil {
		if q.After, err = strconv.ParseInt(last, 10, 32); err != nil || q.After < 0 {
			err = problem.Field("Last-Event-ID", "must be the seq of an event")
		}
	}
	if err != nil {
		return err
	}
	feed, err := c.service.Follow(c.ctx(), c.caller, c.id(), q.After)
	if err != nil {
		return err
	}
	defer feed.Close()
	c.release()

	c.w.Header().Set("Content-Type", eventStream)
	if c.r.Method == http.MethodHead {
		return nil
	}
	// Or nginx holds events back until its buffer is full.
	c.w.Header().Set("X-Accel-Buffering", "no")
	c.w.WriteHeader(http.StatusOK)
	control := http.NewResponseController(c.w)
	_ = control.SetReadDeadline(time.Time{}) // It fails only where there is no deadline.
	defer func() { _ = control.SetWriteDeadline(time.Now().Add(lastWrite)) }()
	push := func(frames []byte) bool {
		_ = control.SetWriteDeadline(time.Now().Add(c.slowReader))
		// A reader who has stalled must not keep the stream open once its feed is over, as when the server stops.
		written := make(chan struct{})
		var watch sync.WaitGroup
		defer watch.Wait()
		defer close(written)
		watch.Go(func() {
			select {
			case <-feed.Over():
				_ = control.SetWriteDeadline(time.Now().Add(lastWrite))
			case <-written:
			}
		})
		_, err := c.w.Write(frames)
		return err == nil && control.Flush() == nil
	}
	for frames := []byte(": open\n\n"); push(frames); {
		// From here on an error can only be told by closing; the client resumes from its last id.
		events, open, _ := feed.Next(c.ctx(), c.keepAlive)
		if !open {
			break
		}
		var out bytes.Buffer
		for _, event := range events {
			fmt.Fprintf(&out, "id: %d\ndata: %s\n\n", event.Seq, []byte(input.Encode(event)))
		}
		if frames = out.Bytes(); len(events) == 0 {
			frames = []byte(": keep-alive\n\n")
		}
	}
	return nil
}
