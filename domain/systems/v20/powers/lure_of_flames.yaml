- id: candle
  text: The target is burning for 1 level a turn, soaked at difficulty 3.
  needs: {lure_of_flames: 1}
  discipline: thaumaturgy
  level: 1
  target: one
  cost: {blood: 1}
  roll: {traits: [willpower], difficulty: 4}
  effects:
    - {condition: burning, value: 1, soak_difficulty: 3}

- id: palm_of_flame
  name: Palm of Flame
  text: The target is burning for 1 level a turn, soaked at difficulty 4.
  needs: {lure_of_flames: 2}
  discipline: thaumaturgy
  level: 2
  target: one
  cost: {blood: 1}
  roll: {traits: [willpower], difficulty: 5}
  effects:
    - {condition: burning, value: 1, soak_difficulty: 4}

- id: campfire
  text: The target is burning for 2 levels a turn, soaked at difficulty 5.
  needs: {lure_of_flames: 3}
  discipline: thaumaturgy
  level: 3
  target: one
  cost: {blood: 1}
  roll: {traits: [willpower], difficulty: 6}
  effects:
    - {condition: burning, value: 2, soak_difficulty: 5}

- id: bonfire
  text: The targets are burning for 2 levels a turn, soaked at difficulty 7.
  needs: {lure_of_flames: 4}
  discipline: thaumaturgy
  level: 4
  target: many
  cost: {blood: 1}
  roll: {traits: [willpower], difficulty: 7}
  effects:
    - {condition: burning, value: 2, soak_difficulty: 7}

- id: inferno
  text: The targets are burning for 3 levels a turn, soaked at difficulty 9.
  needs: {lure_of_flames: 5}
  discipline: thaumaturgy
  level: 5
  target: many
  cost: {blood: 1}
  roll: {traits: [willpower], difficulty: 8}
  effects:
    - {condition: burning, value: 3, soak_difficulty: 9}
