package roster

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"affray/domain/input"
	"affray/domain/problem"
)

// Caseless is the same for names that differ only in letter case, or in how their accents are encoded. It is a stored format.
func Caseless(name string) string {
	return norm.NFC.String(cases.Fold().String(norm.NFD.String(strings.TrimSpace(name))))
}

// Entry is as much of a character in the roster as it takes to tell whom a file means. Its name is Caseless.
type Entry struct{ ID, System, Name, ExternalID string }

// Entry is what the character would be found by, were the id from its file not taken.
func (c *Character) Entry() Entry {
	externalID, _ := c.Labels()
	return Entry{c.ID, c.System.ID, Caseless(c.Name), cmp.Or(externalID, c.Source.ID)}
}

// Index has the characters of a roster that share a name or an external id with some others.
type Index struct {
	byName, byExternalID map[[2]string][]Entry
	holders              map[string][]string
	ids                  []string
}

// NewIndex makes an Index.
func NewIndex(entries []Entry) *Index {
	x := &Index{map[[2]string][]Entry{}, map[[2]string][]Entry{}, map[string][]string{}, nil}
	for _, e := range entries {
		x.ids = append(x.ids, e.ID)
		name, label := [2]string{e.System, e.Name}, [2]string{e.System, e.ExternalID}
		if x.byName[name] = append(x.byName[name], e); e.ExternalID != "" {
			x.byExternalID[label], x.holders[e.ExternalID] = append(x.byExternalID[label], e), append(x.holders[e.ExternalID], e.ID)
		}
	}
	return x
}

// IDs lists the characters in the index.
func (x *Index) IDs() []string { return x.ids }

// Namesakes has the names of those for whom the roster has a character of the same name and system.
func (x *Index) Namesakes(characters []*Character) (names []string) {
	for _, c := range characters {
		if x.byName[[2]string{c.System.ID, Caseless(c.Name)}] != nil {
			names = append(names, c.Name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Match has, for each character of a file, the id of the one in the roster that it is, or "".
// All external ids are matched first, so that no namesake takes the place of a character who is in the file too.
func (x *Index) Match(read []*Character) ([]string, error) {
	ids, claimed := make([]string, len(read)), map[string]bool{}
	match := func(by string, candidates func(Entry) []Entry) error {
		taken := map[string]bool{}
		for i, c := range read {
			found := slices.DeleteFunc(slices.Clone(candidates(c.Entry())), func(e Entry) bool { return ids[i] != "" || claimed[e.ID] })
			switch {
			case len(found) > 1:
				return problem.New(problem.Refused, "ambiguous_character", "%d characters of the roster have the %s of %s; delete one, or give each an external_id of its own. Nothing was imported.",
					len(found), by, input.Clip(c.Name)).With("existing", found[0].ID)
			case len(found) == 1 && taken[found[0].ID]:
				return problem.New(problem.Refused, "ambiguous_character", "The import has two characters with the %s of %s, and the roster has one; take one out, or give each an external_id of its own. Nothing was imported.",
					by, input.Clip(c.Name)).With("existing", found[0].ID)
			case len(found) == 1:
				ids[i], taken[found[0].ID] = found[0].ID, true
			}
		}
		claimed = taken
		return nil
	}
	err := match("external_id", func(e Entry) []Entry {
		found := x.byExternalID[[2]string{e.System, e.ExternalID}]
		if named := slices.DeleteFunc(slices.Clone(found), func(o Entry) bool { return o.Name != e.Name }); len(named) > 0 {
			return named
		}
		return found
	})
	if err == nil {
		err = match("name", func(e Entry) []Entry { return x.byName[[2]string{e.System, e.Name}] })
	}
	return ids, err
}

// Label gives each character of a file the id that its tool has for it, unless another has that. Ids is what Match gave, or all "".
func (x *Index) Label(read []*Character, ids []string) {
	given := map[string]bool{}
	for _, c := range read {
		own, _ := c.Labels()
		given[own] = true
	}
	for i, c := range read {
		if holders := x.holders[c.Source.ID]; c.Source.ID != "" && !given[c.Source.ID] && (holders == nil || slices.Contains(holders, ids[i])) {
			read[i], given[c.Source.ID] = c.withExternalID(c.Source.ID), true
		}
	}
}
