- id: celerity
  text: This round every attack on the user has - Celerity dice, Speed is multiplied by Celerity + 1, and a turn that is still to come is at initiative + Celerity.
  needs: {celerity: 1}
  use: reflexive
  cost: {vitae: 1}
  lasts: round
  tactic: boost
  effects:
    - {dice: -user.celerity, to: to_hit, against: true}
    - {derived: speed, add: current * user.celerity}
    - {derived: place, add: user.celerity}
