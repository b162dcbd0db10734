- id: awe
  text: With 1 to 5 successes it compels the first 1, 2, 6, 20 or all of the targets.
  needs: {presence: 1}
  target: many
  most_targets: "successes >= 5 ? 100 : successes == 4 ? 20 : successes == 3 ? 6 : successes"
  cost: {blood: 1}
  roll: {traits: [charisma, performance], difficulty: 7}
  effects:
    - compel: true

- id: dread_gaze
  name: Dread Gaze
  text: The target's actions lose a die for each success, through their next turn. With 3 successes they also cannot attack the user for the scene.
  needs: {presence: 2}
  target: one
  roll: {traits: [charisma, intimidation], difficulty: target.wits + target.courage}
  lasts: {until: "successes >= 3 ? 'scene' : 'next_turn'"}
  effects:
    - {dice: -successes, to: actions, when: turns == 0}
    - {prevent: [attack], when: successes >= 3 && other.id == user.id}

- id: entrancement
  text: Compels the target, who cannot attack the user.
  needs: {presence: 3}
  target: one
  cost: {blood: 1}
  roll: {traits: [appearance, empathy], difficulty: target.resources.willpower}
  effects:
    - compel: true
    - {prevent: [attack], when: other.id == user.id}

- id: majesty
  text: Whoever attacks the user first rolls Courage at the user's Charisma + Intimidation. With no success the action is wasted.
  needs: {presence: 5}
  use: reflexive
  cost: {willpower: 1}
  tactic: boost
  effects:
    - rule: daunts_attackers
