package combat

// Rules are the places where the core calls on a system. Those marked optional may be nil.
type Rules struct {
	// MaxHealth, Penalty, Derived and Show may read only the fight's options
	// and status and the one combatant, since an event carries a combatant
	// only when one of those changed.
	// MaxHealth is before any effect on the derived value health.
	MaxHealth func(f *Fight, c *Combatant) int
	// Penalty is the wound penalty: 0 or less.
	Penalty func(f *Fight, c *Combatant) int
	Derived func(f *Fight, c *Combatant) Numbers
	// Show (optional) adds top-level fields to a combatant: always the same ones, in the same order.
	Show func(f *Fight, c *Combatant) []Shown
	// Notes (optional) are reminders that stand on the encounter.
	Notes func(f *Fight) []Notice
	// MasterOf (optional) is the one whose power conjured a combatant, or nil. The master's player plays both.
	MasterOf func(c *Combatant) *Combatant

	// Admit (optional) checks a new or patched sheet further, and moves what
	// changes in play out of c.Extra into the combatant's State.
	Admit func(f *Fight, c *Combatant, fault func(pointer, format string, args ...any))
	// Settle brings status and conditions in line with the track and with each
	// other, with no dice. It runs after a sheet is read, and after a
	// condition is set, cleared or runs out (gone names it then). It must
	// cope with any mix that a Storyteller can set by hand.
	Settle func(t *Table, c *Combatant, gone string)

	// Start rolls surprise and, unless t.Turn.Fixed, sets the order. Both lists
	// are filled if the caller gave either. Round 1 opens after it.
	Start func(t *Table, ambushed, ambushers []*Combatant)
	// Arrive seats late arrivals. They are already last in the order and act from the
	// next round. One whose HasInitiative is set was given it and rolls none.
	Arrive func(t *Table, newcomers []*Combatant, ambushed bool)
	// OpenRound hands out the round's actions; t.Turn.Round is already the new one.
	OpenRound func(t *Table)
	// CloseRound (optional) runs before conditions count down.
	CloseRound func(t *Table)
	// Close (optional) runs when the encounter ends.
	Close func(t *Table)
	// PassTime (optional) is what minutes do to these combatants.
	PassTime func(t *Table, who []*Combatant, minutes int)
	// Night is what a night's rest does to someone who is not dead, once its 24 hours have passed (ALL-36).
	Night func(t *Table, c *Combatant)

	// Allow (optional) may refuse any action, the common ones too. Force does not skip it.
	Allow func(s *Scene, u Use) error
	// Afford (optional) replaces the check that an action is left. It is asked of each
	// action with an actor in an active fight. Force skips it.
	Afford func(s *Scene, u Use) error
	// Pay (optional) replaces spending an action, just before those same actions resolve.
	Pay func(t *Table, u Use)
	// After (optional) runs when any action has resolved.
	After func(t *Table, u Use)
	// Modify (optional) replaces adding the stated modifiers to a roll, and has the last word on its pool.
	Modify func(s *Scene, r *Request, stated []Modifier)

	// Harm marks a hit with all that follows from it, after soak, armor and halving if mitigate is set.
	Harm func(t *Table, h *Hit, mitigate bool)
	// RollDamage throws the pool of an apply_damage with the system's plain dice, and returns its successes (ALL-31).
	RollDamage func(t *Table, r Request) int
	// HarmOf (optional) is the type of damage that a cause does to someone (ALL-24).
	HarmOf func(f *Fight, c *Combatant, cause string) Harm
	// Heal clears boxes, with all that follows from that.
	Heal func(t *Table, c *Combatant, healing Healing)

	// Tactic plays s.Actor, whose turn it is, for auto and in simulations. It gives moves to plan.Try,
	// the best first, and returns true as soon as one is made. If it returns false, the turn ends.
	Tactic func(s *Scene, plan Plan) (moved bool)
}

// Healing is up to Amount boxes of one type, or of the lightest first if Harm is AnyHarm.
type Healing struct {
	// Label names its step, and Track a track other than Health.
	Label, Track string
	Amount       int
	Harm         Harm
}
