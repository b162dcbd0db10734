package narrate

import "slices"

// Role is what a credential may do in an encounter.
type Role string

// The roles.
const (
	Storyteller Role = "storyteller"
	Player      Role = "player"
	Spectator   Role = "spectator"
	// Auto and Timer are no credential's. They mark the events that the program itself has played (ALL-34, ALL-35).
	Auto  Role = "auto"
	Timer Role = "timer"
)

// Viewer is whoever sends a command or reads a reply.
type Viewer struct {
	Role Role `json:"role"`
	// Combatants are a player's own.
	Combatants []string `json:"combatants,omitempty"`
}

// TheStoryteller sees and may do everything.
var TheStoryteller = Viewer{Role: Storyteller}

// Owns is true if the viewer may act for a combatant.
func (v Viewer) Owns(id string) bool {
	return v.Role == Storyteller || v.Role == Player && slices.Contains(v.Combatants, id)
}

// Visibility is what was kept from players at one moment. Each event stores its
// own, so that the past is shown as it was seen then.
type Visibility struct {
	Hidden []string `json:"hidden,omitempty"`
	// HiddenSides have only hidden members. Their names are kept back too, since a side is often named after its one member.
	HiddenSides []string `json:"hidden_sides,omitempty"`
	// Full is set when NPCs are shown in full. Otherwise only Players are.
	Full    bool     `json:"full,omitzero"`
	Players []string `json:"players,omitempty"`
	// Conjured are those whom a power has called up. Each belongs to the player of their master.
	Conjured []Conjured `json:"conjured,omitempty"`
}

// Conjured names a combatant, and the one whose power called them up.
type Conjured struct {
	ID     string `json:"id"`
	Master string `json:"master"`
}

// Equal is true if players see the same combatants in the same detail.
func (v Visibility) Equal(o Visibility) bool {
	return v.Full == o.Full && slices.Equal(v.Hidden, o.Hidden) && slices.Equal(v.Players, o.Players) && slices.Equal(v.Conjured, o.Conjured)
}

// MasterOf is the id of whoever called a combatant up, or "".
func (v Visibility) MasterOf(id string) string {
	for _, c := range v.Conjured {
		if c.ID == id {
			return c.Master
		}
	}
	return ""
}

// Filter decides what one viewer is shown. Everything sent to a viewer is built
// by asking its Sees and Knows. The zero Filter hides nothing.
type Filter struct {
	// Limited is false for the Storyteller, who sees everything.
	Limited    bool
	Viewer     Viewer
	Visibility Visibility
}

// Filter makes the viewer's filter for one moment. Its Viewer also owns whatever their combatants had then conjured.
func (v Viewer) Filter(visibility Visibility) Filter {
	for _, c := range visibility.Conjured {
		if v.Owns(c.Master) && !v.Owns(c.ID) {
			v.Combatants = append(slices.Clip(v.Combatants), c.ID)
		}
	}
	return Filter{Limited: v.Role != Storyteller, Viewer: v, Visibility: visibility}
}

// Sees is true if the viewer may know that the combatant is there.
func (f Filter) Sees(id string) bool {
	return !f.Limited || id != StorytellerOnly && (f.Viewer.Owns(id) || !slices.Contains(f.Visibility.Hidden, id))
}

// Knows is true if the viewer may see the combatant's sheet and numbers.
func (f Filter) Knows(id string) bool {
	return !f.Limited || f.Viewer.Owns(id) || f.Sees(id) && (f.Visibility.Full || slices.Contains(f.Visibility.Players, id))
}

// ID is an id on the wire: null for nobody, and for one whom the viewer does not see.
func (f Filter) ID(id string) *string {
	if id == "" || !f.Sees(id) {
		return nil
	}
	return &id
}

// IDs leaves out those whom the viewer does not see.
func (f Filter) IDs(ids []string) []string {
	if !f.Limited {
		return ids
	}
	return slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return !f.Sees(id) })
}

// IDsWith is IDs for a viewer who also sees one hidden combatant.
func (f Filter) IDsWith(hidden string, ids []string) []string {
	return slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return id != hidden && !f.Sees(id) })
}

// KnowsAll is true if the viewer may see the sheets of all of these.
func (f Filter) KnowsAll(ids []string) bool {
	return !slices.ContainsFunc(ids, func(id string) bool { return !f.Knows(id) })
}
