- id: extinguish_vitae
  text: A vampire gains 1 Hunger, or 2 on a critical.
  needs: {blood_sorcery: 2}
  target: one
  requires: [{when: target.is.vampire, else: it works only on a vampire}]
  cost: {rouse: 1}
  roll: {traits: [intelligence, blood_sorcery]}
  resist: {traits: [stamina, composure]}
  effects:
    - {resource: hunger, add: "critical ? 2 : 1"}

- id: blood_of_potency
  name: Blood of Potency
  text: Raises Blood Potency by 1, or by 2 on a critical.
  needs: {blood_sorcery: 3}
  cost: {rouse: 1}
  roll: {traits: [resolve, blood_sorcery], difficulty: 2 + user.blood_potency}
  effects:
    - {trait: blood_potency, add: "critical ? 2 : 1"}

- id: scorpions_touch
  name: Scorpion's touch
  text: The next blade hit rolls Strength + Blood Sorcery against Stamina + Occult or Fortitude. The margin is unhalved Superficial to a vampire; to a mortal it is Aggravated, and knocks them out.
  needs: {blood_sorcery: 3}
  cost: {rouse: 1}
  effects:
    - rule: numbing_venom

- id: theft_of_vitae
  text: Two feedings from a mortal, or three on a critical. They cannot act on their next turn.
  needs: {blood_sorcery: 4}
  target: one
  requires: [{when: target.is.mortal, else: it works only on a mortal}]
  cost: {rouse: 1}
  roll: {traits: [wits, blood_sorcery]}
  resist: {traits: [wits, occult]}
  lasts: next_turn
  tactic: harm
  effects:
    - prevent: [act, activate, minor, draw]
    - rule: steals_blood

- id: blood_aegis
  text: Each of `points` stops 5 ranged damage in all, before armor.
  needs: {blood_sorcery: 4}
  cost: {rouse: points}
  most_points: 5
  effects:
    - {rule: ward, when: attack.ranged}

- id: baals_caress
  name: Baal's caress
  text: The next blade hit rolls as for `scorpions_touch`. The margin is Aggravated, and any kills a mortal.
  needs: {blood_sorcery: 5}
  cost: {rouse: 1}
  effects:
    - rule: killing_venom

- id: cauldron_of_blood
  text: The margin is Aggravated damage, and as much Hunger to a vampire. Any kills a mortal. Fortitude may replace Occult.
  needs: {blood_sorcery: 5}
  target: one
  cost: {rouse: 1, stains: 1}
  roll: {traits: [resolve, blood_sorcery]}
  resist: {traits: [composure, occult]}
  effects:
    - rule: occult_or_fortitude
    - {damage: margin, damage_type: aggravated, mitigate: true, when: target.is.vampire}
    - {resource: hunger, add: margin}
    - {damage: margin, damage_type: aggravated, when: target.is.mortal}
    - {status: dead, when: target.is.mortal && margin > 0}

# The rest have no effect in a fight. They are paid for, rolled and logged, and the Storyteller rules what they do and how long they take.

- id: corrosive_vitae
  text: Blood eats through dead matter.
  needs: {blood_sorcery: 1}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}

- id: a_taste_for_blood
  text: Learns of someone from a drop.
  needs: {blood_sorcery: 1}
  use: reflexive
  target: one
  or_self: true
  roll: {traits: [resolve, blood_sorcery]}

- id: shape_of_the_sanguine_sacrament
  aliases: [shape_the_sanguine_sacrament]
  text: Moulds blood into pictures.
  needs: {blood_sorcery: 1}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [manipulation, blood_sorcery]}

- id: koldunic_sorcery
  text: Senses through one element.
  needs: {blood_sorcery: 1}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}

- id: scour_secrets
  text: Finds one fact in a mass of records.
  needs: {blood_sorcery: 2}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [intelligence, blood_sorcery]}

- id: transitive_bond
  text: Stored Blood still binds.
  needs: {blood_sorcery: 3}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [intelligence, blood_sorcery]}

- id: ripples_of_the_heart
  text: Alters what a vessel's blood does to its drinker.
  needs: {blood_sorcery: 3}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}

- id: fulminating_vitae
  text: A vial of Blood explodes.
  needs: {blood_sorcery: 4}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 2}
  roll: {traits: [stamina, blood_sorcery]}

- id: marionette
  text: Moves a body by its blood.
  needs: {blood_sorcery: 4}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [manipulation, blood_sorcery]}

- id: reclamation_of_vitae
  text: Takes Blood back from ghouls.
  needs: {blood_sorcery: 5}
  use: reflexive
  target: one
  or_self: true
