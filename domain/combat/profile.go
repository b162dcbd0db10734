package combat

// Profile is the part of a sheet that no rule reads. Only a combatant's own player and the Storyteller see it.
type Profile struct {
	Clan        string              `json:"clan,omitzero"`
	Specialties map[string][]string `json:"specialties,omitempty" keys:"id" validate:"max=60,dive,max=10,dive,min=1,max=100" doc:"By trait. They change no roll; a command's specialty does."`
	Merits      map[string]int      `json:"merits,omitempty" keys:"id" validate:"max=100,dive,min=0,max=20" doc:"Dots of those that no rule reads. One that a rule reads goes in traits."`
	Notes       string              `json:"notes,omitzero" lines:"true" validate:"max=8000"`
	Tactics     Tactics             `json:"tactics,omitzero" doc:"How auto and simulations play them."`
	Tags        []string            `json:"tags,omitempty" validate:"max=20,dive,min=1,max=100" doc:"Labels to find them by in the roster."`
}
