package columns

import "testing"

func TestWrap(t *testing.T) {
	for text, want := range map[string]string{
		"fits  as  it\n":           "fits  as  it\n",
		"one two three four five":  "one two\n  three four\n  five",
		"  one two three four":     "  one two\n    three\n    four",
		"abcdefghijklmnopqrstuvwx": "abcdefghij\n  klmnopqrst\n  uvwx",
		"吸血鬼の王子と夜の街":               "吸血鬼の王\n  子と夜の街",
	} {
		if got := Wrap(text, 12); got != want {
			t.Errorf("%q is wrapped as %q, want %q", text, got, want)
		}
	}
}
