package power

// Document is a power as it is written. An amount is a whole number or an expression.
type Document struct {
	ID      string   `json:"id" of:"id" validate:"required,max=80"`
	Name    string   `json:"name" doc:"The id in words, if left out."`
	Text    string   `json:"text" validate:"max=500" doc:"What it does, in one line."`
	Aliases []string `json:"aliases" of:"id" validate:"max=5" doc:"Other ids by which a sheet may list it."`

	Needs        map[string]int `json:"needs" keys:"id" validate:"max=10,dive,min=0,max=20" doc:"Dots, by trait or custom trait."`
	CustomTraits []string       `json:"custom_traits" of:"id" validate:"max=10" doc:"Names in needs that look like a slip for one of the game's traits, but are the table's own."`
	Kinds        []string       `json:"kinds" of:"kind" validate:"max=10" doc:"The kinds that can have it; any, if left out."`
	Discipline   string         `json:"discipline" of:"id" doc:"What bans and bonuses on a Discipline catch it by. If needs has one trait, that one."`
	Level        int            `json:"level" validate:"min=0,max=10" doc:"The dots that it needs of its Discipline, if left out."`

	Use         string   `json:"use" validate:"oneof=passive reflexive action rider" doc:"action, if left out."`
	Rides       string   `json:"rides" of:"action" doc:"The command that a rider goes on; attack, if left out."`
	Target      string   `json:"target" validate:"oneof=self one many" doc:"self, if left out."`
	OrSelf      bool     `json:"or_self" doc:"The user may be a target, and is the one if none is named."`
	MostTargets any      `json:"most_targets" schema:"PowerAmount" doc:"How many of the targets it reaches, once it is rolled."`
	Requires    []Clause `json:"requires" validate:"max=5" doc:"What must hold for it to be used."`
	Once        string   `json:"once" validate:"oneof=round scene target" doc:"It can be used once a round, once a scene, or once a scene on each target."`
	IsForm      bool     `json:"is_form" doc:"It replaces any other form."`
	Forms       []string `json:"forms" of:"id" validate:"max=10" doc:"The values of form, the default first."`

	Cost       map[string]any `json:"cost" keys:"cost" validate:"max=4" schema:"PowerAmount" doc:"Amounts by resource."`
	MostPoints any            `json:"most_points" schema:"PowerAmount" doc:"The most that points may be."`
	Actions    any            `json:"actions" schema:"PowerAmount" doc:"How many actions it takes, one a round; 1, if left out."`
	InOneRound bool           `json:"in_one_round" doc:"Its cost cannot be spread over several actions."`

	Roll    *RollDocument `json:"roll" doc:"The user's roll."`
	Resist  *RollDocument `json:"resist" doc:"Each target's roll."`
	Lasts   any           `json:"lasts" schema:"PowerLasts" doc:"scene, if left out; for a rider, its one command."`
	Effects []any         `json:"effects" validate:"max=20" schema:"PowerEffect"`
	Tactic  string        `json:"tactic" validate:"oneof=boost harm never" doc:"When a simulation uses it: before fighting, in place of an attack, or never. By default this follows from its effects."`
}

// Clause is one thing that a power requires.
type Clause struct {
	When string `json:"when" validate:"required,max=2000" doc:"An expression. One that reads target is asked of each target."`
	Else string `json:"else" doc:"The reason that a refusal gives, as in \"it works only on a mortal\"."`
}

// Shorthand implements input.Shorthand.
func (Clause) Shorthand() string { return "when" }

// RollDocument is a roll of a power.
type RollDocument struct {
	Traits     []string `json:"traits" of:"id" validate:"required,min=1,max=5"`
	Difficulty any      `json:"difficulty" schema:"PowerAmount" doc:"As a test of the system reads it."`
	Dice       any      `json:"dice" schema:"PowerAmount" doc:"Added to the pool."`
	When       string   `json:"when" validate:"max=2000" doc:"It is only rolled for a target of whom this holds."`
	Apart      bool     `json:"apart" doc:"In resist: its successes do not come off the user's, and effects read them as resisted."`
}

// ConditionDocument is a table's own condition.
type ConditionDocument struct {
	ID           string         `json:"id" of:"id" validate:"required,max=80"`
	Name         string         `json:"name"`
	Text         string         `json:"text" validate:"max=500"`
	Needs        map[string]int `json:"needs" keys:"id" validate:"max=10,dive,min=0,max=0" doc:"Custom traits that its expressions read, each with 0."`
	CustomTraits []string       `json:"custom_traits" of:"id" validate:"max=10"`
	Effects      []any          `json:"effects" validate:"max=20" schema:"PowerEffect"`
}

