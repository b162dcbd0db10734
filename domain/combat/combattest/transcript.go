package combattest

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"os" //nolint:depguard // This package is for tests alone.
	"path/filepath"
	"testing"

	"affray/domain/combat"
	"affray/domain/encounter"
	"affray/domain/input"
	"affray/domain/legal"
	"affray/domain/narrate"
	"affray/domain/odds"
	"affray/domain/sheet"
)

var transcripts = flag.String("transcripts", "",
	"a folder in which Conform writes seeded random fights with every reply and stored document, in place of its checks")

const transcribedFights = 60

// transcribe writes a system's fights to a file. A change that is meant to alter nothing must leave the same bytes in it.
func transcribe(t *testing.T, system *combat.System, casts []string) {
	var out bytes.Buffer
	fmt.Fprintf(&out, "%s\n", input.Encode(legal.Describe(system)))
	reached := map[string]int{}
	for n := range transcribedFights {
		cast := parse(t, casts[n%len(casts)], nil)
		Chooser{rand.New(rand.NewPCG(uint64(n), 3))}.endow(system, cast)
		b := newBout(t, system, string(input.Encode(cast)), n, reached)
		b.transcript = &out
		for _, c := range simulate(t, b.Encounter, n).Combatants {
			b.write(sheet.StateDoc(c))
		}
		b.play()
		b.brawl()
	}
	if err := os.WriteFile(filepath.Join(*transcripts, system.ID+".txt"), out.Bytes(), 0o600); err != nil {
		t.Fatal(err)
	}
}

// endow gives a cast random dots in the Merits and Disciplines that their sheets leave out.
func (c Chooser) endow(system *combat.System, cast input.Object) {
	for _, entry := range cast["combatants"].([]any) {
		traits, hasSheet := entry.(input.Object)["traits"].(input.Object)
		for _, trait := range system.Traits {
			if hasSheet && traits[trait.Name] == nil && (trait.Type == combat.Merit || trait.Type == combat.Discipline) && c.oneIn(2) {
				traits[trait.Name] = number(1 + c.IntN(3))
			}
		}
	}
}

// brawl piles conditions on the cast and forces actions, since random play seldom brings the two together.
func (b *bout) brawl() {
	for range commands {
		e := b.Encounter
		switch roll := b.IntN(8); {
		case e.Paused():
			b.command(b.reply(), false)
		case e.Stage != combat.Fighting:
			return
		case roll < 2:
			body := input.Object{"type": "set_condition", "target": pick(b.Chooser, e.Combatants).ID, "condition": pick(b.Chooser, e.System.Conditions).Name, "rounds": number(1)}
			if b.oneIn(2) {
				body["value"], body["by"] = number(b.IntN(4)), pick(b.Chooser, e.Combatants).ID
			}
			b.command(body, false)
		case roll == 2:
			b.command(input.Object{"type": "apply_healing", "target": pick(b.Chooser, e.Combatants).ID, "amount": number(5)}, false)
		case roll == 3:
			b.legal()
		case roll == 4:
			b.command(b.Wild(e, pick(b.Chooser, e.System.ActionTypes())), false)
		default:
			actor := pick(b.Chooser, e.Combatants)
			b.command(input.Object{
				"type": "attack", "force": true, "actor": actor.ID, "target": pick(b.Chooser, e.Combatants).ID,
				"weapon": pick(b.Chooser, b.names(e, actor, &input.Shape{Of: "weapon"})), "end_turn": b.oneIn(2),
			}, false)
		}
	}
}

func (b *bout) write(value any) {
	if b.transcript != nil {
		fmt.Fprintf(b.transcript, "%s\n", input.Encode(value))
	}
}

func (b *bout) writeStep(run func(*encounter.Encounter) (*encounter.Change, error)) *encounter.Change {
	b.write(b.story[len(b.story)-1])
	change, err := run(b.Encounter)
	if err != nil {
		b.write(detail(err))
	}
	if err != nil || change.Record == nil {
		return nil
	}
	_, _ = b.Commit(change, nil) // It fails the test itself.
	for _, viewer := range b.viewers {
		event, _ := change.Record.View(viewer)
		b.write(event)
	}
	b.write(change.Record)
	b.write(change.Undo)
	b.write(change.After.StateDoc())
	return change
}

func (b *bout) writeOdds(before *encounter.Encounter, body input.Object, change *encounter.Change) {
	if len(change.Record.Rolls) > 0 && b.oneIn(4) {
		method := odds.Method{Merging: odds.Standard.Merging, ExactWork: 20_000, SampleWork: 2000, Samples: 10}
		preview, err := method.Preview(context.Background(), before, narrate.TheStoryteller, body)
		b.write([]any{preview, detail(err)})
	}
}
