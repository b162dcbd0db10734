// Package sheet is a combatant as JSON: read from a request, merged with a
// patch, shown in a reply, and stored as documents.
package sheet

import (
	"cmp"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"affray/domain/combat"
	"affray/domain/input"
)

// Input is a combatant as a caller gives one. What a reply shows can be given again.
type Input struct {
	ID           string            `json:"id" validate:"min=1,max=100" doc:"Letters, digits, - and _. A slug of the name, if left out."`
	Name         string            `json:"name" validate:"required,min=1,max=200"`
	Side         string            `json:"side" validate:"min=1,max=200" doc:"A slug of the name, if left out."`
	Kind         string            `json:"kind" of:"kind"`
	Player       bool              `json:"player" doc:"A player character, whom everyone sees in full."`
	Hidden       bool              `json:"hidden" doc:"Players and spectators do not learn of them."`
	ExternalID   string            `json:"external_id" validate:"min=1,max=200" doc:"Your own id for them, unique in the encounter."`
	Character    string            `json:"character" doc:"The id or the name of a character of the roster to start from; other fields are merged over it."`
	Stock        string            `json:"stock" doc:"The id of a ready-made sheet to start from, the system's or a supplement's; other fields are merged over it."`
	Metadata     any               `json:"metadata" schema:"Metadata"`
	Traits       map[string]int    `json:"traits" keys:"sheet_trait" validate:"max=300,dive,min=-1000,max=1000" doc:"Attributes that are left out are 2, and other traits 0."`
	CustomTraits map[string]int    `json:"custom_traits" keys:"house_trait" validate:"max=100,dive,min=0,max=20" doc:"House traits, for tests."`
	Pools        map[string]int    `json:"pools" keys:"pool" validate:"max=100,dive,min=0,max=100" doc:"Dice in place of Attribute + Skill or two Attributes, by skill or as physical, social and mental."`
	Overrides    map[string]int    `json:"overrides" keys:"override" validate:"max=20,dive,min=0,max=100" schema:"Overrides" doc:"Replacements for derived values."`
	Powers       []string          `json:"powers" of:"power" validate:"max=60" doc:"The powers that dots alone do not give: a table's own, and in v5 all of them."`
	Weapons      []any             `json:"weapons" validate:"max=20" schema:"Weapon"`
	Armor        any               `json:"armor" schema:"Armor"`
	Control      combat.Control    `json:"control"`
	Health       combat.TrackInput `json:"health"`
	Resources    map[string]int    `json:"resources" keys:"resource" validate:"max=4,dive,min=0,max=1000" doc:"Full, if left out."`
	Conditions   []ConditionInput  `json:"conditions" validate:"max=60"`
	Status       combat.Status     `json:"status" validate:"oneof=active incapacitated unconscious dying torpor dead surrendered fled" doc:"Follows from the wounds. A patch may set it; a new combatant keeps it only with a full track."`
	Initiative   *int              `json:"initiative" validate:"min=-100,max=200" doc:"In place of their first roll. In a patch during the fight, a new place in the order."`
	Detail       input.Ignored     `json:"detail"`
	ResourceMax  input.Ignored     `json:"resource_max"`
	ActionsLeft  input.Ignored     `json:"actions_left"`
	Derived      input.Ignored     `json:"derived"`
	combat.Profile
}

// ConditionInput is a condition on a sheet: its name, or an object.
type ConditionInput struct {
	Name       string            `json:"name" of:"condition" validate:"required"`
	RoundsLeft int               `json:"rounds_left" validate:"min=1,max=1000000"`
	Until      string            `json:"until" validate:"oneof=turn_start turn_end"`
	By         string            `json:"by"`
	Value      int               `json:"value" validate:"min=-1000000,max=1000000"`
	Modifiers  []combat.Modifier `json:"modifiers" validate:"max=10"`
	Form       string            `json:"form"`
	Effects    []any             `json:"effects" validate:"max=20" schema:"PowerEffect"`
}

// Shorthand implements input.Shorthand.
func (ConditionInput) Shorthand() string { return "name" }

// MaxMetadata is the most bytes of metadata on one thing.
const MaxMetadata = 8 << 10

// ReadMetadata checks an integrator's own object, and returns it encoded, or nil for none.
func ReadMetadata(r *input.Reader, pointer string, value any) jsontext.Value {
	object, ok := value.(input.Object)
	if !ok && value != nil {
		r.Fault(pointer, "must be an object")
	}
	if len(object) == 0 {
		return nil
	}
	encoded := input.Encode(object)
	if len(encoded) > MaxMetadata {
		r.Fault(pointer, "is %d bytes, and the limit is 8 KiB", len(encoded))
	}
	return encoded
}

// Draft is a sheet that has been read, and is yet to be made a combatant.
type Draft struct {
	Input
	pointer string
	Sheet   combat.Sheet
	weapons []combat.Weapon
	// handling is what the caller said of each of the weapons.
	handling   []WeaponInput
	conditions []combat.Condition
	// boxes, if more than the sheet gives, is the size of the track until it is settled.
	boxes int
}

