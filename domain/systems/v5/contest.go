package v5

import (
	"fmt"

	"affray/domain/combat"
	"affray/domain/narrate"
)

// tie says what equal successes come to.
type tie uint8

const (
	// tieLoses is for what needs more successes, such as a hold.
	tieLoses tie = iota
	// tieWins is the common case: the opponent's successes are the Difficulty (V5-1).
	tieWins
	// tieHitsBoth is for two who both fight (V5-15).
	tieHitsBoth
)

// successCost is what comes off the actor's successes, and what for.
type successCost struct {
	successes int
	reason    string
}

// contest is the actor's roll against an opponent's, or against its own Difficulty.
type contest struct {
	actor roll
	// opponent has nobody to roll it when the actor meets a flat Difficulty.
	opponent roll
	tie      tie
	cost     successCost
	// toBeat and opponentToBeat are what blocks make each side beat.
	toBeat, opponentToBeat int
	// toHit and opponentToHit are the fewest successes with which each side's attack can land.
	toHit, opponentToHit int
	// allOut is an all-out attack: all of the opponent's successes land (V5-17).
	allOut bool
	// opposed words the opponent's roll, for those who may know the numbers.
	opposed string
}

// result is how a contest came out. Each margin is 0 unless its side won.
type result struct {
	margin, opponentMargin   int
	won, lost, blocked       bool
	critical, opponentCrit   bool
	rerolled, opponentReroll bool
}

// resolve rolls the contest, adds it to the sentence under way and charges for re-rolls.
func (c *contest) resolve(t *combat.Table) result {
	c.actor.contested, c.opponent.contested = c.opponent.By != nil, true
	var opposition combat.Memo[score]
	r := combat.Fold(t, func() result { return c.roll(t, &opposition) })
	payForReroll(t, c.actor.By, r.rerolled)
	payForReroll(t, c.opponent.By, r.opponentReroll)
	return r
}

// attempt is resolve for an action whose failure has no sentence of its own.
func (c *contest) attempt(t *combat.Table) result {
	r := c.resolve(t)
	if !r.won && !r.blocked && c.opponent.By == nil {
		t.Detail(c.actor.By, "which is not enough")
	}
	return r
}

func (c *contest) roll(t *combat.Table, opposition *combat.Memo[score]) result {
	own := c.actor.throw(t)
	net := max(0, own.successes-c.cost.successes)
	if net <= c.toBeat {
		own.grade(false, net-c.toBeat)
		c.sayOwn(t, own)
		t.Add("blocked")
		return result{blocked: true, rerolled: own.rerolled}
	}
	if c.opponent.By == nil {
		margin := net - c.actor.needed()
		if net < c.toHit {
			margin = min(margin, net-c.toHit)
		}
		own.grade(margin >= 0, margin)
		c.sayOwn(t, own)
		return result{won: margin >= 0, margin: max(margin, 0), critical: margin >= 0 && own.paired, rerolled: own.rerolled}
	}

	other := opposition.Fold(t, func() score { return c.opponent.throw(t) })
	margin := net - other.successes
	r := result{
		won: margin > 0, lost: margin < 0, margin: max(margin, 0), opponentMargin: max(-margin, 0),
		rerolled: own.rerolled, opponentReroll: other.rerolled,
	}
	// A roll of no successes never wins, even on a tie (V5-15).
	if margin == 0 && net > 0 {
		r.won = c.tie != tieLoses
		if c.tie == tieHitsBoth {
			r.lost, r.margin, r.opponentMargin = true, 1, 1
		}
	}
	tooFew := r.won && net < c.toHit
	if tooFew {
		r.won, r.margin = false, 0
	}
	r.critical, r.opponentCrit = r.won && own.paired, r.lost && other.paired
	own.grade(r.won, margin)
	other.grade(r.lost || !r.won && other.successes > 0 && c.tie == tieLoses, -margin)
	c.sayOwn(t, own)
	t.SayRoll(c.opposed, other.shown)
	switch {
	case tooFew:
		t.Add("too few to touch %s", c.opponent.By)
	case r.won && r.lost:
		t.Add("a tie")
	default:
		sayWinner(t, c.actor.By, c.opponent.By, r.won, margin)
	}
	if c.allOut {
		r.lost, r.opponentMargin = other.successes > 0, other.successes
	}
	if other.successes <= c.opponentToBeat || other.successes < c.opponentToHit {
		r.lost, r.opponentMargin = false, 0
	}
	return r
}

// sayWinner adds who won a contest, and by how much. The margin would give away an NPC's successes, so it is told as their sheet is.
func sayWinner(t *combat.Table, actor, opponent *combat.Combatant, won bool, margin int) {
	if !t.Explains() {
		return
	}
	secret := opponent
	if opponent.Player {
		secret = actor
	}
	by := narrate.Private{Of: secret.ID, Words: fmt.Sprintf(" by %d", max(margin, -margin))}
	switch {
	case won && margin == 0:
		by.Words = " on a tie"
		fallthrough
	case won:
		t.Add("%s wins%s", actor, by)
	case margin < 0:
		t.Add("%s wins%s", opponent, by)
	default:
		t.Add("neither wins")
	}
}

func (c *contest) sayOwn(t *combat.Table, own score) {
	t.SayRoll("", own.shown)
	if c.cost.successes > 0 && t.Explains() {
		t.Detail(c.actor.By, "less %d for %s", c.cost.successes, c.cost.reason)
	}
}

// newContest starts a contest that is at Difficulty 1 until it is given an opponent.
func newContest(actor roll, toBeat int) contest {
	actor.difficulty = 1
	return contest{actor: actor, toBeat: toBeat, opponentToBeat: unblocked, tie: tieWins, opposed: "against"}
}

type testParams struct {
	combat.TestParams
	Effort
}

// test rolls any traits, against a Difficulty or someone else's roll (ALL-8).
var test = combat.Test(`{"traits": ["wits", "awareness"], "difficulty": 3}`,
	func(s *combat.Scene, p *testParams) error { return p.check(s) },
	func(t *combat.Table, p *testParams) {
		var opponent *combat.Combatant
		if p.Against != nil {
			opponent = t.Get(p.Against.Combatant)
		}
		own, toBeat := traitRoll(&t.Scene, combat.TestRoll.Name, t.Actor, opponent, p.Traits, p.usesLimb(false)), unblocked
		if !p.Reflexive {
			own.asAction()
			toBeat = beginAction(t, t.Actor, false)
		}
		if p.Surge {
			own.addSurge(&t.Scene, &p.Effort)
			surgeBlood(t, t.Actor)
		}
		c := newContest(own, toBeat)
		if p.Against == nil {
			c.actor.difficulty = orDefault(p.Difficulty, 1)
			t.Say("%s makes a test", t.Actor)
		} else {
			c.opponent = traitRoll(&t.Scene, combat.ResistRoll.Name, opponent, t.Actor, p.Against.Traits, p.usesLimb(false))
			t.Say("%s makes a test against %s", t.Actor, c.opponent.By)
		}
		t.Passed(c.attempt(t).won)
	},
)
