package supplement

import (
	"slices"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"affray/domain/combat"
	"affray/domain/sheet"
)

// Stored is a supplement that an account keeps.
type Stored struct {
	ID, System, Name string
	// Version starts at 1 and goes up with each write.
	Version              int64
	CreatedAt, UpdatedAt time.Time
	// Text is the Document, encoded. It is a stored format.
	Text jsontext.Value
}

// View is the supplement on the wire.
func (s *Stored) View() sheet.Fields {
	var document sheet.Fields
	_ = json.Unmarshal(s.Text, &document) // Only an object is ever stored.
	return slices.Concat(
		sheet.Encode([]combat.Shown{{Name: "id", Value: s.ID}, {Name: "version", Value: s.Version}}),
		document,
		sheet.Encode([]combat.Shown{{Name: "created_at", Value: s.CreatedAt}, {Name: "updated_at", Value: s.UpdatedAt}}),
	)
}
