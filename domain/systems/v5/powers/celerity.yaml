- id: rapid_reflexes
  text: Poor cover costs no dice, and nor does one minor action a round.
  needs: {celerity: 1}
  use: passive
  effects:
    - grant: [needs_no_cover]
    - {derived: minor_cost, set: 0, when: "!user.is.out_of_free_minor"}

- id: fleetness
  text: Adds Celerity to the first Dexterity defence of each round.
  needs: {celerity: 2}
  use: reflexive
  cost: {rouse: 1}
  tactic: boost
  effects:
    - {dice: user.celerity, to: first_dexterity_defense}
    - grant: [boosts_one_defense]
    - rule: stays_on

- id: weaving
  text: Adds Celerity to dodges of ranged attacks, which lose no dice for earlier defences.
  needs: {celerity: 3}
  use: reflexive
  cost: {rouse: 1}
  tactic: boost
  effects:
    - {dice: user.celerity, to: dodging, when: attack.ranged}
    - {grant: [dodges_at_full_pool], when: attack.ranged}
    - rule: stays_on
