package combat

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

// Sight is what was kept from players at one moment. Each event stores its
// own, so that the past is shown as it was seen then.
type Sight struct {
	Hidden []string `json:"hidden,omitempty"`
	// HiddenSides have no member in sight; a side is often named after its one member.
	HiddenSides []string `json:"hidden_sides,omitempty"`
	// Full is set when NPCs are shown in full. Otherwise only Players are.
	Full    bool     `json:"full,omitzero"`
	Players []string `json:"players,omitempty"`
}

func (s Sight) same(o Sight) bool {
	return s.Full == o.Full && slices.Equal(s.Hidden, o.Hidden) && slices.Equal(s.Players, o.Players)
}

// lens is the one outbound filter: everything that leaves for a viewer is
// built through its two questions. The zero lens hides nothing.
type lens struct {
	limited bool
	viewer  Viewer
	sight   Sight
}

func (v Viewer) through(sight Sight) lens {
	return lens{limited: v.Role != Storyteller, viewer: v, sight: sight}
}

// Sees is true if the viewer may know that the combatant is there.
func (l lens) Sees(id string) bool {
	return !l.limited || id != storytellerOnly && (l.viewer.Owns(id) || !slices.Contains(l.sight.Hidden, id))
}

// knows is true if the viewer may see the combatant's sheet and numbers.
func (l lens) knows(id string) bool {
	return !l.limited || l.viewer.Owns(id) || l.Sees(id) && (l.sight.Full || slices.Contains(l.sight.Players, id))
}

// id is an id on the wire: null for nobody, and for one whom the viewer does not see.
func (l lens) id(id string) *string {
	if id == "" || !l.Sees(id) {
		return nil
	}
	return &id
}

func (l lens) ids(ids []string) []string {
	if !l.limited {
		return ids
	}
	return slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return !l.Sees(id) })
}

// idsAnd is ids for a viewer who also sees one hidden combatant.
func (l lens) idsAnd(hidden string, ids []string) []string {
	return slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return id != hidden && !l.Sees(id) })
}
