package larp

import "affray/domain/combat"

// Options are what a table may set.
type Options struct {
	BagOptions
	ResolveSuccesses int    `json:"resolve_successes" validate:"min=1,max=20" doc:"The successes that a hunger test needs."`
	Cover            string `json:"cover" validate:"oneof=successes tokens" doc:"Whether cover and concealment come off the net successes, or add tokens to the defence."`
	FeedingLimit     bool   `json:"feeding_limit" doc:"Feeding cannot fill the whole hunger track without a kill."`
}

const coverAsTokens = "tokens"

func presets() []combat.Preset {
	house := Options{BagOptions: BagOptions{Bag: defaultBag, BagReplaces: true}, ResolveSuccesses: 1, Cover: "successes", FeedingLimit: true}
	book := house
	book.Cover = coverAsTokens
	return []combat.Preset{combat.NewPreset("house", house), combat.NewPreset("book", book)}
}

func optionsOf(f *combat.Fight) *Options { return f.Options.(*Options) }
