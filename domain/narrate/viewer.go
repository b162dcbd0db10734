package narrate

import "slices"

// Role is what a credential may do in an encounter.
type Role string

// The roles.
const (
	Storyteller Role = "storyteller"
	Player      Role = "player"
	Spectator   Role = "spectator"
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
	// HiddenSides have no member in sight; a side is often named after its one member.
	HiddenSides []string `json:"hidden_sides,omitempty"`
	// Full is set when NPCs are shown in full. Otherwise only Players are.
	Full    bool     `json:"full,omitzero"`
	Players []string `json:"players,omitempty"`
}

func (s Visibility) Equal(o Visibility) bool {
	return s.Full == o.Full && slices.Equal(s.Hidden, o.Hidden) && slices.Equal(s.Players, o.Players)
}

// Filter is the one outbound filter: everything that leaves for a viewer is
// built through its two questions. The zero lens hides nothing.
type Filter struct {
	Limited    bool
	Viewer     Viewer
	Visibility Visibility
}

func (v Viewer) Filter(sight Visibility) Filter {
	return Filter{Limited: v.Role != Storyteller, Viewer: v, Visibility: sight}
}

// Sees is true if the viewer may know that the combatant is there.
func (l Filter) Sees(id string) bool {
	return !l.Limited || id != StorytellerOnly && (l.Viewer.Owns(id) || !slices.Contains(l.Visibility.Hidden, id))
}

// Knows is true if the viewer may see the combatant's sheet and numbers.
func (l Filter) Knows(id string) bool {
	return !l.Limited || l.Viewer.Owns(id) || l.Sees(id) && (l.Visibility.Full || slices.Contains(l.Visibility.Players, id))
}

// ID is an id on the wire: null for nobody, and for one whom the viewer does not see.
func (l Filter) ID(ID string) *string {
	if ID == "" || !l.Sees(ID) {
		return nil
	}
	return &ID
}

func (l Filter) IDs(IDs []string) []string {
	if !l.Limited {
		return IDs
	}
	return slices.DeleteFunc(slices.Clone(IDs), func(id string) bool { return !l.Sees(id) })
}

// IDsWith is ids for a viewer who also sees one hidden combatant.
func (l Filter) IDsWith(hidden string, ids []string) []string {
	return slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return id != hidden && !l.Sees(id) })
}
