package supplement

import (
	"maps"

	"affray/domain/combat"
	"affray/domain/power"
)

// BuiltIn lists a game's own powers as documents that a supplement takes.
func BuiltIn(system *combat.System) (documents []any) {
	for _, p := range power.Of(system.Unsupplemented()).All {
		document := maps.Clone(p.Source)
		document["name"], document["use"], document["target"] = p.Name, p.Use, p.Target
		documents = append(documents, document)
	}
	return documents
}
