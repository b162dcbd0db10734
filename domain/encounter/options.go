package encounter

import (
	"maps"
	"reflect"
	"slices"

	"affray/domain/combat"
	"affray/domain/input"
	"affray/domain/supplement"
)

// inheritOptions sets the options to those of the preset, with the supplements' over them.
func (e *Encounter) inheritOptions(r *input.Reader) {
	e.Common, e.Options = combat.DefaultOptions, e.System.Presets[slices.Index(e.System.Names("preset"), e.Preset)].Options()
	// They are only judged as a whole once the encounter's own are over them.
	r.Object("/supplements", e.Supplements.Options(), &e.Common, e.Options)
}

// readOptions sets the encounter's own options, over those that it inherits.
func (e *Encounter) readOptions(r *input.Reader, own any) {
	e.inheritOptions(r)
	if own == nil {
		own = input.Object{}
	}
	e.ownOptions = slices.Sorted(maps.Keys(supplement.ReadOptions(r, "/options", own, &e.Common, e.Options)))
}

// ownOptionsAfter is the options that a patch is merged over: those that it names, those that the encounter
// was given, and any that differ from what it inherits. The last are all that an earlier release tells of.
func (e *Encounter) ownOptionsAfter(patch input.Object) input.Object {
	inherited := *e
	inherited.inheritOptions(&input.Reader{})
	otherwise, options := input.Tree(optionsOf(&inherited.Fight)).(input.Object), input.Tree(optionsOf(&e.Fight)).(input.Object)
	patched, _ := patch["options"].(input.Object)
	preset, hasPreset := patch["preset"]
	name, _ := preset.(string)
	newPreset := hasPreset && input.Normal(name) != e.Preset
	maps.DeleteFunc(options, func(name string, value any) bool {
		own := patched[name] != nil || slices.Contains(e.ownOptions, name) || !reflect.DeepEqual(value, otherwise[name])
		return !own || newPreset && input.ShapeOf(&e.Common).Field(name) == nil
	})
	return options
}
