package play

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
	"time"

	"affray/domain/problem"

	"github.com/go-json-experiment/json"
	"github.com/google/uuid"
)

const (
	// pollSeconds is how long the server holds a request for the log open, and patience how long any request may take.
	pollSeconds = 30
	patience    = (pollSeconds + 30) * time.Second
	// mostTries is how often a request is sent to a server that asks for it again later.
	mostTries = 10
)

// client calls the API with one key or token.
type client struct {
	url, secret string
	http        http.Client
}

// refusal is a problem that the server answered with.
type refusal struct {
	Status int             `json:"status"`
	Code   string          `json:"code"`
	Detail string          `json:"detail"`
	Errors []problem.Fault `json:"errors"`
}

func (r *refusal) Error() string {
	return (&problem.Error{Code: r.Code, Detail: r.Detail, Faults: r.Errors}).Line()
}

// send makes a request, and waits out the rate limit. A command has a key, so that it is never played twice.
func (c *client) send(ctx context.Context, method, path, accept, body string) ([]byte, error) {
	key := uuid.NewString()
	for try := 1; ; try++ {
		request, err := http.NewRequestWithContext(ctx, method, c.url+path, strings.NewReader(body))
		if err != nil {
			return nil, err
		}
		request.Header.Set("Authorization", "Bearer "+c.secret)
		request.Header.Set("Accept", accept)
		if method == http.MethodPost {
			request.Header.Set("Content-Type", "text/plain; charset=utf-8")
			request.Header.Set("Idempotency-Key", key)
		}
		reply, err := c.http.Do(request)
		if err != nil {
			return nil, fmt.Errorf("the server at %s does not answer: %w", c.url, err)
		}
		content, err := io.ReadAll(reply.Body)
		if _ = reply.Body.Close(); err != nil || reply.StatusCode == http.StatusOK {
			return content, err
		}
		if seconds, err := strconv.Atoi(reply.Header.Get("Retry-After")); err == nil && try < mostTries && pause(ctx, time.Duration(seconds)*time.Second) {
			continue
		}
		refused := &refusal{}
		if json.Unmarshal(content, refused) != nil || refused.Code == "" {
			return nil, fmt.Errorf("%s answered %s, and not as Affray would", c.url, reply.Status)
		}
		return nil, refused
	}
}

// pause waits, and is false if the context ended first.
func pause(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}

func (c *client) get(ctx context.Context, path string, into any) error {
	content, err := c.send(ctx, http.MethodGet, path, "application/json", "")
	if err == nil && json.Unmarshal(content, into) != nil {
		return fmt.Errorf("%s answered, but not as Affray would", c.url)
	}
	return err
}

// findEncounter gives the encounter that a token opens, or an account's only one that has not ended.
func (c *client) findEncounter(ctx context.Context) (string, error) {
	var me struct {
		Encounter string `json:"encounter"`
	}
	if err := c.get(ctx, "/v1/me", &me); err != nil || me.Encounter != "" {
		return me.Encounter, err
	}
	var ids, lines []string
	for _, status := range []string{"active", "setup"} {
		var page struct {
			Items []struct {
				ID     string `json:"id"`
				Name   string `json:"name"`
				System string `json:"system"`
			} `json:"items"`
		}
		if err := c.get(ctx, "/v1/encounters?limit=10&status="+status, &page); err != nil {
			return "", err
		}
		for _, e := range page.Items {
			ids, lines = append(ids, e.ID), append(lines, fmt.Sprintf("\n  %s  %s (%s, %s)", e.ID, e.Name, e.System, status))
		}
	}
	switch len(ids) {
	case 0:
		return "", errors.New("this account has no encounter to play; make one with POST /v1/encounters, or on the table page")
	case 1:
		return ids[0], nil
	}
	return "", fmt.Errorf("say which encounter to play; the newest are:%s", strings.Join(lines, ""))
}
