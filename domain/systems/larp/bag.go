package larp

import (
	"cmp"
	"errors"
	"fmt"

	"affray/domain/combat"
	"affray/domain/dice"
	"affray/domain/narrate"
)

// Bag is the tokens that tests are drawn from.
type Bag struct {
	Success int `json:"success" validate:"min=0,max=1000" doc:"How many success tokens."`
	Failure int `json:"failure" validate:"min=0,max=1000" doc:"How many failure tokens."`
}

// defaultBag is ours: what the game's own bag holds is not known to us.
var defaultBag = Bag{Success: 5, Failure: 5}

func (b Bag) size() int { return b.Success + b.Failure }

// BagOptions say how tokens are drawn. They are also the game's dice.Mechanic
// (LARP-1), for which a hand's difficulty is the successes needed.
type BagOptions struct {
	Bag         Bag  `json:"bag" doc:"What the bag holds. The default is Affray's own, not the game's."`
	BagReplaces bool `json:"bag_replaces" doc:"Whether a token goes back before the next is drawn."`
}

// Validate refuses a bag that nothing can be drawn from.
func (o BagOptions) Validate() error {
	if o.Bag.size() == 0 {
		return errors.New("the bag must hold at least one token")
	}
	return nil
}

// Throw implements dice.Mechanic. A bag that runs out is filled again, so every point of a pool gets its token.
func (o BagOptions) Throw(h dice.Hand, from dice.Source) dice.Tally {
	successes := 0
	for drawn := range h.Pool {
		if left := o.after(drawn, successes); from.Token(left.Success, left.size()) {
			successes++
		}
	}
	return tally(h, successes)
}

// after is what is in the bag once so many tokens have been drawn.
func (o BagOptions) after(drawn, successes int) Bag {
	if o.BagReplaces {
		return o.Bag
	}
	refills, out := drawn/o.Bag.size(), drawn%o.Bag.size()
	left := o.Bag.size() - out
	// Bounded, since a count from a real bag need not fit the one in the options.
	good := max(0, min(left, o.Bag.Success*(refills+1)-successes))
	return Bag{Success: good, Failure: left - good}
}

// Odds implements dice.Mechanic.
func (o BagOptions) Odds(h dice.Hand) []dice.Chance {
	chances := make([]float64, max(h.Pool, 0)+1)
	chances[0] = 1
	for drawn := range h.Pool {
		for successes := drawn; successes >= 0; successes-- {
			left := o.after(drawn, successes)
			chances[successes+1] += chances[successes] * float64(left.Success) / float64(left.size())
			chances[successes] *= float64(left.Failure) / float64(left.size())
		}
	}
	var odds []dice.Chance
	for successes, p := range chances {
		if p > 0 {
			odds = append(odds, dice.Chance{Tally: tally(h, successes), P: p})
		}
	}
	return odds
}

// Read implements dice.Mechanic. The table's real bag may differ from the options, so only the pool bounds a count.
func (BagOptions) Read(h dice.Hand, s dice.Statement) (dice.Tally, error) {
	successes, err := s.Counted(max(h.Pool, 0))
	if err != nil {
		return dice.Tally{}, err
	}
	read := tally(h, successes)
	if s.Outcome != "" && s.Outcome != read.Outcome {
		return dice.Tally{}, fmt.Errorf("that count is a %s", read.Outcome)
	}
	return read, nil
}

// Look implements dice.Mechanic.
func (BagOptions) Look(h dice.Hand) dice.Look {
	if h.Difficulty > 0 {
		return dice.Look{Difficulty: new(h.Difficulty)}
	}
	return dice.Look{}
}

// Mark implements dice.Mechanic.
func (BagOptions) Mark(_ dice.Hand, faces []int, _ string) dice.Marks {
	return dice.Marks{Succeeded: dice.Showing(faces, 1)}
}

// Guide implements dice.Mechanic.
func (o BagOptions) Guide(h dice.Hand) dice.Guide {
	const enter = " Enter each as a success or a failure."
	g := dice.Guide{Counts: dice.CountsSuccesses}
	switch {
	case h.Pool <= 0:
		g.How = "There is no token to draw, so there are no successes."
	case h.Pool == 1:
		g.How = "Draw one token from the bag, and enter it as a success or a failure."
	case o.BagReplaces:
		g.How = fmt.Sprintf("Draw %d tokens from the bag, putting each back before the next.", h.Pool) + enter
	case h.Pool > o.Bag.size():
		g.How = fmt.Sprintf("Draw %d tokens from the bag, filling it again only when it is empty.", h.Pool) + enter
	default:
		g.How = fmt.Sprintf("Draw %d tokens from the bag, putting none back.", h.Pool) + enter
	}
	return g
}

func tally(h dice.Hand, successes int) dice.Tally {
	if successes >= max(h.Difficulty, 1) {
		return dice.Tally{Successes: successes, Outcome: "success"}
	}
	return dice.Tally{Successes: successes, Outcome: "failure"}
}

type standaloneBag struct {
	Success *int `json:"success" validate:"min=0,max=1000" doc:"How many success tokens; 5, if left out."`
	Failure *int `json:"failure" validate:"min=0,max=1000" doc:"How many failure tokens; 5, if left out."`
}

type standaloneParams struct {
	Bag         standaloneBag `json:"bag" doc:"What the bag holds."`
	BagReplaces *bool         `json:"bag_replaces" doc:"Whether a token goes back before the next is drawn; true, if left out."`
	Difficulty  int           `json:"difficulty" validate:"min=0,max=20" doc:"The successes needed; 1, if left out."`
}

// standaloneDraw draws a pool outside any fight.
var standaloneDraw = combat.NewStandaloneRoll(func(pool int, p *standaloneParams) (dice.Mechanic, dice.Hand, error) {
	bag := BagOptions{
		Bag:         Bag{Success: *cmp.Or(p.Bag.Success, &defaultBag.Success), Failure: *cmp.Or(p.Bag.Failure, &defaultBag.Failure)},
		BagReplaces: p.BagReplaces == nil || *p.BagReplaces,
	}
	if err := bag.Validate(); err != nil {
		return nil, dice.Hand{}, narrate.Invalid("/bag", "%s", err.Error())
	}
	return bag, dice.Hand{Pool: pool, Difficulty: p.Difficulty}, nil
}, nil)
