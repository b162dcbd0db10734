package combat_test

import (
	"testing"

	"github.com/go-json-experiment/json"

	"affray/domain/combat"
)

func TestNumbersKeepTheirOrderAndReadBack(t *testing.T) {
	written, err := json.Marshal(combat.Numbers{}.With("speed", 9).With("defense", 2))
	equal(t, "writing", err, nil)
	equal(t, "JSON", string(written), `{"speed":9,"defense":2}`)
	var read combat.Numbers
	equal(t, "reading", json.Unmarshal(written, &read), nil)
	equal(t, "values", []int{read.Get("speed"), read.Get("defense"), read.Get("size")}, []int{9, 2, 0})
}
