package combat

import (
	"errors"

	"affray/domain/problem"
)

// refusal is a rule's no. It is only put into words once the viewer is known,
// and not at all when the legal actions or a simulation are merely asking.
type refusal struct {
	kind    problem.Kind
	code    string
	pointer string
	format  string
	args    []any
	extra   map[string]any
}

// Refuse is a refusal by the rules. The format is that of a Text, and reads as a Storyteller would say it.
func Refuse(code, format string, args ...any) error {
	return &refusal{kind: problem.Refused, code: code, format: format, args: args}
}

// Invalid refuses parameters that make no sense together, whatever the state of the fight.
func Invalid(pointer, format string, args ...any) error {
	return &refusal{kind: problem.Invalid, code: "invalid", pointer: pointer, format: format, args: args}
}

// Forbid refuses a player something that is the Storyteller's.
func Forbid(format string, args ...any) error {
	return &refusal{kind: problem.Forbidden, code: "forbidden", format: format, args: args}
}

// Error gives only the code, so that a refusal that is logged by mistake tells nothing.
func (r *refusal) Error() string { return r.code }

// Problem words a refusal for one viewer. Other errors pass as they are.
func (l lens) Problem(err error) error {
	r, ok := errors.AsType[*refusal](err)
	if !ok {
		return err
	}
	words := l.words(compose(r.format, r.args...))
	if r.code == "invalid" {
		return problem.Field(r.pointer, "%s", words)
	}
	p := &problem.Error{Kind: r.kind, Code: r.code, Detail: fullStop(words), Extra: r.extra}
	if r.pointer != "" {
		p.Faults = []problem.Fault{{Pointer: r.pointer, Detail: words}}
	}
	return p
}
