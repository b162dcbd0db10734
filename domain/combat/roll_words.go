package combat

import (
	"strconv"
	"strings"

	"affray/domain/narrate"
)

// saidRoll is a roll, and the place of its clause in the summary.
type saidRoll struct {
	*Roll
	sentence, clause int
}

// SayRoll adds "3 successes on 6 dice" for a roll from Shown, after a lead-in that may be empty: "damage",
// "soak", "against" or "against the dodge's". Those who may not know the numbers get its outcome.
func (t *Table) SayRoll(lead string, r *Roll) {
	if r == nil {
		return
	}
	// A clause is left out for those who do not see the roller, so it may have their name as plain words.
	name := t.Get(r.Combatant).Name
	clause := narrate.Clause{Of: r.Combatant, Text: narrate.Compose("%s", strings.TrimSpace(lead+" "+t.rollWords(r)))}
	switch {
	case strings.HasPrefix(lead, "against"):
		clause = t.opposingRoll(lead, name, r)
	case lead == "":
		clause.Else = outcomeWords(name+" rolls", r)
	// Damage and soak end in harm or none, so they are only mentioned where they lessen it.
	case lead == "soak" && r.Successes > 0:
		clause.Else = name + " soaks damage"
	case lead != "soak" && r.Successes == 0:
		clause.Else = "the " + lead + " roll fails"
	}
	t.log.add(clause)
	last := len(t.log.Summary) - 1
	t.log.lastRoll = saidRoll{r, last, len(t.log.Summary[last]) - 1}
}

// opposingRoll words the second roll of a contest. The rule goes on to say who won.
func (t *Table) opposingRoll(lead, name string, r *Roll) narrate.Clause {
	subject, verb := name, " rolls"
	defense, named := strings.CutPrefix(strings.TrimSuffix(lead, "'s"), "against the ")
	if named {
		subject, verb = name+"'s "+defense, " is"
	}
	opening := narrate.Private{Words: lead}
	if first := t.log.lastRoll; first.Roll != nil && first.sentence == len(t.log.Summary)-1 {
		// Those who are not given the first roll's numbers have nothing for this one to be against.
		opening.Of, opening.Else = first.Combatant, subject+" has"
		if first.plain() {
			// A roll may succeed and still lose the contest, which reads as a contradiction.
			t.log.Summary[first.sentence][first.clause].Else = ""
		}
	}
	clause := narrate.Clause{Of: r.Combatant, Text: narrate.Compose("%s %s", opening, t.rollWords(r))}
	if named || !r.plain() {
		clause.Else = outcomeWords(subject+verb, r)
	}
	return clause
}

// plain is true of a roll with no special outcome, such as a botch.
func (r *Roll) plain() bool {
	return r.Outcome == "" || r.Outcome == "success" || r.Outcome == "failure"
}

// rollWords is a roll for those who may know its numbers.
func (t *Table) rollWords(r *Roll) string {
	pool := t.System.Die.Count(max(r.Pool, 0)).String()
	if r.Chance != nil && *r.Chance {
		pool = "a chance die"
	}
	words := narrate.Count(r.Successes, "success", "successes").String() + " on " + pool
	if r.Total != nil {
		words = strconv.Itoa(*r.Total)
	}
	if r.Automatic > 0 {
		words += " (" + strconv.Itoa(r.Automatic) + " automatic)"
	}
	if !r.plain() {
		words += " (" + narrate.Words(r.Outcome).String() + ")"
	}
	return words
}

// outcomeWords is a roll for those who get only its outcome: "Rex rolls a botch", or "Rex's dodge is a success".
func outcomeWords(opening string, r *Roll) string {
	outcome := narrate.Words(r.Outcome).String()
	switch {
	case outcome == "":
		return ""
	case strings.ContainsAny(outcome[:1], "aeiou"):
		return opening + " an " + outcome
	}
	return opening + " a " + outcome
}
