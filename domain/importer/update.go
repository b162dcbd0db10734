package importer

import (
	"slices"
	"strings"

	"affray/domain/combat"
	"affray/domain/input"
	"affray/domain/problem"
	"affray/domain/sheet"
)

// UpdateQuery asks for an update in one of Foundry's formats.
type UpdateQuery struct {
	Format string `json:"format" validate:"oneof=foundry_wod5e foundry_worldofdarkness foundry_mta" doc:"The one for the encounter's system, if left out."`
}

// Update is the flat object that Foundry's actor.update() takes, to give an actor a combatant's wounds and resources.
func Update(f *combat.Fight, c *combat.Combatant, name string) (input.Object, error) {
	i := slices.IndexFunc(formats, func(format format) bool { return format.update != nil && slices.Contains(format.systems, f.System.ID) })
	if i < 0 {
		return nil, problem.Field("format", "no tabletop that Affray knows has sheets for %s", f.System.ID)
	} else if name != "" && name != formats[i].name {
		return nil, problem.Field("format", "%s is not for %s; use %s", name, f.System.ID, formats[i].name)
	}
	u := &update{combatant: c, shown: node{value: input.Tree(sheet.Whole(f, c))}, fields: input.Object{}}
	formats[i].update(u)
	return u.fields, nil
}

// update is one that is being written.
type update struct {
	combatant *combat.Combatant
	// shown is the combatant as a reply shows them.
	shown  node
	fields input.Object
}

// copy sets a key of the actor's data to a number of the combatant's, if they have it.
func (u *update) copy(key, path string) {
	if n, ok := u.shown.at(path).number(); ok {
		u.fields["system."+key] = n
	}
}

// holds is true of a resource that the combatant's kind has.
func (u *update) holds(resource string) bool { return u.shown.at("resource_max."+resource).or(0) > 0 }

func updateWod5e(u *update) {
	for _, track := range []string{"health", "willpower"} {
		u.copy(track+".superficial", track+".damage.superficial")
		u.copy(track+".aggravated", track+".damage.aggravated")
	}
	if u.holds("hunger") {
		u.copy("hunger.value", "resources.hunger")
	}
	// A 0 is sent only to an actor who has Stains to clear.
	if u.shown.at("resources.stains").or(0) > 0 || u.holds("stains") && u.metadata().at(importedStains).exists() {
		u.copy("humanity.stains", "resources.stains")
	}
}

// importedStains is the key in a sheet's metadata that has the Stains of the actor, if it had any when it was imported.
const importedStains = "foundry_stains"

// metadata has what an import noted of the actor.
func (u *update) metadata() node {
	metadata, _ := input.ParseObject(u.combatant.Metadata) // A sheet may have none.
	return node{value: metadata}
}

// advantageItems is the key in a sheet's metadata that has the _id of each Advantage item that an update writes to.
const advantageItems = "foundry_advantages"

// spentAdvantages pairs the advantages that a fight spends with their resources.
var spentAdvantages = [][2]string{{"willpower", "willpower"}, {"bloodpool", "blood"}}

func updateWorldOfDarkness(u *update) {
	for damageType := range strings.FieldsSeq("bashing lethal aggravated") {
		u.copy("health.damage."+damageType, "health.damage."+damageType)
	}
	itemIDs := u.metadata().at(advantageItems)
	var items []input.Object
	for _, pair := range spentAdvantages {
		advantage, resource := pair[0], pair[1]
		switch id := itemIDs.at(advantage).text(); {
		// A mortal's actor has no blood pool, though the rules count what can be drunk from them.
		case !u.holds(resource), resource == "blood" && u.combatant.Kind == "mortal":
		case id != "":
			items = append(items, input.Object{"_id": id, "system.temporary": u.combatant.Resource(resource)})
		case !itemIDs.exists():
			u.copy("advantages."+advantage+".temporary", "resources."+resource)
		}
	}
	if items != nil {
		u.fields["items"] = items
	}
}

// importedHealth is the key in a sheet's metadata that has the size of the actor's track, if a form was adding to it when it was imported.
const importedHealth = "foundry_health"

// updateMta counts, for each type of damage, the boxes that hold neither it nor a worse one.
func updateMta(u *update) {
	// The actor's track has none of the boxes that a power adds for a scene.
	plain := u.combatant.Clone()
	plain.Conditions = nil
	// A client may have put anything in the metadata, and that is no fault of a file.
	free, inForm := parseNumber(u.metadata().at(importedHealth).text())
	if !inForm {
		free = plain.MaxHealth()
	}
	for _, step := range mtaHealthKeys {
		free = max(0, free-u.shown.at("health.damage."+step[0]).or(0))
		u.fields["system.health."+step[1]] = free
	}
	u.copy("willpower.value", "resources.willpower")
	for _, resource := range []string{"vitae", "essence"} {
		if u.holds(resource) {
			u.copy(resource+".value", "resources."+resource)
		}
	}
}
