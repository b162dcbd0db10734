- id: heightened_senses
  text: Adds Auspex to Awareness rolls, `surprise` among them. Ignores `darkness`.
  needs: {auspex: 1}
  use: passive
  effects:
    - {dice: user.auspex, to: awareness}
    - grant: [sees_in_dark]

- id: sense_the_unseen
  text: May name a veiled target. On a win the user sees through their veil.
  needs: {auspex: 1}
  use: reflexive
  target: one
  roll: {traits: [wits, auspex]}
  resist: {traits: [wits, obfuscate]}
  effects:
    - {grant: [seen_through_veil], when: other.id == user.id}
    - rule: finds_the_veiled

- id: fatal_flaw
  text: The user attacks the target with 2 more dice, and the user's allies with 1 more.
  needs: {auspex: 3, oblivion: 1}
  discipline: auspex
  target: one
  cost: {rouse: 1}
  roll: {traits: [intelligence, auspex]}
  resist: {traits: [stamina, subterfuge]}
  effects:
    - dice: "other.id == user.id ? 2 : 1"
      to: attack
      against: true
      when: other.side == user.side && (attack.close || attack.ranged)

# The rest have no effect in a fight. They are paid for, rolled and logged, and the Storyteller rules what they do and how long they take.

- id: premonition
  text: A glimpse of what is coming.
  needs: {auspex: 2}
  use: reflexive
  target: one
  or_self: true
  roll: {traits: [resolve, auspex]}

- id: obeah
  text: Calms a troubled mind.
  needs: {auspex: 2, fortitude: 1}
  discipline: auspex
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [composure, auspex]}

- id: panacea
  text: Restores another's Willpower.
  needs: {auspex: 2, fortitude: 1}
  discipline: auspex
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [composure, auspex]}

- id: reveal_temperament
  text: Smells the Resonance of someone's blood.
  needs: {auspex: 2}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [intelligence, auspex]}

- id: unerring_pursuit
  text: Watches a marked person from afar.
  needs: {auspex: 2, dominate: 1}
  discipline: auspex
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [resolve, auspex]}
  resist: {traits: [wits, awareness]}

- id: scry_the_soul
  text: Reads an aura.
  needs: {auspex: 3}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [intelligence, auspex]}
  resist: {traits: [composure, subterfuge]}

- id: share_the_senses
  text: Borrows another's eyes and ears.
  needs: {auspex: 3}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [resolve, auspex]}

- id: spirits_touch
  name: Spirit's Touch
  text: Reads the past of an object.
  needs: {auspex: 4}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [intelligence, auspex]}

- id: haruspex
  text: Reads an omen in a fresh corpse.
  needs: {auspex: 3, oblivion: 1}
  discipline: auspex
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [resolve, auspex]}

- id: heart_laid_bare
  text: Finds what someone most fears or wants.
  needs: {auspex: 4}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [intelligence, auspex]}

- id: clairvoyance
  text: Surveys a whole neighbourhood.
  needs: {auspex: 5}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [intelligence, auspex]}

- id: possession
  text: Takes over a mortal's body.
  needs: {auspex: 5, dominate: 3}
  discipline: auspex
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 2}
  roll: {traits: [resolve, auspex]}
  resist: {traits: [resolve, intelligence]}

- id: unburdening_the_bestial_soul
  text: Lifts another vampire's Stains.
  needs: {auspex: 5, dominate: 3}
  discipline: auspex
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 2}
  roll: {traits: [composure, auspex]}

- id: telepathy
  text: Hears and sends thoughts.
  needs: {auspex: 5}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [resolve, auspex]}
  resist: {traits: [wits, subterfuge]}
