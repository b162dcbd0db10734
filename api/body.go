package api

import (
	"bytes"
	"errors"
	"io"
	"net/http"
	"os"
	"strings"
	"time"

	"affray/domain/input"
	"affray/domain/problem"
)

// The limits on bodies.
const (
	maxBody      = 1 << 20
	maxLargeBody = 64 << 20
	largeTimeout = 5 * time.Minute
)

// body reads the body, whatever its Content-Type says: curl -d sends a form's.
func (c *call) body() ([]byte, error) {
	limit := int64(maxBody)
	if c.route.large {
		limit = maxLargeBody
		c.allow(largeTimeout)
	}
	if encoding := c.r.Header.Get("Content-Encoding"); encoding != "" && !strings.EqualFold(encoding, "identity") {
		return nil, problem.New(problem.Malformed, "malformed_json", "The body has a Content-Encoding; send it uncompressed.")
	}
	body, err := c.receive(limit)
	_, over := errors.AsType[*http.MaxBytesError](err)
	switch {
	case err == nil && len(body) <= maxBody:
		return body, c.acquireTree(input.TreeBytes(body))
	case err == nil, problem.Code(err) != "":
		return body, err
	case over:
		return nil, problem.New(problem.TooLarge, "too_large", "The body is over the limit of %d MiB.", limit>>20)
	case errors.Is(err, os.ErrDeadlineExceeded):
		return nil, problem.New(problem.Malformed, "malformed_json", "The body took too long to arrive.")
	}
	return nil, problem.New(problem.Malformed, "malformed_json", "The body was cut off before its end.")
}

// receive takes room for a body as it proves to need it, and sets no more aside than that.
func (c *call) receive(limit int64) ([]byte, error) {
	stated := c.r.ContentLength
	if stated > limit {
		return nil, &http.MaxBytesError{Limit: limit}
	}
	source := http.MaxBytesReader(c.w, c.r.Body, limit)
	body := bytes.NewBuffer(make([]byte, 0, min(max(stated, 0), freeBytes)+bytes.MinRead))
	// Or slow senders could keep all the places.
	c.release()
	_, err := body.ReadFrom(io.LimitReader(source, freeBytes+1))
	if err == nil {
		err = c.acquireSlot()
	}
	if err != nil || body.Len() <= freeBytes {
		return body.Bytes(), err
	}
	readUpTo := func(most int64) error {
		if stated >= 0 {
			most = stated
		}
		err := c.acquireBody(most)
		if err == nil {
			body.Grow(int(most) + bytes.MinRead + 1 - body.Len())
			_, err = body.ReadFrom(io.LimitReader(source, most+1-int64(body.Len())))
		}
		return err
	}
	if stated <= maxBody {
		if err := readUpTo(maxBody); err != nil || body.Len() <= maxBody {
			return body.Bytes(), err
		}
	}
	err = readUpTo(limit)
	return body.Bytes(), err
}
