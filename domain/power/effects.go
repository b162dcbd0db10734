package power

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"affray/domain/combat"
	"affray/domain/input"
	"affray/domain/narrate"
	"affray/domain/sheet"
)

// ArmorStat is the derived value that the verb armor adds to, unless the Game names another.
const ArmorStat = "armor"

// verbs has the fields that go with each verb, beside on and when.
var verbs = map[string]string{
	"trait": "add set to_zero group", "derived": "add set group",
	"dice": "to against group", "difficulty": "to against group", "successes": "to against group",
	"bonus_damage": "group", "deals": "group", "armor": "group", "reduce": "before_armor group", "weapon": "group",
	"prevent": "against", "grant": "", "compel": "",
	"damage": "at damage_type cause track mitigate soak_difficulty", "heal": "at damage_type track", "resource": "at add",
	"condition": "at value lasts soak_difficulty", "status": "at", "end": "at", "rule": "at",
}

// effectAt is an effect that is being compiled.
type effectAt struct {
	EffectDocument
	at, verb string
	when     *expression
}

func (c *compiler) readEffects(pointer string, documents []any) {
	for i, document := range documents {
		e := &effectAt{at: input.At(pointer, i)}
		if !c.bind(e.at, document, &e.EffectDocument) || !c.findVerb(e, document.(input.Object)) {
			continue
		}
		c.readsDerived = false
		e.when = c.condition(e.at+"/when", e.When)
		if strings.HasPrefix(verbs[e.verb], "at") {
			c.readOneOff(e)
		} else {
			c.addLasting(e, c.readLasting(e))
		}
	}
	if p := c.power; c.usesTurns {
		p.effects = append(p.effects, countTurns...)
	}
	if p := c.power; c.readsCriticals {
		p.effects = append(p.effects, combat.Effect{Grants: []string{ReadsCriticals}})
	}
	if p := c.power; len(p.brings) > 0 {
		p.effects = append(p.effects, combat.Effect{On: combat.Ends, Do: liftWhatItBrought})
	}
}

// findVerb reports whether an effect has one verb, and only the fields that go with it.
func (c *compiler) findVerb(e *effectAt, object input.Object) bool {
	var found, others []string
	for _, key := range slices.Sorted(maps.Keys(object)) {
		if _, isVerb := verbs[key]; object[key] == nil || object[key] == false {
			continue
		} else if isVerb {
			found = append(found, key)
		} else if key != "on" && key != "when" {
			others = append(others, key)
		}
	}
	switch len(found) {
	case 0:
		c.Fault(e.at, "needs a verb: one of %s", strings.Join(slices.Sorted(maps.Keys(verbs)), ", "))
		return false
	case 1:
	default:
		c.Fault(e.at, "has the verbs %s; make an effect of each", strings.Join(found, " and "))
		return false
	}
	e.verb = found[0]
	others = slices.DeleteFunc(others, func(key string) bool { return slices.Contains(strings.Fields(verbs[e.verb]), key) })
	for _, key := range others {
		c.Fault(e.at+"/"+key, "does not go with %s, which takes %s", e.verb, strings.Join(append(strings.Fields(verbs[e.verb]), "on", "when"), ", "))
	}
	return len(others) == 0
}

// scope is that of one of this power's lasting effects. A power that is used on oneself has the target of one's attack as its own.
func (p *Power) scope(x combat.Context) *Scope {
	s := &Scope{Context: x}
	p.fill(s)
	return s
}

func (p *Power) fill(s *Scope) {
	if s.fill(); s.Attack.By == s.Bearer && s.Other != nil && p.Target != One && p.Target != Many {
		s.Target = s.Other
	}
}

// addLasting puts an effect on the target or on the user, for as long as the power lasts.
func (c *compiler) addLasting(e *effectAt, effect combat.Effect) {
	p := c.power
	if e.On == "other" && effect.On == "" {
		c.Fault(e.at+"/on", `can only be other for a one-off with at; for others' rolls against the bearer, use "against": true`)
	}
	targeted := p.Target == One || p.Target == Many
	onUser := targeted && e.On == "user" && effect.On == ""
	p.lastsOnUser, p.lastsOnTarget = p.lastsOnUser || onUser, p.lastsOnTarget || !onUser
	effect.Group, effect.Private = e.Group, effect.Against
	effect.Costly = c.readsDerived && effect.To == nil && effect.Stage == 0 && effect.On == ""
	if own, when := effect.When, e.when; targeted || when != nil {
		effect.When = func(x combat.Context) bool {
			return (!targeted || bears(x, onUser)) && (own == nil || own(x)) && (when == nil || when.holds(p.scope(x)))
		}
	}
	p.effects = append(p.effects, effect)
}

