package combattest

import (
	"fmt"
	"maps"
	"slices"

	"affray/domain/combat"
	"affray/domain/input"
	"affray/domain/power"
)

// HousePower makes up the document of a power that the system accepts.
func (c Chooser) HousePower(system *combat.System, id string) input.Object {
	for {
		document := author{c, system, power.Of(system).Game}.power(id)
		var r input.Reader
		if (power.Documents{Powers: []power.Located{{Document: document}}}).Read(system, &r); r.Faults() == 0 {
			return document
		}
	}
}

// author writes documents that are mostly sound, with no regard for sense.
type author struct {
	Chooser
	system *combat.System
	game   *power.Game
}

func (a author) name(sort string) string {
	names, _ := power.Lexicon(a.system)(sort)
	return pick(a.Chooser, names)
}

func (a author) anyOf(values ...any) any { return pick(a.Chooser, values) }

func (a author) power(id string) input.Object {
	use := a.anyOf(power.Action, power.Action, power.Reflexive, power.Reflexive, power.Rider, power.Passive)
	d := input.Object{"id": id, "use": use}
	maybe := func(oneIn int, field string, value any) {
		if a.oneIn(oneIn) {
			d[field] = value
		}
	}
	if use != power.Passive {
		if d["target"] = a.anyOf(power.Self, power.Self, power.One, power.Many); d["target"] != power.Self {
			maybe(2, "resist", a.roll())
			maybe(4, "or_self", true)
		}
		maybe(3, "roll", a.roll())
		maybe(3, "cost", input.Object{a.name("cost"): a.anyOf(number(1), number(2), "points")})
		maybe(2, "lasts", a.duration())
		maybe(5, "is_form", true)
		maybe(8, "once", a.anyOf("round", "scene", "target"))
		maybe(10, "actions", number(2))
	}
	var effects []any
	for range 1 + a.IntN(3) {
		effects = append(effects, a.effect(use == power.Passive))
	}
	d["effects"] = effects
	return d
}

func (a author) roll() input.Object {
	roll := input.Object{"traits": []any{a.name("attribute"), a.name("skill")}}
	if a.oneIn(3) {
		roll["difficulty"] = a.amount()
	}
	return roll
}

func (a author) duration() any {
	return a.anyOf("round", "next_turn", "scene", input.Object{"rounds": a.anyOf(number(2), "successes")})
}

func (a author) amount() any {
	party := a.anyOf("user", "target")
	return a.anyOf(number(1), number(2), number(-1), number(-3), "margin", "min(successes, 3)", "points + turns",
		fmt.Sprint(party, ".", a.name("attribute"), " / 2"), fmt.Sprint("2 / ", party, ".wounds"),
		fmt.Sprint(party, ".derived.", pick(a.Chooser, a.game.Derived), " % 3"), fmt.Sprint(party, ".resources.", a.name("resource"), " > 1 ? 1 : -1"))
}

func (a author) effect(passive bool) input.Object {
	var e input.Object
	if a.oneIn(2) {
		e = a.lasting()
	} else if e = a.oneOff(); passive || a.oneIn(2) {
		e["at"] = a.anyOf("turn_start", "turn_start", "hit", "hit", "attack", "is_attacked", "is_hit", "acted", "end", "failure", "always")
	}
	if a.oneIn(5) {
		e["on"] = a.anyOf("user", "user", "other")
	}
	if a.oneIn(4) {
		e["when"] = a.anyOf("attack.close", "!attack.ranged", "user.wounds > 0", "target.wounds < 2", "damage.cause != 'fire'", "margin > 1")
	}
	return e
}

func (a author) lasting() input.Object {
	change, to := a.anyOf("add", "add", "set").(string), a.anyOf("attack", combat.Actions, a.name("roll"))
	return pick(a.Chooser, []input.Object{
		{"trait": a.name("attribute"), change: a.amount()},
		{"trait": a.name("sheet_trait"), change: a.amount(), "group": "might"},
		{"derived": pick(a.Chooser, slices.Concat(a.game.Derived, a.game.Stats)), change: a.amount()},
		{"derived": "health", "add": a.amount()},
		{a.anyOf("dice", "dice", "difficulty", "successes").(string): a.amount(), "to": to, "against": a.oneIn(3)},
		{a.anyOf("bonus_damage", "armor", "reduce").(string): a.amount()},
		{"deals": a.name("damage_type")},
		{"weapon": input.Object{"id": "talons"}},
		{"prevent": []any{a.anyOf(a.name("action"), combat.Attacking, combat.Defending, combat.UsingWeapons, combat.Acting)}, "against": a.oneIn(4)},
		{"grant": []any{pick(a.Chooser, append(slices.Clip(a.game.Grants), "veiled_from_all"))}},
	})
}

