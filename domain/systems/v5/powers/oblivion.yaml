- id: shadow_cloak
  text: 2 more dice on Stealth, and on Intimidation of a mortal.
  needs: {oblivion: 1}
  use: passive
  effects:
    - {dice: 2, to: stealth}
    - {dice: 2, to: intimidation, when: other.is.mortal}

- id: oblivions_sight
  name: Oblivion's sight
  aliases: [oblivion_sight]
  text: Ignores `darkness`, and loses no dice to `stygian_shroud`.
  needs: {oblivion: 1}
  use: passive
  effects:
    - grant: [sees_in_dark, sees_through_shadow]

- id: arms_of_ahriman
  name: Arms of Ahriman
  text: The weapon `shadow_arms`, rolled with Wits + Oblivion, whose damage is half Potence, rounded up. It can grapple, and only a gun can fight back. The user can take no other action.
  needs: {oblivion: 2, potence: 2}
  discipline: oblivion
  cost: {rouse: 1}
  tactic: never
  effects:
    - weapon: {id: shadow_arms, discipline: oblivion}
    - {bonus_damage: (user.potence + 1) / 2, when: attack.weapon == 'shadow_arms'}
    - {prevent: [act], when: "!(command in ['', 'attack', 'grapple', 'grapple_move'])"}
    - {prevent: [attack], when: attack.own && attack.weapon != 'shadow_arms'}
    - rule: lets_go_at_end

- id: touch_of_oblivion
  name: Touch of Oblivion
  text: An unarmed hit does just 2 Aggravated, and leaves a mortal `crippled` and a vampire with a `broken_limb`.
  needs: {oblivion: 3}
  use: rider
  requires: [{when: attack.unarmed, else: it goes only on an unarmed attack}]
  cost: {rouse: 1}
  tactic: boost
  effects:
    - rule: just_two_aggravated
    - {condition: crippled, at: hit, when: target.is.mortal && damage.amount > 0}
    - {condition: broken_limb, at: hit, when: target.is.vampire && damage.amount > 0}

- id: stygian_shroud
  text: The `targets` have 3 dice fewer on every pool, and a mortal takes 1 Superficial as each of their turns starts.
  needs: {oblivion: 4}
  target: many
  cost: {rouse: 1}
  effects:
    - {dice: -3, to: any_pool, when: target.is.blind_to_shadow}
    - {damage: 1, damage_type: superficial, at: turn_start, when: target.is.mortal}

- id: tenebrous_avatar
  text: A form, which is intangible.
  needs: {oblivion: 5}
  is_form: true
  cost: {rouse: 2}
  effects:
    - condition: intangible

- id: withering_spirit
  text: The margin is Aggravated damage to Willpower. Fortitude may replace Occult.
  needs: {oblivion: 5}
  target: one
  cost: {rouse: 2, stains: 1}
  roll: {traits: [resolve, oblivion]}
  resist: {traits: [resolve, occult]}
  tactic: never
  effects:
    - rule: occult_or_fortitude
    - {damage: margin, damage_type: aggravated, track: willpower}

# The rest have no effect in a fight. They are paid for, rolled and logged, and the Storyteller rules what they do and how long they take.

- id: ashes_to_ashes
  text: Crumbles a corpse.
  needs: {oblivion: 1}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [stamina, oblivion]}

- id: the_binding_fetter
  aliases: [binding_fetter]
  text: Spots what ties a ghost to the world.
  needs: {oblivion: 1}
  use: reflexive
  target: one
  or_self: true

- id: shadow_cast
  text: Casts a shadow where there is none.
  needs: {oblivion: 2}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}

- id: where_the_shroud_thins
  text: Gauges the barrier to the lands of the dead.
  needs: {oblivion: 2}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [intelligence, oblivion]}

- id: fatal_prediction
  text: Foretells a mortal's death.
  needs: {oblivion: 2, auspex: 2}
  discipline: oblivion
  use: reflexive
  target: one
  or_self: true
  roll: {traits: [resolve, oblivion]}

- id: aura_of_decay
  text: Things nearby rot.
  needs: {oblivion: 3}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [stamina, oblivion]}

- id: shadow_perspective
  text: Looks out of a shadow.
  needs: {oblivion: 3}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}

- id: shadow_servant
  text: The user's shadow runs errands.
  needs: {oblivion: 3}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}

- id: passion_feast
  text: Feeds on a ghost.
  needs: {oblivion: 3, fortitude: 2}
  discipline: oblivion
  use: reflexive
  target: one
  or_self: true
  roll: {traits: [resolve, oblivion]}

- id: necrotic_plague
  text: Gives a mortal a wasting illness.
  needs: {oblivion: 4}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [intelligence, oblivion]}

- id: profane_the_sanctified
  text: Spoils a holy thing.
  needs: {oblivion: 4}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [resolve, oblivion]}

- id: skuld_fulfilled
  text: Brings back old wounds and illnesses.
  needs: {oblivion: 5}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 2}
  roll: {traits: [stamina, oblivion]}

- id: shadow_step
  text: Goes from one shadow to another.
  needs: {oblivion: 5}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}

- id: the_darkness_within
  text: Turns the target's shadow against them.
  needs: {oblivion: 5}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 2}
  roll: {traits: [manipulation, oblivion]}
