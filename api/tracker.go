package api

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"affray/domain/columns"
	"affray/domain/combat"
	"affray/domain/encounter"
	"affray/domain/event"
	"affray/domain/input"
	"affray/domain/sheet"
)

// tracked is what the tracker shows of a combatant.
type tracked struct {
	ID          string `json:"id"`
	Name        string `json:"name"`
	Side        string `json:"side"`
	Kind        string `json:"kind"`
	Status      string `json:"status"`
	Hidden      bool   `json:"hidden"`
	Initiative  *int   `json:"initiative"`
	ActionsLeft *int   `json:"actions_left"`
	Declared    []struct {
		Type     string `json:"type"`
		Maneuver string `json:"maneuver"`
		Power    string `json:"power"`
	} `json:"declared"`
	Health      combat.TrackView      `json:"health"`
	Resources   map[string]int        `json:"resources"`
	ResourceMax map[string]int        `json:"resource_max"`
	Conditions  []sheet.ConditionView `json:"conditions"`
	Weapons     []sheet.WeaponView    `json:"weapons"`
	// Others may have a second track.
	Others map[string]jsontext.Value `json:",embed"`
}

type trackerQuery struct {
	Width int `json:"width" validate:"min=20,max=1000" doc:"With Accept: text/plain, the most columns that a line of the tracker may take."`
}

// tracker answers with an encounter as aligned text. It is made from the JSON
// that the caller would have got, so it cannot show them more.
func (c *call) tracker(view jsontext.Value) error {
	var q trackerQuery
	if err := c.query(&q); err != nil {
		return err
	}
	var e encounter.View
	if err := json.Unmarshal(view, &e); err != nil {
		return err
	}
	var cast struct {
		Combatants []tracked `json:"combatants"`
	}
	if err := json.Unmarshal(view, &cast); err != nil {
		return err
	}
	slices.SortStableFunc(cast.Combatants, func(a, b tracked) int {
		return slices.Index(e.Turn.Order, a.ID) - slices.Index(e.Turn.Order, b.ID)
	})
	rows := [][]string{{"", "INIT", "ID", "NAME", "KIND", "SIDE", "HEALTH", "STATUS", "ACTIONS", "RESOURCES", "IN HAND", "CONDITIONS"}}
	for i := range cast.Combatants {
		rows = append(rows, cast.Combatants[i].row(orBlank(e.Turn.Current), e.Status == combat.Fighting))
	}
	var out strings.Builder
	fmt.Fprintf(&out, "%s (%s): %s\n%s\n\n", cmp.Or(e.Name, "Encounter"), e.System, standing(&e), e.ID)
	if table := columns.Align(rows, len(rows[0])); q.Width == 0 || columns.Width(table) <= q.Width {
		out.WriteString(table)
	} else {
		out.WriteString(stacked(rows[1:]))
	}
	for _, note := range e.Notes {
		fmt.Fprintf(&out, "\nNote: %s\n", note.Detail)
	}
	if out.WriteString(promptText(e.Prompts)); q.Width > 0 {
		return c.text(columns.Wrap(out.String(), q.Width))
	}
	return c.text(out.String())
}

// stacked gives each row of the tracker a few short lines, for a screen that the table does not fit.
func stacked(rows [][]string) string {
	var out strings.Builder
	line := func(indent, joint string, parts ...string) {
		if parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" }); len(parts) > 0 {
			out.WriteString(indent + strings.Join(parts, joint) + "\n")
		}
	}
	for _, row := range rows {
		mark, initiative, id, name, kind, side := row[0], row[1], row[2], row[3], row[4], row[5]
		health, status, actions, resources, weapons, conditions := row[6], row[7], row[8], row[9], row[10], row[11]
		if actions != "" {
			actions = "actions " + actions
		}
		if status == string(combat.Active) {
			status = ""
		}
		line(cmp.Or(mark, " ")+" ", " ", initiative, name, "["+id+"]", side)
		line("    ", ", ", kind, health, status, actions, conditions)
		line("    ", ", ", resources, weapons)
	}
	return out.String()
}

func standing(e *encounter.View) string {
	words := string(e.Status)
	if e.Status == combat.Fighting {
		words = fmt.Sprintf("round %d, %s phase", e.Turn.Round, e.Turn.Phase)
	}
	if e.Outcome != nil {
		words += "; winner: " + cmp.Or(orBlank(e.Outcome.Winner), "nobody")
	}
	return words
}

// actions is how many are left, and what is declared for them: "2: attack, dodge". It is blank for a viewer who does not see the sheet.
func (c *tracked) actions(fighting bool) string {
	if !fighting || c.ActionsLeft == nil || c.Status != string(combat.Active) {
		return ""
	}
	var declared []string
	for _, action := range c.Declared {
		declared = append(declared, cmp.Or(action.Power, action.Maneuver, action.Type))
	}
	return strings.TrimSuffix(strconv.Itoa(*c.ActionsLeft)+": "+strings.Join(declared, ", "), ": ")
}

func (c *tracked) row(current string, fighting bool) []string {
	mark, initiative, health := "", "", c.Health.Level
	if c.ID == current {
		mark = ">"
	}
	if c.Initiative != nil {
		initiative = strconv.Itoa(*c.Initiative)
	}
	if c.Health.Track != "" {
		health = "[" + c.Health.Track + "]"
	}
	if c.Health.Penalty != 0 {
		health += " " + strconv.Itoa(c.Health.Penalty)
	}
	var resources, weapons, conditions []string
	for _, name := range slices.Sorted(maps.Keys(c.Resources)) {
		resources = append(resources, fmt.Sprintf("%s %d/%d", name, c.Resources[name], c.ResourceMax[name]))
	}
	for _, name := range slices.Sorted(maps.Keys(c.Others)) {
		if track := (combat.TrackView{}); name != "metadata" && json.Unmarshal(c.Others[name], &track) == nil && track.Track != "" {
			resources = append(resources, name+" ["+track.Track+"]")
		}
	}
	for _, w := range c.Weapons {
		if w.Ready {
			weapons = append(weapons, w.ID+counted(w.Ammo))
		}
	}
	if c.Hidden {
		conditions = append(conditions, "hidden")
	}
	for _, condition := range c.Conditions {
		conditions = append(conditions, condition.Name+counted(condition.RoundsLeft))
	}
	return []string{
		mark, initiative, c.ID, c.Name, c.Kind, c.Side, health, c.Status, c.actions(fighting),
		strings.Join(resources, ", "), strings.Join(weapons, ", "), strings.Join(conditions, ", "),
	}
}

func counted(n *int) string {
	if n == nil {
		return ""
	}
	return " (" + strconv.Itoa(*n) + ")"
}

// eventText is an event's summary, and what it takes to go on if it paused.
func eventText(event *event.Event) string { return event.Summary + "\n" + promptText(event.Prompts) }

func promptText(prompts []event.PromptView) string {
	var out strings.Builder
	for _, prompt := range prompts {
		fmt.Fprintf(&out, "\nPrompt %s for %s: %s\n", prompt.ID, prompt.Combatant, cmp.Or(prompt.Question, prompt.Name))
		if prompt.Select != nil {
			fmt.Fprintf(&out, "  The dice show %s; pick up to %d of the positions %s.\n",
				input.Encode(prompt.Faces), prompt.Select.Max, input.Encode(prompt.Select.From))
		}
		for _, choice := range prompt.Choices {
			fmt.Fprintf(&out, "  %s: %s\n", choice.Value, choice.Label)
		}
	}
	return out.String()
}

// oneLine keeps a note's line breaks from passing for other events of a list.
func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
