- id: vigor
  text: Adds Vigor to Strength.
  needs: {vigor: 1}
  use: passive
  effects:
    - {trait: strength, add: user.vigor}

- id: vigor_strike
  name: Vigor to strike
  text: This round, adds Vigor to the weapon rating of close and thrown attacks.
  needs: {vigor: 1}
  use: reflexive
  cost: {vitae: 1}
  once: round
  lasts: round
  effects:
    - {derived: weapon_rating, add: user.vigor, when: attack.skill != 'firearms'}
