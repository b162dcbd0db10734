package narrate

import (
	"errors"

	"affray/domain/problem"
)

// Refusal is the error by which a rule refuses a command. It is only put into words once
// the viewer is known, and not at all when the legal actions or a simulation try a command.
type Refusal struct {
	Kind    problem.Kind
	Code    string
	Pointer string
	Format  string
	Args    []any
	Extra   map[string]any
}

// Refuse is a refusal by the rules. The format is that of a Text, and reads as a Storyteller would say it.
func Refuse(code, format string, args ...any) error {
	return &Refusal{Kind: problem.Refused, Code: code, Format: format, Args: args}
}

// Invalid refuses parameters that make no sense together, whatever the state of the fight.
func Invalid(pointer, format string, args ...any) error {
	return &Refusal{Kind: problem.Invalid, Code: "invalid", Pointer: pointer, Format: format, Args: args}
}

// Forbid refuses a player something that is the Storyteller's.
func Forbid(format string, args ...any) error {
	return &Refusal{Kind: problem.Forbidden, Code: "forbidden", Format: format, Args: args}
}

// Error gives only the code, so that a refusal that is logged by mistake tells nothing.
func (r *Refusal) Error() string { return r.Code }

// Problem words a refusal for one viewer. Other errors pass as they are.
func (f Filter) Problem(err error) error {
	r, ok := errors.AsType[*Refusal](err)
	if !ok {
		return err
	}
	words := f.Text(Compose(r.Format, r.Args...))
	if r.Code == "invalid" {
		return problem.Field(r.Pointer, "%s", words)
	}
	p := &problem.Error{Kind: r.Kind, Code: r.Code, Detail: FullStop(words), Extra: r.Extra}
	if r.Pointer != "" {
		p.Faults = []problem.Fault{{Pointer: r.Pointer, Detail: words}}
	}
	return p
}