// EffectDocument is one effect. It has one verb, and the fields that go with that verb.
type EffectDocument struct {
	Trait       string   `json:"trait" of:"id" doc:"Verb: change a trait, by add or set."`
	Derived     string   `json:"derived" of:"id" doc:"Verb: change a derived value, by add or set."`
	Dice        any      `json:"dice" schema:"PowerAmount" doc:"Verb: dice on the rolls in to."`
	Difficulty  any      `json:"difficulty" schema:"PowerAmount" doc:"Verb: a change of difficulty on the rolls in to."`
	Successes   any      `json:"successes" schema:"PowerAmount" doc:"Verb: automatic successes on the rolls in to."`
	BonusDamage any      `json:"bonus_damage" schema:"PowerAmount" doc:"Verb: on the bearer's hits; dice where damage is rolled, else points."`
	Deals       string   `json:"deals" of:"damage_type" doc:"Verb: the type of the bearer's hits."`
	Armor       any      `json:"armor" schema:"PowerAmount" doc:"Verb: added to worn armor."`
	Reduce      any      `json:"reduce" schema:"PowerAmount" doc:"Verb: points off each hit on the bearer."`
	Weapon      any      `json:"weapon" schema:"Weapon" doc:"Verb: a natural weapon. Its base is unarmed, if left out."`
	Prevent     []string `json:"prevent" of:"id" validate:"min=1,max=20" doc:"Verb: commands and deeds that are refused."`
	Grant       []string `json:"grant" of:"id" validate:"min=1,max=10" doc:"Verb: things that the system's rules ask about, such as seeing in the dark."`
	Compel      bool     `json:"compel" doc:"Verb: the bearer is under the order in text, which the table plays out."`

	Damage    any    `json:"damage" schema:"PowerAmount" doc:"Verb: damage, as apply_damage deals it."`
	Heal      any    `json:"heal" schema:"PowerAmount" doc:"Verb: boxes to clear."`
	Resource  string `json:"resource" of:"resource" doc:"Verb: change a resource, by add."`
	Condition string `json:"condition" of:"id" doc:"Verb: give a condition."`
	Status    string `json:"status" validate:"oneof=dead torpor" doc:"Verb: kill, or send into torpor."`
	End       bool   `json:"end" doc:"Verb: end the power on its bearer, at the moment in at."`
	Rule      string `json:"rule" of:"id" doc:"Verb: one of the system's named rules."`

	Add            any    `json:"add" schema:"PowerAmount"`
	Set            any    `json:"set" schema:"PowerAmount"`
	ToZero         bool   `json:"to_zero" doc:"The trait may fall under 1."`
	To             any    `json:"to" schema:"PowerNames" doc:"Rolls, traits or actions: one name, or a list."`
	Against        bool   `json:"against" doc:"It goes to what others do against the bearer."`
	BeforeArmor    bool   `json:"before_armor" doc:"With reduce: before armor and soak, rather than after."`
	DamageType     string `json:"damage_type" of:"damage_type"`
	Cause          string `json:"cause" validate:"oneof=impact edged bullet fangs fire sunlight silver"`
	Track          string `json:"track" of:"track"`
	Mitigate       bool   `json:"mitigate"`
	SoakDifficulty int    `json:"soak_difficulty" validate:"min=2,max=10"`
	Value          any    `json:"value" schema:"PowerAmount" doc:"The value of the condition."`
	Lasts          any    `json:"lasts" schema:"PowerLasts" doc:"How long the condition lasts, in place of going with the power."`

	At    string `json:"at" validate:"oneof=turn_start attack is_attacked hit is_hit acted end failure botch always" doc:"When a one-off happens; as the power takes hold, if left out."`
	On    string `json:"on" validate:"oneof=target user other" doc:"Whom it falls on."`
	When  string `json:"when" validate:"max=2000" doc:"It counts only while this expression holds."`
	Group string `json:"group" of:"id" doc:"Of effects in one group, only the strongest counts."`
}

// LastsDocument is a duration that has to be worked out.
type LastsDocument struct {
	Rounds any    `json:"rounds" schema:"PowerAmount" doc:"Counting the current one."`
	Until  string `json:"until" validate:"max=2000" doc:"An expression that gives round, next_turn or scene."`
}
