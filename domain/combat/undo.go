package combat

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// Image is what a command changed, as it was before. It points to the command
// before it, so undo can be repeated back to creation. Its keys are a stored format.
type Image struct {
	Seqs []int64 `json:"seqs"`
	progress
	Settings   jsontext.Value    `json:"settings,omitzero"`
	Combatants []StoredCombatant `json:"combatants,omitempty"`
	Added      []string          `json:"added,omitempty"`
	// Labels has the labels that the command itself set, by combatant ("" is the encounter).
	Labels map[string]labels `json:"labels,omitempty"`
	// Roster has the wounds that an end replaced when it saved.
	Roster jsontext.Value `json:"roster,omitzero"`
	// Unseen is set if players were shown nothing of the command, and so are not told of its undo.
	Unseen bool `json:"unseen,omitzero"`
}

// labels are an integrator's own marks. Undo passes over an edit of them alone, and must not lose it either.
type labels struct {
	ExternalID string         `json:"external_id,omitzero"`
	Metadata   jsontext.Value `json:"metadata,omitzero"`
}

func (l labels) same(o labels) bool {
	return l.ExternalID == o.ExternalID && bytes.Equal(l.Metadata, o.Metadata)
}

func (s *Sheet) labels() labels    { return labels{s.ExternalID, s.Metadata} }
func (s *Settings) labels() labels { return labels{s.ExternalID, s.Metadata} }

func (e *Encounter) newImage(next *Encounter, seqs []int64, settingsChanged bool) *Image {
	image := &Image{Seqs: seqs, progress: e.progress()}
	if settingsChanged {
		image.Settings = e.SettingsDoc()
		image.relabel("", e.labels(), next.labels())
	}
	return image
}

func (i *Image) relabel(id string, before, after labels) {
	if !before.same(after) {
		if i.Labels == nil {
			i.Labels = map[string]labels{}
		}
		i.Labels[id] = after
	}
}

// restoresLabels is true if the command set these labels and nobody has changed them since.
func (i *Image) restoresLabels(id string, now labels) bool {
	set, ok := i.Labels[id]
	return ok && set.same(now)
}

func (i *Image) added(c *Combatant) {
	if i != nil {
		i.Added = append(i.Added, c.ID)
	}
}

// keep stores a combatant as they were. State is their StateDoc, if that is at hand. After is nil if they were removed.
func (i *Image) keep(before *Combatant, state jsontext.Value, after *Combatant) {
	if i == nil {
		return
	}
	if state == nil {
		state = before.StateDoc()
	}
	stored := StoredCombatant{ID: before.ID, State: state}
	if after == nil || !after.sameSheet(before) {
		stored.Sheet = before.SheetDoc()
	}
	if after != nil {
		i.relabel(before.ID, before.labels(), after.labels())
	}
	i.Combatants = append(i.Combatants, stored)
}

func (e *Encounter) undo(seq int64, record *Record, env Env) (*Change, error) {
	next := e.clone()
	var image *Image
	switch {
	case e.paused != nil:
		next.paused, record.Undoes = nil, e.paused.Seqs
		record.Action = ActionRef{Seq: e.paused.Seqs[0], Type: e.paused.Type, State: "cancelled"}
	case e.last == 0:
		return nil, Refuse("nothing_to_undo", "Nothing since the encounter was made is left to undo")
	default:
		stored, err := env.Image(e.last)
		if err == nil {
			image, err = next.restore(stored)
		}
		if err != nil {
			return nil, fmt.Errorf("undoing event %d: %w", e.last, err)
		}
		record.Undoes = image.Seqs
	}
	if seq != 0 && !slices.Contains(record.Undoes, seq) {
		return nil, Refuse("not_last", "Event %d is not the last command that stands; that is event %d", seq, record.Undoes[0])
	}
	for _, c := range next.Combatants {
		if err := next.checkExternalID(c); err != nil {
			return nil, err
		}
	}
	result := saying("The Storyteller takes back event %d", record.Undoes[0])
	if e.paused != nil && e.paused.Unseen || image != nil && image.Unseen {
		result.Summary[0][0].Of = storytellerOnly
	}
	change := e.conclude(next, result, record, nil)
	change.Undone = image
	return change, nil
}

// restore puts a stored image back, on an encounter that is still being made.
func (e *Encounter) restore(stored jsontext.Value) (*Image, error) {
	image := &Image{}
	if err := json.Unmarshal(stored, image); err != nil {
		return nil, err
	}
	turn := e.Turn.ID
	if image.Turn.ID != turn {
		turn++
	}
	e.Stage, e.Turn, e.Outcome, e.last = image.Stage, image.Turn, image.Outcome, image.Last
	e.Turn.ID = turn
	if now := e.labels(); image.Settings != nil {
		if err := e.openSettings(image.Settings); err != nil {
			return nil, err
		}
		if !image.restoresLabels("", now) {
			e.ExternalID, e.Metadata = now.ExternalID, now.Metadata
		}
	}
	e.Combatants = slices.DeleteFunc(e.Combatants, func(c *Combatant) bool { return slices.Contains(image.Added, c.ID) })
	for _, doc := range image.Combatants {
		current := e.Get(doc.ID)
		c, err := e.openCombatant(doc, current)
		switch {
		case err != nil:
			return nil, err
		case current == nil:
			e.Combatants = append(e.Combatants, c)
			continue
		case doc.Sheet != nil && !image.restoresLabels(c.ID, current.labels()):
			c.ExternalID, c.Metadata = current.ExternalID, current.Metadata
		}
		*current = *c
	}
	e.sortByJoining()
	return image, nil
}
