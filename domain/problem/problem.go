// Package problem is the one kind of error that callers get to see: a stable
// code, a sentence that says what to do, and the fields at fault.
package problem

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// Kind sorts problems by what the caller should do next. The API maps each to a status.
type Kind int

// The kinds of problem.
const (
	Malformed Kind = iota + 1
	Unauthorized
	Forbidden
	NotFound
	Refused
	Stale
	TooLarge
	Invalid
	RateLimited
	Unavailable
)

// Fault is one bad field.
type Fault struct {
	Pointer string `json:"pointer" doc:"A JSON Pointer into the body, or the name of a query parameter or header."`
	Detail  string `json:"detail"`
}

// Error is a problem that is safe to show to the caller.
type Error struct {
	Kind   Kind
	Code   string
	Detail string
	Faults []Fault
	// Extra holds members that belong to one code, such as the expected number of dice.
	Extra map[string]any
}

func (e *Error) Error() string { return e.Code + ": " + e.Detail }

// Line words the problem for a person, on one line: every fault, and then the code.
func (e *Error) Line() string {
	text := e.Detail
	if len(e.Faults) > 0 {
		faults := make([]string, len(e.Faults))
		for i, fault := range e.Faults {
			faults[i] = strings.TrimPrefix(strings.TrimPrefix(fault.Pointer, "/")+": "+fault.Detail, ": ")
		}
		text = strings.Join(faults, "; ")
	}
	return strings.Join(strings.Fields(text), " ") + " (" + e.Code + ")"
}

// New makes a problem.
func New(kind Kind, code, format string, args ...any) *Error {
	return &Error{Kind: kind, Code: code, Detail: fmt.Sprintf(format, args...)}
}

// With adds a member to the problem and returns it.
func (e *Error) With(name string, value any) *Error {
	if e.Extra == nil {
		e.Extra = map[string]any{}
	}
	e.Extra[name] = value
	return e
}

// Fields reports bad fields, all at once. There must be at least one.
func Fields(faults ...Fault) *Error {
	detail := faults[0].Detail
	if faults[0].Pointer != "" {
		detail = faults[0].Pointer + ": " + detail
	}
	if len(faults) > 1 {
		detail += fmt.Sprintf(" (and %d more in errors)", len(faults)-1)
	}
	return &Error{Kind: Invalid, Code: "invalid", Detail: detail, Faults: faults}
}

// Field reports one bad field.
func Field(pointer, format string, args ...any) *Error {
	return Fields(Fault{Pointer: pointer, Detail: fmt.Sprintf(format, args...)})
}

// Missing says that there is no such thing, or none that the caller may know of.
func Missing(what string) *Error {
	return New(NotFound, "not_found", "There is no such %s.", what)
}

// Forbid says that the caller's role does not allow something.
func Forbid(format string, args ...any) *Error {
	return New(Forbidden, "forbidden", format, args...)
}

// Clause words an error for use inside another problem. A fault's place is given in words,
// since its pointer leads into some other document than the one that the caller sent.
func Clause(err error) string {
	p, ok := errors.AsType[*Error](err)
	switch {
	case !ok:
		return err.Error()
	case len(p.Faults) == 0 || p.Faults[0].Pointer == "":
		return p.Detail
	}
	steps := strings.Split(strings.TrimPrefix(p.Faults[0].Pointer, "/"), "/")
	for i, step := range steps {
		if n, err := strconv.Atoi(step); err == nil {
			steps[i] = "item " + strconv.Itoa(n+1)
		}
	}
	return strings.ReplaceAll(strings.Join(steps, ", "), "_", " ") + ": " + p.Faults[0].Detail
}

// Code returns the code of a problem, or "" for any other error.
func Code(err error) string {
	if p, ok := errors.AsType[*Error](err); ok {
		return p.Code
	}
	return ""
}
