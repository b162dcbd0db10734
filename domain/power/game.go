package power

import (
	"io/fs"

	"affray/domain/combat"
	"affray/domain/narrate"
)

// Game is what a system tells this package of itself. Only Roll is needed.
type Game struct {
	// Files hold the built-in powers: lists of documents, as powers/*.yaml.
	Files []fs.FS
	// Listed is true where a built-in power must be listed on the sheet, as a table's own always must (ALL-15).
	Listed bool
	// Rules is the Go code that a document may name.
	Rules map[string]*Rule

	// Derived names the derived values that a combatant shows, and Stats the others that effects may change.
	Derived, Stats []string
	// Tags, Deeds and Grants are the system's own names for to, prevent and grant.
	Tags, Deeds, Grants []string
	// Tracks names any tracks beside Health. A Hit has the name in Track.
	Tracks []string
	// SelfEnding names the conditions that the game ends by itself, and that so do not go with a power.
	SelfEnding []string
	// Facts are what an expression may ask of someone, as in target.is.mortal.
	Facts map[string]func(*combat.Combatant) bool
	// Ties are facts that also depend on the user, the power or the command, as in target.is.touched.
	Ties map[string]func(s *Scope, c *combat.Combatant) bool
	// AttackFacts are what it may ask of an attack beside the usual, as in attack.heavy. They are false when there is none.
	AttackFacts map[string]func(*combat.Attack) bool
	// AttackOf, if set, describes the attack that a rider goes on, so that what the rider requires can read it. It may give nil.
	AttackOf func(a *Activation) *combat.Attack
	// TellsSuccesses is true where a hit has the successes of its attack, for damage.successes.
	TellsSuccesses bool
	// HasDifficulty and HasSuccesses say whether an effect can change those of a roll.
	HasDifficulty, HasSuccesses bool
	// DamageRoll names the roll that bonus_damage adds dice to, where damage is rolled.
	DamageRoll string
	// ArmorStat, if set, is the derived value that the verb armor adds to, where armor has several ratings.
	ArmorStat string
	// Fleeing, if set, is the action that a ban on flee catches, in a game that has another way out.
	Fleeing string
	// TiesWin is true where a user who has a success wins a tie.
	TiesWin bool

	// Dots replaces Sheet.Dots in deciding who has a power.
	Dots func(sheet *combat.Sheet, trait string) int
	// SeesThrough is true if x.Other sees through the veil of x.Bearer (ALL-22).
	SeesThrough func(x combat.Context) bool
	// Sunlight is the damage that sunlit deals someone in a turn, given its value, which may be 0. Nil is none to anyone.
	Sunlight func(f *combat.Fight, c *combat.Combatant, value int) int

	// Costs names what a power may cost, if that is not just the system's resources.
	Costs []string
	// CheckCost and Spend replace CheckResource and Combatant.Adjust for each part of a cost.
	CheckCost func(s *combat.Scene, a *Activation, name string, amount int) error
	Spend     func(t *combat.Table, a *Activation, name string, amount int)
	// Limit is how much more of something may be spent this round, if there is a limit. It is only asked in a fight.
	Limit func(s *combat.Scene, c *combat.Combatant, name string) (left int, limited bool)
	// Gradual names the resource that a power may pay over several actions (V20-37).
	Gradual string

	// Check refuses what the system forbids of any power, and Used runs before one is paid for. Both see riders too.
	Check func(s *combat.Scene, a *Activation) error
	Used  func(t *combat.Table, a *Activation)
	// OnlyLogged, if set, is true of a power that activate would accept but not apply, so that it is not listed as usable (ALL-27).
	OnlyLogged func(s *combat.Scene, p *Power) bool
	// Idle, if set, names the system's own parameters of activate that do nothing for a power, so that its form leaves them out.
	Idle func(p *Power) []string
	// CheckRoll refuses a user's roll that cannot be made.
	CheckRoll func(s *combat.Scene, r *Roll) error
	// Roll makes a roll of the user or of a target, and adds it to the sentence under way.
	Roll func(t *combat.Table, r *Roll) Outcome
}

func (g *Game) dots(sheet *combat.Sheet, trait string) int {
	if g.Dots != nil {
		return g.Dots(sheet, trait)
	}
	return sheet.Dots(trait)
}

// IdleParams builds the list that Game.Idle returns.
type IdleParams []string

// AddUnless lists some parameters, unless they count for the power.
func (idle *IdleParams) AddUnless(counts bool, names ...string) {
	if !counts {
		*idle = append(*idle, names...)
	}
}

