- id: horrid_form
  text: A monstrous body, strong, quick and hideous.
  needs: {vicissitude: 4}
  cost: {blood: 2}
  is_form: true
  effects:
    - {trait: strength, add: 3}
    - {trait: dexterity, add: 3}
    - {trait: stamina, add: 3}
    - {trait: charisma, set: 0, to_zero: true}
    - {trait: manipulation, set: 0, to_zero: true}
    - {trait: appearance, set: 0, to_zero: true}
    - {bonus_damage: 1, when: "attack.skill == 'brawl'"}
