package power

import (
	"cel.dev/cel-go/cel"
	"cel.dev/cel-go/common/types"

	"affray/domain/combat"
	"affray/domain/input"
)

// The durations that have a name (ALL-18).
const (
	thisRound = "round"
	nextTurn  = "next_turn"
	scene     = "scene"
)

var durationNames = []string{thisRound, nextTurn, scene}

// duration is how long a condition lasts. Nil is the scene.
type duration struct {
	name          string
	rounds, until *expression
}

func (c *compiler) readDuration(at string, value any) *duration {
	var d LastsDocument
	switch value := value.(type) {
	case nil:
		return nil
	case string:
		name, _ := c.Name(at, "duration", value, durationNames)
		return &duration{name: name}
	case input.Object:
		if !c.bind(at, value, &d) {
			return nil
		}
	}
	if (d.Rounds == nil) == (d.Until == "") {
		c.Fault(at, `must be "round", "next_turn", "scene" or {"rounds": amount}`)
		return nil
	}
	lasts := &duration{rounds: c.amount(at+"/rounds", d.Rounds), until: c.compile(at+"/until", d.Until, cel.StringType)}
	if lasts.rounds != nil && lasts.rounds.program == nil && lasts.rounds.fixed < 1 {
		c.Fault(at+"/rounds", "must be at least 1")
	}
	return lasts
}

// limit makes a condition end in time. It returns false if the time comes to no rounds at all.
func (d *duration) limit(condition *combat.Condition, s *Scope) bool {
	if d == nil {
		return true
	}
	name := d.name
	if d.until != nil {
		word, _ := d.until.eval(s).(types.String)
		name = string(word)
	}
	switch {
	case d.rounds != nil:
		condition.Rounds = d.rounds.number(s)
		return condition.Rounds > 0
	case name == thisRound:
		condition.Rounds = 1
	case name == nextTurn:
		condition.Until = combat.TurnEnd
	}
	return true
}
