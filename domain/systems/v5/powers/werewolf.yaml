- id: war
  name: War form
  text: A werewolf's form, taken with `shapeshift`. 3 more Strength, Dexterity and Stamina, and the weapon `claws`.
  kinds: [werewolf]
  is_form: true
  effects:
    - {trait: strength, add: 3}
    - {trait: dexterity, add: 3}
    - {trait: stamina, add: 3}
    - weapon: {id: claws, rating: 3, type: edged, unhalved: true}
