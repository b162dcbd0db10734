package combat

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"affray/domain/narrate"
)

// Step is one stage in the working of a hit: a change of amount, or of type.
type Step struct {
	Label      string `json:"label"`
	Amount     *int   `json:"amount,omitzero"`
	DamageType string `json:"damage_type,omitzero"`
}

// Steps add up to an amount.
type Steps []Step

// Damage is a hit as the log keeps it.
type Damage struct {
	Kind       string `json:"kind"`
	Source     string `json:"source,omitzero"`
	Target     string `json:"target"`
	Weapon     string `json:"weapon,omitzero"`
	Track      string `json:"track,omitzero"`
	DamageType string `json:"damage_type"`
	Amount     int    `json:"amount"`
	Before     string `json:"before"`
	After      string `json:"after"`
	Steps      Steps  `json:"steps"`
	Round      int    `json:"round"`
}

// Marked logs a hit that the rules have put on a track, and adds "3 bashing"
// to the sentence under way. A hit of no points leaves no row.
func (t *Table) Marked(h *Hit, before, after Track) {
	h.Target.Taken += h.amount
	if h.Source != nil && h.Source != h.Target {
		h.Source.Dealt += h.amount
	}
	if t.log == nil {
		return
	}
	// The clause is left out for those who do not see the target, so it may have their name as plain words.
	opening, vaguely := narrate.Private{}, h.Target.Name+" is hurt"
	switch {
	case h.saidHurt:
		vaguely = ""
	case h.Track != "":
		vaguely = h.Target.Name + " is rattled"
	}
	if h.Source != nil && !h.saidHurt && t.log.speaksOf(h.Target) && t.log.speaksOf(h.Source) && len(t.log.Summary[len(t.log.Summary)-1]) > 1 {
		// Without the attacker's numbers before it, a bare amount does not say what it is.
		opening = narrate.Private{Of: h.Source.ID, Else: h.Target.Name + " takes "}
	}
	t.logHit("damage", h, before, after, opening, "", vaguely)
}

// Healed logs boxes that the rules have cleared, and adds "2 lethal healed" to the sentence under way.
func (t *Table) Healed(h *Hit, before, after Track) {
	t.logHit("healing", h, before, after, narrate.Private{}, " healed", "")
}

// HealTrack clears up to amount boxes of one type, or the lightest first for
// AnyHarm, and logs it under the label. It returns how many it cleared.
func (t *Table) HealTrack(c *Combatant, track *Track, name, label string, amount int, only Harm) (healed int) {
	for harm := Harm(len(t.System.DamageTypes) - 1); harm >= 0; harm-- {
		if only == AnyHarm || only == harm {
			before, h := *track, t.Hit(nil, c, harm)
			h.Track = name
			h.Add(label, track.Clear(harm, amount-healed))
			healed += h.amount
			t.Healed(&h, before, *track)
		}
	}
	return healed
}

func (t *Table) logHit(kind string, h *Hit, before, after Track, opening narrate.Private, suffix, vaguely string) {
	if t.log == nil || h.amount == 0 {
		return
	}
	entry := Damage{
		Kind: kind, Target: h.Target.ID, Weapon: h.Weapon, Track: h.Track, DamageType: t.System.DamageTypes[h.Harm].Name,
		Amount: h.amount, Before: t.System.Draw(before), After: t.System.Draw(after), Steps: h.steps, Round: t.Turn.Round,
	}
	if h.Source != nil {
		entry.Source = h.Source.ID
	}
	t.log.Damage = append(t.log.Damage, entry)
	if h.Track != "" {
		suffix = " " + h.Track + suffix
	}
	if !t.log.speaksOf(h.Target) {
		t.SayPrivately(h.Target, "%s", h.Target)
	}
	points := narrate.Count(h.amount, cmp.Or(t.System.DamageTypes[h.Harm].One, entry.DamageType), entry.DamageType)
	t.log.add(narrate.Clause{Of: h.Target.ID, Text: narrate.Compose("%s%s%s%s", opening, points, suffix, h.working()), Else: vaguely})
}

// unhurtOpening is other words for the first clause of one sentence of the summary.
type unhurtOpening struct {
	sentence int
	text     narrate.Text
}

// SayStopped adds that a hit did nothing, and for those who may see its steps, why.
func (t *Table) SayStopped(h *Hit, words string) {
	if t.log == nil {
		return
	}
	if unhurt := t.log.unhurt; h.saidHurt && unhurt.text.Names(h.Target.ID) {
		t.log.Summary[unhurt.sentence][0].Text = unhurt.text
	}
	t.log.add(narrate.Clause{Of: h.Target.ID, Text: narrate.Compose("%s%s", words, h.working()), Else: words})
}

// working words the steps of a hit that has several, for one who may see the sheet of its source: " (successes 4, armor -2)".
func (h *Hit) working() any {
	if len(h.steps) < 2 {
		return ""
	}
	shown := h.steps
	if !slices.ContainsFunc(shown[1:], func(step Step) bool { return step.Amount != nil }) && shown[0].Amount != nil {
		shown = shown[1:] // The only amount is the total, which has been said.
	}
	steps := make([]string, len(shown))
	for i, step := range shown {
		switch label := narrate.Words(step.Label).String(); {
		case step.Amount == nil:
			steps[i] = label + " makes it " + step.DamageType
		case i == 0:
			steps[i] = fmt.Sprintf("%s %d", label, *step.Amount)
		default:
			steps[i] = fmt.Sprintf("%s %+d", label, *step.Amount)
		}
	}
	words := " (" + strings.Join(steps, ", ") + ")"
	if h.Source == nil {
		return words
	}
	return narrate.Private{Of: h.Source.ID, Words: words}
}

// DamageVisibility keeps only what bears on one row of the damage log.
func DamageVisibility(s narrate.Visibility, d *Damage) narrate.Visibility {
	others := func(id string) bool { return id != d.Source && id != d.Target }
	return narrate.Visibility{
		Full: s.Full, Hidden: slices.DeleteFunc(slices.Clone(s.Hidden), others), Players: slices.DeleteFunc(slices.Clone(s.Players), others),
		Conjured: slices.DeleteFunc(slices.Clone(s.Conjured), func(c narrate.Conjured) bool { return others(c.ID) }),
	}
}
