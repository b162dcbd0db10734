package api

import (
	"github.com/go-json-experiment/json/jsontext"

	"affray/domain/input"
	"affray/domain/line"
)

type lineQuery struct {
	DryRun bool `json:"dry_run" doc:"Answer with the command that the line stands for, and do nothing."`
}

// parsedLine is the reply to a dry run.
type parsedLine struct {
	Command jsontext.Value `json:"command" doc:"A body for POST .../actions."`
}

func say(c *call) error {
	var q lineQuery
	if err := c.query(&q); err != nil {
		return err
	}
	text, err := c.body()
	if err == nil {
		text, err = input.UTF8(text)
	}
	if err != nil {
		return c.unlessRevoked(err)
	}
	w, err := c.terms(func() []byte { return text })
	if err != nil {
		return c.unlessRevoked(err)
	}
	if !q.DryRun {
		return c.done(c.service.Say(c.ctx(), w, c.id(), string(text)))
	}
	command, err := c.service.ReadLine(c.ctx(), w, c.id(), string(text))
	if err != nil {
		return err
	}
	return c.json(parsedLine{input.Encode(command)})
}

type completionQuery struct {
	Line string `json:"line" validate:"max=4000" doc:"The line as far as the cursor. End it with a space to ask what could come next."`
}

type completions struct {
	Items []line.Completion `json:"items"`
}

func listCompletions(c *call) error {
	var q completionQuery
	if err := c.query(&q); err != nil {
		return err
	}
	items, err := c.service.Complete(c.ctx(), c.caller, c.id(), q.Line)
	if err != nil {
		return err
	}
	return c.json(completions{items})
}
