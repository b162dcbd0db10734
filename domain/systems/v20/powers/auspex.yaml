- id: heightened_senses
  name: Heightened Senses
  text: The alertness roll is easier by the user's Auspex. Blindness and darkness are only +1 difficulty, and allow ranged attacks.
  needs: {auspex: 1}
  use: reflexive
  effects:
    - {difficulty: -user.auspex, to: alertness, when: "roll == 'alertness'"}
    - {difficulty: -1, to: deliberate, group: other_senses, when: user.has.blinded || user.is.in_the_dark}
    - grant: [aims_unseeing]
