package input

import (
	"fmt"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

var encodeOptions = json.JoinOptions(json.Deterministic(true), jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true))

// Encode writes a value as JSON with its keys in order. Only a bug can make
// that fail, since trees and the program's own types always encode.
func Encode(value any) jsontext.Value {
	encoded, err := json.Marshal(value, encodeOptions)
	if err != nil {
		panic(fmt.Sprintf("encoding %T: %v", value, err))
	}
	return encoded
}
