package statblock

import (
	"cmp"

	"affray/domain/combat"
)

// readRating reads a known phrase and its number.
func (r *reader) readRating(m *meaning, end int) bool {
	// A printed sheet offers a choice, as in "Self-Control/Instinct 3". The first is the usual one.
	if other, otherEnd := r.phrase(end + 1); m.is(combat.Advantage) && other.is(combat.Advantage) && r.source(end, end+1) == "/" {
		end = otherEnd
	}
	rated, ok := r.rating(end, true)
	// "Physical (7):" is a label, with the dots that were spent under it.
	if !ok || m.pool != "" && r.at(end).kind == bracket && (r.follows(rated.next, colon) || r.line().heading > 0) {
		return false
	}
	var e Entry
	switch inPools := r.section() == Pools; {
	case m.pool != "" && (inPools || m.trait == nil):
		e = Entry{Kind: Pool, Name: m.pool}
	case inPools && m.is(combat.Skill):
		e = Entry{Kind: Pool, Name: m.trait.Name}
	case r.inline == Pools && m.stat == "":
		e = Entry{Kind: Unread}
	case m.stat != "":
		e = Entry{Kind: Stat, Name: m.stat}
	case m.trait != nil:
		e = Entry{Kind: Trait, Name: m.trait.Name}
	default:
		e = Entry{Kind: Foreign, Name: m.foreign}
	}
	line := int(r.at(r.i).line)
	if e.Kind != Trait || !m.is(combat.Discipline) {
		r.addRating(e, rated)
		return true
	}
	powers := rated.remarks
	rated.remarks, r.discipline = nil, line
	r.addRating(e, rated)
	for _, list := range powers {
		r.readPowerList(list, line)
	}
	r.readPowersAfter()
	return true
}

// readPath reads "Morality: Path of Night 6". Without that label, a Path may be one of Thaumaturgy.
func (r *reader) readPath(labelEnd int) bool {
	path := r.phrases["path"]
	if path == nil || path.trait == nil || !r.follows(labelEnd, colon) || r.at(labelEnd+1).key != "path" && r.at(labelEnd+1).key != "road" {
		return false
	}
	rated, ok := r.rating(r.endOfWords(labelEnd+1), true)
	if ok {
		r.addRating(Entry{Kind: Trait, Name: path.trait.Name}, rated)
	}
	return ok
}

func (r *reader) addRating(e Entry, rated rating) {
	e.Value, e.Max, e.HasMax, e.Remarks = int(rated.value), int(rated.most), rated.hasMax, rated.remarks
	switch {
	case rated.signed && e.Name != "initiative", rated.ordinal && e.Name != "generation":
		e.Kind = Unread
	case e.Name == "generation" && r.section() == Merits && !rated.ordinal && e.Value <= 5:
		// These are dots of the Background, each a step down from the 13th.
		e.Value, e.Aside = 13-e.Value, true
	case e.Kind == Stat && rated.value == 0 && rated.empty > 0 && (e.Name == "health" || e.Name == "willpower"):
		// A row of empty boxes is a track with no damage.
		e.Value = int(rated.empty)
	}
	r.add(e, rated.next)
}

// findSum returns the token before another at which a sum such as "Strength (3) + Brawl (3)" starts, or -1.
func (c *cursor) findSum(from, to int) int {
	for i := from; i < to; i++ {
		if m, end := c.phrase(i); m.is(combat.Attribute) {
			if first, ok := c.rating(end, true); ok && c.at(first.next).kind == plus && c.startsRating(first.next+1) {
				return i
			}
		}
	}
	return -1
}

// readSum reads traits with plus signs between them. "Strength (3) + Brawl (3)" rates both, and
// "Strength + Brawl 6" is a pool for the skill.
func (r *reader) readSum() bool {
	var terms []Entry
	var last rating
	skill, unrated, end := "", 0, r.i
	for next := r.i; len(terms) < 5; next = end + 1 {
		m, after := r.phrase(next)
		if m.trait == nil && m.foreign == "" {
			break
		}
		term, ok := Entry{Kind: Foreign, Name: m.foreign, Aside: true}, false
		if m.trait != nil {
			term.Kind, term.Name = Trait, m.trait.Name
		}
		if m.is(combat.Skill) {
			skill = cmp.Or(skill, term.Name)
		}
		if last, ok = r.rating(after, true); ok && !last.signed {
			term.Value, term.Remarks, end = int(last.value), last.remarks, last.next
		} else {
			term.Kind, end, unrated = Unread, after, unrated+1
		}
		if terms = append(terms, term); r.at(end).kind != plus {
			break
		}
	}
	if len(terms) < 2 {
		return false
	}
	switch total := terms[len(terms)-1]; {
	case unrated == 0:
		if sum, ok := r.rating(end, false); ok && r.at(end).kind == colon {
			end = sum.next
		}
		from := r.i
		for _, term := range terms {
			r.i, term.Remarks = from, nil
			r.add(term, end)
		}
	case unrated == len(terms)-1 && total.Kind != Unread && skill != "":
		r.add(Entry{Kind: Pool, Name: skill, Value: total.Value, Aside: true}, end)
	default:
		r.add(Entry{Kind: Unread}, end)
	}
	return true
}

// readSpecialty reads "Brawl (Claws)" or "Brawl: Claws".
func (r *reader) readSpecialty(m *meaning, end int) {
	remark, to := r.at(end).key, end+1
	if r.at(end).kind == colon {
		to = r.endOfValue(end+1, true)
		remark = r.source(end+1, to)
	}
	r.add(Entry{Kind: Specialty, Name: m.trait.Name, Remarks: []string{remark}}, to)
}

// endsGear is true at the end of an item, and at a label that a PDF has run on to a list of them.
func (r *reader) endsGear(i int) bool {
	return r.endsItem(i) || r.inline == Equipment && r.at(i).capital && r.startsLabel(i)
}

// readGear reads an item of equipment. The numbers beside it, such as its Size, are not the character's.
func (r *reader) readGear() {
	from, end := r.i, r.i+1
	for !r.endsGear(end) && (r.at(end).kind == word || r.at(end).kind == junk) {
		end++
	}
	r.markRead(from, end)
	e := Entry{Kind: Gear, Name: r.source(from, end)}
	listed := r.inline == NoSection && r.at(end).kind != comma
	for ; !r.at(end).first && (listed || !r.endsGear(end)); end++ {
		if r.at(end).kind == bracket && e.Remarks == nil {
			e.Remarks = []string{OneLine(r.at(end).key)}
		}
	}
	r.add(e, end)
}
