- id: quell_the_beast
  name: Quell the Beast
  text: A mortal cannot attack. For the margin + 1 rounds a vampire cannot Surge and has no messy criticals. A critical ends their frenzy.
  needs: {animalism: 3}
  target: one
  cost: {rouse: 1}
  roll: {traits: [charisma, animalism]}
  resist: {traits: [stamina, resolve]}
  lasts: {rounds: margin + 1}
  effects:
    - {prevent: [attack], when: target.is.mortal}
    - prevent: [surge]
    - grant: [never_messy]
    - rule: quell

# The rest have no effect in a fight. They are paid for, rolled and logged, and the Storyteller rules what they do and how long they take.

- id: bond_famulus
  text: Binds one animal as a familiar, over three nights.
  needs: {animalism: 1}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 3}
  roll: {traits: [charisma, animal_ken]}

- id: sense_the_beast
  text: Reads anger and the supernatural in someone.
  needs: {animalism: 1}
  use: reflexive
  target: one
  or_self: true
  roll: {traits: [resolve, animalism]}
  resist: {traits: [composure, subterfuge]}

- id: feral_whispers
  text: Speaks with animals, or calls them.
  needs: {animalism: 2}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [manipulation, animalism]}

- id: atavism
  text: Drives an animal to attack or to bolt.
  needs: {animalism: 2}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [composure, animalism]}

- id: leash_the_beast
  text: Takes the edge off an outburst of the Beast.
  needs: {animalism: 2, fortitude: 1}
  discipline: animalism
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}

- id: animal_messenger
  text: The familiar carries spoken words.
  needs: {animalism: 2, auspex: 1}
  discipline: animalism
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}

- id: animal_succulence
  text: Animal blood slakes more.
  needs: {animalism: 3}
  use: reflexive
  target: one
  or_self: true

- id: scent_of_prey
  text: Tracks a witness to a breach of the Masquerade.
  needs: {animalism: 3}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [resolve, animalism]}

- id: messengers_command
  name: Messenger's Command
  text: The familiar carries an order of Dominate.
  needs: {animalism: 3, dominate: 1}
  discipline: animalism
  use: reflexive
  target: one
  or_self: true

- id: plague_of_beasts
  text: Local animals hound the target.
  needs: {animalism: 3}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [manipulation, animalism]}

- id: augury
  text: A swarm spells out an answer.
  needs: {animalism: 3, auspex: 1}
  discipline: animalism
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [manipulation, animalism]}

- id: awaken_the_parasite
  text: Vermin stir inside a body.
  needs: {animalism: 3}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [resolve, animalism]}

- id: unliving_hive
  text: Insects nest in the user and obey.
  needs: {animalism: 3, obfuscate: 2}
  discipline: animalism
  use: reflexive
  target: one
  or_self: true

- id: subsume_the_spirit
  text: Takes over an animal's body.
  needs: {animalism: 4}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [manipulation, animalism]}

- id: sway_the_flock
  text: Sets the mood of the animals in an area.
  needs: {animalism: 4}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [composure, animalism]}

- id: animal_dominion
  text: Directs whole packs and flocks.
  needs: {animalism: 5}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 2}
  roll: {traits: [charisma, animalism]}

- id: drawing_out_the_beast
  text: Passes the user's frenzy to another.
  needs: {animalism: 5}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [wits, animalism]}
  resist: {traits: [composure, resolve]}

- id: coax_the_bestial_temper
  text: Makes frenzy easier or harder for those nearby.
  needs: {animalism: 5}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [manipulation, animalism]}
