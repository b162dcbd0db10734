package power

import (
	"cmp"
	"maps"
	"slices"

	"affray/domain/combat"
	"affray/domain/narrate"
)

// The moments of an activation at which a one-off may happen, beside taking hold.
const (
	atFailure = "failure"
	atBotch   = "botch"
	atAlways  = "always"
)

// deed is what a one-off does to its subject.
type deed func(t *combat.Table, s *Scope, subject *combat.Combatant)

// oneOff is an effect that happens during an activation.
type oneOff struct {
	at     string
	onUser bool
	when   *expression
	do     deed
}

func (c *compiler) readOneOff(e *effectAt) {
	p, do := c.power, c.readDeed(e)
	during := slices.Contains([]string{"", atFailure, atBotch, atAlways}, e.At)
	switch {
	case do == nil:
	case during && p.Use == Passive:
		c.Fault(e.at, `never happens, since a passive power is not activated; say when with "at", such as turn_start or hit`)
	case during && e.On == "other", e.On == "other" && slices.Contains([]string{"turn_start", "acted"}, e.At):
		c.Fault(e.at+"/on", "can only be other at attack, is_attacked, hit or is_hit")
	case during && p.Use != "":
		p.oneOffs = append(p.oneOffs, oneOff{at: e.At, onUser: e.On == "user" || e.At == atBotch, when: e.when, do: do})
	case during && e.At != "":
		c.Fault(e.at+"/at", "can only be %s in a power, since a condition has no roll", e.At)
	default:
		on, when, subject := combat.Trigger(cmp.Or(e.At, string(combat.IsSet))), e.when, e.On
		e.when = nil
		c.addLasting(e, combat.Effect{On: on, Do: func(t *combat.Table, x combat.Context) bool {
			s := p.scope(x)
			if on == combat.Hits {
				s.Target = x.Other
			}
			who := map[string]*combat.Combatant{"": s.Bearer, "target": s.Target, "user": s.User, "other": s.Other}[subject]
			if on == combat.Hits && subject == "" {
				who = x.Other
			}
			if who != nil && when.holds(s) && (e.End || who.Status != combat.Dead && who.Status != combat.Fled) {
				do(t, s, who)
			}
			return false
		}})
	}
}

// readDeed returns nil for an effect that has a fault, and for a rule that has no one-off.
func (c *compiler) readDeed(e *effectAt) deed {
	if e.Track == "health" {
		e.Track = ""
	}
	if e.SoakDifficulty != 0 && c.game.DamageRoll == "" {
		c.Fault(e.at+"/soak_difficulty", "means nothing in %s, where soak is not rolled", c.system.ID)
	}
	harm := c.system.Harm(e.DamageType)
	switch e.verb {
	case "damage":
		amount := c.amount(e.at+"/damage", e.Damage)
		c.harms = c.harms || e.At == "" && e.On != "user"
		c.raises = c.raises || e.At == string(combat.Hits) && e.On != "user"
		return func(t *combat.Table, s *Scope, subject *combat.Combatant) {
			h := t.HitBy(e.Cause, s.source(subject), subject, harm, e.Mitigate)
			h.Track, h.Difficulty = e.Track, e.SoakDifficulty
			Hurt(t, &h, s.From.Power, amount.number(s), e.Mitigate)
		}
	case "heal":
		amount := c.amount(e.at+"/heal", e.Heal)
		return func(t *combat.Table, s *Scope, subject *combat.Combatant) {
			if n := amount.number(s); n > 0 && (e.Track != "" || subject.Health.Filled() > 0) {
				t.Say("%s is tended by %s", subject, NameFor(t.System, s.User, s.From.Power))
				t.System.Rules.Heal(t, subject, combat.Healing{Label: s.From.Power, Amount: n, Harm: harm, Track: e.Track})
			}
		}
	case "resource":
		if e.Add == nil {
			c.Fault(e.at+"/add", "is required")
		}
		amount := c.amount(e.at+"/add", e.Add)
		return func(t *combat.Table, s *Scope, subject *combat.Combatant) {
			Adjust(t, subject, e.Resource, amount.number(s))
		}
	case "condition":
		return c.readGain(e)
	case "status":
		return func(t *combat.Table, _ *Scope, subject *combat.Combatant) {
			subject.Status = combat.Status(e.Status)
			t.Settle(subject, "")
		}
	case "end":
		if slices.Contains([]string{"", "end", atFailure, atBotch, atAlways}, e.At) || c.power.Use == Passive {
			c.Fault(e.at+"/at", "must say when a power that lasts ends: turn_start, attack, is_attacked, hit, is_hit or acted")
		}
		return func(t *combat.Table, s *Scope, _ *combat.Combatant) { End(t, s.Context) }
	}
	return c.readRule(e)
}

// source is who is credited with a hit.
func (s *Scope) source(subject *combat.Combatant) *combat.Combatant {
	if s.User == subject {
		return nil
	}
	return s.User
}

// Hurt deals so many points of a hit that came from no attack, under the name of what did it.
func Hurt(t *combat.Table, h *combat.Hit, label string, points int, mitigate bool) {
	if points > 0 {
		t.SayHurt(h, NameFor(t.System, h.Source, label))
		h.Add(label, points)
		t.System.Rules.Harm(t, h, mitigate)
	}
}

