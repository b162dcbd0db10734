package importer

import (
	"strings"

	"affray/domain/combat"
	"affray/domain/input"
	"affray/domain/problem"
)

// maxSheetText bounds a sheet that is given as text. It is read as part of a request that has taken no room for more.
const maxSheetText = 128 << 10

// ImportOne reads a combatant's sheet: a tool's JSON, or any text that Import reads. It is an encounter.Importer.
func ImportOne(system *combat.System, pointer string, file any) (input.Object, []combat.Notice, error) {
	var content []byte
	switch file := file.(type) {
	case input.Object, []any:
		content = input.Encode(file)
	case string:
		if content = []byte(file); len(file) > maxSheetText && !jsonStart.Match(content) {
			return nil, nil, problem.Field(pointer, "is over the limit of %d KiB for one character's text; import it into the roster", maxSheetText>>10)
		}
	}
	if strings.TrimSpace(string(content)) == "" {
		return nil, nil, problem.Field(pointer, "must be a tabletop's actor, or the text of a stat block")
	}
	read, err := Import(content, system.ID)
	if err != nil {
		faults := faultsOf(err)
		for i, fault := range faults {
			if faults[i].Pointer = pointer; strings.HasPrefix(fault.Pointer, "/") {
				faults[i].Pointer += fault.Pointer
			}
			faults[i].Detail = strings.TrimSuffix(fault.Detail, leaveSystemOut)
		}
		return nil, nil, problem.Fields(faults...)
	}
	if len(read.Characters) > 1 {
		names := make([]string, len(read.Characters))
		for i, c := range read.Characters {
			names[i] = input.Clip(c.Name)
		}
		return nil, nil, problem.Field(pointer, "holds %d characters (%s); give each as a sheet of its own, or import them and post the reply", len(names), joinNames(names))
	}
	return read.Characters[0].Tree(), read.Warnings, nil
}
