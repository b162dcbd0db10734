- id: feral_weapons
  text: Bare hands do 2 more damage, unhalved, and Aggravated to mortals. A bite loses no success.
  needs: {protean: 2}
  use: reflexive
  cost: {rouse: 1}
  effects:
    - {bonus_damage: 2, when: "attack.weapon == 'unarmed' && attack.maneuver != 'bite'"}
    - {grant: [deals_unhalved], when: "attack.weapon == 'unarmed' && attack.maneuver != 'bite'"}
    - {grant: [cuts_like_a_blade], when: "attack.weapon == 'unarmed' && other.is.mortal"}
    - grant: [bites_without_hold]
    - rule: stays_on

- id: eyes_of_the_beast
  name: Eyes of the Beast
  text: Ignores `darkness`, and loses no dice to `stygian_shroud`. 2 more dice on Intimidation of a mortal.
  needs: {protean: 1}
  use: passive
  effects:
    - grant: [sees_in_dark, sees_through_shadow]
    - {dice: 2, to: intimidation, when: other.is.mortal}

- id: vicissitude
  text: One of `changes` for each success, for good, up to Protean in all. Each takes a dot from the Attribute in `from`.
  needs: {protean: 2, dominate: 2}
  discipline: protean
  cost: {rouse: 1}
  roll: {traits: [resolve, protean], difficulty: 1}
  effects:
    - rule: fleshcraft

- id: earth_meld
  text: A form that is veiled from everyone and safe from `sunlit`. The user can do nothing but deactivate it.
  needs: {protean: 3}
  is_form: true
  cost: {rouse: 1}
  effects:
    - condition: veiled
    - grant: [veiled_from_all, shaded_from_sun]
    - prevent: [act, activate, minor, draw]

- id: shapechange
  text: A form, the wolf, with Physical Attributes of 3, Brawl and Athletics of at least 3, and the weapon `jaws`. It cannot use weapons or Blood Sorcery.
  needs: {protean: 3}
  is_form: true
  cost: {rouse: 1}
  tactic: never
  effects:
    - {trait: strength, set: 3}
    - {trait: dexterity, set: 3}
    - {trait: stamina, set: 3}
    - {trait: brawl, set: "max(user.brawl, 3)"}
    - {trait: athletics, set: "max(user.athletics, 3)"}
    - weapon: {id: jaws, rating: 1, type: edged}
    - prevent: [use_weapons, blood_sorcery]

- id: horrid_form
  text: A form with up to Protean of the `changes` of `vicissitude`, which take no dots. Every critical is messy, and frenzy is at 2 more Difficulty.
  needs: {protean: 4, dominate: 2}
  discipline: protean
  is_form: true
  cost: {rouse: 1}
  tactic: never
  effects:
    - rule: monstrous_form
    - grant: [always_messy]
    - {difficulty: 2, to: frenzy}

- id: mist_form
  text: A form, which is intangible. It takes 3 actions at 1 of `points`, 2 at 2, and 1 at 3.
  needs: {protean: 5}
  is_form: true
  cost: {rouse: points}
  most_points: 3
  actions: 4 - points
  effects:
    - condition: intangible

- id: the_unfettered_heart
  aliases: [unfettered_heart]
  text: A close attack stakes the user only on a critical.
  needs: {protean: 5}
  use: passive
  effects:
    - {grant: [unstakeable], when: attack.close && !damage.critical}

# The rest have no effect in a fight. They are paid for, rolled and logged, and the Storyteller rules what they do and how long they take.

- id: squirm
  text: Slips through bonds and gaps.
  needs: {protean: 1}
  use: reflexive
  target: one
  or_self: true

- id: weight_of_the_feather
  text: Weighs almost nothing.
  needs: {protean: 1}
  use: reflexive
  target: one
  or_self: true

- id: serpents_kiss
  name: Serpent's Kiss
  text: Injects Blood through the fangs.
  needs: {protean: 2}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}

- id: the_false_sip
  text: Swallows blood without taking it in.
  needs: {protean: 2, fortitude: 1}
  discipline: protean
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}

- id: fleshcrafting
  text: Reshapes another's body.
  needs: {protean: 3, dominate: 2}
  discipline: protean
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [resolve, protean]}

- id: masque_of_death
  text: Passes for a corpse.
  needs: {protean: 3, oblivion: 2}
  discipline: protean
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}

- id: metamorphosis
  text: A second animal form, of another size.
  needs: {protean: 4}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}

- id: one_with_the_land
  text: Melds with any ground of a domain, and senses through it.
  needs: {protean: 5}
  use: reflexive
  target: one
  or_self: true

- id: the_heart_of_darkness
  text: Keeps the heart outside the body.
  needs: {protean: 5, fortitude: 2}
  discipline: protean
  use: reflexive
  target: one
  or_self: true

- id: face_of_the_victim
  text: Takes on the last vessel's looks.
  needs: {protean: 5}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}

- id: swarm
  text: Breaks up into many small creatures.
  needs: {protean: 5}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 2}
