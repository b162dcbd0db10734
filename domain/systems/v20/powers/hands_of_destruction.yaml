- id: acidic_touch
  name: Acidic Touch
  text: The user's unarmed hits are aggravated in each round that they can pay 1 more blood, which the round's first such hit takes.
  needs: {hands_of_destruction: 3}
  discipline: thaumaturgy
  level: 3
  cost: {blood: 1}
  roll: {traits: [willpower], difficulty: 6}
  effects:
    - rule: acid_hands

- id: atrophy
  text: By touch. If the target resists with 2, 1 or 0 successes, their attacks and defences are +1, +2 or +3 difficulty.
  needs: {hands_of_destruction: 4}
  discipline: thaumaturgy
  level: 4
  target: one
  requires:
    - {when: target.is.touched, else: "it needs a touch; to state one, send touching"}
  cost: {blood: 1}
  roll: {traits: [willpower], difficulty: 7}
  resist: {traits: [stamina, athletics], difficulty: 8, apart: true}
  effects:
    - rule: three_successes_resist
    - {difficulty: 3 - resisted, to: [attack, defense]}
