- id: eyes_of_the_serpent
  name: Eyes of the Serpent
  text: The target cannot act or defend, until they take damage, or the user acts again or goes down. A mortal is caught with no roll.
  needs: {serpentis: 1}
  target: one
  roll: {traits: [willpower], difficulty: 9, when: "!target.is.mortal"}
  effects:
    - {prevent: [act, attack, defend, move, activate], when: user.is.in_the_fight}
    - {end: true, at: is_hit, when: damage.amount > 0}
    - rule: ends_with_next_action

- id: tongue_of_the_asp
  name: Tongue of the Asp
  text: The natural weapon tongue does Strength in aggravated damage. Darkness is only +1 difficulty.
  needs: {serpentis: 2}
  use: passive
  effects:
    - {weapon: {id: tongue, damage_type: aggravated}, when: "!user.is.barred"}
    - {difficulty: -1, to: deliberate, group: other_senses, when: "user.is.in_the_dark && !user.has.blinded && !user.is.barred"}

- id: skin_of_the_adder
  name: Skin of the Adder
  text: Soak is at difficulty 5, but not against fire or sunlight. Stamina also soaks claws and fangs. A bite has a damage die more.
  needs: {serpentis: 3}
  use: reflexive
  cost: {blood: 1, willpower: 1}
  effects:
    - {difficulty: -1, to: soak, when: "damage.cause != 'fire' && damage.cause != 'sunlight'"}
    - {dice: user.stamina, to: soak, when: "damage.cause == 'fangs' && damage.type == 'aggravated' && !user.is.werewolf"}
    - {bonus_damage: 1, when: "attack.maneuver == 'bite'"}

- id: form_of_the_cobra
  name: Form of the Cobra
  text: A form that takes three actions and cannot use weapons. Its bite needs no hold, and kills a mortal whom it wounds.
  needs: {serpentis: 4}
  is_form: true
  cost: {blood: 1}
  actions: 3
  effects:
    - prevent: [use_weapons]
    - grant: [jaws]
    - {status: dead, at: hit, when: "attack.maneuver == 'bite' && damage.amount > 0 && target.is.mortal"}
