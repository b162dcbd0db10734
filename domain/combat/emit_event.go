package combat

import "affray/domain/emit"

// The reply to each command, with the parts that it shares with its record.

// Emit implements emit.Emitter.
func (e *Event) Emit(w *emit.Writer) {
	w.Open()
	w.Key("seq").Int64(e.Seq)
	w.Key("at").Time(e.At)
	w.Key("type").String(e.Type)
	emit.OrNull(w, "actor", e.Actor, emit.String)
	w.Key("by").String(string(e.By))
	w.Key("command").Raw(e.Command)
	e.Action.emit(w.Key("action"))
	emit.List(w, "undoes", e.Undoes, emit.Int)
	w.Key("summary").String(e.Summary)
	emit.List(w, "rolls", e.Rolls, func(seen any, w *emit.Writer) {
		if roll, whole := seen.(*Roll); whole {
			roll.emit(w)
		} else {
			emitAny(seen, w)
		}
	})
	emit.List(w, "damage", e.Damage, DamageView.emit)
	emit.List(w, "effects", e.Effects, emitAny)
	emit.List(w, "warnings", e.Warnings, emitAny)
	emit.List(w, "combatants", e.Combatants, Fields.Emit)
	emit.List(w, "removed", e.Removed, emit.String)
	e.Encounter.Emit(w.Key("encounter"))
	w.Key("status").String(string(e.Status))
	e.Turn.emit(w.Key("turn"))
	emit.List(w, "prompts", e.Prompts, emitAny)
	emit.OrNull(w, "outcome", e.Outcome, emitAny)
	w.Close()
}

func (a *ActionRef) emit(w *emit.Writer) {
	w.Open()
	w.Key("seq").Int64(a.Seq)
	w.Key("type").String(a.Type)
	w.Key("state").String(a.State)
	w.Close()
}

func (r *Roll) emit(w *emit.Writer) {
	w.Open()
	w.Key("key").String(r.Key)
	w.Key("name").String(r.Name)
	w.Key("combatant").String(r.Combatant)
	w.Key("pool").Int(r.Pool)
	emit.List(w, "terms", r.Terms, Term.emit)
	emit.Opt(w, "difficulty", r.Difficulty, emit.Int)
	emit.Opt(w, "chance", r.Chance, emit.Bool)
	emit.Opt(w, "hunger", r.Hunger, emit.Int)
	emit.List(w, "faces", r.Faces, emit.Int)
	if r.FirstFaces != nil {
		emit.List(w, "first_faces", r.FirstFaces, emit.Int)
	}
	w.Key("successes").Int(r.Successes)
	w.Key("outcome").String(r.Outcome)
	emit.Opt(w, "margin", r.Margin, emit.Int)
	if r.Bonus != nil {
		emit.List(w, "bonus", r.Bonus, Term.emit)
	}
	emit.Opt(w, "total", r.Total, emit.Int)
	w.Key("entered").Bool(r.Entered)
	w.Close()
}

func (t Term) emit(w *emit.Writer) {
	w.Open()
	w.Key("label").String(t.Label)
	w.Key("dice").Int(t.Dice)
	if t.Assumed {
		w.Key("assumed").Bool(true)
	}
	w.OptString("of", t.Of)
	w.Close()
}

func (d DamageView) emit(w *emit.Writer) {
	w.Open()
	w.Key("kind").String(d.Kind)
	emit.OrNull(w, "source", d.Source, emit.String)
	w.Key("target").String(d.Target)
	emit.OrNull(w, "weapon", d.Weapon, emit.String)
	w.Key("track").String(d.Track)
	w.OptString("damage_type", d.DamageType)
	w.OptInt("amount", d.Amount)
	w.OptString("before", d.Before)
	w.OptString("after", d.After)
	d.Steps.Emit(w.Key("steps"))
	w.Close()
}

// Emit implements emit.Emitter.
func (steps Steps) Emit(w *emit.Writer) {
	emit.Items(w, steps, func(s Step, w *emit.Writer) {
		w.Open()
		w.Key("label").String(s.Label)
		emit.Opt(w, "amount", s.Amount, emit.Int)
		w.OptString("damage_type", s.DamageType)
		w.Close()
	})
}

func (t *TurnView) emit(w *emit.Writer) {
	w.Open()
	w.Key("id").Int64(t.ID)
	w.Key("round").Int(t.Round)
	w.Key("phase").String(t.Phase)
	emit.OrNull(w, "current", t.Current, emit.String)
	emit.List(w, "order", t.Order, emit.String)
	w.Close()
}

// Emit implements emit.Emitter.
func (f Fields) Emit(w *emit.Writer) {
	w.Open()
	for _, field := range f {
		w.AnyKey(field.Name).Raw(field.Value)
	}
	w.Close()
}

// Emit implements emit.Emitter.
func (n Numbers) Emit(w *emit.Writer) {
	w.Open()
	for _, number := range n {
		w.AnyKey(number.Name).Int(number.Value)
	}
	w.Close()
}
