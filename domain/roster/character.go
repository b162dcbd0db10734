// Package roster is the characters that an account keeps between fights, and the saving of wounds back to them.
package roster

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"time"

	"github.com/go-json-experiment/json"

	"affray/domain/combat"
	"affray/domain/dice"
	"affray/domain/input"
	"affray/domain/sheet"
	"affray/domain/supplement"
)

// Character is a sheet in an account's roster. One that has been handed out is never changed again.
type Character struct {
	ID     string
	System *combat.System
	// Version starts at 1 and goes up with each write.
	Version              int64
	CreatedAt, UpdatedAt time.Time
	Name                 string
	// Sheet is a combatant as replies show one, less what belongs to a fight, and with a count and any supplements. It is a stored format.
	Sheet sheet.Fields
	// Source is only set on one that has just been read from a file.
	Source Source
}

// CharacterInput is what a character has beside a combatant's sheet and its count.
type CharacterInput struct {
	System    string        `json:"system" validate:"required"`
	Version   input.Ignored `json:"version"`
	CreatedAt input.Ignored `json:"created_at"`
	UpdatedAt input.Ignored `json:"updated_at"`
}

// FightFields are the fields of a combatant that mean nothing in a roster.
var FightFields = []string{"id", "character", "detail", "initiative", "actions_left"}

// unstored are the empty values of the fields that a stored sheet may lack.
var unstored = sheet.Encode(sheet.ProfileFields(&combat.Profile{}), []combat.Shown{{Name: "powers", Value: []any{}}, {Name: "supplements", Value: []any{}}})

// View is the character on the wire.
func (c *Character) View() sheet.Fields {
	none := slices.DeleteFunc(slices.Clone(unstored), func(f sheet.Field) bool { return c.Sheet.Get(f.Name) != nil })
	return slices.Concat(
		sheet.Encode([]combat.Shown{{Name: "id", Value: sheet.OrNull(c.ID)}, {Name: "system", Value: c.System.ID}, {Name: "version", Value: c.Version}}),
		c.Sheet, none,
		sheet.Encode([]combat.Shown{{Name: "created_at", Value: c.CreatedAt}, {Name: "updated_at", Value: c.UpdatedAt}}),
	)
}

// PlayersView is View for the character's own token. Players are shown no supplement.
func (c *Character) PlayersView() sheet.Fields {
	return slices.DeleteFunc(c.View(), func(f sheet.Field) bool { return f.Name == "supplements" })
}

// Labels are the parts of a sheet by which a character is found, beside its name.
func (c *Character) Labels() (externalID string, tags []string) {
	// A sheet that lacks either has none.
	_ = json.Unmarshal(c.Sheet.Get("external_id"), &externalID)
	_ = json.Unmarshal(c.Sheet.Get("tags"), &tags)
	return externalID, tags
}

// Enrol gives a new character its id, its first version and its times.
func (c *Character) Enrol(id string, now time.Time) {
	c.ID, c.Version, c.CreatedAt, c.UpdatedAt = id, 1, now, now
}

// Tree is the sheet as a request would give it.
func (c *Character) Tree() input.Object { return input.Tree(c.Sheet).(input.Object) }

// solo is a fight of one. Making one is how a character is checked, so the
// roster holds nothing that could not join a real fight.
type solo struct {
	combat.Fight
	sheet.CountInput
	supplements supplement.Set
}

func (one *solo) edit(edit func(*combat.Table)) {
	combat.Edit(&one.Fight, combat.Script{}, &dice.Quick{}, edit)
}

// split takes the keys that some structs have out of a body, and returns them.
func split(body input.Object, structs ...any) input.Object {
	taken := input.Object{}
	for _, of := range structs {
		for _, field := range input.ShapeOf(of).Fields {
			if value, given := body[field.Name]; given {
				taken[field.Name] = value
				delete(body, field.Name)
			}
		}
	}
	return taken
}

// sheetOf is a character's body less all that a combatant cannot be given, or that only a fight has.
func sheetOf(s *combat.System, r *input.Reader, body input.Object) input.Object {
	tree, in := maps.Clone(body), CharacterInput{}
	r.Object("", input.Merge(input.Object{"system": s.ID}, split(tree, &in)), &in)
	if in.System != "" && input.Normal(in.System) != s.ID {
		r.Fault("/system", "cannot be changed from %s; make a new character", s.ID)
	}
	for _, name := range FightFields {
		delete(tree, name)
	}
	return tree
}

func readSolo(s *combat.System, body input.Object) (*solo, error) {
	r := input.Reader{Lexicon: s.Lexicon}
	tree := sheetOf(s, &r, body)
	supplements, err := takeSupplements(s, tree, nil)
	if err != nil {
		return nil, err
	}
	one := &solo{supplements.System(s).NewFight(), sheet.CountInput{Count: 1}, supplements}
	r.Object("", split(tree, &one.CountInput), &one.CountInput)
	if one.Count > 1 && tree["external_id"] != nil {
		r.Fault("/external_id", "cannot be shared by a count of %d", one.Count)
	}
	// The sheet is added as a roster character, since those keep a status that their wounds alone would not give.
	load := func(*combat.System, string) (input.Object, error) { return tree, nil }
	entry := input.Object{"character": "solo", "recovery": input.Tree(one.Recovery)}
	if _, err := sheet.Add(&one.Fight, &r, "", entry, load); err != nil {
		return nil, err
	}
	if err := r.Err(); err != nil {
		return nil, err
	}
	one.edit(func(t *combat.Table) { t.Join(one.Combatants, false) })
	return one, nil
}

