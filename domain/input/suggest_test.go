package input_test

import (
	"fmt"
	"strings"
	"testing"

	"affray/domain/input"
)

func TestOnlyWhatIsCloseOrHasTheWordIsSuggested(t *testing.T) {
	known := strings.Fields("wits strength stealth courage dexterity mortal baton knife light_pistol heavy_pistol thug-1 thug-2 a")
	for name, want := range map[string]string{
		"wist":         `"wits"`,
		"Strenght":     `"strength"`,
		"dextirety":    `"dexterity"`,
		"dex":          `"dexterity"`,
		"Pistol":       `"light_pistol" or "heavy_pistol"`,
		"combat knife": `"knife"`,
		"thug-3":       `"thug-1" or "thug-2"`,
		"vigor":        "", "werewolf": "", "health": "", "rage": "", "celerity": "", "b": "", "": "",
	} {
		ending := "; did you mean " + want + "?"
		if want == "" {
			ending = ". Known: " + strings.Join(known, ", ") + "."
		}
		if got := input.Unknown("name", name, known); got != fmt.Sprintf("%q is not a known name%s", name, ending) {
			t.Errorf("got %s, want it to end in %s", got, ending)
		}
	}
}

func TestALongListIsCutAndSaysSo(t *testing.T) {
	var known []string
	for i := range 200 {
		known = append(known, fmt.Sprintf("a-very-long-name-%03d", i))
	}
	if got := input.Unknown("combatant", "name", known); !strings.HasSuffix(got, "a-very-long-name-053 and 146 more.") || strings.Contains(got, "did you mean") {
		t.Error(got)
	}
}
