- id: eyes_of_the_beast
  name: Eyes of the Beast
  text: The user ignores darkness.
  needs: {protean: 1}
  effects:
    - grant: [sees_in_the_dark]

- id: feral_claws
  name: Feral Claws
  text: Allows the claw maneuver. The first claw attack turns it on by itself.
  needs: {protean: 2}
  cost: {blood: 1}
  effects:
    - grant: [claws]
    - rule: starts_with_a_claw

- id: earth_meld
  name: Earth Meld
  text: A form that is veiled from everyone and safe from the sun, and can do nothing but end it.
  needs: {protean: 3}
  is_form: true
  cost: {blood: 1}
  effects:
    - grant: [veiled_from_all, shaded_from_sun]
    - prevent: [act, attack, defend, move, activate, ambush]
    - condition: veiled

- id: shape_of_the_beast
  name: Shape of the Beast
  text: A form that takes 4 actions less the points of blood. Armor neither soaks nor hinders, and it cannot use weapons, Serpentis, Thaumaturgy or Vicissitude. A wolf claws, bites with no hold and runs twice as far. A bat has Strength 1, and attacks on it are +2 difficulty.
  needs: {protean: 4}
  is_form: true
  forms: [wolf, bat]
  cost: {blood: points}
  most_points: 3
  actions: 4 - points
  tactic: never
  effects:
    - {derived: armor, set: 0}
    - {derived: armor_penalty, set: 0}
    - prevent: [use_weapons, serpentis, thaumaturgy, vicissitude]
    - {grant: [claws, jaws], when: "form == 'wolf'"}
    - {derived: run, add: current, when: "form == 'wolf'"}
    - {trait: strength, set: 1, when: "form == 'bat'"}
    - {difficulty: 2, to: attack, against: true, when: "form == 'bat'"}

- id: mist_form
  name: Mist Form
  text: An intangible form that takes 4 actions less the points of blood. Fire and sunlight do it a level less, before soak.
  needs: {protean: 5}
  is_form: true
  cost: {blood: points}
  most_points: 3
  actions: 4 - points
  effects:
    - condition: intangible
    - {reduce: 1, before_armor: true, when: "damage.cause == 'fire' || damage.cause == 'sunlight'"}
