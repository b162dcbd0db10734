- id: face_of_the_beast
  name: Face of the Beast
  text: The target cannot attack the user.
  needs: {nightmare: 2}
  target: one
  cost: {vitae: 1}
  roll: {traits: [presence, empathy, nightmare]}
  resist: {traits: [composure]}
  effects:
    - {prevent: [attack], when: other.id == user.id}

- id: mortal_terror
  text: Each success is a point of lethal damage, past any armor and even to a vampire. The target must be under Face of the Beast.
  needs: {nightmare: 5}
  target: one
  cost: {vitae: 1, willpower: 1}
  requires: [{when: target.has.face_of_the_beast, else: it works only on someone under Face of the Beast}]
  roll: {traits: [presence, intimidation, nightmare], dice: -target.composure}
  effects:
    - {damage: successes, damage_type: lethal}
