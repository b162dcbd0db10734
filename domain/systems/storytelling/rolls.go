package storytelling

import (
	"cmp"

	"affray/domain/combat"
	"affray/domain/dice"
	"affray/domain/narrate"
)

// Willpower is the resource that everyone has.
const Willpower = "willpower"

// What a point of Willpower buys.
const (
	WillpowerDice       = 3
	WillpowerResistance = 2
)

// TraitRoll starts a roll of some traits, less what lack of training and wounds cost (NWOD-4, NWOD-37).
func TraitRoll(s *combat.Scene, name string, c *combat.Combatant, in combat.Situation, traits ...string) combat.Request {
	return statedRoll(s, name, c, in, OwnTraits(c, traits))
}

// statedRoll is TraitRoll for traits that the caller named, which are rolled as they stand.
func statedRoll(s *combat.Scene, name string, c *combat.Combatant, in combat.Situation, traits []string) combat.Request {
	r := s.NewRoll(name, c)
	r.Situation = in
	addUntrained(s, &r, r.AddTraits(traits...))
	AddWounds(&r)
	return r
}

func addUntrained(s *combat.Scene, r *combat.Request, unskilled string) {
	switch {
	case unskilled == "":
	case s.System.Trait(unskilled).Category == combat.Mental:
		r.Pool.Add("unskilled", -3)
	default:
		r.Pool.Add("unskilled", -1)
	}
}

// AddWounds adds the roller's wound penalty, and with it the effects on all the rolls that it lowers.
func AddWounds(r *combat.Request) {
	r.Pool.Add("wounds", WoundPenalty(r.By))
	r.Tag(combat.Actions)
}

// Effort is what a roller may put into any action's roll.
type Effort struct {
	Specialty bool `json:"specialty" doc:"A specialty applies: +1 die."`
	Willpower bool `json:"willpower" common:"true" doc:"Spend a point of Willpower for +3 dice."`
	Quality
}

// WillpowerCost is the points that the effort costs.
func (e *Effort) WillpowerCost() int {
	if e.Willpower {
		return 1
	}
	return 0
}

// Check refuses Willpower that the actor cannot spend (NWOD-5).
func (e *Effort) Check(s *combat.Scene) error {
	if !e.Willpower {
		return e.check()
	}
	return cmp.Or(s.Forbids(s.Actor, combat.Situation{}, spendingWillpower, boosting), CheckWillpower(s.Fight, s.Actor, 1), e.check())
}

// CheckWillpower refuses points that someone does not have, or may not spend in this round (NWOD-5).
func CheckWillpower(f *combat.Fight, c *combat.Combatant, points int) error {
	switch {
	case c.Resource(Willpower) == 0:
		return narrate.Refuse("no_willpower", "%s has no Willpower left", c)
	case c.Resource(Willpower) < points:
		return narrate.Refuse("no_willpower", "%s needs %d Willpower for that", c, points)
	case hadRoundsWillpower(f, c):
		return narrate.Refuse("willpower_spent", "%s has already spent Willpower this round", c)
	}
	return nil
}

func hadRoundsWillpower(f *combat.Fight, c *combat.Combatant) bool {
	return f.Stage == combat.Fighting && settings(f).WillpowerByRound && state(f, c).SpentWillpower
}

// Spend pays for the effort, once for the whole action.
func (e *Effort) Spend(t *combat.Table) {
	if e.Willpower {
		SpendWillpower(t, t.Actor, "")
	}
}

// AddTo adds the effort's dice.
func (e *Effort) AddTo(pool *combat.Pool) {
	pool.AddIf(e.Specialty, "specialty", 1)
	pool.AddIf(e.Willpower, Willpower, WillpowerDice)
}

// Roll makes the actor's main roll with the effort added. Spend pays for it.
func (e *Effort) Roll(t *combat.Table, r combat.Request) dice.Tally {
	r.Main = true
	e.AddTo(&r.Pool)
	return Throw(t, r, e.On(Plain(t.Fight)))
}

// CanSpendWillpower is true of one who may spend Willpower on a roll or on Defense now.
func CanSpendWillpower(f *combat.Fight, c *combat.Combatant) bool {
	return c.Resource(Willpower) > 0 && !hadRoundsWillpower(f, c) && !c.Cannot(spendingWillpower) && !c.Cannot(boosting)
}

// SpendWillpower spends a point of Willpower on a roll or on Defense. The purpose ends the sentence that tells of it.
func SpendWillpower(t *combat.Table, c *combat.Combatant, purpose string) {
	c.Adjust(Willpower, -1)
	state(t.Fight, c).SpentWillpower = true
	t.SayPrivately(c, "%s spends a point of Willpower%s", c, purpose)
}

// Roll makes a plain roll that is not what the action is about.
func Roll(t *combat.Table, r combat.Request) dice.Tally {
	return Throw(t, r, Plain(t.Fight))
}

// Passes makes a plain roll, and tells only whether it had a success.
func Passes(t *combat.Table, r combat.Request) bool {
	Rolling(&r)
	return passes(t, r)
}

// Rolling ends what lasts until the roller's next roll, now that it is in the pool. Throw does so
// itself, but nothing may change inside a Fold, so a rule that folds a roll calls this first.
func Rolling(r *combat.Request) {
	// It lowers neither of these, so they do not use it up.
	if r.Name != consciousness && r.Name != combat.DamageRoll.Name {
		r.By.Lose(Winded)
	}
}

func passes(t *combat.Table, r combat.Request) bool {
	return combat.Fold(t, func() bool { return Roll(t, r).Successes > 0 })
}

// Throw rolls a request, and adds the result to the sentence under way.
func Throw(t *combat.Table, r combat.Request, d Dice) dice.Tally {
	r.Dice = d
	Rolling(&r)
	tally := t.Roll(r)
	if shown := t.Shown(); shown != nil {
		t.SayRoll("", shown)
		bounded := d.Again == 0 || shown.Pool <= 0 && !d.ChanceAgain
		if bounded && tally.Successes > max(shown.Pool, 1) {
			t.Warn("unlikely_count", "The %s roll of %s has more successes than its dice can show", narrate.Words(r.Name), r.By)
		}
	}
	return tally
}

// Modify adds the stated modifiers to a roll. A hopeless one stays a chance die whatever they add (NWOD-23).
func Modify(_ *combat.Scene, r *combat.Request, stated []combat.Modifier) {
	r.Apply(stated)
	if d, ok := r.Dice.(Dice); ok && d.Hopeless && r.Pool.Total() > 0 {
		r.Pool.Set("extreme range", 0)
	}
}
