- id: bonecraft
  text: By touch. A lethal level for each success, which may be soaked. With 5 successes a vampire also loses half their blood, rounded down.
  needs: {vicissitude: 3}
  target: one
  requires:
    - {when: target.is.touched, else: "it needs a touch; to state one, send touching"}
  cost: {blood: 1}
  roll: {traits: [strength, medicine], difficulty: 7}
  effects:
    - {damage: successes, damage_type: lethal, mitigate: true}
    - {resource: blood, add: -(target.resources.blood / 2), when: successes >= 5 && target.is.vampire}

- id: horrid_form
  name: Horrid Form
  text: A form with 3 more Strength, Dexterity and Stamina, no Social Attributes, and a damage die more on Brawl attacks.
  needs: {vicissitude: 4}
  is_form: true
  cost: {blood: 2}
  effects:
    - {trait: strength, add: 3}
    - {trait: dexterity, add: 3}
    - {trait: stamina, add: 3}
    - {trait: charisma, set: 0, to_zero: true}
    - {trait: manipulation, set: 0, to_zero: true}
    - {trait: appearance, set: 0, to_zero: true}
    - {bonus_damage: 1, when: "attack.skill == 'brawl'"}

- id: bloodform
  text: An intangible form.
  needs: {vicissitude: 5}
  is_form: true
  effects:
    - condition: intangible
