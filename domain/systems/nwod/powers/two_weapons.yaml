- id: whirling_blades
  text: With two melee weapons ready, a Dodge is whole against as many attacks as the user has Weaponry.
  needs: {two_weapons: 1}
  use: passive
  effects:
    - {derived: attacks_met, add: "min(0, 1 - user.weaponry)", when: user.has.dodging && user.is.holding_two_melee}

- id: deflect_and_thrust
  text: An attack at -2 dice, for +2 Defense this round.
  needs: {two_weapons: 2}
  use: rider
  requires: &two_weapons
    - {when: user.is.holding_two_melee, else: it takes a melee weapon in each hand}
    - {when: attack.close && !attack.unarmed, else: it goes on a close attack with one of the two weapons}
  lasts: round
  tactic: never
  effects:
    - {dice: -2, to: attack}
    - {derived: defense, add: 2}

- id: double_strike
  text: An attack with each weapon on one target, the second at -1 and off-hand.
  needs: {two_weapons: 3}
  use: rider
  cost: {defense: 1}
  requires: *two_weapons
  effects:
    - {derived: extra_attacks, add: 1}
    - grant: [alternates_hands]

- id: fluid_attack
  text: An attack on each of two targets, the second at -1 and off-hand.
  needs: {two_weapons: 4}
  use: rider
  cost: {defense: 1}
  requires: *two_weapons
  tactic: never
  effects:
    - rule: two_targets
    - {derived: extra_attacks, add: 1}
    - grant: [alternates_hands]