// Activation is one use of a power.
type Activation struct {
	Power *Power
	User  *combat.Combatant
	// Targets has the user alone, for a power that they use on themselves.
	Targets    []*combat.Combatant
	Points     int
	Form, Text string
	// Params points to the parameters of the command: the system's own for activate, or those of what a rider goes on.
	Params any
}

// Roll is a roll that a power calls for: power, or resist.
type Roll struct {
	*Activation
	Name string
	// Other is the target of the user's roll, if there is just one, or else the user whom a target resists.
	By, Other *combat.Combatant
	Traits    []string
	// Dice are added to the pool, and Difficulty is nil for the system's usual one.
	Dice       int
	Difficulty *int
	// DiceFrom and DifficultyFrom are the opponents whose sheets those tell of, or nil.
	DiceFrom, DifficultyFrom *combat.Combatant
	// Contested is true of a user's roll that a target's will be set against.
	Contested bool
	// Against is the user's outcome, in a target's roll against one.
	Against *Outcome
}

// AddTo adds the roll's own dice to a request, and tags it with the power's Discipline if it is the user's.
func (r *Roll) AddTo(request *combat.Request) {
	if r.DiceFrom != nil {
		request.Pool.AddFrom(r.DiceFrom, r.Power.ID, r.Dice)
	} else {
		request.Pool.Add(r.Power.ID, r.Dice)
	}
	if r.Name == PowerRoll.Name && r.Power.Discipline != "" {
		request.Tag(r.Power.Discipline)
	}
}

// Outcome is what a roll came to.
type Outcome struct {
	// Margin is what counts when nobody resists: the successes, less any that a difficulty takes.
	Successes, Margin         int
	Passed, Critical, Botched bool
	// LeastMargin is set where a difficulty is the lead that the user needs over a target who resists.
	LeastMargin int
	// Record is the system's own, for one that names a roll's outcome only once it has been resisted. It must be comparable.
	Record any
}

// Rule is Go code for what no verb can say. Any part may be nil. It must not
// depend on the id of the power, since a table may copy that under another.
type Rule struct {
	// Doc says what it does, for the manual.
	Doc string
	// Effects are lasting, like those of a verb. Always are in force on whoever has the power, used or not.
	Effects, Always []combat.Effect
	// Permanent makes the power's condition outlast the scene and go back to the roster. It then keeps no numbers, and cannot be deactivated.
	Permanent bool
	// Check refuses a use.
	Check func(s *combat.Scene, a *Activation) error
	// Cost changes what a use costs.
	Cost func(s *combat.Scene, a *Activation, cost combat.Numbers) combat.Numbers
	// Roll changes either roll before it is made.
	Roll func(s *combat.Scene, r *Roll)
	// Unrolled is true of a target on whom the power takes hold with no roll.
	Unrolled func(s *Scope) bool
	// Instead replaces the rolls and the effects. It may call TakeHold.
	Instead func(t *combat.Table, a *Activation)
	// Holds has the last word on whether the power takes hold on a target.
	Holds func(t *combat.Table, s *Scope, holds bool) bool
	// After runs once, when every target is done with. The outcome is that of the user's roll, or nil.
	After func(t *combat.Table, a *Activation, own *Outcome)
	// Do is a one-off, on the subject that the effect's on and at give.
	Do func(t *combat.Table, s *Scope, subject *combat.Combatant)
}

// Scope is all that an expression or a rule may read.
type Scope struct {
	combat.Context
	// Target may be nil.
	User, Target *combat.Combatant
	// From has the numbers of the activation.
	From combat.Activated
	// Activation is nil but while the power is being used.
	Activation *Activation
}

// ScopeOf is the scope of a lasting effect. A condition that was set by hand counts its value, or 1, for each number.
func ScopeOf(x combat.Context) *Scope {
	s := &Scope{Context: x}
	s.fill()
	return s
}

// fill works out the rest from the Context. It is apart so that its callers are small enough to inline, and allocate nothing.
func (s *Scope) fill() {
	x := &s.Context
	s.User, s.Target, s.From.Power = x.Bearer, x.Bearer, x.Source()
	c, f := x.Condition, x.Bearer.Fight()
	if c == nil {
		return
	}
	if by := f.Get(c.By); by != nil && c.By != x.Bearer.ID {
		s.User = by
	}
	if c.From == nil {
		n := max(c.Value, 1)
		s.From.Successes, s.From.Margin, s.From.Points = n, n, n
	} else if s.From = *c.From; c.From.Target != "" {
		s.Target = f.Get(c.From.Target)
	}
}

// CheckResource refuses a cost that is more than the user has.
func CheckResource(c *combat.Combatant, name string, amount int) error {
	if c.Resource(name) < amount {
		return narrate.Refuse("no_"+name, "%s does not have %d %s to spend", c, amount, name)
	}
	return nil
}
