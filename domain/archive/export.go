// Package archive writes an encounter and its log as one file, and reads such a file back without trusting it.
package archive

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"hash"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"affray/domain/encounter"
	"affray/domain/input"
	"affray/domain/problem"
)

// FileFormat is what an exported file calls itself. Its version is Format, since it holds the stored documents.
const FileFormat = "affray.encounter"

// The limits of a file. Export keeps to them too, so it never makes a file that import would refuse.
const (
	MaxFile = 64 << 20
	// plainBytes is how much of a file is plain JSON; later events are packed. That much still fits MaxFile if indented and saved as UTF-16.
	plainBytes = 4 << 20
	// runBytes is the size at which a run of events is packed.
	runBytes = 1 << 20
	// maxUnpacked bounds the work of an import.
	maxUnpacked = 1 << 30
	// MaxPiece and MaxValues bound each piece: the state, or one event. These take about ten times their size while they are checked and stored.
	MaxPiece  = 8 << 20
	MaxValues = 300_000
	// pieceDepth is a body's nesting, and that of the documents around it.
	pieceDepth = input.MaxDepth + 16
	// maxFileEvents allows for the answers that finish a paused action in a full log.
	maxFileEvents = 2 * encounter.MaxEvents
)

// Logged is an event as documents: its event.Record, and its encounter.Undo if undo can take it back.
type Logged struct {
	Event jsontext.Value `json:"event"`
	Undo  jsontext.Value `json:"undo,omitzero"`
}

// FileWriter writes an encounter, and then its log from the first event, as one file.
type FileWriter struct {
	out, run bytes.Buffer
	sum      checksum
	items    int
	unpacked int
}

// Export starts a file. It has neither the id nor the seed.
func Export(e *encounter.Encounter) (*FileWriter, error) {
	w := &FileWriter{sum: newChecksum()}
	state := input.Encode(e.Store())
	if checkPiece(state) != nil {
		return nil, tooLargeToExport()
	}
	fmt.Fprintf(&w.out, "{\"format\":%q,\"version\":%d,\n\"encounter\":%s,\n\"events\":[", FileFormat, encounter.Format, []byte(state))
	return w, w.sum.add(state)
}

// Add writes the next event.
func (w *FileWriter) Add(logged Logged) error {
	if bytes.Contains(logged.Undo, []byte(`"roster":`)) {
		var restored encounter.Undo
		if err := json.Unmarshal(logged.Undo, &restored); err != nil {
			return err
		}
		restored.Roster = nil
		logged.Undo = input.Encode(&restored)
	}
	line := input.Encode(logged)
	if w.unpacked += len(line) + 1; w.unpacked > maxUnpacked || checkPiece(line) != nil {
		return tooLargeToExport()
	}
	if w.run.Len() == 0 && w.out.Len()+len(line) < plainBytes {
		return w.item(line)
	}
	w.run.Write(line)
	if w.run.WriteByte('\n'); w.run.Len() >= runBytes {
		return w.pack()
	}
	return nil
}

// pack writes a run of events as one string, gzipped and in base64. A long log is mostly repetition, and would not fit the limit as it is.
func (w *FileWriter) pack() error {
	if w.run.Len() == 0 {
		return nil
	}
	var packed bytes.Buffer
	zip := gzip.NewWriter(&packed)
	_, err := w.run.WriteTo(zip)
	if err = errors.Join(err, zip.Close()); err != nil {
		return err
	}
	return w.item(input.Encode(packed.Bytes()))
}

func (w *FileWriter) item(item jsontext.Value) error {
	if w.items++; w.items > 1 {
		w.out.WriteByte(',')
	}
	w.out.WriteByte('\n')
	w.out.Write(item)
	// The rest is for the checksum, and for an editor's line ends.
	if w.out.Len() > MaxFile-64<<10 {
		return tooLargeToExport()
	}
	return w.sum.add(item)
}

// Finish returns the file.
func (w *FileWriter) Finish() (jsontext.Value, error) {
	if err := w.pack(); err != nil {
		return nil, err
	}
	fmt.Fprintf(&w.out, "\n],\n\"checksum\":%q}", w.sum.String())
	return w.out.Bytes(), nil
}

func tooLargeToExport() error {
	return problem.New(problem.Refused, "too_large_to_export",
		"This encounter does not fit a file that can be imported (%d MiB, %d MiB unpacked, and %d MiB or %d values for the state or one event). "+
			"Read it and its events page by page instead.", MaxFile>>20, maxUnpacked>>20, MaxPiece>>20, MaxValues)
}

// checksum is over canonical JSON (RFC 8785), so it does not mind how a file was indented, escaped or sorted.
type checksum struct{ hash hash.Hash }

func newChecksum() checksum { return checksum{sha256.New()} }

func (c checksum) add(piece jsontext.Value) error {
	piece = piece.Clone()
	err := piece.Canonicalize()
	c.hash.Write(piece)
	return err
}

func (c checksum) String() string { return "sha256:" + hex.EncodeToString(c.hash.Sum(nil)) }

// checkPiece refuses valid JSON that would take too much memory to decode, or that Postgres cannot store.
func checkPiece(piece []byte) error {
	if len(piece) > MaxPiece {
		return fmt.Errorf("is over the limit of %d MiB", MaxPiece>>20)
	}
	depth, values, quoted := 0, 0, false
	for i := 0; i < len(piece); i++ {
		switch b := piece[i]; {
		case b == '\\' && bytes.HasPrefix(piece[i+1:], []byte("u0000")):
			return errors.New("holds a NUL character, which cannot be stored")
		case b == '\\':
			i++
		case b == '"':
			quoted = !quoted
		case quoted:
		case b == '{' || b == '[':
			if depth, values = depth+1, values+1; depth > pieceDepth {
				return fmt.Errorf("nests deeper than the limit of %d levels", pieceDepth)
			}
		case b == '}' || b == ']':
			depth--
		case b == ',', b == 'n':
			// A null counts as an object does, since it decodes to a zero struct of the same size.
			values++
		}
	}
	if values > MaxValues {
		return fmt.Errorf("has more than the limit of %d values", MaxValues)
	}
	return nil
}
