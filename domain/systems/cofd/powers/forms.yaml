- id: dalu
  text: Strength, Stamina and Size +1; lethal claws rated 0; Defense against firearms.
  kinds: [werewolf]
  is_form: true
  tactic: never
  effects:
    - rule: shapeshift
    - {trait: strength, add: 1}
    - {trait: stamina, add: 1}
    - {derived: size, add: 1}
    - weapon: {id: claws, rating: 0, damage_type: lethal}
    - grant: [defends_against_shots]

- id: gauru
  text: >-
    Strength +3, Dexterity +1, Stamina and Size +2; lethal claws and bite rated 2; Defense against firearms; +3 weapon initiative with empty hands.
    Each turn heals all bashing and lethal, and a mortal's Defense against it has no Skill. It drops to dalu after Stamina + Primal Urge rounds.
  kinds: [werewolf]
  is_form: true
  once: scene
  lasts: {rounds: user.dots.stamina + user.primal_urge}
  tactic: never
  effects:
    - rule: shapeshift
    - {trait: strength, add: 3}
    - {trait: dexterity, add: 1}
    - {trait: stamina, add: 2}
    - {derived: size, add: 2}
    - weapon: {id: bite, rating: 2, damage_type: lethal, supernatural: true}
    - weapon: {id: claws, rating: 2, damage_type: lethal}
    - grant: [defends_against_shots, heals_at_once, ends_in_dalu]
    - {derived: opposed_skill, set: 0, when: other.is.mortal}
    - {derived: weapon_initiative, add: 3, when: "!user.is.armed"}

- id: urshul
  text: Strength, Dexterity and Stamina +2, Size +1 and a further 3 Speed; lethal claws rated 1 and bite rated 2; Defense against firearms; no weapons.
  kinds: [werewolf]
  is_form: true
  tactic: never
  effects:
    - rule: shapeshift
    - {trait: strength, add: 2}
    - {trait: dexterity, add: 2}
    - {trait: stamina, add: 2}
    - {derived: size, add: 1}
    - {derived: speed, add: 3}
    - weapon: {id: claws, rating: 1, damage_type: lethal}
    - weapon: {id: bite, rating: 2, damage_type: lethal, supernatural: true}
    - grant: [defends_against_shots]
    - prevent: [use_weapons]

- id: urhan
  text: Dexterity +2, Stamina +1, Size -1 and a further 3 Speed; a lethal bite rated 1; no weapons.
  kinds: [werewolf]
  is_form: true
  tactic: never
  effects:
    - rule: shapeshift
    - {trait: dexterity, add: 2}
    - {trait: stamina, add: 1}
    - {derived: size, add: -1}
    - {derived: speed, add: 3}
    - weapon: {id: bite, rating: 1, damage_type: lethal, supernatural: true}
    - prevent: [use_weapons]
