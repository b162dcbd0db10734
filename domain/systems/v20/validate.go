package v20

import (
	"errors"
	"slices"

	"affray/domain/combat"
)

var _ combat.Validated = (*state)(nil)

// Validate implements combat.Validated. Healed levels may be marked again one by one, and Used has a bit for each action.
func (s *state) Validate() error {
	if r := &s.Round; slices.Min(r.Healed[:]) < 0 || slices.Max(r.Healed[:]) > 10_000 || len(r.intents()) > 16 {
		return errors.New("has more healed levels or declared actions than a round can")
	}
	return nil
}