// NameFor is what the log calls a power or a condition. Only those who see its user's sheet are told a power's name. User may be nil.
func NameFor(s *combat.System, user *combat.Combatant, id string) any {
	if p := Of(s).Find(id); p != nil && user != nil {
		return p.nameFor(user)
	}
	return Of(s).NameOf(id)
}

// Adjust changes a resource within its range, says so, and returns the change.
func Adjust(t *combat.Table, c *combat.Combatant, resource string, amount int) int {
	changed := c.Adjust(resource, amount)
	if changed != 0 {
		t.SayPrivately(c, "%s is now at %d %s", c, c.Resource(resource), resource)
		t.Settle(c, "")
	}
	return changed
}

// End lifts the condition whose effect is being run.
func End(t *combat.Table, x combat.Context) {
	if x.Condition != nil {
		t.LiftWhere(x.Bearer, new(*x.Condition).Is)
	}
}

func (c *compiler) readRule(e *effectAt) deed {
	name, known := c.Name(e.at+"/rule", "rule", e.Rule, slices.Sorted(maps.Keys(c.game.Rules)))
	if !known {
		return nil
	}
	p, rule := c.power, c.game.Rules[name]
	if !slices.Contains(p.rules, rule) {
		p.rules, p.always = append(p.rules, rule), append(p.always, rule.Always...)
	}
	for _, effect := range rule.Effects {
		if e.when != nil && effect.Trait != "" {
			e.when.unchanged = true
		}
		c.addLasting(e, effect)
	}
	return rule.Do
}

// readGain compiles the verb condition. The condition goes with the power, unless it has a duration of its own or the game ends it.
func (c *compiler) readGain(e *effectAt) deed {
	p := c.power
	c.Name(e.at+"/condition", "condition", e.Condition, c.conditions)
	value, lasts := c.amount(e.at+"/value", e.Value), c.readDuration(e.at+"/lasts", e.Lasts)
	selfEnding := slices.Contains(c.system.SelfEnding, e.Condition)
	outlives := p.Use == Passive || p.Use == Rider && p.Lasts == nil || slices.Contains([]string{"end", atFailure, atBotch}, e.At)
	tied := lasts == nil && !selfEnding && !outlives && e.Condition != p.ID
	if tied {
		p.brings = append(p.brings, e.Condition)
	}
	c.hinders = c.hinders || e.Condition == Intangible
	c.harms = c.harms || e.Condition == Burning && e.On != "user"
	return func(t *combat.Table, s *Scope, subject *combat.Combatant) {
		gained := combat.Condition{Name: e.Condition, Value: max(0, value.number(s)), Difficulty: e.SoakDifficulty}
		if !selfEnding || lasts != nil {
			gained.From = new(s.From)
			gained.From.Target, gained.From.With = "", ""
		}
		if known, _ := t.System.ConditionType(e.Condition); subject != s.User || known.PerUser {
			gained.By = s.User.ID
		}
		if held := subject.Condition(e.Condition); held != nil && held.From == nil && !held.Limited() && !selfEnding {
			return // It must not end with the power, since it did not come with it.
		}
		if tied {
			if own := p.conditionFor(t, s); own != nil {
				gained.Rounds, gained.Until, gained.LastTurn, gained.From.With = own.Rounds, own.Until, own.LastTurn, s.Bearer.ID
			} else {
				return
			}
			if subject != s.Bearer {
				gained.Rounds, gained.Until, gained.LastTurn = 0, "", false
			}
		}
		switch {
		case !lasts.limit(&gained, s):
		case e.Condition == Burning:
			Ignite(t, subject, gained)
		default:
			Give(t, subject, gained)
		}
	}
}

// conditionFor is the power's own condition on its bearer. A power that has nothing else lasting only gets it with the first condition that it brings.
func (p *Power) conditionFor(t *combat.Table, s *Scope) *combat.Condition {
	if s.Activation == nil {
		return s.Bearer.ConditionBy(p.ID, s.Condition.By)
	}
	if !p.lastsOnTarget {
		s.Activation.leaveCondition(t, s, s.Bearer)
	}
	return s.Bearer.ConditionBy(p.ID, s.Activation.by(t.System))
}

// Give is Gain and then Gained, within the limit of effects on one combatant.
func Give(t *combat.Table, c *combat.Combatant, condition combat.Condition) {
	if gain(t, c, condition) {
		t.Gained(c, condition)
	}
}

func gain(t *combat.Table, c *combat.Combatant, condition combat.Condition) bool {
	if !c.HasRoomFor(condition) {
		t.WarnAbout(c, "too_many_effects", "%s does not gain %s, since that would pass the limit of %d effects", c, narrate.Words(condition.Name), combat.MaxEffects)
		return false
	}
	c.Gain(condition)
	return true
}

// liftWhatItBrought runs when a power's condition ends.
func liftWhatItBrought(t *combat.Table, x combat.Context) bool {
	power := ScopeOf(x).From.Power
	for _, c := range t.Combatants {
		t.LiftWhere(c, func(held combat.Condition) bool {
			return held.From != nil && held.From.With == x.Bearer.ID && held.From.Power == power && (held.By == "" || held.By == x.Condition.By)
		})
	}
	return false
}
