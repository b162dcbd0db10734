package legal_test

import (
	"slices"
	"strings"
	"testing"

	"affray/domain/combat/combattest"
	"affray/domain/legal"
	"affray/domain/narrate"
	"affray/domain/systems"
)

func fieldOfEach(list []combattest.Doc, field string) (values []string) {
	for _, item := range list {
		values = append(values, item.Text(field))
	}
	return values
}

func TestAnOrdinaryTurnHasAHandfulOfCommonActions(t *testing.T) {
	for _, system := range systems.All {
		f := crowd(t, system, 2)
		for f.Encounter.Turn.Phase == "declare" {
			f.Do(`{"type": "declare"}`)
		}
		actions, _ := legal.Actions(f.Encounter, narrate.TheStoryteller, "mara")
		var common []string
		for _, action := range actions {
			if action.Common && action.Available {
				common = append(common, action.Type)
			}
		}
		if len(common) < 3 || len(common) > 7 || !slices.Contains(common, "attack") || !slices.Contains(common, "end_turn") {
			t.Errorf("%s has the common actions %v", system.ID, common)
		}
	}
}

func TestADescriptionTellsAPageWhatItCannotKnow(t *testing.T) {
	for _, system := range systems.All {
		described := legal.Describe(system)
		var common []string
		for _, action := range described.Actions {
			if action.Common && !action.HasActor {
				common = append(common, action.Type)
			}
		}
		slices.Sort(common)
		if got := strings.Join(common, " "); got != "apply_damage apply_healing clear_condition end next_round note set_condition start" {
			t.Errorf("%s has the Storyteller's common actions %s", system.ID, got)
		}

		d := combattest.NewDoc(t, described).Want("lists_powers", system.ID == "v5")
		if system.ID == "larp" {
			d.Want("dice.one", "token", "dice.faces", []legal.DieFace{{Value: 0, Label: "Failure"}, {Value: 1, Label: "Success"}})
		} else {
			d.Want("dice.many", "dice", "dice.faces.0.value", 1, "dice.faces.9.label", "10")
		}
		lightest := system.DamageTypes[len(system.DamageTypes)-1].Name
		d.Find("actions", "type", "apply_damage").Want("schema.properties.damage_type.default", lightest, "schema.properties.mitigate.default", false)
		d.Find("actions", "type", "apply_healing").Want("schema.properties.damage_type.default", combattest.Missing)
		d.Find("actions", "type", "rest").Want("schema.properties.nights.default", 1)
	}
}

func TestADeclarationOffersBloodAndReadsWell(t *testing.T) {
	f := combattest.New(t, systems.Find("v20"), `{"combatants": [{"name": "Thug", "kind": "mortal", "initiative": 9},
		{"name": "Mara", "initiative": 1, "traits": {"dominate": 1}, "health": {"damage": {"lethal": 1}}}]}`)
	f.Do(`{"type": "start"}`)
	labels := func(id, param string) string {
		return strings.Join(fieldOfEach(f.Legal(id, "declare").Find("params", "name", param).List("choices"), "label"), ", ")
	}
	if got := labels("mara", "actions"); !strings.HasPrefix(got, "Attack, Attack + Dodge, Dodge, Full defense, ") || !strings.HasSuffix(got, ", Command") {
		t.Errorf("the actions are %s", got)
	}
	if got := labels("mara", "blood"); got != "1 blood to heal, 1 blood on Strength, 1 blood on Dexterity, 1 blood on Stamina" {
		t.Errorf("the blood is %s", got)
	}
	blood := f.Legal("mara", "declare").Find("params", "name", "blood").Want("common", true)
	f.Do(`{"type": "declare", "blood": %s}`, blood.At("choices.0.value"))
	f.Want("mara.health.damage.lethal", 0)
	if slices.Contains(fieldOfEach(f.Legal("thug", "declare").List("params"), "name"), "blood") {
		t.Error("a mortal is offered blood")
	}
}

func TestAFormHasPlainLabelsAndNoIdleParameters(t *testing.T) {
	f := crowd(t, systems.Find("v5"), 2)
	f.Legal("mara", "attack").Find("params", "name", "called_shot").Want("choices.0.label", "Heart")
	f.Legal("mara", "social_attack").Find("params", "name", "against").Want("choices.0.label", "Composure + Insight")
	if got := fieldOfEach(f.Legal("mara", "activate").Find("powers", "id", "prowess").List("params"), "name"); !slices.Equal(got, []string{"text"}) {
		t.Errorf("Prowess takes %v", got)
	}
}
