- id: glabro
  text: The near-human form, with 2 more Strength and Stamina.
  kinds: [werewolf]
  is_form: true
  tactic: never
  effects:
    - grant: [shifted]
    - {trait: strength, add: 2}
    - {trait: stamina, add: 2}

- id: crinos
  text: The war form, with Strength +4, Dexterity +1 and Stamina +3. It claws for Strength + 2, and bites with no hold.
  kinds: [werewolf]
  is_form: true
  effects:
    - grant: [shifted, claws, jaws]
    - {trait: strength, add: 4}
    - {trait: dexterity, add: 1}
    - {trait: stamina, add: 3}
    - {bonus_damage: 1, when: "attack.maneuver == 'claw'"}

- id: hispo
  text: The near-wolf form, with Strength +3, Dexterity +2 and Stamina +3. It claws and bites for Strength + 2, needs no hold, and cannot use weapons.
  kinds: [werewolf]
  is_form: true
  tactic: never
  effects:
    - grant: [shifted, claws, jaws]
    - {trait: strength, add: 3}
    - {trait: dexterity, add: 2}
    - {trait: stamina, add: 3}
    - {bonus_damage: 1, when: "attack.maneuver == 'claw' || attack.maneuver == 'bite'"}
    - prevent: [use_weapons]

- id: lupus
  text: The wolf form, with Strength +1, Dexterity +2 and Stamina +2. It bites with no hold, runs twice as far, and cannot use weapons.
  kinds: [werewolf]
  is_form: true
  tactic: never
  effects:
    - grant: [shifted, jaws]
    - {trait: strength, add: 1}
    - {trait: dexterity, add: 2}
    - {trait: stamina, add: 2}
    - {derived: run, add: current}
    - prevent: [use_weapons]
