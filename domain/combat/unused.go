package combat

// WarnUnused tells the caller, if a parameter was given, that it changed nothing.
// Where says when it does count, as in "in a ranged attack".
func (t *Table) WarnUnused(given bool, parameter, where string) {
	if given && t.log != nil {
		t.Warn("unused_parameter", "The parameter %s changed nothing, since it only counts %s", parameter, where)
	}
}

// warnOfUnusedModifiers names each modifier of the command that no roll has taken.
func (t *Table) warnOfUnusedModifiers() {
	for i := range t.Modifiers {
		if t.usedModifiers&(1<<i) == 0 {
			t.Warn("unused_modifier", "Modifier %d changed nothing, since the action made no roll that it goes to", i+1)
		}
	}
}
