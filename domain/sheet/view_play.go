package sheet

import (
	"reflect"
	"slices"

	"affray/domain/combat"
	"affray/domain/input"
)

// ConditionView is a condition on the wire.
type ConditionView struct {
	Name       string            `json:"name"`
	RoundsLeft *int              `json:"rounds_left"`
	Until      string            `json:"until,omitzero" enum:"turn_start turn_end" doc:"It ends as its bearer's next turn starts, or ends."`
	By         *string           `json:"by,omitzero" doc:"The other party, as in a grapple."`
	Value      int               `json:"value,omitzero"`
	Modifiers  []combat.Modifier `json:"modifiers,omitzero"`
	Form       string            `json:"form,omitzero" doc:"Which of its forms a power has taken."`
	Effects    []any             `json:"effects,omitzero" doc:"Those that the Storyteller gave it."`
}

// inPlay is a combatant with what the rules work out about them: all that their changing fields are made from.
type inPlay struct {
	*combat.Combatant
	penalty int
	// resources and most have only the resources that the combatant has.
	resources, most combat.Numbers
	derived         combat.Numbers
	own             []combat.Shown
}

func newInPlay(f *combat.Fight, c *combat.Combatant) *inPlay {
	rules := &f.System.Rules
	p := &inPlay{Combatant: c, penalty: rules.Penalty(f, c), derived: rules.Derived(f, c)}
	for _, resource := range f.System.Resources {
		if resource.HeldBy(c) {
			p.resources, p.most = p.resources.With(resource.Name, c.Resource(resource.Name)), p.most.With(resource.Name, c.ResourceMax(resource.Name))
		}
	}
	if rules.Show != nil {
		p.own = rules.Show(f, c)
	}
	return p
}

// playFields are the fields that play changes in every system. Most commands change few
// of them, so each says how to tell that it has not, which is far quicker than making it.
var playFields = []struct {
	name  string
	same  func(a, b *inPlay) bool
	value func(p *inPlay) any
}{
	{"hidden", func(a, b *inPlay) bool { return a.Hidden == b.Hidden }, func(p *inPlay) any { return p.Hidden }},
	{"weapons", sameWeapons, func(p *inPlay) any { return viewWeapons(p.Weapons) }},
	{
		"health", func(a, b *inPlay) bool {
			return a.Health == b.Health && a.penalty == b.penalty && a.Status.Wounded() == b.Status.Wounded()
		},
		func(p *inPlay) any { return p.Fight().System.ViewTrack(p.Health, p.penalty, p.Status.Wounded()) },
	},
	{"resources", func(a, b *inPlay) bool { return slices.Equal(a.resources, b.resources) }, func(p *inPlay) any { return p.resources }},
	{"resource_max", func(a, b *inPlay) bool { return slices.Equal(a.most, b.most) }, func(p *inPlay) any { return p.most }},
	{
		"conditions", func(a, b *inPlay) bool { return slices.EqualFunc(a.Conditions, b.Conditions, combat.Condition.Equal) },
		func(p *inPlay) any { return viewConditions(p.Fight().System, p.Conditions) },
	},
	{"status", func(a, b *inPlay) bool { return a.Status == b.Status }, func(p *inPlay) any { return p.Status }},
	{
		"initiative", func(a, b *inPlay) bool {
			return a.HasInitiative == b.HasInitiative && (!a.HasInitiative || a.Initiative == b.Initiative)
		},
		func(p *inPlay) any {
			if !p.HasInitiative {
				return nil
			}
			return p.Initiative
		},
	},
	{"actions_left", func(a, b *inPlay) bool { return a.ActionsLeft == b.ActionsLeft }, func(p *inPlay) any { return p.ActionsLeft }},
	{"derived", func(a, b *inPlay) bool { return slices.Equal(a.derived, b.derived) }, func(p *inPlay) any { return p.derived }},
}

// appendFields adds the fields that differ from before, or all of them if that is nil.
func (p *inPlay) appendFields(fields Fields, before *inPlay) Fields {
	for _, field := range playFields {
		if before == nil || !field.same(before, p) {
			fields = append(fields, Field{field.name, input.Encode(field.value(p))})
		}
	}
	if before == nil {
		return append(fields, Encode(p.own)...)
	}
	return append(fields, Differences(before.own, p.own)...)
}

// sameWeapons looks into the gear, since an edit of a sheet makes it all anew.
func sameWeapons(a, b *inPlay) bool {
	return slices.EqualFunc(a.Weapons, b.Weapons, func(a, b combat.Weapon) bool {
		return a.Handling == b.Handling && (a.Gear == b.Gear || reflect.DeepEqual(a.Gear, b.Gear))
	})
}

func viewConditions(s *combat.System, conditions []combat.Condition) []ConditionView {
	views := make([]ConditionView, len(conditions))
	for i, condition := range conditions {
		views[i] = ConditionView{Name: condition.Name, Until: condition.Until, By: OrNull(condition.By), Value: condition.Value}
		if condition.Rounds > 0 {
			views[i].RoundsLeft = new(condition.Rounds)
		}
		if _, known := s.ConditionType(condition.Name); !known || condition.Label || len(condition.Modifiers) > 0 {
			views[i].Modifiers = append([]combat.Modifier{}, condition.Modifiers...)
		}
		if condition.Ruling != nil {
			views[i].Effects, _ = input.Tree(condition.Ruling.Documents).([]any)
		}
		if condition.From != nil {
			views[i].Form = condition.From.Form
		}
	}
	return views
}
