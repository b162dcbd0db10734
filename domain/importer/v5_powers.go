package importer

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"affray/domain/combat"
	"affray/domain/input"
	"affray/domain/narrate"
	"affray/domain/power"
)

const maxPowers = 60

// A power's name is often written with its level: "•• Prowess", "2. Prowess", "Prowess (Potence 2)".
var powerLevel = regexp.MustCompile(`^\PL+|[(\[].*$`)

// A Discipline may be set apart from the name: "Potence 2: Prowess", "Prowess - Potence".
var powerParts = regexp.MustCompile(`:|\s[-–—/]\s`)

// findPower is the built-in power that a name stands for, whatever its case, spaces and leading "The", or nil.
func findPower(system *combat.System, name string) *power.Power {
	for _, part := range append([]string{name}, powerParts.Split(name, 3)...) {
		if p := namesOf(system).powers[powerKey(powerLevel.ReplaceAllString(part, ""))]; p != nil {
			return p
		}
	}
	return nil
}

// power lists a V5 Discipline power: by its id if the rules know it, or else by one made of its name. It returns "" if it adds none.
func (d *draft) power(name string) (id string) {
	if known := findPower(d.system, name); known != nil {
		id = known.ID
	} else {
		id = strings.Join(words(powerLevel.ReplaceAllString(name, "")), "_")
	}
	powers, _ := d.sheet["powers"].([]string)
	switch {
	case slices.Contains(powers, id):
	case id == "" || len(powers) == maxPowers:
		d.omit(name)
	default:
		d.sheet["powers"] = append(powers, id)
		return id
	}
	return ""
}

// filedPower is what a tool's file says of a power.
type filedPower struct {
	name, discipline string
	level, rouse     node
	pool             []string
}

// toolPower lists a power. One that the rules do not know keeps the file's cost and pool, as a power of the character's own supplement.
func (d *draft) toolPower(filed filedPower) {
	id := d.power(filed.name)
	_, isCondition := d.system.ConditionType(id)
	if id == "" || power.Of(d.system).Find(id) != nil || isCondition || !combat.ValidID(id) || len(id) > 80 {
		return
	}
	document := input.Object{"id": id, "use": power.Reflexive, "target": power.One, "or_self": true}
	// The tools have kept both numbers as free text, such as "One Rouse Check".
	checks, stated := rouseChecks(filed.rouse.text())
	if checks > 0 {
		document["cost"] = input.Object{"rouse": checks}
	}
	if traits := d.poolTraits(filed); traits != nil {
		document["roll"] = input.Object{"traits": traits}
	} else if !stated {
		return
	}
	if !stated {
		document["cost"] = input.Object{"rouse": 1}
		d.warn("assumed", "%s has no cost in the file, and is given 1 Rouse check", narrate.Words(id))
	}
	if discipline := findTrait(d.system, filed.discipline); d.system.Trait(discipline).Type == combat.Discipline {
		document["discipline"] = discipline
	}
	if level := filed.level.text(); len(level) == 1 && level >= "1" && level <= "5" {
		document["level"] = input.Number(level)
	}
	if d.sheet["supplements"] == nil {
		d.sheet["supplements"] = []any{input.Object{"system": d.system.ID, "name": "Imported powers", "powers": []any{}}}
	}
	own := d.sheet["supplements"].([]any)[0].(input.Object)
	own["powers"] = append(own["powers"].([]any), document)
}

var rouseWords = map[string]int{"0": 0, "free": 0, "none": 0, "1": 1, "one": 1, "2": 2, "two": 2, "3": 3, "three": 3, "4": 4, "5": 5}

func rouseChecks(cost string) (checks int, stated bool) {
	if said := words(cost); len(said) > 0 {
		checks, stated = rouseWords[said[0]]
	}
	return checks, stated
}

// poolTraits is nil for a power with no pool, and for one whose pool has something that is no trait.
func (d *draft) poolTraits(filed filedPower) (traits []string) {
	for _, name := range filed.pool {
		if nameKey(name) == "discipline" {
			name = filed.discipline
		}
		trait := findTrait(d.system, name)
		if trait == "" || len(filed.pool) > 5 {
			d.omit("the pool of " + filed.name)
			return nil
		}
		traits = append(traits, trait)
	}
	return traits
}

// rateDisciplines gives a Discipline that the file leaves unrated the dots that its listed powers need, and warns of any power that still lacks some.
func (d *draft) rateDisciplines() {
	ids, _ := d.sheet["powers"].([]string)
	dots := func(trait string) int {
		rated, _ := d.sheet["traits"].(input.Object)
		n, _ := rated[trait].(int)
		return n
	}
	var known []*power.Power
	unrated := map[string]bool{}
	for _, id := range ids {
		if p := power.Of(d.system).Find(id); p != nil && p.Discipline != "" {
			known, unrated[p.Discipline] = append(known, p), dots(p.Discipline) == 0
		}
	}
	// The highest first, so that each Discipline is rated once.
	slices.SortStableFunc(known, func(a, b *power.Power) int { return cmp.Compare(b.Level, a.Level) })
	for _, p := range known {
		if unrated[p.Discipline] && dots(p.Discipline) == 0 {
			d.trait(p.Discipline, p.Level)
			d.warn("assumed", "has no dots of %s in the file, and is given the %d that %s needs", narrate.Words(p.Discipline), p.Level, p.Name)
		}
	}
	for _, p := range known {
		for _, trait := range slices.Sorted(maps.Keys(p.Needs)) {
			if dots(trait) < p.Needs[trait] {
				d.warn("too_few_dots", "needs %s %d for %s, which has no effect until then", narrate.Words(trait), p.Needs[trait], p.Name)
			}
		}
	}
}

// vampireOfClan is the kind of a V5 vampire. With no clan to go by, Alchemy marks a thin-blood.
func (d *draft) vampireOfClan(clan string) string {
	rated, _ := d.sheet["traits"].(input.Object)
	if key := nameKey(clan); strings.Contains(key, "thinblood") || key == "duskborn" || key == "" && rated["thin_blood_alchemy"] != nil {
		return "thin_blood"
	}
	return "vampire"
}
