package main

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"sync"
	"time"
)

// client is one connection. It does without http.Client, which would take much of the cores that it shares with the server.
type client struct {
	conn net.Conn
	in   *bufio.Reader
	key  string
	// keyed sends an Idempotency-Key with each request.
	keyed bool
	out   []byte
	body  bytes.Buffer
}

func (r *rig) dial() (*client, error) {
	conn, err := net.Dial("tcp", r.addr)
	if err != nil {
		return nil, err
	}
	return &client{conn: conn, in: bufio.NewReaderSize(conn, 16<<10), key: r.key}, nil
}

func (c *client) ask(method, path, body string) (*http.Response, error) {
	c.out = fmt.Appendf(c.out[:0], "%s %s HTTP/1.1\r\nHost: affray\r\nAuthorization: Bearer %s\r\nContent-Length: %d\r\n", method, path, c.key, len(body))
	if c.keyed {
		c.out = fmt.Appendf(c.out, "Idempotency-Key: %016x%016x\r\n", rand.Uint64(), rand.Uint64())
	}
	c.out = append(append(c.out, "\r\n"...), body...)
	if _, err := c.conn.Write(c.out); err != nil {
		return nil, err
	}
	return http.ReadResponse(c.in, nil)
}

// follow opens the stream of a fight's events to come. It ends when the connection is closed.
func (c *client) follow(f *fight) (io.Reader, error) {
	response, err := c.ask(http.MethodGet, fmt.Sprintf("%s/stream?after=%d", f.path, f.events), "") //nolint:bodyclose // Closing it would wait for its end.
	if err != nil {
		return nil, err
	} else if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("a stream was answered with %s", response.Status)
	}
	return response.Body, nil
}

// errRefused is a refusal by the rules, which play can meet.
var errRefused = errors.New("refused")

// send returns the body of a success. It is good until the next request.
func (c *client) send(method, path, body string) ([]byte, error) {
	if err := c.conn.SetDeadline(time.Now().Add(time.Minute)); err != nil {
		return nil, err
	}
	response, err := c.ask(method, path, body)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	c.body.Reset()
	switch _, err := c.body.ReadFrom(response.Body); {
	case err != nil:
		return nil, err
	case response.StatusCode == http.StatusConflict:
		return nil, fmt.Errorf("%s was %w: %s", body, errRefused, &c.body)
	case response.StatusCode >= 300:
		return nil, fmt.Errorf("%s %s %s: %s", method, path, body, &c.body)
	}
	return c.body.Bytes(), nil
}

// together runs work on fresh connections, one for each of the clients.
func (r *rig) together(work func(c *client, i int) error) error {
	failures := make([]error, connections)
	var all sync.WaitGroup
	for i := range connections {
		all.Go(func() {
			c, err := r.dial()
			if err == nil {
				err = errors.Join(work(c, i), c.conn.Close())
			}
			failures[i] = err
		})
	}
	all.Wait()
	for _, err := range failures {
		if err != nil {
			return err
		}
	}
	return r.ctx.Err()
}

// textOf is the last string under a key, or "". It spares the load a JSON parser.
func textOf(body []byte, key string) string {
	at := bytes.LastIndex(body, []byte(`"`+key+`":"`))
	if at < 0 {
		return ""
	}
	text, _, _ := bytes.Cut(body[at+len(key)+4:], []byte(`"`))
	return string(text)
}
