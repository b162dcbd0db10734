package sheet

import (
	"slices"
	"strings"

	"affray/domain/combat"
	"affray/domain/input"
)

// tidyProfile trims the names in a profile, and gives what is empty the form that it has when read back from storage.
func tidyProfile(p combat.Profile) combat.Profile {
	tidy := combat.Profile{Clan: strings.TrimSpace(p.Clan), Merits: orNil(p.Merits), Notes: p.Notes, Tactics: p.Tactics}
	if len(p.Specialties) > 0 {
		tidy.Specialties = p.Specialties
	}
	for _, tag := range p.Tags {
		if tag = strings.TrimSpace(tag); !slices.Contains(tidy.Tags, tag) {
			tidy.Tags = append(tidy.Tags, tag)
		}
	}
	return tidy
}

// readTacticsPowers checks the powers of a combatant's tactics, and puts a list's ids in their normal form.
func readTacticsPowers(r *input.Reader, pointer string, powers any) any {
	if _, isFlag := powers.(bool); isFlag || powers == nil {
		return powers
	}
	var list struct {
		IDs []string `json:"ids" of:"power" validate:"max=50"`
	}
	if _, isList := powers.([]any); !isList {
		r.Fault(pointer, "must be true, false or a list of the ids of powers")
		return nil
	}
	r.Field(pointer, powers, &list, "ids")
	return input.Tree(list.IDs)
}

// ProfileFields shows a profile.
func ProfileFields(p *combat.Profile) []combat.Shown {
	return []combat.Shown{
		{Name: "clan", Value: p.Clan}, {Name: "specialties", Value: p.Specialties}, {Name: "merits", Value: p.Merits},
		{Name: "notes", Value: p.Notes}, {Name: "tags", Value: p.Tags}, {Name: "tactics", Value: p.Tactics},
	}
}

func (f Field) ofProfile() bool { return input.ShapeOf(&combat.Profile{}).Field(f.Name) != nil }
