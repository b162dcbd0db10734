package service

import (
	"context"

	"affray/domain/encounter"
	"affray/domain/input"
	"affray/domain/line"
)

// Say takes a command as a line of text (ALL-39). The line is read against the same state that the command is played on.
func (s *Service) Say(ctx context.Context, w *Write, id, text string) (*Result, error) {
	return s.act(ctx, w, id, func(e *encounter.Encounter, env encounter.Env) (input.Object, error) {
		return line.Parse(e, w.Caller.Viewer, text, env)
	})
}

// ReadLine gives the command that a line stands for, and changes nothing.
func (s *Service) ReadLine(ctx context.Context, w *Write, id, text string) (input.Object, error) {
	e, err := s.Encounter(ctx, w.Caller, id)
	if err = s.unlessRevoked(ctx, w.Caller, err); err == nil {
		err = w.checkVersion(e.Version)
	}
	if err != nil {
		return nil, err
	}
	return line.Parse(e, w.Caller.Viewer, text, s.env(ctx, w.Caller, id))
}

// Complete lists the ways in which an unfinished line could go on.
func (s *Service) Complete(ctx context.Context, c *Caller, id, text string) ([]line.Completion, error) {
	e, err := s.Encounter(ctx, c, id)
	if err != nil {
		return nil, err
	}
	return line.Complete(e, c.Viewer, text, s.env(ctx, c, id))
}
