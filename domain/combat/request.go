package combat

import (
	"slices"
	"sync"

	"affray/domain/dice"
)

// Actions tags the rolls that a wound penalty lowers, in every system.
const Actions = "actions"

// Request is a roll that the rules call for. They build it up in their own order, adding
// terms and tags, and each tag brings in the terms of the effects that go to it.
type Request struct {
	Name string
	By   *Combatant
	// Main marks the roll that an action is about, to which modifiers go unless they name another.
	Main bool
	// Situation is for effects to read, so it is filled in before the first trait or tag. Its Other is whom the roll is against.
	Situation
	// Successes are those that need no die. A system that has such a thing reads them after Complete.
	Pool, Difficulty, Successes Pool
	// Bonus is added to the die of a dice.Sum, whose Pool is left empty.
	Bonus Pool
	Dice  dice.Mechanic

	tags Tags
	// countsAs is a tag under which no real dice are taken.
	countsAs string
	// grouped has what each group of effects has added so far, since a stronger one may come with a later tag.
	grouped []addition
	// faced is set once the effects of Other are in, and cut if the pool was over the limit.
	faced, cut bool
}

// Tags are the names that a roll answers to: its traits, its own name, and whatever the system says of it.
// They are an array, so that a copy of a request can go its own way.
type Tags struct {
	names [16]string
	count int
}

// Has is true of a tag that the roll has been given so far.
func (t *Tags) Has(name string) bool { return t != nil && slices.Contains(t.names[:t.count], name) }

// NewRoll starts a request with no dice.
func (s *Scene) NewRoll(name string, by *Combatant) Request {
	return Request{Name: name, By: by, Pool: s.Pool(), Difficulty: s.Pool(), Successes: s.Pool()}
}

// AddTraits adds traits as they now stand, and tags the roll with each. The first Attribute and the first
// Skill pair up, and an NPC's pool may stand in for a pair (ALL-4). It returns that Skill if the roll is unskilled.
func (r *Request) AddTraits(names ...string) (unskilled string) {
	unskilled = r.Pool.AddTraits(r.By, names)
	for _, name := range names {
		if r.By.mayBear(traitHook) {
			x := r.By.In(r.Situation)
			r.Pool.AddTerms(x.traitTerms(make([]Term, 0, 4), name))
		}
		r.Tag(name)
	}
	return unskilled
}

// Tag says that the roll is of some sort, and adds the roller's effects on such rolls. Each effect counts once.
// A tag that is the name of another roll also lets real dice be given under that name.
func (r *Request) Tag(tag string) {
	if r.tags.Has(tag) {
		return
	}
	var found []active
	if r.By.mayBear(rollHook) {
		found = r.By.borne(make([]active, 0, 4), rollHook, func(e *Effect) bool {
			return !e.Against && slices.Contains(e.To, tag) && !slices.ContainsFunc(e.To, r.tags.Has)
		})
	}
	r.tags.names[r.tags.count] = tag
	r.tags.count++
	if len(found) > 0 {
		r.addEffects(r.By.In(r.Situation), found)
	}
}

// CountAs is Tag for the name of another roll of the same command, whose real dice must not go to this one.
func (r *Request) CountAs(name string) {
	r.countsAs = name
	r.Tag(name)
}

// Exempt keeps the effects on rolls of this name out of it.
func (r *Request) Exempt() {
	r.tags.names[r.tags.count] = r.Name
	r.tags.count++
}

// Face adds the effects that Other bears on such rolls against them.
func (r *Request) Face() {
	if r.faced || r.Other == nil {
		return
	}
	r.faced = true
	found := r.Other.borne(make([]active, 0, 4), rollHook, func(e *Effect) bool {
		return e.Against && (slices.Contains(e.To, r.Name) || slices.ContainsFunc(e.To, r.tags.Has))
	})
	if len(found) > 0 {
		x := r.Other.In(r.Situation)
		x.Other = r.By
		r.addEffects(x, found)
	}
}

// Complete adds the effects on a roll of this name, and those of Other, unless they are in.
// Table.Roll does so itself; call it to learn the numbers first.
func (r *Request) Complete() {
	r.Tag(r.Name)
	r.Face()
}

// addition is what one effect adds to a roll's dice, difficulty and successes.
type addition struct {
	group string
	terms [3]Term
}

func (a *addition) strength() (size int) {
	for _, term := range a.terms {
		size += max(term.Dice, -term.Dice)
	}
	return size
}

// spareTags has copies for effects to read. A pointer to a request's own would put every request on the heap.
var spareTags = sync.Pool{New: func() any { return &Tags{} }}

func (r *Request) addEffects(x Context, found []active) {
	x.Roll, x.Tags = r.Name, spareTags.Get().(*Tags)
	defer spareTags.Put(x.Tags)
	*x.Tags = r.tags
	pools := [...]*Pool{&r.Pool, &r.Difficulty, &r.Successes}
	for _, a := range x.counting(found) {
		added := addition{group: a.Group}
		for i, amount := range [...]Amount{a.Dice, a.Difficulty, a.Successes} {
			if amount != nil {
				added.terms[i] = Term{Label: a.Label, Dice: amount(x.of(a))}
			}
			if a.Against && a.Private {
				added.terms[i].Of = x.Bearer.ID
			}
		}
		if rival := slices.IndexFunc(r.grouped, func(o addition) bool { return o.group == a.Group }); rival >= 0 {
			if r.grouped[rival].strength() >= added.strength() {
				continue
			}
			for i, term := range r.grouped[rival].terms {
				pools[i].withdraw(term)
			}
		}
		if a.Group != "" {
			// The newest goes first, where the search above finds it.
			r.grouped = append([]addition{added}, r.grouped...)
		}
		for i, term := range added.terms {
			pools[i].add(term)
		}
	}
}

// Finish completes a request and applies the stated modifiers, as Table.Roll does.
func (s *Scene) Finish(r *Request) dice.Hand {
	r.Pool.explain, r.Difficulty.explain, r.Bonus.explain = s.explain, s.explain, s.explain
	r.Complete()
	stated := s.Stated(r.Name, r.By, r.Main)
	if _, sum := r.Dice.(dice.Sum); sum {
		r.Apply(stated)
		r.Bonus.addPool(r.Pool)
		r.Pool = s.Pool()
		r.Pool.Add("d10", 1)
		return dice.Hand{Pool: 1, Bonus: r.Bonus.total}
	}
	if modify := s.System.Rules.Modify; modify != nil {
		modify(s, r, stated)
	} else {
		r.Apply(stated)
	}
	if r.Pool.total > dice.MaxPool {
		r.Pool.Set("limit of 100 dice", dice.MaxPool)
		r.cut = true
	}
	return dice.Hand{Pool: r.Pool.total, Difficulty: r.Difficulty.total}
}
