package api_test

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"affray/api/apitest"
)

func TestOnlyAFewLargeBodiesAreHeldAtOnce(t *testing.T) {
	t.Parallel()
	s := impatient(t, apitest.Start(t), patience, 50*time.Millisecond)
	large := strings.Repeat(" ", 1<<20+100)
	var uploads sync.WaitGroup
	var stalled []*io.PipeWriter
	for range 2 {
		body, sender := io.Pipe()
		request := s.Request(http.MethodPost, "/v1/encounters/import", "")
		request.Body, request.GetBody, request.ContentLength = body, nil, 32<<20
		uploads.Go(func() {
			if reply, err := s.HTTP.Do(request); err == nil {
				_ = reply.Body.Close()
			}
		})
		// More than the sockets can buffer, so the server is past its first MiB when this returns.
		if _, err := io.WriteString(sender, strings.Repeat(large, 30)); err != nil {
			t.Fatal(err)
		}
		stalled = append(stalled, sender)
	}
	s.Post("/v1/encounters/import", large).Fails(http.StatusServiceUnavailable, "busy")
	s.Post("/v1/encounters/import", " ").Fails(http.StatusBadRequest, "malformed_json")
	for _, sender := range stalled {
		_ = sender.Close()
	}
	uploads.Wait()
	s.Post("/v1/encounters/import", large).Fails(http.StatusBadRequest, "malformed_json")
}

// stall opens requests that send so much of a body of 1 MiB, and then no more.
func stall(t *testing.T, s *apitest.Server, requests, sent int) (hangUp func()) {
	var conns []net.Conn
	hangUp = func() {
		for _, conn := range conns {
			_ = conn.Close()
		}
	}
	t.Cleanup(hangUp)
	for range requests {
		conn, err := net.Dial("tcp", strings.TrimPrefix(s.URL, "http://"))
		if err == nil {
			conns = append(conns, conn)
			_, err = fmt.Fprintf(conn, "POST /v1/rolls HTTP/1.1\r\nHost: affray\r\nAuthorization: Bearer %s\r\nContent-Length: %d\r\n\r\n%*s", s.Secret, 1<<20, sent, "")
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return hangUp
}

func untilStatus(t *testing.T, c apitest.Client, status int) *apitest.Reply {
	t.Helper()
	for giveUp := time.Now().Add(patience); time.Now().Before(giveUp); time.Sleep(5 * time.Millisecond) {
		if reply := c.Get("/v1/me"); reply.Status == status {
			return reply
		}
	}
	t.Fatalf("no request was answered with %d", status)
	return nil
}

func TestTooManyRequestsUnderWayAreTurnedAway(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	s.Client = impatient(t, s, patience, patience)
	hangUp := stall(t, s, 1100, 64<<10+1)
	untilStatus(t, s.Client, http.StatusServiceUnavailable).Fails(http.StatusServiceUnavailable, "busy").WantHeader("Retry-After", "1")
	s.Get("/readyz").OK()
	hangUp()
	untilStatus(t, s.Client, http.StatusOK)
}