func (one *solo) character() *Character {
	c := one.Combatants[0]
	tree := slices.DeleteFunc(sheet.Whole(&one.Fight, c), func(f sheet.Field) bool { return slices.Contains(FightFields, f.Name) })
	extras := sheet.Encode([]combat.Shown{{Name: "recovery", Value: recovery(&one.Fight, c)}, {Name: "count", Value: one.Count}, {Name: "group_initiative", Value: one.GroupInitiative}})
	if own := one.supplements.Own; len(own) > 0 {
		extras = append(extras, sheet.Field{Name: "supplements", Value: input.Encode(own)})
	}
	return &Character{System: one.System.Unsupplemented(), Name: c.Name, Sheet: append(tree, extras...)}
}

// recovery is what counts towards healing. It is empty for the unhurt, who must not bank time against their next wound.
func recovery(f *combat.Fight, c *combat.Combatant) map[string]int {
	counts := map[string]int{}
	for _, counter := range f.System.Recovery {
		if n := *counter.Of(f, c); n > 0 && c.Health.Filled() > 0 {
			counts[counter.Name] = n
		}
	}
	return counts
}

// Read checks a sheet and fills in its defaults. The character has no id yet.
func Read(s *combat.System, body input.Object) (*Character, error) {
	one, err := readSolo(s, body)
	if err != nil {
		return nil, err
	}
	return one.character(), nil
}

// Patch applies a JSON merge patch, as it would apply to a combatant. One that changes nothing gives the same character back.
func (c *Character) Patch(patch input.Object, now time.Time) (*Character, error) {
	// New supplements come first, since the rest of the patch may name what they have.
	patch = maps.Clone(patch)
	tree := sheet.Merge(c.Tree(), split(patch, &SupplementsInput{}))
	one, err := readSolo(c.System, tree)
	if err != nil {
		// The rules have changed since it was stored, and the patch may be what mends it.
		return c.reread(sheet.Merge(tree, patch), now)
	}
	var r input.Reader
	patch = sheetOf(c.System, &r, patch)
	extras := split(patch, &one.CountInput)
	if err := r.Err(); err != nil {
		return nil, err
	}
	if one.edit(func(t *combat.Table) { err = sheet.Patch(t, one.Combatants[0], patch) }); err != nil {
		return nil, err
	}
	return c.reread(sheet.Merge(one.character().Tree(), extras), now)
}

func (c *Character) reread(tree input.Object, now time.Time) (*Character, error) {
	read, err := Read(c.System, tree)
	if err != nil {
		return nil, err
	}
	return c.next(read, now), nil
}

// next is the following version of the character, with another's sheet. If that is no different, it is the character itself.
func (c *Character) next(as *Character, now time.Time) *Character {
	if bytes.Equal(input.Encode(as.Sheet), input.Encode(c.Sheet)) {
		return c
	}
	next := *c
	next.Name, next.Sheet, next.Version, next.UpdatedAt = as.Name, as.Sheet, c.Version+1, now
	return &next
}

// Fit is Read for a sheet whose damage and resources come from elsewhere, and may be
// over its maximums. The excess is dropped, and cut has a phrase for each such change.
func Fit(s *combat.System, tree input.Object) (c *Character, cut []string, err error) {
	tree = input.Tree(tree).(input.Object)
	if c, err = Read(s, tree); err == nil {
		return c, nil, nil
	}
	unhurt := maps.Clone(tree)
	maps.DeleteFunc(unhurt, func(name string, value any) bool { return name == "resources" || sheet.DamageOf(value) != nil })
	if c, err = Read(s, unhurt); err != nil {
		return nil, nil, err
	}
	limits := c.Tree()
	for _, name := range slices.Sorted(maps.Keys(tree)) {
		track, _ := limits[name].(input.Object)
		if damage := sheet.DamageOf(tree[name]); damage != nil && track != nil && fitDamage(s, damage, intOf(track["max"])) {
			cut = append(cut, fmt.Sprintf("%s has more damage than its %d boxes hold, and the lightest is left out", name, intOf(track["max"])))
		}
	}
	resources, _ := tree["resources"].(input.Object)
	for _, resource := range s.Resources {
		most := limits["resource_max"].(input.Object)[resource.Name]
		if amount := intOf(resources[resource.Name]); amount > intOf(most) {
			resources[resource.Name] = most
			cut = append(cut, fmt.Sprintf("%s is lowered from %d to %d, the most that the sheet holds", resource.Name, amount, intOf(most)))
		}
	}
	c, err = Read(s, tree)
	return c, cut, err
}

// fitDamage keeps the worst marks that fit in so many boxes, and reports whether it dropped any.
func fitDamage(s *combat.System, damage input.Object, boxes int) (cut bool) {
	for _, damageType := range s.DamageTypes {
		marks := max(0, intOf(damage[damageType.Name]))
		if marks > boxes {
			marks, cut, damage[damageType.Name] = boxes, true, input.Tree(boxes)
		}
		boxes -= marks
	}
	return cut
}

// intOf is a tree's whole number, or 0 for anything else.
func intOf(value any) int {
	written, _ := value.(input.Number)
	n, _ := strconv.Atoi(string(written))
	return n
}
