// Package importer reads the character files that users already have: Foundry's
// actors, Progeny's saves, spreadsheets and stat blocks. Each format fills in a draft
// sheet, which the rule system then checks like any other.
package importer

import (
	"bytes"
	"errors"
	"strings"

	"affray/domain/combat"
	"affray/domain/input"
	"affray/domain/problem"
	"affray/domain/roster"
	"affray/domain/systems"
)

// MaxCharacters is the most that one import may hold.
const MaxCharacters = 1000

// maxFaults bounds the errors that are reported for one file.
const maxFaults = 100

// Result holds the characters and warnings of an import.
type Result struct {
	// Format is foundry_wod5e, foundry_worldofdarkness, foundry_mta, progeny, affray, csv, xlsx, text, or mixed for a list of several.
	Format string
	// Characters have no ids yet.
	Characters []*roster.Character
	// Warnings say what was assumed or left out.
	Warnings []combat.Notice
}

// file is the state of reading one file.
type file struct {
	Result
	// requested is the system that the caller named, or nil.
	requested *combat.System
	faults    []problem.Fault
}

// Import reads a file, whole or not at all. The system may be "" for JSON.
func Import(body []byte, system string) (*Result, error) {
	return ImportAll([]File{{Content: body}}, system)
}

// readFile reads one file. It may give no characters, if all its entries were left out with a warning.
func readFile(body []byte, system string) (*Result, error) {
	f := &file{}
	if system != "" {
		id, known := input.Match(system, systems.IDs())
		if !known {
			return nil, problem.Field("system", "%s", input.Unknown("system", system, systems.IDs()))
		}
		f.requested = systems.Find(id)
	}
	switch err := f.read(body); {
	case err != nil:
		return nil, err
	case f.faults != nil:
		return nil, problem.Fields(f.faults[:min(len(f.faults), maxFaults)]...)
	case len(f.Characters) == 0 && (f.Format == "csv" || f.Format == "xlsx" || f.Warnings == nil):
		return nil, f.noCharacters()
	}
	return &f.Result, nil
}

func (f *file) read(body []byte) error {
	if bytes.HasPrefix(body, []byte(zipStart)) {
		return f.readWorkbook(body)
	}
	text, err := f.decode(body)
	if err != nil {
		return err
	} else if jsonStart.Match(text) {
		return f.readJSON(text)
	}
	return f.readText(text)
}

// File is one of several that are imported together.
type File struct {
	Name    string
	Content []byte
}

// ImportAll reads files, all of them or none. Where there are several, each fault and warning names its file.
func ImportAll(files []File, system string) (*Result, error) {
	all := &Result{Warnings: []combat.Notice{}}
	for _, one := range files {
		read, err := readFile(one.Content, system)
		name := ""
		if len(files) > 1 {
			name = input.Clip(cleanText(one.Name)) + ": "
		}
		if p, ok := errors.AsType[*problem.Error](err); ok {
			p.Detail = name + p.Detail
			for i := range p.Faults {
				p.Faults[i].Detail = name + p.Faults[i].Detail
			}
		}
		if err != nil {
			return nil, err
		}
		for i := range read.Warnings {
			read.Warnings[i].Detail = name + read.Warnings[i].Detail
		}
		if read.Format != "" {
			all.addFormat(read.Format)
		}
		all.Characters, all.Warnings = append(all.Characters, read.Characters...), append(all.Warnings, read.Warnings...)
		if len(all.Characters) > MaxCharacters {
			return nil, tooMany()
		}
	}
	if len(all.Characters) == 0 {
		return nil, all.noCharacters()
	}
	return all, nil
}

// noCharacters is the error for an empty result. The first warnings usually give the reason.
func (r *Result) noCharacters() error {
	var why strings.Builder
	for _, warning := range r.Warnings[:min(len(r.Warnings), 3)] {
		why.WriteString(" " + warning.Detail)
	}
	return problem.Field("", "The file holds no characters.%s", why.String())
}

func (r *Result) addFormat(format string) {
	if r.Format != "" && r.Format != format {
		format = "mixed"
	}
	r.Format = format
}

func tooMany() error {
	return problem.Field("", "There are more than the limit of %d characters; import them in parts.", MaxCharacters)
}

// WorkingMemory is roughly the bytes that reading these files may take, where that is far more than their size.
func WorkingMemory(files []File) (most int) {
	for _, one := range files {
		switch start := one.Content[:min(len(one.Content), 100)]; {
		case bytes.HasPrefix(start, []byte(zipStart)):
			most = max(most, 3*maxUnpacked)
		case !jsonStart.Match(start):
			most = max(most, tokenBytes*min(len(one.Content), maxNotesFile))
		}
	}
	return most
}
