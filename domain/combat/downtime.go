package combat

import (
	"cmp"
	"slices"

	"affray/domain/narrate"
)

// MinutesPerDay is the length of a night's rest, as time passes.
const MinutesPerDay = 24 * 60

// mostMinutes is ten years.
const mostMinutes = 3650 * MinutesPerDay

type timeParams struct {
	Minutes int `json:"minutes" validate:"min=1,max=5256000" doc:"Minutes, hours and days add up, to ten years at most."`
	Hours   int `json:"hours" validate:"min=1,max=87600"`
	Days    int `json:"days" validate:"min=1,max=3650"`
}

func (p *timeParams) total() int { return p.Minutes + 60*p.Hours + MinutesPerDay*p.Days }

var passTime = Action[timeParams]{
	Name: "pass_time", Label: "Pass time", Storyteller: true, NoActor: true, When: AnyStage, Asks: []string{"minutes"},
	Doc: "Let time go by for everyone: bleeding, healing and whatever wears off.", Example: `{"minutes": 15}`,
	Check: func(_ *Scene, p *timeParams) error {
		switch {
		case p.total() == 0:
			return narrate.Invalid("/minutes", "is required, unless hours or days are given")
		case p.total() > mostMinutes:
			return narrate.Invalid("/days", "come to more than ten years, with the hours and minutes")
		}
		return nil
	},
	Resolve: func(t *Table, p *timeParams) {
		switch total := p.total(); {
		case total == p.Days*MinutesPerDay:
			t.Say("%s by", narrate.Count(p.Days, "day goes", "days go"))
		case p.Minutes == 0:
			t.Say("%s by", narrate.Count(total/60, "hour goes", "hours go"))
		default:
			t.Say("%s by", narrate.Count(total, "minute goes", "minutes go"))
		}
		t.passTime(t.Combatants, p.total())
	},
}

func (t *Table) passTime(who []*Combatant, minutes int) {
	for _, c := range who {
		t.LiftWhere(c, func(condition Condition) bool { return condition.Until != "" })
	}
	t.ageScene(who, minutes)
	if pass := t.System.Rules.PassTime; pass != nil {
		pass(t, who, minutes)
	}
}

type restParams struct {
	Targets []string `json:"targets" of:"combatant" validate:"min=1,max=200" doc:"Combatants or sides; everyone, if left out. No time passes for the others."`
	Nights  int      `json:"nights" validate:"min=1,max=366" default:"1" doc:"1, if left out."`
}

func (p *restParams) sleepers(f *Fight) []*Combatant {
	return slices.DeleteFunc(slices.Clone(f.Combatants), func(c *Combatant) bool {
		return c.Status == Dead || p.Targets != nil && !slices.Contains(p.Targets, c.ID)
	})
}

// mostNights bounds the nights of all who rest in one command, since each may be a roll in its event.
const mostNights = 2000

var rest = Action[restParams]{
	Name: "rest", Label: "Rest", Storyteller: true, NoActor: true, When: []Stage{Setup, Ended}, Example: `{"nights": 3}`,
	Doc: "Let whole nights pass outside a fight: time heals, Willpower comes back, and vampires pay to wake.",
	Check: func(s *Scene, p *restParams) error {
		if nights := p.Nights * len(p.sleepers(s.Fight)); nights > mostNights {
			return narrate.Invalid("/nights", "come to %d for all who rest, and one command takes at most %d; send it in parts", nights, mostNights)
		}
		return nil
	},
	Resolve: func(t *Table, p *restParams) {
		who, nights := p.sleepers(t.Fight), cmp.Or(p.Nights, 1)
		t.Say("%s by", narrate.Count(nights, "night goes", "nights go"))
		had := make([][maxResources]int, len(who))
		for i, c := range who {
			had[i] = c.resources
		}
		for range nights {
			t.passTime(who, MinutesPerDay)
			for _, c := range who {
				if c.Status != Dead {
					t.System.Rules.Night(t, c)
					t.Settle(c, "")
				}
			}
		}
		for i, c := range who {
			t.sayRested(c, had[i])
		}
	},
}

// sayRested gives what all the nights together did to someone's resources.
func (t *Table) sayRested(c *Combatant, had [maxResources]int) {
	if had != c.resources {
		t.SayPrivately(c, "%s has rested", c)
	}
	for i, resource := range t.System.Resources {
		if had[i] != c.resources[i] {
			t.Detail(c, "%s from %d to %d", narrate.Words(resource.Name), had[i], c.resources[i])
		}
	}
}
