package archive

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"affray/domain/encounter"
	"affray/domain/input"
	"affray/domain/narrate"
	"affray/domain/problem"
)

// File is an exported encounter whose outline has been read. Nothing in it is trusted yet.
type File struct {
	encounter.Stored
	// items are the events, and the packed runs of them, as they stand in the body.
	items []jsontext.Value
	// altered is set if the checksum is wrong. That is told last, since any other fault says more.
	altered bool
}

// damaged refuses a file. The pointer is into it.
func damaged(pointer, format string, args ...any) error {
	fault := problem.Fault{Pointer: pointer, Detail: fmt.Sprintf(format, args...)}
	p := problem.New(problem.Invalid, "damaged_file", "The file is damaged, and nothing was imported. %s: %s", pointer, narrate.FullStop(fault.Detail))
	p.Faults = []problem.Fault{fault}
	return p
}

// ReadFile reads a file's outline. Its events are decoded one at a time, later, so that a long log costs little memory.
func ReadFile(body []byte) (*File, error) {
	parts, err := members(body)
	if err != nil {
		return nil, err
	}
	if shortString(parts["format"]) != FileFormat {
		return nil, problem.Field("/format", "must be %q; send the file that GET /v1/encounters/{id}/export gives", FileFormat)
	}
	var version int
	state := parts["encounter"].Text()
	switch err := decodePiece(parts["version"].Text(), &version); {
	case version > encounter.Format:
		return nil, problem.New(problem.Invalid, "newer_file", "The file is of version %d, and this server reads up to %d; upgrade the server.", version, encounter.Format)
	case err != nil || version < 1:
		return nil, damaged("/version", "must be a whole number from 1")
	case state == nil:
		return nil, damaged("/encounter", "is missing")
	}
	f := &File{}
	for _, item := range parts["events"].Items() {
		if f.items = append(f.items, item.Text()); len(f.items) > maxFileEvents {
			return nil, damaged("/events", "has more than the limit of %d events", encounter.MaxEvents)
		}
	}
	if err := decodePiece(state, &f.Stored); err != nil {
		return nil, damaged("/encounter", "%v", err)
	}
	if given, ok := parts["checksum"]; ok {
		check := newChecksum()
		for _, piece := range slices.Concat([]jsontext.Value{state}, f.items) {
			f.altered = f.altered || checkPiece(piece) != nil || check.add(piece) != nil
		}
		f.altered = f.altered || shortString(given) != check.String()
	}
	return f, nil
}

// shortString is the string that a part holds, or "" if it holds anything else or too much.
func shortString(part input.Part) (text string) {
	_ = decodePiece(part.Text(), &text) // The caller refuses "".
	return text
}

// members finds the members of a file that this version knows. A later version may have more, and has to be read far enough to say so.
func members(body []byte) (map[string]input.Part, error) {
	body, err := input.UTF8(body)
	if err != nil {
		return nil, err
	}
	if !bytes.HasPrefix(bytes.TrimSpace(body), []byte("{")) {
		return nil, problem.New(problem.Malformed, "malformed_json", "The body is not a JSON object; send the file that GET /v1/encounters/{id}/export gives.")
	}
	whole, err := input.Outline(body)
	if p, ok := errors.AsType[*problem.Error](err); ok {
		p.Detail += " If the file was cut short or changed on its way, export or copy it again."
	}
	if err != nil {
		return nil, err
	}
	parts := map[string]input.Part{}
	for name, part := range whole.Members() {
		if _, seen := parts[name]; seen {
			return nil, part.Repeated(name)
		} else if slices.Contains([]string{"format", "version", "encounter", "events", "checksum"}, name) {
			parts[name] = part
		}
	}
	return parts, nil
}

// decodePiece compacts a piece first, since documents within it are kept and compared as they are written.
func decodePiece(piece jsontext.Value, into any) error {
	if err := checkPiece(piece); err != nil {
		return err
	}
	piece = piece.Clone()
	if err := piece.Format(); err != nil {
		return decodingError(err)
	}
	return decodingError(json.Unmarshal(piece, into))
}

// decodingError words an error of decoding without the names of Go's types.
func decodingError(err error) error {
	if wrong, ok := errors.AsType[*json.SemanticError](err); ok {
		return fmt.Errorf("has a value of the wrong kind or size at %q", input.Clip(string(wrong.JSONPointer)))
	} else if _, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		return errors.New("has a part that is missing or is not JSON")
	}
	return err
}

// unpack gives the events of one item, and takes their size from what is left to unpack.
func unpack(item jsontext.Value, left *int) ([][]byte, error) {
	if item.Kind() != '"' {
		return [][]byte{item}, nil
	}
	if len(item) > 2*MaxPiece {
		return nil, fmt.Errorf("is over the limit of %d MiB", MaxPiece>>20)
	}
	var packed []byte
	if json.Unmarshal(item, &packed) != nil {
		return nil, errors.New("is not base64")
	}
	most := min(*left, runBytes+MaxPiece)
	var run []byte
	zip, err := gzip.NewReader(bytes.NewReader(packed))
	if err == nil {
		run, err = io.ReadAll(io.LimitReader(zip, int64(most)+1))
	}
	if *left -= len(run); err != nil {
		return nil, fmt.Errorf("cannot be unpacked: %w", err)
	} else if len(run) > most || bytes.Count(run, []byte("\n")) > maxFileEvents {
		return nil, fmt.Errorf("unpacks to more than the limit of %d MiB an event, %d MiB in all or %d events", MaxPiece>>20, maxUnpacked>>20, encounter.MaxEvents)
	}
	return bytes.Split(bytes.TrimSuffix(run, []byte("\n")), []byte("\n")), nil
}