func (a author) oneOff() input.Object {
	effects := []input.Object{
		{"damage": a.amount(), "damage_type": a.name("damage_type"), "mitigate": a.oneIn(2)},
		{"damage": a.amount(), "cause": pick(a.Chooser, power.Causes), "track": a.name("track")},
		{"heal": a.amount()},
		{"resource": a.name("resource"), "add": a.amount()},
		{"condition": pick(a.Chooser, a.system.Conditions).Name},
		{"condition": a.anyOf(power.Veiled, power.Intangible, power.Burning), "lasts": a.anyOf(nil, a.duration())},
		{"end": true},
	}
	if rules := slices.Sorted(maps.Keys(a.game.Rules)); len(rules) > 0 {
		effects = append(effects, input.Object{"rule": pick(a.Chooser, rules)})
	}
	return pick(a.Chooser, effects)
}

// ward is a house power that anyone can use at any time, so that there is soon something to deactivate.
const ward = "house_ward"

// Empower gives everyone in a cast a few made-up powers, and those who have a sheet a few of the system's own.
func (c Chooser) Empower(system *combat.System, cast input.Object) {
	documents := []any{input.Object{"id": ward, "use": power.Reflexive, "effects": []any{input.Object{"reduce": number(1)}}}}
	for i, entry := range cast["combatants"].([]any) {
		sheet := entry.(input.Object)
		listed, _ := sheet["powers"].([]any)
		for n := range 2 {
			document := c.HousePower(system, fmt.Sprint("house_", i, "_", n))
			if i > 0 {
				document["text"] = SheetMark
			}
			documents, listed = append(documents, document), append(listed, document["id"])
		}
		traits, hasSheet := sheet["traits"].(input.Object)
		for n := 0; n < 3 && hasSheet && len(power.Of(system).All) > 0; n++ {
			if p := pick(c, power.Of(system).All); !slices.Contains(listed, any(p.ID)) {
				listed = append(listed, p.ID)
				Qualify(system, traits, p)
			}
		}
		sheet["powers"] = append(listed, ward)
	}
	supplements, _ := cast["supplements"].([]any)
	cast["supplements"] = append(supplements, input.Object{"system": system.ID, "name": "Made up", "powers": documents})
}

// Qualify raises a sheet's traits to what a power needs.
func Qualify(system *combat.System, traits input.Object, p *power.Power) {
	for name, dots := range p.Needs {
		if trait := system.Trait(name); trait.Type != "" && dots > max(trait.Default, Doc{Value: traits}.Int(name)) {
			traits[name] = number(dots)
		}
	}
}

// powerNames lists the powers that a command of a combatant's could well name: those kept up, if it is to end one.
func powerNames(actor *combat.Combatant, actionType string) (names []string) {
	if actor.Fight().System.Powers == nil {
		return nil
	}
	for _, p := range power.Of(actor.Fight().System).Held(actor) {
		if actionType == "deactivate" && actor.Has(p.ID) || actionType == power.ActivateType && p.Use != power.Passive && p.Use != power.Rider || p.Rides == actionType {
			names = append(names, p.ID)
		}
	}
	return names
}

// aimPowers makes a wild command name the actor's own powers, since a blind guess never would.
func (c Chooser) aimPowers(body input.Object, actor *combat.Combatant, verb *combat.ActionType) {
	names := powerNames(actor, verb.Name)
	switch {
	case len(names) == 0:
		delete(body, "with")
		delete(body, "points")
	case body["power"] == nil:
		body["with"] = []any{pick(c, names)}
	default:
		body["power"] = pick(c, names)
		for _, name := range []string{"cost", "traits", "difficulty", "against", "reflexive", "form", "points"} {
			delete(body, name)
		}
		if body["target"] == nil && body["targets"] == nil {
			body["target"] = pick(c, actor.Fight().Combatants).ID
		}
	}
}
