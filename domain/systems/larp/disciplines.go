package larp

import (
	"slices"
	"strings"

	"affray/domain/combat"
	"affray/domain/narrate"
	"affray/domain/power"
)

// activePowers gives the Discipline of each power that the rules work out themselves.
var activePowers = map[string]string{potenceAttack: potence, fortitudeDefense: fortitude}

// maxPowers keeps lasting powers, which are conditions, well inside a sheet's limit of those.
const maxPowers = 10

type disciplineParams struct {
	Name       string          `json:"name" of:"power" validate:"required" doc:"potence_attack, fortitude_defense, or any power that the Storyteller rules on."`
	Target     string          `json:"target" of:"combatant" doc:"Whom it is used on."`
	Traits     []string        `json:"traits" of:"trait" validate:"max=5" doc:"The pool of its test, if it has one."`
	Difficulty *int            `json:"difficulty" validate:"min=0,max=20" common:"true" doc:"The successes that its test needs."`
	Against    *combat.Against `json:"against" doc:"Someone who resists its test."`
	CostsBlood bool            `json:"costs_blood" doc:"A hunger test follows."`
	EyeContact bool            `json:"eye_contact" doc:"It needs eye contact, which nobody in the combat gives."`
	Ritual     bool            `json:"ritual" doc:"It comes from a prepared ritual item, and needs no hunger test."`
	Lasting    bool            `json:"lasting" doc:"It lasts until the combat ends, and is used once. Any modifiers given now last with it."`
}

// subject is the one whom the power is used on or resisted by, or nil.
func (p *disciplineParams) subject(s *combat.Scene) *combat.Combatant {
	if p.Target == "" && p.Against != nil {
		return s.Get(p.Against.Combatant)
	}
	return s.Get(p.Target)
}

// deeds are the names under which a ban on powers catches this use of one.
func (p *disciplineParams) deeds() []string {
	needs, builtIn := activePowers[p.Name]
	deeds := []string{power.UsingActionPowers, needs}
	if (p.CostsBlood || builtIn) && !p.Ritual {
		deeds = append(deeds, spendsBlood...)
	}
	return deeds
}

// discipline uses one of activePowers (LARP-21), or any other power, whose effect the Storyteller rules on (LARP-18).
var discipline = combat.Action[disciplineParams]{
	Name: "discipline", Label: "Use a Discipline", Example: `{"name": "dread_gaze", "target": "thug", "traits": ["social", "presence"]}`,
	Doc:   "Use an active power, with a test if traits are given, and a hunger test if it costs blood.",
	Check: checkDiscipline, Resolve: resolveDiscipline,
	Suggest: func(s *combat.Scene) map[string][]any {
		names := []any{potenceAttack, fortitudeDefense}
		for _, trait := range s.System.Traits {
			// A bare "potence" beside potence_attack would look like the same thing, and do nothing.
			if trait.Type == combat.Discipline && s.Actor.Trait(trait.Name) > 0 && trait.Name != potence && trait.Name != fortitude {
				names = append(names, trait.Name)
			}
		}
		return map[string][]any{"name": names}
	},
}

func checkDiscipline(s *combat.Scene, p *disciplineParams) error {
	c, subject := s.Actor, p.subject(s)
	needs, builtIn := activePowers[p.Name]
	_, reserved := s.System.ConditionType(p.Name)
	used := strings.Fields(stateOf(c).Powers)
	switch {
	case power.Of(s.System).Find(p.Name) != nil && slices.Contains(c.Powers, p.Name):
		return narrate.Invalid("/name", "%s is one of the table's own powers; use it with activate, or as a rider", narrate.Words(p.Name))
	case reserved && !builtIn && !s.System.IsRecent(p.Name):
		return narrate.Invalid("/name", "%s is a condition, not a power", narrate.Words(p.Name))
	case len(p.Traits) == 0 && (p.Against != nil || p.Difficulty != nil):
		return narrate.Invalid("/traits", "is required with against or difficulty, to make the pool of the test")
	case p.EyeContact && subject != nil && subject.Status != combat.Fled:
		return narrate.Refuse("no_eye_contact", "Nobody in a combat holds a gaze, so %s cannot use that power on %s", c, subject)
	case builtIn && c.Trait(needs) == 0:
		return narrate.Refuse("no_discipline", "%s has no dots in %s", c, narrate.Words(needs))
	case slices.Contains(used, p.Name), builtIn && c.Has(p.Name):
		return narrate.Refuse("already_used", "%s has already used %s in this combat", c, narrate.Words(p.Name))
	case p.Lasting && !builtIn && len(used) >= maxPowers:
		return narrate.Refuse("too_many_powers", "%s already has %d lasting powers, which is the limit", c, maxPowers)
	case p.Against != nil:
		if _, err := s.Target(p.Against.Combatant); err != nil {
			return err
		}
	}
	if err := s.Forbids(c, combat.Situation{}, p.deeds()...); err != nil {
		return err
	}
	// Unlike an attack's, the subject may be the user, dead or gone, so only bans are checked.
	if subject != nil && subject != c {
		if err := s.Forbids(subject, combat.Situation{Other: c}, combat.BeingTargeted); err != nil {
			return err
		}
	}
	if p.Lasting {
		return checkLastingModifiers(s)
	}
	return nil
}

func resolveDiscipline(t *combat.Table, p *disciplineParams) {
	c := t.Actor
	_, builtIn := activePowers[p.Name]
	name := narrate.Private{Of: c.ID, Words: narrate.Words(p.Name).String(), Else: "a power"}
	if subject := p.subject(&t.Scene); subject == nil || subject == c {
		t.Say("%s uses %s", c, name)
	} else {
		t.Say("%s uses %s on %s", c, name, subject)
		if subject.Side != c.Side || p.Against != nil {
			thisRound(c).Aggressive = true
		}
	}
	tested := len(p.Traits) > 0
	works := !tested || runTest(t, &combat.TestParams{Traits: p.Traits, Difficulty: p.Difficulty, Against: p.Against})
	hungerIsMain := !tested
	if works && (p.Lasting || builtIn) {
		if !slices.ContainsFunc(c.Conditions, func(held combat.Condition) bool { return isMark(t.System, held, p.Name) }) {
			c.Gain(markOf(t.System, p.Name))
		}
		stateOf(c).Powers = strings.TrimSpace(stateOf(c).Powers + " " + p.Name)
		t.Detail(c, "it lasts the combat")
	}
	if works && p.Lasting && keepModifiers(t, p.Name) {
		hungerIsMain = false // The modifiers are the power's effect, and must not help the hunger test.
	}
	if (p.CostsBlood || builtIn) && !p.Ritual {
		hungerTest(t, c, hungerIsMain)
	}
}
