package play

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"strings"
	"sync"
	"time"
	"unicode/utf8"

	"golang.org/x/term"
)

const help = `A line is: [who] verb [whom] [word | key=value | +2 reason | diff+1 reason]...
  mara shoots thug head +2 high ground
Tab completes a word, or lists what could come next. The arrows bring back earlier lines.
An empty line shows the tracker. Leave with quit or Ctrl-D.
`

// completionPatience is short, since the keyboard is not read while a completion is awaited.
const completionPatience = 3 * time.Second

// atTerminal reads lines with an editor, which keeps the line being typed below whatever else is printed.
func (s *session) atTerminal(ctx context.Context, keyboard *os.File) error {
	fd := int(keyboard.Fd())
	cooked, err := term.MakeRaw(fd)
	if err != nil {
		return fmt.Errorf("taking over the terminal: %w", err)
	}
	defer func() { _ = term.Restore(fd, cooked) }() // There is no other way to put it back.
	editor := term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{keyboard, s.out}, "> ")
	screen, _ := s.out.(*os.File)
	s.out = editor

	var following sync.WaitGroup
	defer following.Wait()
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	editor.AutoCompleteCallback = func(line string, at int, key rune) (string, int, bool) {
		if key != '\t' {
			return "", 0, false
		}
		completed := s.complete(ctx, line[:at])
		return completed + line[at:], len(completed), true
	}
	if err := s.showTracker(ctx); err != nil {
		return err
	}
	fmt.Fprintln(editor, "Tab completes; help says more.")
	following.Go(func() { stop(s.follow(ctx)) })
	for {
		// On Windows only the screen has a size, and not the keyboard.
		if width, height, err := term.GetSize(int(screen.Fd())); err == nil && width > 0 {
			_ = editor.SetSize(width, height) // A terminal that cannot be written to fails the next read.
		}
		line, err := await(ctx, editor.ReadLine)
		switch line = strings.TrimSpace(line); {
		case errors.Is(err, io.EOF), line == "quit", line == "exit", errors.Is(context.Cause(ctx), context.Canceled):
			return nil
		case ctx.Err() != nil:
			return context.Cause(ctx)
		case err != nil:
			return err
		case line == "help", line == "?":
			fmt.Fprint(editor, help)
		default:
			s.turn(ctx, line)
		}
	}
}

// turn plays a typed line, and shows the tracker or the refusal.
func (s *session) turn(ctx context.Context, line string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	err := s.say(ctx, line)
	if err == nil {
		err = s.showTracker(ctx)
	}
	if err != nil {
		fmt.Fprintln(s.out, err)
	}
}

// follow shows others' events as they come. It outlasts a restart of the server, and ends if the caller is turned away.
func (s *session) follow(ctx context.Context) error {
	for lost := false; ctx.Err() == nil; {
		s.mu.Lock()
		after := s.shown
		s.mu.Unlock()
		wait := pollSeconds
		if lost {
			wait = 0
		}
		var page logPage
		err := s.get(ctx, fmt.Sprintf("%s/events?after=%d&wait=%d", s.path, after, wait), &page)
		if refused, ok := errors.AsType[*refusal](err); ok && refused.Status < http.StatusTooManyRequests {
			return err
		}
		s.mu.Lock()
		switch {
		case err != nil && !lost && ctx.Err() == nil:
			fmt.Fprintln(s.out, "The server does not answer; waiting for it.")
		case err == nil && lost:
			fmt.Fprintln(s.out, "The server is back.")
		}
		if err == nil && s.show(&page) {
			err = s.showTracker(ctx)
		}
		s.mu.Unlock()
		if lost = err != nil; lost {
			pause(ctx, time.Second)
		}
	}
	return nil
}

// complete takes a line as far as its completions agree, and lists them if that is no further.
func (s *session) complete(ctx context.Context, line string) string {
	ctx, cancel := context.WithTimeout(ctx, completionPatience)
	defer cancel()
	var reply struct {
		Items []struct {
			Word string `json:"word"`
			Line string `json:"line"`
		} `json:"items"`
	}
	if err := s.get(ctx, s.path+"/completions?line="+url.QueryEscape(line), &reply); err != nil {
		fmt.Fprintln(s.out, err)
	}
	if len(reply.Items) == 0 {
		return line
	}
	agreed, words := reply.Items[0].Line, []string{}
	for _, item := range reply.Items {
		for !strings.HasPrefix(item.Line, agreed) {
			_, last := utf8.DecodeLastRuneInString(agreed)
			agreed = agreed[:len(agreed)-last]
		}
		words = append(words, item.Word)
	}
	if len(words) == 1 || len(agreed) > len(line) {
		return agreed
	}
	fmt.Fprintln(s.out, strings.Join(words, "  "))
	return line
}
