- id: celerity
  text: Adds Celerity to Defense, and once to a Dodge. A firearm attack that Defense does not meet has - Celerity dice, unless the user has lost their Defense.
  needs: {celerity: 1}
  use: passive
  effects:
    # A sheet that states its Defense has counted Celerity in.
    - {derived: defense, add: user.celerity, when: "!user.is.defense_stated"}
    # A Dodge doubles Defense, so this takes the second helping back.
    - {derived: dodge, add: "-min(user.celerity, current / 2)"}
    - {dice: -user.celerity, to: past_defense, against: true, when: attack.firearm}

- id: celerity_first
  name: Celerity to act first
  text: The user acts next in this round if they have yet to act, and otherwise first in the next.
  needs: {celerity: 1}
  use: reflexive
  cost: {vitae: 1}
  once: round
  effects:
    - rule: acts_first

- id: celerity_interrupt
  name: Celerity to interrupt
  text: The user's next command may be their unspent action, out of turn. It works Celerity times a scene.
  needs: {celerity: 1}
  use: reflexive
  cost: {vitae: 1}
  once: round
  lasts: round
  effects:
    - rule: interrupts
    - grant: [acts_out_of_turn]
    - {end: true, at: acted, when: command != 'activate' || uses_action}

- id: celerity_speed
  name: Celerity for speed
  text: This round, Speed is multiplied by Celerity + 1.
  needs: {celerity: 1}
  use: reflexive
  cost: {vitae: 1}
  once: round
  lasts: round
  tactic: never
  effects:
    - {derived: speed, add: current * user.celerity}
