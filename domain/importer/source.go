package importer

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"affray/domain/input"
	"affray/domain/roster"
)

// source tells an update which parts of a sheet the file speaks for. A spreadsheet and a roster's own JSON have said so.
// Any other file is a whole set of traits, and whatever else was found in it.
func (d *draft) source() roster.Source {
	if d.says != nil {
		return roster.Source{Says: d.says}
	}
	source := roster.Source{Says: []string{"kind", "traits", "pools", "overrides"}}
	for _, key := range slices.Sorted(maps.Keys(d.sheet)) {
		if entries, ok := d.sheet[key].(input.Object); ok && (key == "resources" || key == "custom_traits" || key == "metadata") {
			for name := range entries {
				source.Says = append(source.Says, key+"/"+name)
			}
		} else {
			source.Says = append(source.Says, key)
		}
	}
	if d.actor != nil {
		// An actor with no gear or wounds has none.
		source.Says, source.ID = append(source.Says, "weapons", "armor", "health"), actorID(*d.actor)
		if d.system.ID == "v5" {
			source.Says = append(source.Says, "powers", "metadata/"+importedStains)
		} else {
			source.Says = append(source.Says, "metadata/"+importedHealth)
		}
	}
	return source
}

// actorID is Foundry's id of an actor. Export Data drops _id, and Foundry 13 notes it in the export source, as in Actor.ID.
func actorID(actor node) string {
	uuid := actor.first("_stats.exportSource.uuid", "flags.exportSource.uuid").text()
	id := cleanText(cmp.Or(actor.at("_id").text(), uuid[strings.LastIndexByte(uuid, '.')+1:]))
	if len(id) > 200 {
		return ""
	}
	return id
}
