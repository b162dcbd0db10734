package importer

import (
	"regexp"
	"strings"
)

// profileColumns maps titles to the fields of a profile. The first release left these columns out, so they never refuse a file (ALL-27).
var profileColumns = map[string]string{
	"clan": "clan", "notes": "notes", "note": "notes", "tags": "tags", "merits": "merits", "specialties": "specialties", "specialities": "specialties",
}

var (
	// listItem is what stands between the separators of a list, which do not count inside brackets.
	listItem = regexp.MustCompile(`(?:\([^()]*\)|[^|;,\n])+`)
	// ratedName is "Iron Will 3" or "Haven ●●".
	ratedName = regexp.MustCompile(`^(.*?)[\s:]*(\d+|[` + filledDots + emptyDots + `]+)$`)
)

func (d *draft) readProfileCell(field, cell string) {
	switch field {
	case "clan":
		d.setClan(cell)
	case "notes":
		d.addNotes(cell)
	case "tags":
		d.setTags(cell)
	default:
		for _, item := range listItem.FindAllString(cell, maxHouseTraits) {
			d.readProfileItem(field, cleanText(item))
		}
	}
}

// readProfileItem reads a Merit and its dots, or specialties as in "Brawl (Claws)" and "Brawl: Claws".
func (d *draft) readProfileItem(field, item string) {
	if at := strings.IndexAny(item, "(:"); field == "specialties" && at > 0 {
		d.addSpecialties(item[:at], strings.TrimSuffix(item[at+1:], ")"))
	} else if parts := ratedName.FindStringSubmatch(item); field == "merits" && parts != nil {
		if trait := d.addMerit(parts[1], parts[2]); trait != "" {
			d.says = append(d.says, "traits/"+trait)
		}
	} else {
		d.omit(item)
	}
}
