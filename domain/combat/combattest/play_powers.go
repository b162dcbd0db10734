package combattest

import (
	"context"
	"math/rand/v2"
	"testing"

	"affray/domain/combat"
	"affray/domain/input"
	"affray/domain/odds"
	"affray/domain/power"
	"affray/domain/problem"
)

// TryPower makes an encounter in which everyone in a cast has one house power, and returns the error if that is refused.
// Otherwise it uses the power, plays on at random, asks for odds and simulates, and fails the test on anything worse than a refusal.
func TryPower(t *testing.T, system *combat.System, cast string, document any, seed int) error {
	body, id := parse(t, cast, nil), Doc{Value: document}.Text("id")
	body["supplements"] = []any{input.Object{"powers": []any{document}}}
	if _, err := create(t, system, input.Tree(body).(input.Object)); err != nil {
		return err
	}
	for _, sheet := range body["combatants"].([]any) {
		sheet.(input.Object)["powers"] = []any{id}
	}
	b := newBout(t, system, string(input.Encode(body)), seed, map[string]int{})
	b.quick = true
	simulate(t, b.Encounter, seed)
	b.command(b.start(), false)
	for range 4 {
		if actor := b.Encounter.Current(); actor != nil && !b.Encounter.Paused() {
			command := b.UsePower(b.Encounter.Combatants, actor, power.Of(b.Encounter.System).Find(input.Normal(id)))
			method := odds.Method{Merging: odds.Standard.Merging, ExactWork: 5000, SampleWork: 10_000, Samples: 20}
			if _, err := method.Preview(context.Background(), b.Encounter, b.Viewer, command); err != nil && problem.Code(err) == "" {
				b.fail("the odds of %s fail: %v", []byte(input.Encode(command)), err)
			}
			b.command(command, false)
			b.command(input.Object{"type": "attack", "actor": actor.ID, "target": pick(b.Chooser, b.Encounter.Combatants).ID, "force": true, "end_turn": true}, false)
		}
	}
	b.playFor(12)
	b.Encounter = reopen(t, b.Encounter)
	return nil
}

// UsePower makes up a command that uses a power, out of turn if need be. For one that is always on, it is an attack.
func (c Chooser) UsePower(all []*combat.Combatant, user *combat.Combatant, p *power.Power) input.Object {
	target := pick(c, all)
	for target == user {
		target = pick(c, all)
	}
	command := input.Object{"type": power.ActivateType, "actor": user.ID, "power": p.ID, "target": target.ID, "force": true}
	switch {
	case p.Use == power.Passive, p.Use == power.Rider:
		delete(command, "power")
		if command["type"] = combat.Attacking; p.Use == power.Rider {
			command["type"], command["with"] = p.Rides, []any{p.ID}
		}
	case p.Target == power.Self:
		delete(command, "target")
	}
	return command
}

// NewChooser makes up the same things for the same seed.
func NewChooser(seed int) Chooser { return Chooser{rand.New(rand.NewPCG(uint64(seed), 5))} }
