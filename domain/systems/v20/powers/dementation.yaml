- id: passion
  text: The target's frenzy rolls are +2 difficulty, through their next turn for one success and for the scene with more.
  needs: {dementation: 1}
  target: one
  roll: {traits: [charisma, empathy], difficulty: target.humanity}
  lasts: {until: "successes == 1 ? 'next_turn' : 'scene'"}
  effects:
    - {difficulty: 2, to: frenzy}

- id: voice_of_madness
  name: Voice of Madness
  text: Reaches one target for each success. A mortal is in Rötschreck, and anyone else tests against fear at 8. The user is due such a test at 5, or at 7 with no success.
  needs: {dementation: 4}
  target: many
  most_targets: successes
  cost: {blood: 1}
  roll: {traits: [manipulation, empathy], difficulty: 7}
  effects:
    - {condition: rotschreck, when: target.is.mortal}
    - rule: tests_fear
    - rule: frightens_user
