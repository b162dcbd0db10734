package line_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"affray/domain/input"
)

func TestCompletion(t *testing.T) { // ALL-40
	w := warehouse(t)
	for text, want := range map[string][]string{
		"Duc":                      {"ductus "},
		"rex att":                  {"rex attack "},
		"rex grave c":              {"rex grave_chill "},
		"attack Thug 1":            {"attack thug-1 ", "attack thug-10 "},
		"attack duc hea":           {"attack duc head ", "attack duc heart ", "attack duc heavy_pistol "},
		"attack duc goo":           {"attack duc cover=good ", "attack duc own_cover=good "},
		"attack duc dist":          {"attack duc distance="},
		"attack duc facing=":       {"attack duc facing=flank ", "attack duc facing=front ", "attack duc facing=rear "},
		"test wits vs il":          {"test wits vs ilse "},
		"attack duc +2 hea":        nil,
		"attack nobody hea":        nil,
		"attack targets=rex,lur":   {"attack targets=rex,lurker "},
		"ductus attack rex widowm": {"ductus attack rex widowmaker "},
	} {
		if got := w.complete(text); !slices.Equal(got, want) {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
	for text, want := range map[string]string{"": "rex ", "rex ": "rex iron_grip ", "attack ": "attack ductus ", "attack duc, ": "attack duc, shotgun "} {
		if got := w.complete(text); !slices.Contains(got, want) {
			t.Errorf("%q gives %q, without %q", text, got, want)
		}
	}
}

// A player's every reply must be the same whether or not the secrets are there.
func TestWordsHintsAndCompletionKeepSecrets(t *testing.T) { // ALL-40
	secret, plain := warehouse(t), warehouse(t)
	plain.Remove("lurker")
	plain.Patch("ductus", `{"weapons": ["knife"], "powers": [], "custom_traits": {"koldunism": null}}`)
	secret.say("next")
	plain.say("next")
	words := []string{"", "l", "lurker", "lurkr", "nos", "nosferatu", "wid", "widowmaker", "kol", "koldunsim", "bla", "black veil", "black vail"}
	openings := []string{"", "ductus ", "ductus attack rex ", "attack ", "attack target=", "attack duc weapon=", "test ", "test wits vs ", "activate ", "deactivate ", "declare attack ", "attack duc "}
	for turn := range 2 {
		secret.say([]string{"note Ilse's turn", "next"}[turn])
		plain.say([]string{"note Ilse's turn", "next"}[turn])
		for _, own := range [][]string{{"rex"}, {"rex", "ilse"}} {
			for _, opening := range openings {
				for _, word := range words {
					reply := func(w table) string {
						body, err := w.parse(opening + word)
						keyed, keyedErr := w.parse(opening + word + ".soak=1")
						return fmt.Sprint(string(input.Encode([]any{body, err, keyed, keyedErr})), w.complete(opening+word))
					}
					if got, want := reply(secret.as(own...)), reply(plain.as(own...)); got != want || strings.Contains(got, "black_veil ") {
						t.Errorf("%q tells %v\n%s\nbut with no secrets\n%s", opening+word, own, got, want)
					}
				}
			}
		}
	}
	if got := secret.complete("attack rex wid"); len(got) != 1 {
		t.Errorf("on the turn of Ductus, the Storyteller is offered %q", got)
	}
}