// Deals is granted to one whose hits a power turns into a type of damage, for a rule that must know before the hit lands.
func Deals(damageType string) string { return "deals_" + damageType }

// bears tells the user's part of a power from its target's, since both have a condition of the same name.
func bears(x combat.Context, usersPart bool) bool {
	if usersPart {
		return x.Condition.By == x.Bearer.ID
	}
	return x.Condition.From == nil || x.Condition.From.Target == ""
}

// lastingAmount reads the amount of a lasting effect. Good is the sign that helps the bearer in a fight, or 0.
func (c *compiler) lastingAmount(e *effectAt, field string, value any, good int) combat.Amount {
	amount, p := c.amount(e.at+"/"+field, value), c.power
	if amount == nil {
		return nil
	}
	amount.unchanged = e.Trait != ""
	sign := amount.fixed
	if amount.program != nil {
		if sign = 1; strings.HasPrefix(strings.TrimSpace(amount.text), "-") {
			sign = -1
		}
	}
	c.raises = c.raises || sign*good > 0
	if amount.program == nil {
		return combat.Fixed(amount.fixed)
	}
	return func(x combat.Context) int { return amount.number(p.scope(x)) }
}

func (c *compiler) readLasting(e *effectAt) combat.Effect {
	switch e.verb {
	case "trait", "derived":
		return c.readStat(e)
	case "dice", "difficulty", "successes":
		return c.readRollEffect(e)
	case "bonus_damage":
		amount := c.lastingAmount(e, e.verb, e.BonusDamage, 1)
		if c.game.DamageRoll != "" {
			return combat.Effect{To: []string{c.game.DamageRoll}, Dice: amount}
		}
		return combat.Effect{Stage: combat.Dealt, Points: amount}
	case "deals":
		harm := c.system.Harm(e.Deals)
		c.raises = c.raises || int(harm) < len(c.system.DamageTypes)-1
		effect := combat.Effect{Stage: combat.Typed, Hit: func(_ *combat.Table, x combat.Context, h *combat.Hit) { h.Become(x.Source(), harm) }}
		effect.Grants = []string{Deals(e.Deals)}
		if e.Group != "" {
			// With no amounts to compare, the first of a group counts, so the worst type goes first.
			effect.Order = int(harm)
		}
		return effect
	case "armor":
		return combat.Effect{Derived: cmp.Or(c.game.ArmorStat, ArmorStat), Add: c.lastingAmount(e, e.verb, e.Armor, 1)}
	case "reduce":
		amount, stage := c.lastingAmount(e, e.verb, e.Reduce, 1), combat.Reduced
		if e.BeforeArmor {
			stage = combat.Taken
		}
		return combat.Effect{Stage: stage, Points: func(x combat.Context) int { return -amount(x) }}
	case "weapon":
		c.raises = true
		return combat.Effect{Weapon: c.readWeapon(e.at+"/weapon", e.Weapon)}
	case "prevent":
		if i := slices.Index(e.Prevent, combat.Flee.Name); i >= 0 && c.game.Fleeing != "" {
			e.Prevent[i] = c.game.Fleeing
		}
		c.checkNames(e.at+"/prevent", "command or deed", e.Prevent, c.deeds())
		c.hinders = c.hinders || !e.Against && (slices.Contains(e.Prevent, combat.Acting) || slices.Contains(e.Prevent, combat.Attacking))
		c.raises = c.raises || e.Against
		return combat.Effect{Prevents: e.Prevent, Against: e.Against}
	case "grant":
		c.checkNames(e.at+"/grant", "grant", e.Grant, slices.Concat(commonGrants, c.game.Grants))
		return combat.Effect{Grants: e.Grant}
	}
	return combat.Effect{Grants: []string{compelled}}
}

func (c *compiler) checkNames(at, sort string, names, known []string) {
	for i, name := range names {
		c.Name(input.At(at, i), sort, name, known)
	}
}

// deeds lists what may be prevented. Nothing may keep a turn from ending, or a power from being dropped.
func (c *compiler) deeds() []string {
	deeds := []string{combat.Acting, combat.Defending, combat.Grappling, combat.UsingWeapons, UsingActionPowers}
	for _, action := range c.system.ActionTypes() {
		if !action.NoActor && action.Name != combat.EndTurnType && action.Name != deactivateType {
			deeds = append(deeds, action.Name)
		}
	}
	for _, trait := range c.traits() {
		if kind := c.system.Trait(trait).Type; kind != combat.Attribute && kind != combat.Skill && kind != combat.Advantage {
			deeds = append(deeds, trait)
		}
	}
	costs, _ := Lexicon(c.system)("cost")
	return slices.Concat(deeds, combat.NamesOf(costs, Spending), c.game.Deeds)
}

