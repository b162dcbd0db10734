package sheet

import (
	"cmp"
	"maps"
	"reflect"
	"slices"

	"affray/domain/combat"
	"affray/domain/input"
)

// Patch reads a combatant afresh from how they are shown, with a patch over that.
func Patch(t *combat.Table, c *combat.Combatant, patch input.Object) error {
	f, before := t.Fight, c.Clone()
	shown := input.Tree(Whole(f, c)).(input.Object)
	// What the patch leaves alone is kept as it is, since a view does not hold all of it.
	_, newWeapons := patch["weapons"]
	_, newConditions := patch["conditions"]
	delete(shown, "weapons")
	delete(shown, "conditions")
	r := input.Reader{Lexicon: f.System.Lexicon}
	d := Read(f.System, &r, "", Merge(shown, patch))
	if d.ID != c.ID {
		r.Fault("/id", "cannot be changed, since the log names them by it")
	}
	if d.Character != c.Character && d.Character != "" {
		r.Fault("/character", "can only be set when a combatant is added; null unlinks them")
	}
	if d.Stock != "" {
		r.Fault("/stock", "can only be given when a combatant is added")
	}
	if err := r.Err(); err != nil {
		return err
	}
	d.Sheet.Group, d.Sheet.Joined, d.Sheet.Origin = c.Group, c.Joined, c.Origin
	d.Sheet.Side = sideNamed(f, d.Sheet.Side, c)
	c.SetSheet(&d.Sheet)
	if newWeapons {
		c.Weapons = d.weaponsAfter(before)
	}
	if newConditions {
		c.Conditions = d.conditionsAfter(before, patch["conditions"])
		f.UntieStrangers(c)
	}
	// What a lost condition added to the track must still hold its wounds, until Settle takes the boxes away.
	if newConditions && patch["health"] == nil && c.MaxHealth() < before.Health.Filled() {
		d.boxes = before.Health.Max
	}
	fillTracks(f, &r, d, c, before)
	if err := cmp.Or(r.Err(), CheckExternalID(f, c)); err != nil {
		return err
	}
	if d.Status != before.Status {
		c.Status = cmp.Or(d.Status, combat.Active)
	} else if c.Status.Wounded() && c.Health.LighterThan(before.Health) {
		c.Status = combat.Active
	}
	for _, condition := range before.Conditions {
		if !c.Shows(condition.Name) {
			t.Lifted(c, condition)
		}
	}
	t.Settle(c, "")
	switch {
	case d.Initiative == nil && f.Stage == combat.Setup:
		c.Initiative, c.HasInitiative = 0, false
	case d.Initiative != nil && (!c.HasInitiative || *d.Initiative != c.Initiative):
		c.Initiative, c.HasInitiative = *d.Initiative, true
		if f.Turn.Fixed {
			t.Warn("order_fixed", "The order was set by hand, so the new initiative moves nobody; use reorder")
		}
		t.SortOrder(combat.ByInitiative)
		t.Requeue()
	}
	return nil
}

// weaponsAfter is the weapons of a patch. One that the combatant already had keeps its ammunition
// and readiness, unless the patch says otherwise. A new one is only ready by default if no other is.
func (d *Draft) weaponsAfter(before *combat.Combatant) []combat.Weapon {
	weapons, inHand := slices.Clone(d.weapons), false
	for i := range weapons {
		w := &weapons[i]
		if at := slices.IndexFunc(before.Weapons, func(old combat.Weapon) bool { return old.ID == w.ID && old.Base == w.Base }); at >= 0 {
			old := before.Weapons[at]
			w.Handling = old.Handling
			if w.Ammo = min(old.Ammo, w.Capacity()); old.Capacity() == 0 {
				w.Ammo = w.Capacity()
			}
			d.handling[i].over(w)
			inHand = inHand || i > 0 && w.Ready && !w.Innate
		}
	}
	if inHand && d.handling[0].Ready == nil && before.Weapon(weapons[0].ID) == nil {
		weapons[0].Ready = weapons[0].Innate
	}
	return weapons
}

// conditionsAfter is the conditions of a patch. One that the combatant already had stays as it is if only its name is given.
func (d *Draft) conditionsAfter(before *combat.Combatant, given any) []combat.Condition {
	conditions := slices.Clone(d.conditions)
	list, _ := given.([]any)
	for i := range conditions {
		kept := &conditions[i]
		nameAlone := slices.ContainsFunc(list, func(entry any) bool {
			name, bare := entry.(string)
			return bare && input.Normal(name) == kept.Name
		})
		at := slices.IndexFunc(before.Conditions, kept.Is)
		if at < 0 && nameAlone {
			at = slices.IndexFunc(before.Conditions, func(old combat.Condition) bool { return old.Name == kept.Name })
		}
		if at < 0 {
			continue
		}
		old := before.Conditions[at]
		if nameAlone {
			*kept = old
		}
		// A view does not show these.
		kept.LastTurn, kept.Minutes, kept.Difficulty = old.LastTurn && kept.Until == old.Until, old.Minutes, old.Difficulty
		if old.From != nil && (kept.From == nil || kept.From.Form == old.From.Form) {
			kept.From = old.From
		}
	}
	return conditions
}

// Merge is a merge patch, but other armor replaces the old rather than keeping its numbers.
func Merge(sheet, patch input.Object) input.Object {
	was, _ := sheet["armor"].(input.Object)
	if is, ok := patch["armor"].(input.Object); ok && (is["id"] != nil && !reflect.DeepEqual(is["id"], was["id"]) || is["base"] != nil && !reflect.DeepEqual(is["base"], was["base"])) {
		sheet = maps.Clone(sheet)
		delete(sheet, "armor")
	}
	// A patch may spell a name otherwise than the sheet does, and still means the same entry.
	patch = maps.Clone(patch)
	for _, name := range [...]string{"traits", "custom_traits", "pools", "overrides", "resources", "specialties", "merits"} {
		Respell(patch, name)
	}
	for name, value := range patch {
		if outer, ok := value.(input.Object); ok && name != "metadata" {
			outer = maps.Clone(outer)
			Respell(outer, "damage")
			Respell(outer, "defaults")
			patch[name] = outer
		}
	}
	merged := input.Merge(sheet, patch).(input.Object)
	if is, ok := patch["armor"].(input.Object); ok && merged["armor"] != nil {
		if base, given := is["base"]; given {
			merged["armor"].(input.Object)["base"] = base
		}
	}
	return merged
}

// Respell puts the keys of one of the parent's objects in their normal form, so that a patch meets the keys that it means.
func Respell(parent input.Object, name string) {
	entries, ok := parent[name].(input.Object)
	if !ok {
		return
	}
	respelt := input.Object{}
	for key, value := range entries {
		respelt[input.Normal(key)] = value
	}
	// Two spellings of one name are left for the reader to refuse.
	if len(respelt) == len(entries) {
		parent[name] = respelt
	}
}
