package combat

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"time"

	"affray/domain/dice"
	"affray/domain/input"
)

// Character is a sheet in an account's roster. One that has been handed out is never changed again.
type Character struct {
	ID     string
	System *System
	// Version starts at 1 and goes up with each write.
	Version              int64
	CreatedAt, UpdatedAt time.Time
	Name                 string
	// Sheet is a combatant as replies show one, less what belongs to a fight, and with a count. It is a stored format.
	Sheet Fields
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

// View is the character on the wire.
func (c *Character) View() Fields {
	return slices.Concat(
		encodeFields([]Shown{{"id", orNull(c.ID)}, {"system", c.System.ID}, {"version", c.Version}}),
		c.Sheet,
		encodeFields([]Shown{{"created_at", c.CreatedAt}, {"updated_at", c.UpdatedAt}}),
	)
}

// Enrol gives a character that has just been read its place in a roster.
func (c *Character) Enrol(id string, now time.Time) {
	c.ID, c.Version, c.CreatedAt, c.UpdatedAt = id, 1, now, now
}

// Tree is the sheet as a request would give it.
func (c *Character) Tree() input.Object { return input.Tree(c.Sheet).(input.Object) }

// solo is a fight of one. Making one is how a character is checked, so the
// roster holds nothing that could not join a real fight.
type solo struct {
	Fight
	Muster
}

func (one *solo) edit(edit func(*Table)) { Edit(&one.Fight, Script{}, &dice.Quick{}, edit) }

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
func (s *System) sheetOf(r *input.Reader, body input.Object) input.Object {
	sheet, in := maps.Clone(body), CharacterInput{}
	r.Object("", input.Merge(input.Object{"system": s.ID}, split(sheet, &in)), &in)
	if in.System != "" && input.Normal(in.System) != s.ID {
		r.Fault("/system", "cannot be changed from %s; make a new character", s.ID)
	}
	for _, name := range FightFields {
		delete(sheet, name)
	}
	return sheet
}

func (s *System) readSolo(body input.Object) (*solo, error) {
	one := &solo{s.NewFight(), Muster{Count: 1}}
	r := input.Reader{Lexicon: s.Lexicon}
	sheet := s.sheetOf(&r, body)
	r.Object("", split(sheet, &one.Muster), &one.Muster)
	if one.Count > 1 && sheet["external_id"] != nil {
		r.Fault("/external_id", "cannot be shared by a count of %d", one.Count)
	}
	// Going by way of the roster keeps a status that the wounds alone would not give.
	load := func(*System, string) (input.Object, error) { return sheet, nil }
	entry := input.Object{"character": "solo", "recovery": input.Tree(one.Recovery)}
	if _, err := one.muster(&r, "", entry, load); err != nil {
		return nil, err
	}
	if err := r.Err(); err != nil {
		return nil, err
	}
	one.edit(func(t *Table) { t.welcome(one.Combatants, false) })
	return one, nil
}

func (one *solo) character() *Character {
	c := one.Combatants[0]
	sheet := slices.DeleteFunc(one.wholeFields(c), func(f Field) bool { return slices.Contains(FightFields, f.Name) })
	muster := encodeFields([]Shown{{"recovery", one.recovery(c)}, {"count", one.Count}, {"group_initiative", one.GroupInitiative}})
	return &Character{System: one.System, Name: c.Name, Sheet: append(sheet, muster...)}
}

// recovery is what counts towards healing. It is empty for the unhurt, who must not bank time against their next wound.
func (f *Fight) recovery(c *Combatant) map[string]int {
	counts := map[string]int{}
	for _, counter := range f.System.Recovery {
		if n := *counter.Of(f, c); n > 0 && c.Health.Filled() > 0 {
			counts[counter.Name] = n
		}
	}
	return counts
}

// ReadCharacter checks a sheet and fills in its defaults. The character has no id yet.
func (s *System) ReadCharacter(body input.Object) (*Character, error) {
	one, err := s.readSolo(body)
	if err != nil {
		return nil, err
	}
	return one.character(), nil
}

// Patch applies a JSON merge patch, as it would apply to a combatant. One that changes nothing gives the same character back.
func (c *Character) Patch(patch input.Object, now time.Time) (*Character, error) {
	one, err := c.System.readSolo(c.Tree())
	if err != nil {
		// The rules have changed since it was stored, and the patch may be what mends it.
		return c.reread(MergeSheet(c.Tree(), patch), now)
	}
	var r input.Reader
	patch = c.System.sheetOf(&r, patch)
	muster := split(patch, &one.Muster)
	if err := r.Err(); err != nil {
		return nil, err
	}
	if one.edit(func(t *Table) { err = rewrite(t, one.Combatants[0], patch) }); err != nil {
		return nil, err
	}
	return c.reread(MergeSheet(one.character().Tree(), muster), now)
}

func (c *Character) reread(sheet input.Object, now time.Time) (*Character, error) {
	read, err := c.System.ReadCharacter(sheet)
	if err != nil {
		return nil, err
	}
	if bytes.Equal(input.Encode(read.Sheet), input.Encode(c.Sheet)) {
		return c, nil
	}
	return c.next(read, now), nil
}

// next is the following version of the character, with another's sheet.
func (c *Character) next(as *Character, now time.Time) *Character {
	next := *c
	next.Name, next.Sheet, next.Version, next.UpdatedAt = as.Name, as.Sheet, c.Version+1, now
	return &next
}

// FitCharacter is ReadCharacter for a sheet whose tracks and resources were
// kept elsewhere. What the sheet has no room for is cut, and said in phrases.
func (s *System) FitCharacter(sheet input.Object) (c *Character, cut []string, err error) {
	sheet = input.Tree(sheet).(input.Object)
	fresh := maps.Clone(sheet)
	maps.DeleteFunc(fresh, func(name string, value any) bool { return name == "resources" || damageOf(value) != nil })
	if c, err = s.ReadCharacter(fresh); err != nil {
		return nil, nil, err
	}
	room := c.Tree()
	for _, name := range slices.Sorted(maps.Keys(sheet)) {
		track, _ := room[name].(input.Object)
		if damage := damageOf(sheet[name]); damage != nil && track != nil && s.fitDamage(damage, whole(track["max"])) {
			cut = append(cut, fmt.Sprintf("%s has more damage than its %d boxes hold, and the lightest is left out", name, whole(track["max"])))
		}
	}
	resources, _ := sheet["resources"].(input.Object)
	for _, resource := range s.Resources {
		most := room["resource_max"].(input.Object)[resource.Name]
		if amount := whole(resources[resource.Name]); amount > whole(most) {
			resources[resource.Name] = most
			cut = append(cut, fmt.Sprintf("%s is lowered from %d to %d, the most that the sheet holds", resource.Name, amount, whole(most)))
		}
	}
	c, err = s.ReadCharacter(sheet)
	return c, cut, err
}

// fitDamage keeps the worst marks that fit in so many boxes, and reports whether it dropped any.
func (s *System) fitDamage(damage input.Object, boxes int) (cut bool) {
	for _, damageType := range s.DamageTypes {
		marks := max(0, whole(damage[damageType.Name]))
		if marks > boxes {
			marks, cut, damage[damageType.Name] = boxes, true, input.Tree(boxes)
		}
		boxes -= marks
	}
	return cut
}

// whole is a tree's whole number, or 0 for anything else.
func whole(value any) int {
	written, _ := value.(input.Number)
	n, _ := strconv.Atoi(string(written))
	return n
}
