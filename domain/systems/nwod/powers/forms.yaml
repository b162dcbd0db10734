- id: dalu
  text: Strength, Stamina and Size +1.
  kinds: [werewolf]
  is_form: true
  tactic: never
  effects:
    - rule: shapeshift
    - {trait: strength, add: 1}
    - {trait: stamina, add: 1}
    - {derived: size, add: 1}

- id: gauru
  text: Strength +3, Dexterity +1, Stamina and Size +2; lethal claws of 1 die and bite of 2; armor 1/1; no wound penalty or roll for consciousness. It ends after Stamina + Primal Urge rounds.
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
    - weapon: {id: claws, rating: 1, damage_type: lethal}
    - weapon: {id: bite, rating: 2, damage_type: lethal, supernatural: true}
    - armor: 1
    - {derived: wound_penalty, set: 0}
    - grant: [stays_conscious]

- id: urshul
  text: Strength, Dexterity and Stamina +2, Size +1 and a further 3 Speed; lethal claws of no dice and bite of 2; no weapons.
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
    - weapon: {id: claws, rating: 0, damage_type: lethal}
    - weapon: {id: bite, rating: 2, damage_type: lethal, supernatural: true}
    - prevent: [use_weapons]

- id: urhan
  text: Dexterity +2, Stamina +1, Size -1 and a further 3 Speed; a lethal bite of 2 dice; no weapons.
  kinds: [werewolf]
  is_form: true
  tactic: never
  effects:
    - rule: shapeshift
    - {trait: dexterity, add: 2}
    - {trait: stamina, add: 1}
    - {derived: size, add: -1}
    - {derived: speed, add: 3}
    - weapon: {id: bite, rating: 2, damage_type: lethal, supernatural: true}
    - prevent: [use_weapons]
