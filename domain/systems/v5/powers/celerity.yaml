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

- id: blink
  text: A `move` this round takes no dice off the attack.
  needs: {celerity: 3}
  use: rider
  cost: {rouse: 1}
  effects:
    - rule: free_move

- id: blurred_momentum
  text: This round, an attack with fewer successes than the user's Celerity misses.
  needs: {celerity: 4}
  use: reflexive
  cost: {rouse: 1}
  lasts: round
  effects:
    - {derived: successes_to_hit, set: user.celerity}

- id: unerring_aim
  text: A ranged attack meets Difficulty 1 and no defence. A target with Celerity 5 may `negate` it for a Rouse check.
  needs: {celerity: 4, auspex: 2}
  discipline: celerity
  use: rider
  requires: [{when: attack.ranged, else: it goes only on a ranged attack}]
  cost: {rouse: 1}
  tactic: boost
  effects:
    - grant: [meets_no_defense]
    - rule: celerity_negates

- id: lightning_strike
  text: A close attack meets Difficulty 1 and no defence. A target with Celerity 5 may `negate` it for a Rouse check.
  needs: {celerity: 5}
  use: rider
  requires: [{when: attack.close, else: it goes only on a close attack}]
  cost: {rouse: 1}
  tactic: boost
  effects:
    - grant: [meets_no_defense]
    - rule: celerity_negates

# The rest have no effect in a fight. They are paid for, rolled and logged, and the Storyteller rules what they do and how long they take.

- id: cats_grace
  name: Cat's Grace
  text: Never loses balance.
  needs: {celerity: 1}
  use: reflexive
  target: one
  or_self: true

- id: rush_job
  text: Does slow work in moments.
  needs: {celerity: 2}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}

- id: traversal
  text: Runs up walls or over water.
  needs: {celerity: 3}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [dexterity, athletics]}

- id: a_thousand_cuts
  text: A flurry of shallow wounds.
  needs: {celerity: 3}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}

- id: draught_of_elegance
  text: Whoever drinks from the user gains Celerity.
  needs: {celerity: 4}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}

- id: faster_than_light
  text: Dashes through flame or sun.
  needs: {celerity: 4}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}

- id: unseen_strike
  text: Disappears, and attacks from nowhere.
  needs: {celerity: 4, obfuscate: 4}
  discipline: celerity
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 2}
  roll: {traits: [dexterity, celerity]}

- id: split_second
  text: Steps in before an event is over.
  needs: {celerity: 5}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
