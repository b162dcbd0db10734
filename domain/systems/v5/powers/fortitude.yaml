- id: resilience
  text: Adds Fortitude to Health.
  needs: {fortitude: 1}
  use: passive
  effects:
    - {derived: health, add: user.fortitude, when: "!user.is.health_overridden"}

- id: toughness
  text: Takes Fortitude off Superficial damage before halving, down to 1.
  needs: {fortitude: 2}
  use: reflexive
  cost: {rouse: 1}
  tactic: boost
  effects:
    - rule: toughness
    - rule: stays_on

- id: defy_bane
  text: Makes Fortitude points of Aggravated damage into Superficial, which cannot be mended in that scene.
  needs: {fortitude: 3}
  use: reflexive
  cost: {rouse: 1}
  tactic: boost
  effects:
    - rule: defy_bane
    - rule: stays_on

- id: flesh_of_marble
  text: Stops the first physical hit of each round, unless it is sunlight or a critical.
  needs: {fortitude: 5}
  use: reflexive
  cost: {rouse: 2}
  tactic: boost
  effects:
    - {rule: flesh_of_marble, when: "!damage.critical && damage.cause != 'sunlight'"}
    - rule: stays_on

- id: unswayable_mind
  text: Adds Fortitude to rolls that resist Dominate, Presence and social attacks.
  needs: {fortitude: 1}
  use: passive
  effects:
    - {dice: user.fortitude, to: [resisting_dominate, resisting_presence, resisting_words]}

- id: valeren
  text: Another vampire mends the margin in Superficial damage.
  needs: {fortitude: 3, auspex: 1}
  discipline: fortitude
  target: one
  once: target
  requires: [{when: target.is.vampire, else: it works only on a vampire}]
  cost: {rouse: 1}
  roll: {traits: [intelligence, fortitude], difficulty: 2}
  effects:
    - rule: mends

- id: shatter
  text: Needs `toughness` on. What that takes off the next close hit goes back to an unarmed attacker as Superficial, or destroys a weapon of no higher rating.
  needs: {fortitude: 4}
  use: reflexive
  requires: [{when: user.has.toughness, else: it needs Toughness to be on}]
  cost: {rouse: 1}
  tactic: boost
  effects:
    - rule: shatter

- id: prowess_from_pain
  text: No Health penalty. The Attribute in `form` gains 1 for each marked Health box, up to the Surge dice + 6. Health does not grow.
  needs: {fortitude: 5}
  use: reflexive
  forms: [strength, dexterity, stamina]
  cost: {rouse: 1}
  effects:
    - {derived: wound_penalty, set: 0}
    - {trait: strength, add: "max(0, min(user.wounds, user.derived.surge_dice + 6 - user.dots.strength))", when: form == 'strength'}
    - {trait: dexterity, add: "max(0, min(user.wounds, user.derived.surge_dice + 6 - user.dots.dexterity))", when: form == 'dexterity'}
    - {trait: stamina, add: "max(0, min(user.wounds, user.derived.surge_dice + 6 - user.dots.stamina))", when: form == 'stamina'}
    - derived: health
      add: "-max(0, min(user.wounds, user.derived.surge_dice + 6 - user.dots.stamina))"
      when: form == 'stamina' && !user.is.health_overridden

# The rest have no effect in a fight. They are paid for, rolled and logged, and the Storyteller rules what they do and how long they take.

- id: self_assurance
  name: Self-Assurance
  text: Shrugs off social wounds.
  needs: {fortitude: 2}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}

- id: earths_perseverance
  name: Earth's Perseverance
  text: Cannot be moved from the spot.
  needs: {fortitude: 2}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}

- id: invigorating_vitae
  text: The user's Blood heals the living faster.
  needs: {fortitude: 2, auspex: 1}
  discipline: fortitude
  use: reflexive
  target: one
  or_self: true

- id: enduring_beasts
  text: Lends Fortitude to animals.
  needs: {fortitude: 2, animalism: 1}
  discipline: fortitude
  use: reflexive
  target: one
  or_self: true
  roll: {traits: [stamina, animalism]}

- id: obdurate
  text: Stays upright under a great impact.
  needs: {fortitude: 2, potence: 2}
  discipline: fortitude
  use: reflexive
  target: one
  or_self: true

- id: fortify_the_inner_facade
  text: Shields the mind from reading.
  needs: {fortitude: 3}
  use: reflexive
  target: one
  or_self: true

- id: seal_the_beasts_maw
  name: Seal the Beast's Maw
  text: Holds Hunger off for a scene.
  needs: {fortitude: 3}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 2}

- id: calloused_soul
  text: Hardens the conscience.
  needs: {fortitude: 3}
  use: reflexive
  target: one
  or_self: true

- id: draught_of_endurance
  text: Whoever drinks from the user gains Fortitude.
  needs: {fortitude: 4}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}

- id: gorgons_scales
  name: Gorgon's Scales
  text: A protection that depends on Resonance.
  needs: {fortitude: 4}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}

- id: meat_shields
  text: Draws toughness from nearby mortals.
  needs: {fortitude: 5}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
