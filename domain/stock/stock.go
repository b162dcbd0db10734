// Package stock has the ready-made combatants of each system, as a YAML file for each.
package stock

import (
	"embed"
	"fmt"

	"go.yaml.in/yaml/v3"

	"affray/domain/combat"
	"affray/domain/input"
)

//go:embed *.yaml
var files embed.FS

// Of returns a system's stock. It panics if the file is missing or is not YAML; the tests check the sheets.
func Of(system string) (stock []combat.Stock) {
	var sheets []any
	text, err := files.ReadFile(system + ".yaml")
	if err == nil {
		err = yaml.Unmarshal(text, &sheets)
	}
	if err != nil {
		panic(fmt.Sprintf("the stock of %s: %v", system, err))
	}
	for _, entry := range input.Tree(sheets).([]any) {
		sheet := entry.(input.Object)
		stock = append(stock, combat.Stock{ID: sheet["id"].(string), Sheet: sheet})
		delete(sheet, "id")
	}
	return stock
}
