// Package play is the terminal client: it sends lines to a running server, and shows what comes of them.
// It knows no grammar and no rules, since the server reads and completes each line.
package play

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"strings"
	"sync"

	"golang.org/x/term"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Config says where to play.
type Config struct {
	// URL is the server's, and Secret an API key or a token.
	URL, Secret string
	// Encounter may be empty if the secret leaves no doubt of it.
	Encounter string
	Stdin     io.Reader
	Stdout    io.Writer
}

// session is one sitting at one encounter.
type session struct {
	*client
	// path is the encounter's.
	path string
	out  io.Writer

	// mu is held from sending a line until its outcome is shown, so that others' events come before or after it.
	mu sync.Mutex
	// shown is how far the log has been shown.
	shown int64
}

// Run plays at the terminal, or plays a script if standard input is not a terminal.
func Run(ctx context.Context, config Config) (err error) {
	c := &client{url: strings.TrimRight(config.URL, "/"), secret: config.Secret, http: http.Client{Timeout: patience}}
	if address, err := url.Parse(c.url); err != nil || address.Host == "" || address.Scheme != "http" && address.Scheme != "https" {
		return fmt.Errorf("%q is not the URL of a server, such as http://127.0.0.1:8080", config.URL)
	}
	if config.Encounter == "" {
		if config.Encounter, err = c.findEncounter(ctx); err != nil {
			return err
		}
	}
	s := &session{client: c, path: "/v1/encounters/" + url.PathEscape(config.Encounter), out: config.Stdout}
	var newest logPage
	if err := s.get(ctx, s.path+"/events?order=desc&limit=1", &newest); err != nil {
		return err
	}
	s.shown = newest.LastSeq
	if keyboard, ok := config.Stdin.(*os.File); ok && term.IsTerminal(int(keyboard.Fd())) {
		return s.atTerminal(ctx, keyboard)
	}
	return s.script(ctx, config.Stdin)
}

// script plays each line, and stops at the first that is refused.
func (s *session) script(ctx context.Context, source io.Reader) error {
	// Windows editors start a file with a byte-order mark, and PowerShell writes UTF-16.
	lines := bufio.NewScanner(transform.NewReader(source, unicode.BOMOverride(encoding.Nop.NewDecoder())))
	number := 1
	for ; ; number++ {
		more, err := await(ctx, func() (bool, error) { return lines.Scan(), lines.Err() })
		switch {
		case err != nil:
		case !more:
			return s.showTracker(ctx)
		case strings.Contains(strings.TrimSpace(lines.Text()), "\r"):
			// Such a file is one long line, which a comment at its top would silence.
			err = errors.New("the script's lines end in a carriage return alone; save it with LF or CRLF")
		default:
			err = s.say(ctx, lines.Text())
		}
		if err != nil {
			return fmt.Errorf("line %d: %w", number, err)
		}
	}
}

// await reads input, which cannot be interrupted, and stops waiting for it when the context ends.
func await[T any](ctx context.Context, read func() (T, error)) (T, error) {
	var value, none T
	var err error
	done := make(chan struct{})
	go func() {
		defer close(done)
		value, err = read()
	}()
	select {
	case <-done:
		return value, err
	case <-ctx.Done():
		return none, errInterrupted
	}
}

var errInterrupted = errors.New("interrupted")

// say sends a line that is not blank or a comment, and shows the log up to its outcome.
func (s *session) say(ctx context.Context, line string) error {
	if line = strings.TrimSpace(line); line == "" || strings.HasPrefix(line, "#") {
		return nil
	}
	if _, err := s.send(ctx, http.MethodPost, s.path+"/lines", "application/json", line); err != nil {
		return err
	}
	// The log is read rather than the reply, since it also has what others did meanwhile, in order.
	for {
		var page logPage
		if err := s.get(ctx, fmt.Sprintf("%s/events?after=%d", s.path, s.shown), &page); err != nil {
			return fmt.Errorf("the line was played, but its outcome cannot be read: %w", err)
		}
		if s.show(&page); page.Next == nil {
			return nil
		}
	}
}

// logPage is what is shown of a page of the log.
type logPage struct {
	Items []struct {
		Seq      int64  `json:"seq"`
		Summary  string `json:"summary"`
		Warnings []struct {
			Detail string `json:"detail"`
		} `json:"warnings"`
		Prompts []struct{} `json:"prompts"`
	} `json:"items"`
	Next    *string `json:"next"`
	LastSeq int64   `json:"last_seq"`
}

// show prints the events that are new. It is true if they leave a prompt open.
func (s *session) show(page *logPage) (prompted bool) {
	for _, event := range page.Items {
		if event.Seq <= s.shown {
			continue
		}
		// A note's line breaks must not pass for other events.
		fmt.Fprintln(s.out, strings.Join(strings.Fields(event.Summary), " "))
		for _, warning := range event.Warnings {
			fmt.Fprintf(s.out, "  Warning: %s\n", warning.Detail)
		}
		prompted = len(event.Prompts) > 0
	}
	s.shown = max(s.shown, page.LastSeq)
	return prompted
}

func (s *session) showTracker(ctx context.Context) error {
	tracker, err := s.send(ctx, http.MethodGet, s.path, "text/plain", "")
	if err == nil {
		_, err = fmt.Fprintf(s.out, "\n%s\n", tracker)
	}
	return err
}
