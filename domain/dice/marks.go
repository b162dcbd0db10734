package dice

// Marks says what each die of a throw did, so that a client can draw the dice and know no rules.
type Marks struct {
	Succeeded  []int `json:"succeeded,omitempty" doc:"Showed a success, even if it was then cancelled."`
	Doubled    []int `json:"doubled,omitempty" doc:"Counted twice."`
	Cancelled  []int `json:"cancelled,omitempty" doc:"Successes that a 1 took away."`
	Cancelling []int `json:"cancelling,omitempty" doc:"Count against the roll: 1s that cancel, or that make a failure worse."`
	Exploded   []int `json:"exploded,omitempty" doc:"Added a die."`
	Added      []int `json:"added,omitempty" doc:"Added by such a die, or a rote re-roll."`
}
