- id: far_reach
  text: The margin is Superficial damage, and the target is `prone`.
  needs: {thin_blood_alchemy: 1}
  target: one
  cost: {rouse: 1}
  roll: {traits: [resolve, thin_blood_alchemy]}
  resist: {traits: [strength, athletics]}
  tactic: never
  effects:
    - {damage: margin, damage_type: superficial, mitigate: true}
    - condition: prone

- id: haze
  text: Ranged attacks on the user have 2 dice fewer.
  needs: {thin_blood_alchemy: 1}
  cost: {rouse: 1}
  tactic: never
  effects:
    - {dice: -2, to: attack, against: true, when: attack.ranged}

- id: envelop
  text: The target has 3 dice fewer on ranged attacks. It is rolled only on a mortal, who on a win cannot act, and on a critical is `unconscious`.
  needs: {thin_blood_alchemy: 2}
  target: one
  cost: {rouse: 1}
  roll: {traits: [wits, thin_blood_alchemy], when: target.is.mortal}
  resist: {traits: [stamina, survival]}
  effects:
    - {dice: -3, to: attack, when: attack.ranged}
    - {prevent: [act, activate, minor, draw], when: target.is.mortal && margin >= 0}
    - {rule: knocks_out, when: critical}
    - rule: win_or_lose

- id: tank
  text: The next hit does 5 less, before halving, and ends it.
  needs: {thin_blood_alchemy: 3}
  use: reflexive
  cost: {rouse: 1}
  effects:
    - reduce: 5
    - rule: ends_on_hit

# The rest have no effect in a fight. They are paid for, rolled and logged, and the Storyteller rules what they do and how long they take.

- id: mercurian_tongue
  text: Speaks the donor's language.
  needs: {thin_blood_alchemy: 1}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}

- id: plug_in
  name: Plug-In
  text: Powers a small device.
  needs: {thin_blood_alchemy: 1}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [resolve, thin_blood_alchemy]}

- id: profane_hieros_gamos
  text: Changes the body's sex for good.
  needs: {thin_blood_alchemy: 1}
  use: reflexive
  target: one
  or_self: true

- id: portable_shade
  text: Holds off the sun for some hours.
  needs: {thin_blood_alchemy: 1}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [stamina, thin_blood_alchemy]}

- id: body_paint
  text: A tattoo that stays.
  needs: {thin_blood_alchemy: 1}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [dexterity, craft]}

- id: checkout_time
  text: Torpor until a set date.
  needs: {thin_blood_alchemy: 1}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}

- id: elevate
  text: A drug that quickens.
  needs: {thin_blood_alchemy: 1}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [stamina, thin_blood_alchemy]}

- id: food_stain
  text: Marks whoever feeds from a vessel.
  needs: {thin_blood_alchemy: 1}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}

- id: speak_from_the_heart
  text: Leaves a message in blood.
  needs: {thin_blood_alchemy: 1}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}

- id: friends_list
  text: Sees which vampires a mortal is tied to.
  needs: {thin_blood_alchemy: 2}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [intelligence, thin_blood_alchemy]}

- id: advanced_torpor
  text: A torpor that heals.
  needs: {thin_blood_alchemy: 2}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}

- id: blacklight_surprise
  text: An ultraviolet lamp burns as the sun does.
  needs: {thin_blood_alchemy: 2}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}

- id: blue_state
  text: The target broods on a betrayal.
  needs: {thin_blood_alchemy: 2}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}

- id: defractionate
  text: Makes bagged blood fit to drink.
  needs: {thin_blood_alchemy: 3}
  use: reflexive
  target: one
  or_self: true

- id: concoct_ashe
  text: Makes a drug of a vampire's remains.
  needs: {thin_blood_alchemy: 3}
  use: reflexive
  target: one
  or_self: true
  roll: {traits: [intelligence, thin_blood_alchemy]}

- id: mandagloire
  text: A gas that paralyses.
  needs: {thin_blood_alchemy: 3}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [stamina, thin_blood_alchemy]}

- id: rumor
  aliases: [rumour]
  text: The target believes a statement.
  needs: {thin_blood_alchemy: 3}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [manipulation, thin_blood_alchemy]}

- id: chemically_induced_flashback
  name: Chemically-Induced Flashback
  text: Relives a dead vampire's memory.
  needs: {thin_blood_alchemy: 3}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}

- id: on_demand_sunburn
  name: On-Demand Sunburn
  text: Lets out stored sunlight.
  needs: {thin_blood_alchemy: 3}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}

- id: bleed_out
  text: Drains one mortal for several drinkers.
  needs: {thin_blood_alchemy: 3}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}

- id: saraimu
  text: Makes a short-lived servant of slime.
  needs: {thin_blood_alchemy: 3}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [resolve, thin_blood_alchemy]}

- id: diamond_skin
  text: Skin that turns blades.
  needs: {thin_blood_alchemy: 3}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}

- id: fireskin
  text: A body too hot to burn.
  needs: {thin_blood_alchemy: 3}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}

- id: hospital_chains
  text: The target's wounds do not heal.
  needs: {thin_blood_alchemy: 3}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}

- id: martian_purity
  text: Burns an infection out.
  needs: {thin_blood_alchemy: 3}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}

- id: mask_off
  text: Ends the Blush of Life of those nearby.
  needs: {thin_blood_alchemy: 3}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}

- id: tlc
  name: TLC
  text: Makes animal blood nourish as human blood does.
  needs: {thin_blood_alchemy: 3}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}

- id: troll_the_pious
  text: Unsettles the faithful.
  needs: {thin_blood_alchemy: 3}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}

- id: airborne_momentum
  text: Flies.
  needs: {thin_blood_alchemy: 4}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [strength, thin_blood_alchemy]}

- id: short_circuit
  text: Burns out electronics.
  needs: {thin_blood_alchemy: 4}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}

- id: toxic_personality
  text: Sweats acid.
  needs: {thin_blood_alchemy: 4}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [strength, thin_blood_alchemy]}

- id: discipline_channeling
  text: Borrows a dead vampire's powers.
  needs: {thin_blood_alchemy: 4}
  use: reflexive
  target: one
  or_self: true

- id: copycat
  text: Resembles the donor.
  needs: {thin_blood_alchemy: 4}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [intelligence, awareness]}

- id: half_living_conductor
  name: Half-Living Conductor
  text: Takes in electricity and throws it.
  needs: {thin_blood_alchemy: 4}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [stamina, thin_blood_alchemy]}

- id: red_state
  text: The target overlooks a betrayal.
  needs: {thin_blood_alchemy: 4}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}

- id: vitae_msg
  name: Vitae MSG
  text: Makes a vessel hard to resist.
  needs: {thin_blood_alchemy: 4}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}

- id: flowering_amaranth
  text: Several share one diablerie.
  needs: {thin_blood_alchemy: 5}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [resolve, thin_blood_alchemy]}

- id: moment_of_clarity
  text: A mind that is sharp and hard to sway.
  needs: {thin_blood_alchemy: 5}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}

- id: awaken_the_sleeper
  text: Wakes a vampire from torpor.
  needs: {thin_blood_alchemy: 5}
  use: reflexive
  target: one
  or_self: true

- id: saturns_flux
  name: Saturn's Flux
  text: Breaks a Blood Bond.
  needs: {thin_blood_alchemy: 5}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}

- id: da_bomb
  text: Makes a vessel explode.
  needs: {thin_blood_alchemy: 5}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
