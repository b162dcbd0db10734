// Package supplement is a table's house rules: options, powers, gear, conditions
// and stock combatants. It checks them as documents, and makes a system with them.
package supplement

import (
	"crypto/sha256"
	"errors"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"affray/domain/combat"
	"affray/domain/input"
	"affray/domain/power"
	"affray/domain/problem"
	"affray/domain/sheet"
)

// The limits of one supplement, which also hold for all of an encounter's together.
// They bound the time that reading takes, and keep an encounter small enough to export.
const (
	MaxBytes       = 1 << 20
	MaxExpressions = 2000
)

// Document is a supplement as it is written and stored.
type Document struct {
	System     string `json:"system" doc:"Needed to store it. In an encounter or a character it is theirs, if left out."`
	Name       string `json:"name" doc:"Needed to store it, and then unique among the account's for that system."`
	Options    any    `json:"options" schema:"SupplementOptions" doc:"An encounter's own win over these."`
	Powers     []any  `json:"powers" validate:"max=500" schema:"PowerDocument"`
	Weapons    []any  `json:"weapons" validate:"max=200" schema:"SupplementGear"`
	Armor      []any  `json:"armor" validate:"max=200" schema:"SupplementGear"`
	Conditions []any  `json:"conditions" validate:"max=100" schema:"SupplementCondition"`
	Stock      []any  `json:"stock" validate:"max=200" schema:"SupplementStock"`
}

// ShownInput is what a reply shows of a stored supplement and a request may repeat, to no effect.
type ShownInput struct {
	ID        input.Ignored `json:"id"`
	Version   input.Ignored `json:"version"`
	CreatedAt input.Ignored `json:"created_at"`
	UpdatedAt input.Ignored `json:"updated_at"`
}

// Supplement is a document that has been checked and compiled. Encounters share it, so it is never changed.
// It stands alone: it may name what the game has and what it has itself, and nothing of another supplement.
type Supplement struct {
	Name string
	// Text is the Document, encoded.
	Text jsontext.Value
	// Options has those that it sets, as a request gives them.
	Options input.Object

	digest             digest
	expressions        int
	powers, conditions []*power.Power
	weapons, armor     []*combat.Gear
	stock              []combat.Stock
}

type digest = [sha256.Size]byte

// MarshalJSONTo implements json.MarshalerTo.
func (s *Supplement) MarshalJSONTo(enc *jsontext.Encoder) error { return enc.WriteValue(s.Text) }

// Read checks and compiles a document. It returns nil if it found fault.
func Read(system *combat.System, r *input.Reader, pointer string, body any) *Supplement {
	base := system.Unsupplemented()
	// A reader of its own, so that each document has the whole budget.
	own := input.Reader{Lexicon: base.Lexicon, Budget: new(MaxExpressions)}
	s := read(base, &own, pointer, body)
	if p, failed := errors.AsType[*problem.Error](own.Err()); failed {
		for _, fault := range p.Faults {
			r.Fault(fault.Pointer, "%s", fault.Detail)
		}
		return nil
	}
	return s
}

// Open is Read for a stored document. One that was read lately is not even parsed.
func Open(system *combat.System, r *input.Reader, pointer string, text jsontext.Value) *Supplement {
	if s, ok := recent.get(key{system.Unsupplemented(), sha256.Sum256(text)}).(*Supplement); ok {
		return s
	}
	body, err := input.ParseDeep(text, 2*input.MaxDepth)
	if err != nil {
		r.Fault(pointer, "is not a supplement that can be read")
		return nil
	}
	return Read(system, r, pointer, body)
}

func read(base *combat.System, r *input.Reader, pointer string, body any) *Supplement {
	d := Document{Options: input.Object{}}
	r.Object(pointer, body, &d, &ShownInput{})
	if d.System != "" && input.Normal(d.System) != base.ID {
		// All else would be at fault too, and say less.
		r.Fault(pointer+"/system", "is %q, and only a supplement for %s can be used here", input.Clip(d.System), base.ID)
		return nil
	}
	d.System, d.Name = base.ID, strings.TrimSpace(d.Name)
	s := &Supplement{Name: d.Name, Text: input.Encode(d)}
	if len(s.Text) > MaxBytes {
		r.Fault(pointer, "is %d bytes, and the limit for a supplement is %d MiB", len(s.Text), MaxBytes>>20)
		return nil
	}
	s.digest = sha256.Sum256(s.Text)
	if known, ok := recent.get(key{base, s.digest}).(*Supplement); ok {
		return known
	}
	s.compile(base, r, pointer, &d)
	if s.expressions = MaxExpressions - *r.Budget; r.Faults() == 0 {
		recent.put(key{base, s.digest}, s, s.weight())
	}
	return s
}

// compile reads the parts in the order in which they may name each other.
func (s *Supplement) compile(base *combat.System, r *input.Reader, pointer string, d *Document) {
	s.Options = ReadOptions(r, pointer+"/options", d.Options, new(combat.DefaultOptions), base.Presets[0].Options())
	s.weapons = readGear(base.Weapons, r, pointer+"/weapons", "weapon", d.Weapons)
	s.armor = readGear(base.Armor, r, pointer+"/armor", "armor", d.Armor)
	system := base.With(s.addTo)

	faults := r.Faults()
	documents := power.Documents{Powers: locate(pointer+"/powers", d.Powers), Conditions: locate(pointer+"/conditions", d.Conditions)}
	if s.powers, s.conditions = documents.Read(system, r); r.Faults() == faults && len(d.Stock) > 0 {
		system = base.With(s.addTo)
	}
	s.stock = readStock(system, r, pointer+"/stock", d.Stock)
}

func locate(pointer string, documents []any) []power.Located {
	located := make([]power.Located, len(documents))
	for i, document := range documents {
		located[i] = power.Located{Pointer: input.At(pointer, i), Document: document}
	}
	return located
}

// ReadOptions reads options over the common ones and a system's own, and returns them with their names spelt as the system does.
func ReadOptions(r *input.Reader, pointer string, value any, common *combat.CommonOptions, own any) input.Object {
	wrapper, faults := input.Object{"options": value}, r.Faults()
	sheet.Respell(wrapper, "options")
	r.Object(pointer, wrapper["options"], common, own)
	if check, ok := own.(interface{ Validate() error }); ok && r.Faults() == faults {
		if err := check.Validate(); err != nil {
			r.Fault(pointer, "%v", err)
		}
	}
	options, _ := input.Merge(nil, wrapper["options"]).(input.Object)
	return options
}

// Equal is true of two lists of the same documents.
func Equal(a, b []*Supplement) bool {
	return slices.EqualFunc(a, b, func(a, b *Supplement) bool { return a.digest == b.digest })
}
