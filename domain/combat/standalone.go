package combat

import (
	"affray/domain/dice"
	"affray/domain/input"
	"affray/domain/narrate"
)

// StandaloneRoll is how a system rolls one pool outside any fight.
type StandaloneRoll struct {
	// New makes a pointer to the system's own parameters.
	New   func() any
	hand  func(pool int, params any) (dice.Mechanic, dice.Hand, error)
	amend func(params any, r *Roll)
}

// NewStandaloneRoll declares it. P holds the parameters beside system, pool and
// faces. The pool is final. Amend, which may be nil, adds to the finished roll.
func NewStandaloneRoll[P any](hand func(pool int, p *P) (dice.Mechanic, dice.Hand, error), amend func(p *P, r *Roll)) StandaloneRoll {
	return StandaloneRoll{
		New:  func() any { return new(P) },
		hand: func(pool int, p any) (dice.Mechanic, dice.Hand, error) { return hand(pool, p.(*P)) },
		amend: func(p any, r *Roll) {
			if amend != nil {
				amend(p.(*P), r)
			}
		},
	}
}

// StandaloneParams are the parameters of a standalone roll in every system.
type StandaloneParams struct {
	System string `json:"system" validate:"required"`
	Pool   int    `json:"pool" validate:"required,min=-100,max=100" doc:"The final number of dice."`
	Faces  []int  `json:"faces" validate:"max=500,dive,min=0,max=10" doc:"Real dice to read, instead of rolling. The odds take no notice of them."`
}

// StandalonePool is a pool that is ready to be rolled, or to have its odds worked out.
type StandalonePool struct {
	Dice   dice.Mechanic
	Hand   dice.Hand
	system *System
	faces  []int
	params any
}

// ReadPool reads the body of a standalone roll.
func (s *System) ReadPool(body input.Object) (*StandalonePool, error) {
	var common StandaloneParams
	pool := &StandalonePool{system: s, params: s.Standalone.New()}
	r := input.Reader{Lexicon: s.Lexicon}
	r.Object("", body, &common, pool.params)
	s.CheckFaces(&r, "/faces", common.Faces)
	err := r.Err()
	if err == nil {
		pool.faces = common.Faces
		pool.Dice, pool.Hand, err = s.Standalone.hand(common.Pool, pool.params)
	}
	return pool, narrate.Filter{}.Problem(err)
}

// Roll reads the faces that were given, or else throws the pool.
func (p *StandalonePool) Roll(from dice.Source) (*Roll, error) {
	faces := p.faces
	if faces == nil {
		_, faces = dice.Record(p.Dice, p.Hand, from)
	}
	request := Request{Name: "one", By: &Combatant{Sheet: &Sheet{Name: "this pool"}}, Dice: p.Dice}
	tally, err := (&RealDice{Faces: append([]int{}, faces...)}).read(&request, p.Hand, "/faces")
	if err != nil {
		return nil, narrate.Filter{}.Problem(err)
	}
	roll := newRoll(p.Dice, p.Hand, tally, faces, p.faces != nil)
	roll.Key, roll.Name, roll.Terms = "roll", "roll", []Term{{Label: "pool", Dice: p.Hand.Pool}}
	p.system.Standalone.amend(p.params, roll)
	if roll.Difficulty != nil {
		roll.DifficultyTerms = []DifficultyTerm{{"difficulty", *roll.Difficulty}}
	}
	return roll, nil
}
