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

// maySupply refuses a player's dice or answer for what is not theirs.
func (v Viewer) maySupply(system *System, choice bool, c *Combatant, name string) error {
	switch {
	case choice && (!v.Owns(c.ID) || system.choiceType(name).Storyteller && v.Role != Storyteller):
		return Forbid("The choice %s is not yours to answer", name)
	case !choice && v.Role != Storyteller && (!v.Owns(c.ID) || c.Control.Dice != "manual"):
		return Forbid(`A player may only enter dice for their own rolls, once the Storyteller has set control.dice to "manual"; %s is not such a roll`, name)
	}
	return nil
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

func (f *Fight) sight() Sight {
	sight := Sight{Full: f.Common.NPCDetail == "full"}
	for _, c := range f.Combatants {
		sight.add(c)
		if c.Hidden && !slices.Contains(sight.HiddenSides, c.Side) &&
			!slices.ContainsFunc(f.Combatants, func(o *Combatant) bool { return !o.Hidden && o.Side == c.Side }) {
			sight.HiddenSides = append(sight.HiddenSides, c.Side)
		}
	}
	return sight
}

func (s *Sight) add(c *Combatant) {
	if c.Hidden {
		s.Hidden = append(s.Hidden, c.ID)
	}
	if c.Player && !s.Full {
		s.Players = append(s.Players, c.ID)
	}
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

func (f *Fight) lens(v Viewer) lens {
	if v.Role == Storyteller {
		return v.through(Sight{})
	}
	return v.through(f.sight())
}

// sees is true if the viewer may know that the combatant is there.
func (l lens) sees(id string) bool {
	return !l.limited || id != storytellerOnly && (l.viewer.Owns(id) || !slices.Contains(l.sight.Hidden, id))
}

// seesPrompt is true if the viewer may know that play waits for this.
func (l lens) seesPrompt(p *Prompt) bool {
	return p != nil && l.sees(p.Combatant) && (p.Secret == "" || !l.limited)
}

// knows is true if the viewer may see the combatant's sheet and numbers.
func (l lens) knows(id string) bool {
	return !l.limited || l.viewer.Owns(id) || l.sees(id) && (l.sight.Full || slices.Contains(l.sight.Players, id))
}

// id is an id on the wire: null for nobody, and for one whom the viewer does not see.
func (l lens) id(id string) *string {
	if id == "" || !l.sees(id) {
		return nil
	}
	return &id
}

func (l lens) ids(ids []string) []string {
	if !l.limited {
		return ids
	}
	return slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return !l.sees(id) })
}

// idsAnd is ids for a viewer who also sees one hidden combatant.
func (l lens) idsAnd(hidden string, ids []string) []string {
	return slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return id != hidden && !l.sees(id) })
}