// Read reads all of a sheet that does not depend on the fight.
func Read(s *combat.System, r *input.Reader, pointer string, body any, more ...any) *Draft {
	d := &Draft{pointer: pointer}
	extra := s.Extra()
	d.Control.Dice = "server"
	levels, body := takeHealthLevels(s, r, pointer, body)
	r.Object(pointer, body, append([]any{&d.Input, extra}, more...)...)
	if health, given := d.Overrides["health"]; given && levels != nil && health != len(levels)+1 {
		r.Fault(pointer+"/overrides/health", "is %d, but health_levels makes a track of %d; leave it out, or set it to null", health, len(levels)+1)
	}
	if d.ID != "" && !combat.ValidID(d.ID) {
		r.Fault(pointer+"/id", "may only have letters, digits, -, _ and :")
	}
	checkTraits(s, r, d)
	d.Tactics.Powers = readTacticsPowers(r, pointer+"/tactics/powers", d.Tactics.Powers)
	for _, name := range s.Names("choice") {
		if value, ok := d.Control.Defaults[name]; ok {
			d.Control.Defaults[name], _ = r.Name(pointer+"/control/defaults/"+name, "answer", value, s.ChoiceType(name).Values)
		}
	}
	for i := range d.Conditions {
		d.conditions = s.WithCondition(d.conditions, d.Conditions[i].read(s, r, input.At(pointer+"/conditions", i)))
	}
	if d.Kind == "" {
		if d.Kind = s.Kinds[0].Name; len(d.Pools) > 0 && len(d.Traits) == 0 {
			d.Kind = cmp.Or(s.ExtraKind, d.Kind)
		}
	}
	name := strings.TrimSpace(d.Name)
	d.Sheet = combat.Sheet{
		ID: d.ID, Name: name, Side: cmp.Or(strings.TrimSpace(d.Side), combat.Slug(name, "-", name)), Kind: d.Kind, Player: d.Player,
		ExternalID: d.ExternalID, Character: d.Character, Metadata: ReadMetadata(r, pointer+"/metadata", d.Metadata),
		Traits: orNil(d.Traits), CustomTraits: orNil(d.CustomTraits), Pools: orNil(d.Pools), Overrides: orNil(d.Overrides), Extra: extra, Powers: slices.Clip(append([]string(nil), d.Powers...)),
		Profile: tidyProfile(d.Profile), HealthLevels: levels,
		Control: combat.Control{Ask: append([]string{}, d.Control.Ask...), Dice: d.Control.Dice, Defaults: d.Control.Defaults},
	}
	if d.Control.Defaults == nil {
		d.Sheet.Control.Defaults = map[string]string{}
	}
	if d.Armor != nil {
		d.Sheet.Armor = ReadGear(s.Armor, r, pointer+"/armor", "armor", d.Armor)
	}
	d.weapons, d.handling = readWeapons(s, r, pointer+"/weapons", d.Weapons)
	return d
}

// orNil gives an empty map one form, the one that it has when read back from storage.
func orNil(m map[string]int) map[string]int {
	if len(m) == 0 {
		return nil
	}
	return m
}

func checkTraits(s *combat.System, r *input.Reader, d *Draft) {
	for _, trait := range s.Traits {
		if dots, ok := d.Traits[trait.Name]; ok && (dots < trait.Min || dots > trait.Max) {
			r.Fault(d.pointer+"/traits/"+trait.Name, "must be from %d to %d, not %d", trait.Min, trait.Max, dots)
		}
		if _, ok := d.CustomTraits[trait.Name]; ok && !trait.Recent {
			r.Fault(d.pointer+"/custom_traits/"+trait.Name, "is one of the game's own traits; put it in traits")
		}
	}
	if health, ok := d.Overrides["health"]; ok && health < 1 {
		r.Fault(d.pointer+"/overrides/health", "must be at least 1")
	}
}

func (in *ConditionInput) read(s *combat.System, r *input.Reader, pointer string) combat.Condition {
	s.CheckCondition(r, pointer, in.Name, in.Modifiers != nil || in.Effects != nil)
	s.ReadModifiers(r, pointer+"/modifiers", in.Modifiers, nil)
	condition := combat.Condition{
		Name: in.Name, Rounds: in.RoundsLeft, Until: in.Until, By: in.By, Value: in.Value, Modifiers: in.Modifiers,
		Ruling: s.ReadRuling(r, pointer+"/effects", in.Name, in.Effects),
	}
	condition.Label = in.Modifiers != nil && condition.Ruling == nil && s.IsRecent(in.Name)
	if in.Form != "" {
		condition.From = &combat.Activated{Power: in.Name, Form: in.Form, Successes: 1, Margin: 1, Points: 1}
	}
	return condition
}

// fillTracks gives a combatant whose sheet is set the track and resources of a draft.
// Before is the combatant as they were, in a patch.
func fillTracks(f *combat.Fight, r *input.Reader, d *Draft, c, before *combat.Combatant) {
	c.Hidden = d.Hidden
	fault := func(pointer, format string, args ...any) { r.Fault(d.pointer+pointer, format, args...) }
	if !c.HasRoomFor(combat.Condition{}) {
		fault("/powers", "bring more than %d effects, with the conditions; that is the limit for one combatant, and a stat that rests on a derived value counts as %d",
			combat.MaxEffects, combat.CostlyEffect)
		return
	}
	var err error
	if c.Health, err = f.System.ReadTrack(d.Health, max(d.boxes, c.MaxHealth())); err != nil {
		fault("/health/damage", "%v", err)
	}
	for _, resource := range f.System.Resources {
		amount, given := d.Resources[resource.Name]
		most := c.ResourceMax(resource.Name)
		switch {
		case !given && resource.Start != nil:
			amount = resource.Start(c)
		case !given:
			amount = most
		case before != nil && amount == before.Resource(resource.Name):
			// The patch lowered the maximum and said nothing of the amount.
		case amount > 0 && !resource.HeldBy(c):
			fault("/resources/"+resource.Name, "is not something that a %s has", c.Kind)
		case amount > most:
			fault("/resources/"+resource.Name, "is %d, and the most that this sheet holds is %d", amount, most)
		}
		c.SetResource(resource.Name, min(amount, most))
	}
	if admit := f.System.Rules.Admit; admit != nil {
		admit(f, c, fault)
	}
}
