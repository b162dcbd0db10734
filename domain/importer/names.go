package importer

import (
	"slices"
	"strings"
	"sync"

	"affray/domain/combat"
	"affray/domain/importer/statblock"
	"affray/domain/power"
	"affray/domain/systems"
)

// names indexes what a system has by nameKey, since one file may ask for a hundred thousand.
type names struct {
	traits, weapons, armor map[string]string
	powers                 map[string]*power.Power
	vocabulary             *statblock.Vocabulary
}

var namesBySystem = sync.OnceValue(func() map[string]*names {
	all := map[string]*names{}
	for _, s := range systems.All {
		n := &names{map[string]string{}, gearIDs(s.Weapons), gearIDs(s.Armor), map[string]*power.Power{}, statblock.NewVocabulary(s, traitAliases)}
		for _, trait := range s.Traits {
			n.traits[nameKey(trait.Name)] = trait.Name
		}
		// Backwards, so that the first to have a name keeps it.
		for _, p := range slices.Backward(power.Of(s).All) {
			for _, name := range append([]string{p.ID}, p.Aliases...) {
				n.powers[powerKey(name)] = p
			}
		}
		all[s.ID] = n
	}
	return all
})

func namesOf(system *combat.System) *names { return namesBySystem()[system.ID] }

func powerKey(name string) string { return strings.TrimPrefix(nameKey(name), "the") }

func gearIDs(catalogue combat.Catalogue) map[string]string {
	ids := map[string]string{}
	for _, line := range slices.Backward(catalogue.Items) {
		ids[nameKey(line.ID)], ids[nameKey(line.Name)] = line.ID, line.ID
	}
	return ids
}
