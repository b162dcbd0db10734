- id: burning_touch
  name: Burning Touch
  text: By touch. The target's actions lose 2 dice a point, through their next turn.
  needs: {valeren: 3}
  target: one
  requires:
    - {when: target.is.touched, else: "it needs a touch; to state one, send touching"}
  cost: {blood: points}
  lasts: next_turn
  effects:
    - {dice: -2 * points, to: actions}

- id: armor_of_caines_fury
  name: Armor of Caine's Fury
  text: A soak die for each success, up to 5, against bashing and lethal damage.
  needs: {valeren: 4}
  cost: {blood: 1}
  roll: {traits: [stamina, melee], difficulty: 7}
  effects:
    - {dice: "min(successes, 5)", to: soak, when: "damage.type != 'aggravated'"}

- id: vengeance_of_samiel
  name: Vengeance of Samiel
  text: On a close attack that is the round's only action. Every die succeeds with no roll, and it can be blocked or parried but not dodged.
  needs: {valeren: 5}
  use: rider
  cost: {blood: 3}
  tactic: boost
  effects:
    - rule: every_die_hits
    - {prevent: [dodge], against: true}
