package e2e

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"net/http"
	"os"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"affray/domain/archive"
	"affray/domain/input"
	"affray/store/pgtest"
)

// peakMemory is the most that the server has had resident. Where the kernel
// does not say, it is all that Go has taken from the system, which is no less.
func (s *server) peakMemory(t *testing.T) float64 {
	t.Helper()
	text, figure, unit := s.Get("/metrics").OK().Body, `(?m)^go_memstats_sys_bytes (.*)$`, 1.0
	if status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.cmd.Process.Pid)); err == nil {
		text, figure, unit = string(status), `VmHWM:\s*(\d+) kB`, 1024
	}
	peak, err := strconv.ParseFloat(regexp.MustCompile(figure).FindStringSubmatch(text)[1], 64)
	if err != nil {
		t.Fatal(err)
	}
	return peak * unit
}

func TestTwoOfTheLargestImportsAtOnceStayUnder300MB(t *testing.T) {
	settings := on(pgtest.URL(t))
	source := serve(t, settings...)
	fight := source.Encounter(`{"system": "nwod"}`)
	const notes = 2
	for range notes {
		source.Act(fight, `{"type": "note", "text": "Rain"}`)
	}
	file, _, _ := strings.Cut(source.Get(fight+"/export").Body, ",\n\"checksum\"")
	file += "}"
	// A note's command stands twice: in its event, and in its undo, where it is kept for an amend.
	const inEvent, inUndo = `"by":"storyteller","command":{"text"`, `"played":{"command":{"text"`
	// adding puts a member into one of those of every note, where anything may stand.
	adding := func(command, member string) string {
		if got := strings.Count(file, command); got != notes {
			t.Fatalf("the file has %s %d times, want %d", command, got, notes)
		}
		return strings.ReplaceAll(file, command, strings.Replace(command, `"text"`, member+`,"text"`, 1))
	}
	padded := func(file string, size int) string { return file + strings.Repeat(" ", size-len(file)) }
	text := func(size int) string { return `"a":"` + strings.Repeat("a", size) + `"` }
	wide := func(file string) string {
		file, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(file) // Any UTF-8 can be written so.
		return file
	}
	const nearly = 1000
	mostKeys := func(command string) string {
		keys := make([]string, archive.MaxValues-nearly)
		for i := range keys {
			keys[i] = fmt.Sprintf(`"%0*d":0`, archive.MaxPiece/archive.MaxValues-5, len(keys)-i)
		}
		return strings.TrimSuffix(adding(command, strings.Join(keys, ",")), "}") + `,"checksum":""}`
	}

	for _, c := range []struct {
		name, says string
		file       func() string
	}{
		{"events of the largest size", `"version":3`, func() string { return adding(inEvent, text(archive.MaxPiece-nearly)) }},
		{"events of the most keys, out of order", "/checksum", func() string { return mostKeys(inEvent) }},
		{"undos of the largest size", `"version":3`, func() string { return adding(inUndo, text(archive.MaxPiece-nearly)) }},
		{"undos of the most keys, out of order", "/checksum", func() string { return mostKeys(inUndo) }},
		{"an event of the most hits", "damaged_file", func() string {
			return strings.ReplaceAll(file, inEvent, `"damage":[`+strings.Repeat("null,", archive.MaxValues/2-nearly)+`null],`+inEvent)
		}},
		{"one event that fills the file", "limit", func() string {
			return strings.Replace(file, `"text":"Rain"`, text(archive.MaxFile-len(file)), 1)
		}},
		{"a run that unpacks to 64 MiB", "limit", func() string {
			var packed bytes.Buffer
			zip := gzip.NewWriter(&packed)
			_, _ = fmt.Fprintf(zip, `{"event":{"command":{%s}}}`, text(64<<20-nearly)) // A buffer takes any write.
			_ = zip.Close()
			return strings.Replace(file, "\n]", ","+string(input.Encode(packed.Bytes()))+"]", 1)
		}},
		{"UTF-16", `"version":3`, func() string {
			return wide(padded(adding(inEvent, text(archive.MaxPiece-nearly)), archive.MaxFile/2-1))
		}},
		{"UTF-16 that is larger as UTF-8", `"version":3`, func() string {
			return wide(`{"a":"` + strings.Repeat("語", archive.MaxFile/2-len(file)-8) + `",` + file[1:])
		}},
	} {
		t.Run(c.name, func(t *testing.T) {
			serve(t, settings...).importTwice(t, "/v1/encounters/import", padded(c.file(), archive.MaxFile), c.says)
		})
	}
	t.Run("a roster", func(t *testing.T) {
		serve(t, settings...).importTwice(t, "/v1/characters/import?system=v5", filled("[", `{"a":0},`, "0]", 64), "1000 characters")
	})
}

// importTwice sends a body twice at once, and holds the server to 300 MB.
func (s *server) importTwice(t *testing.T, path, body, says string) {
	t.Helper()
	s.HTTP.Timeout = 5 * time.Minute
	var senders sync.WaitGroup
	for range 2 {
		senders.Go(func() {
			if got := s.Send(http.MethodPost, path, body); !strings.Contains(got.Body, says) {
				t.Errorf("got %d, want a reply with %q: %.300s", got.Status, says, got.Body)
			}
		})
	}
	senders.Wait()
	peak := s.peakMemory(t)
	if t.Logf("the server took %.0f MB", peak/1e6); peak > 300e6 {
		t.Error("that is over 300 MB")
	}
}
