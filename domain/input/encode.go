package input

import (
	"fmt"
	"strconv"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"affray/domain/emit"
)

var encodeOptions = json.JoinOptions(json.Deterministic(true), emit.Lenient)

// Encode writes a value as JSON with its keys in order. Only a bug can make
// that fail, since trees and the program's own types always encode.
func Encode(value any) jsontext.Value {
	switch value := value.(type) {
	case emit.Emitter:
		return emit.Encode(value)
	case int:
		return strconv.AppendInt(nil, int64(value), 10)
	case string:
		quoted, _ := jsontext.AppendQuote(make([]byte, 0, len(value)+2), value) // Bad UTF-8 is replaced, as below.
		return quoted
	}
	return EncodeByTags(value)
}

// EncodeByTags is Encode with no short cut taken, which is what each short cut must equal.
func EncodeByTags(value any) jsontext.Value {
	encoded, err := json.Marshal(value, encodeOptions)
	if err != nil {
		panic(fmt.Sprintf("encoding %T: %v", value, err))
	}
	return encoded
}
