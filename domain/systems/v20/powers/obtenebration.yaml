- id: shadow_play
  name: Shadow Play
  text: With no target, ranged attacks on the user are +1 difficulty and Stealth has a die more. A target has a die fewer on Stamina pools, soak included.
  needs: {obtenebration: 1}
  target: one
  or_self: true
  cost: {blood: 1}
  tactic: never
  effects:
    - {difficulty: 1, to: attack, against: true, when: target.id == user.id && attack.ranged}
    - {dice: 1, to: stealth, when: target.id == user.id}
    - {dice: -1, to: stamina, group: obtenebration, when: target.id != user.id}

- id: shroud_of_night
  name: Shroud of Night
  text: The targets act at +2 difficulty whatever their senses, make no ranged attacks, and have 2 dice fewer on Stamina pools, soak included.
  needs: {obtenebration: 2}
  target: many
  roll: {traits: [manipulation, occult], difficulty: 7}
  effects:
    - {difficulty: 2, to: deliberate, group: shroud}
    - prevent: [attack_at_range]
    - {dice: -2, to: stamina, group: obtenebration}

- id: arms_of_the_abyss
  name: Arms of the Abyss
  text: A tentacle joins the user's side for each success.
  needs: {obtenebration: 3}
  cost: {blood: 1}
  roll: {traits: [manipulation, occult], difficulty: 7}
  tactic: boost
  effects:
    - rule: calls_tentacles

- id: black_metamorphosis
  name: Black Metamorphosis
  text: A form with one more close attack in each turn, undeclared and at a whole pool. Its close hits meet 2 soak dice fewer. It has 3 more dice on Intimidation and ignores darkness. A botch does the user 2 lethal, with no soak.
  needs: {obtenebration: 4}
  is_form: true
  cost: {blood: 2}
  roll: {traits: [manipulation, courage], difficulty: 7}
  effects:
    - grant: [extra_close_attack, sees_in_the_dark]
    - {dice: -2, to: soak, against: true, group: obtenebration, when: attack.close}
    - {dice: 3, to: intimidation}
    - {damage: 2, damage_type: lethal, at: botch}

- id: tenebrous_form
  name: Tenebrous Form
  text: An intangible form, whose tests against fear are +1 difficulty.
  needs: {obtenebration: 5}
  is_form: true
  cost: {blood: 3}
  effects:
    - condition: intangible
    - {difficulty: 1, to: fear}
