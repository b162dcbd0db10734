- id: cover_the_angles
  text: While dodging with a melee weapon ready, the first earlier attack does not wear Defense down.
  needs: {armed_defense: 1}
  use: passive
  effects:
    - {derived: attacks_met, add: -1, when: user.has.dodging && user.is.holding_melee}

- id: aggressive_defense
  text: This round, a close attacker takes 1 lethal for each success by which the Dodge beats their attack.
  needs: {armed_defense: 3}
  use: rider
  rides: dodge
  cost: {willpower: 1}
  lasts: round
  effects:
    - {derived: riposte, add: 1, when: attack.close}
