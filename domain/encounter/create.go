package encounter

import (
	"cmp"
	"crypto/sha256"
	"maps"
	"strings"

	"affray/domain/combat"
	"affray/domain/dice"
	"affray/domain/input"
	"affray/domain/narrate"
	"affray/domain/sheet"
)

// SettingsInput is what a caller may say of an encounter, when making it or in a patch.
type SettingsInput struct {
	Name       string `json:"name"`
	ExternalID string `json:"external_id" validate:"min=1,max=200" doc:"Your own id for it, unique in the account."`
	Metadata   any    `json:"metadata" schema:"Metadata"`
	Preset     string `json:"preset" of:"preset" doc:"house, if left out. In a patch, a new preset resets the system's options."`
	Options    any    `json:"options" schema:"Options"`
	Open       bool   `json:"open" doc:"Let the tokens of its player characters in before it starts."`
}

// CreateInput is what a new encounter has beside its settings.
type CreateInput struct {
	System     string `json:"system" validate:"required"`
	Seed       any    `json:"seed" schema:"Seed"`
	Combatants []any  `json:"combatants" validate:"max=200" schema:"NewCombatant"`
}

// ShownInput is what a reply shows of an encounter and a request may repeat, to no effect.
type ShownInput struct {
	ID        input.Ignored `json:"id"`
	Version   input.Ignored `json:"version"`
	Status    input.Ignored `json:"status"`
	Turn      input.Ignored `json:"turn"`
	Prompts   input.Ignored `json:"prompts"`
	Outcome   input.Ignored `json:"outcome"`
	Notes     input.Ignored `json:"notes"`
	Seeded    input.Ignored `json:"seeded"`
	CreatedAt input.Ignored `json:"created_at"`
}

// Create makes an encounter. Seed is for its dice, unless the body has a seed of its own.
func Create(s *combat.System, id string, seed dice.Seed, body input.Object, env Env) (*Change, error) {
	empty := newEncounter(s.Unsupplemented(), id, seed)
	e := empty.Clone()

	r := input.Reader{Lexicon: s.Lexicon}
	var in CreateInput
	if err := e.readSettings(&r, body, env, &in, &ShownInput{}); err != nil {
		return nil, err
	}
	if given, _ := body["supplements"].([]any); len(e.Supplements.Own) < len(given) {
		// The cast would be at fault wherever it names what a bad supplement has.
		return nil, r.Err()
	}
	e.System = e.Supplements.System(s)
	if in.Seed != nil {
		e.seed, e.seeded = ReadSeed(&r, "/seed", in.Seed), true
	}
	var cast []newcomers
	for _, entry := range entriesOf("/combatants", in.Combatants) {
		added, err := e.addCombatants(&r, entry, env)
		if cast = append(cast, added); err != nil {
			return nil, err
		} else if r.Full() {
			break
		}
	}
	if err := r.Err(); err != nil {
		return nil, err
	}
	result := e.edit(nil, func(t *combat.Table) {
		t.Say("The encounter is set up")
		for _, added := range cast {
			added.warn(t)
		}
		t.Join(e.Combatants, false)
	})

	// The seed is never shown again, and the cast is in the event's combatants.
	command := e.withNamesOfSupplements(body)
	delete(command, "seed")
	delete(command, "combatants")
	record := empty.newRecord("encounter_created", narrate.TheStoryteller, command, env)
	e.CreatedAt = record.At
	change := empty.changeTo(e, result, record, nil)
	change.Before = nil
	record.Encounter = sheet.Encode([]combat.Shown{{Name: "id", Value: id}, {Name: "system", Value: s.ID}, {Name: "seeded", Value: e.seeded}, {Name: "created_at", Value: e.CreatedAt}}, e.Fields())
	return change, nil
}

func newEncounter(s *combat.System, id string, seed dice.Seed) *Encounter {
	return &Encounter{Fight: s.NewFight(), ID: id, seed: seed, Settings: Settings{Preset: s.Presets[0].Name}}
}

// readSettings reads settings over those that the encounter has.
func (e *Encounter) readSettings(r *input.Reader, body input.Object, env Env, more ...any) error {
	var in SettingsInput
	var supplements SupplementsInput
	r.Object("", body, append(more, &in, &supplements)...)
	e.Settings = Settings{
		Name: strings.TrimSpace(in.Name), ExternalID: in.ExternalID, Metadata: sheet.ReadMetadata(r, "/metadata", in.Metadata),
		Preset: cmp.Or(in.Preset, e.System.Presets[0].Name), Open: in.Open,
	}
	err := e.readSupplements(r, body, &supplements, env)
	e.readOptions(r, in.Options)
	return err
}

// Patch applies a JSON merge patch to the name, labels, preset, options and supplements.
func (e *Encounter) Patch(v narrate.Viewer, patch input.Object, env Env) (*Change, error) {
	if err := e.mayEdit(v); err != nil {
		return nil, err
	}
	respelt := maps.Clone(patch)
	sheet.Respell(respelt, "options")
	shown := input.Tree(e.Settings).(input.Object)
	shown["options"] = e.ownOptionsAfter(respelt)
	merged := input.Merge(shown, respelt).(input.Object)
	for _, field := range input.ShapeOf(&SupplementsInput{}).Fields {
		// A list that is left out stays as it is, so null has to get through the merge.
		if list, given := patch[field.Name]; given {
			merged[field.Name] = list
		}
	}
	next := e.Clone()
	r := input.Reader{Lexicon: e.System.Lexicon}
	if err := next.readSettings(&r, merged, env); err != nil || r.Err() != nil {
		return nil, cmp.Or(err, r.Err())
	}
	if e.sameSettings(next) {
		return &Change{Before: e, After: e}, nil
	}
	record := e.newRecord("encounter_updated", v, next.withNamesOfSupplements(patch), env)
	var undoes []int64
	if !e.sameRules(next) {
		if err := e.RefuseIfPaused(narrate.Filter{}); err != nil {
			return nil, narrate.Filter{}.Problem(err)
		}
		undoes = []int64{record.Seq}
	}
	line := "The encounter's settings are edited"
	if changes := editedFields(sheet.Encode(e.Fields()), sheet.Encode(next.Fields()), patch); changes != "" {
		line += ": " + changes
	}
	if e.Supplements.Equal(next.Supplements) {
		return e.changeTo(next, saying("%s", line), record, undoes), nil
	}
	var err error
	result := next.edit(nil, func(t *combat.Table) {
		t.Say("%s", line)
		err = next.changeSystem(t)
	})
	if err != nil {
		return nil, err
	}
	return e.changeTo(next, result, record, undoes), nil
}

// ReadSeed takes a number or a string.
func ReadSeed(r *input.Reader, pointer string, value any) dice.Seed {
	text, ok := value.(string)
	if number, isNumber := value.(input.Number); isNumber {
		text, ok = string(number), true
	}
	if !ok || len(text) > 200 {
		r.Fault(pointer, "must be a number or a string, of up to 200 characters")
	}
	return sha256.Sum256([]byte(text))
}
