- id: levitate
  text: The target cannot move, flee or make a close attack, for a round for each point of margin.
  needs: {movement_of_the_mind: 3}
  discipline: thaumaturgy
  level: 3
  target: one
  cost: {blood: 1}
  roll: {traits: [willpower], difficulty: 6}
  resist: {traits: [willpower], difficulty: 6}
  lasts: {rounds: margin}
  effects:
    - prevent: [move, flee, attack_up_close]