func (c *compiler) readStat(e *effectAt) combat.Effect {
	if (e.Add == nil) == (e.Set == nil) {
		c.Fault(e.at, "needs add or set, and not both")
	}
	good := 1
	if e.verb == "trait" {
		c.Name(e.at+"/trait", "trait", e.Trait, c.traits())
	} else if c.Name(e.at+"/derived", "derived value", e.Derived, slices.Concat(c.game.Derived, c.game.Stats)); c.system.Trait(e.Derived).Type == combat.Attribute {
		// Some systems show an Attribute among the derived values, as it now stands.
		e.Trait, e.Derived = e.Derived, ""
	}
	if e.Trait != "" && c.system.Trait(e.Trait).Category != combat.Physical {
		good = 0
	}
	if e.when != nil {
		e.when.unchanged = e.Trait != ""
	}
	return combat.Effect{
		Trait: e.Trait, Derived: e.Derived, ToZero: e.ToZero,
		Add: c.lastingAmount(e, "add", e.Add, good), Set: c.lastingAmount(e, "set", e.Set, 0),
	}
}

// fightingRolls are those on which a bonus is worth having in a simulated fight.
var fightingRolls = []string{combat.Actions, "attack", "defense", "dodge", "damage", "soak", "strength", "dexterity", "stamina", "brawl"}

func (c *compiler) readRollEffect(e *effectAt) combat.Effect {
	var d struct {
		To []string `json:"to" of:"id" validate:"min=1,max=20"`
	}
	known := slices.Concat(c.system.Names("roll"), []string{combat.Actions}, c.game.Tags, c.traits())
	switch to := e.To.(type) {
	case nil:
		c.Fault(e.at+"/to", "is required: the rolls that %s goes to, such as attack or actions", e.verb)
	case string:
		name, _ := c.Name(e.at+"/to", "roll", to, known)
		d.To = []string{name}
	default:
		c.Field(e.at+"/to", to, &d, "to")
		c.checkNames(e.at+"/to", "roll", d.To, known)
	}
	effect, good := combat.Effect{To: d.To, Against: e.Against}, 0
	if slices.ContainsFunc(d.To, func(name string) bool { return slices.Contains(fightingRolls, name) }) {
		if good = 1; e.Against {
			good = -1
		}
	}
	switch {
	case e.verb == "dice":
		effect.Dice = c.lastingAmount(e, e.verb, e.Dice, good)
	case e.verb == "difficulty" && c.game.HasDifficulty:
		effect.Difficulty = c.lastingAmount(e, e.verb, e.Difficulty, -good)
	case e.verb == "successes" && c.game.HasSuccesses:
		effect.Successes = c.lastingAmount(e, e.verb, e.Successes, good)
	default:
		c.Fault(e.at+"/"+e.verb, "is not something that an effect can change on a roll in %s; give dice", c.system.ID)
	}
	return effect
}

// readWeapon reads a natural weapon, which is rolled as an unarmed attack is unless it says otherwise (ALL-20).
func (c *compiler) readWeapon(at string, value any) *combat.Gear {
	if object, ok := value.(input.Object); ok {
		id, _ := object["id"].(string)
		if id == "" || input.Normal(id) == combat.Unarmed {
			c.Fault(at+"/id", "is required, and cannot be unarmed: it is what an attack names the weapon by")
			return nil
		}
		defaults := input.Object{"name": narrate.Words(id).String()}
		if _, listed := input.Match(id, c.system.Weapons.IDs()); !listed {
			defaults["base"] = combat.Unarmed
		}
		value = input.Merge(defaults, object)
	}
	gear := sheet.ReadGear(c.system.Weapons, c.Reader, at, "weapon", value)
	if gear == nil {
		return nil
	}
	natural := *gear
	natural.Innate = true
	return &natural
}

// countTurns keeps the variable turns, for a power that reads it.
var countTurns = []combat.Effect{
	{On: combat.TurnStarts, Order: -1, Do: func(_ *combat.Table, x combat.Context) bool {
		from := ScopeOf(x).From
		if from.InTurn = true; x.Condition != nil {
			x.Condition.From = &from
		}
		return false
	}},
	{On: combat.TurnEnds, Do: func(_ *combat.Table, x combat.Context) bool {
		if from := ScopeOf(x).From; from.InTurn {
			from.InTurn, from.Turns = false, from.Turns+1
			x.Condition.From = &from
		}
		return false
	}},
}
