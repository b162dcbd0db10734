package importer_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"affray/domain/dice"
	"affray/domain/encounter"
	"affray/domain/importer"
	"affray/domain/input"
	"affray/domain/sheet"
)

// applyUpdate does what Foundry's Document.update() does: a key is a path, and items are matched by their _id.
func applyUpdate(t *testing.T, document, update input.Object) {
	for key, value := range update {
		if key == "items" {
			items := document["items"].([]any)
			for _, change := range value.([]any) {
				i := slices.IndexFunc(items, func(item any) bool { return item.(input.Object)["_id"] == change.(input.Object)["_id"] })
				applyUpdate(t, items[i].(input.Object), change.(input.Object))
			}
			continue
		}
		parent, path := document, strings.Split(key, ".")
		for _, step := range path[:len(path)-1] {
			if parent, _ = parent[step].(input.Object); parent == nil {
				t.Fatalf("the actor has no place for %s", key)
			}
		}
		parent[path[len(path)-1]] = value
	}
}

func TestAnUpdateImportsAsTheSameState(t *testing.T) {
	random := rand.New(rand.NewPCG(20, 2))
	upTo := func(most any) int {
		n, _ := strconv.Atoi(string(most.(input.Number)))
		return random.IntN(n + 1)
	}
	kindred := edit(t, "mta.json", `"characterType": "Mortal"`, `"characterType": "Vampire", "vitae": {"value": 2}`)
	inDalu := strings.Replace(mtaAs(t, `"characterType": "Werewolf", "essence": {"value": 6}`, `{"name": "Dalu", "type": "form", "system": {"effectsActive": true}}`),
		`"max": 8, "aggravated": 7`, `"max": 10, "aggravated": 9`, 1)
	for _, c := range []struct{ file, system string }{
		{fixture(t, "wod5e-vampire.json"), "v5"}, {fixture(t, "worldofdarkness-flat.json"), "v20"}, {fixture(t, "worldofdarkness-pc.json"), "v20"},
		{fixture(t, "mta.json"), "cofd"}, {kindred, "cofd"}, {kindred, "nwod"}, {inDalu, "cofd"},
	} {
		for range 20 {
			actor, err := input.ParseObject([]byte(c.file))
			must(t, err)
			before := read(t, c.file, c.system).Characters[0]
			tree, resources := before.Tree(), input.Object{}
			state := input.Object{"resources": resources}
			for name, most := range tree["resource_max"].(input.Object) {
				if name != "blood" || tree["kind"] != "mortal" {
					resources[name] = upTo(most)
				}
			}
			for _, name := range []string{"health", "willpower"} {
				if track, has := tree[name].(input.Object); has {
					damage := input.Object{}
					for _, damageType := range before.System.DamageTypes {
						damage[damageType.Name] = upTo(track["max"]) / len(before.System.DamageTypes)
					}
					state[name] = input.Object{"damage": damage}
				}
			}
			state["sheet"] = actor
			body := input.Tree(input.Object{"system": c.system, "combatants": []any{state}}).(input.Object)
			made, err := encounter.Create(before.System, "", dice.Seed{}, body, encounter.Env{Import: importer.ImportOne})
			must(t, err)
			fight := &made.After.Fight
			update, err := importer.Update(fight, fight.Combatants[0], "")
			must(t, err)

			applyUpdate(t, actor, input.Tree(update).(input.Object))
			got, want := read(t, string(input.Encode(actor)), c.system).Characters[0].Sheet, sheet.Whole(fight, fight.Combatants[0])
			for _, name := range []string{"health", "willpower", "resources"} {
				if string(got.Get(name)) != string(want.Get(name)) {
					t.Fatalf("%s: %s is %s after %v, want %s", before.Name, name, got.Get(name), update, want.Get(name))
				}
			}
		}
	}
}

func TestAnUpdateHasStainsOnlyWhereThereAreOrWereAny(t *testing.T) {
	for _, c := range []struct{ actor, now, want string }{{"0", "0", "null"}, {"0", "2", "2"}, {"1", "0", "0"}} {
		file := edit(t, "wod5e-vampire.json", `"stains": 1`, `"stains": `+c.actor)
		body, err := input.ParseObject([]byte(`{"system": "v5", "combatants": [{"sheet": ` + file + `, "resources": {"stains": ` + c.now + `}}]}`))
		must(t, err)
		made, err := encounter.Create(read(t, file, "v5").Characters[0].System, "", dice.Seed{}, body, encounter.Env{Import: importer.ImportOne})
		must(t, err)
		update, err := importer.Update(&made.After.Fight, made.After.Combatants[0], "")
		must(t, err)
		if got := string(input.Encode(update["system.humanity.stains"])); got != c.want {
			t.Errorf("with %s Stains on the actor and %s now, the update has %s, want %s", c.actor, c.now, got, c.want)
		}
	}
}
