- id: monstrous_countenance
  text: The target is driven to flee, and cannot attack the user.
  needs: {nightmare: 1}
  target: one
  roll: {traits: [presence, intimidation, nightmare]}
  resist: {traits: [composure]}
  effects:
    - compel: true
    - {prevent: [attack], when: other.id == user.id}

- id: dread
  text: Each target who loses has -2 dice on actions, and cannot spend Willpower on dice or Defense.
  needs: {nightmare: 2}
  target: many
  cost: {vitae: 1}
  roll: {traits: [manipulation, empathy, nightmare]}
  resist: {traits: [composure]}
  effects:
    - {dice: -2, to: actions, group: dread}
    - {prevent: [boost_with_willpower]}

- id: mortal_fear
  text: Each success is a point of lethal damage to the living, past any armor, or costs a vampire a point of Willpower.
  needs: {nightmare: 5}
  target: one
  cost: {willpower: 1}
  roll: {traits: [presence, intimidation, nightmare], dice: -target.composure}
  effects:
    - {damage: successes, damage_type: lethal, when: target.is.living}
    - {resource: willpower, add: -successes, when: target.kind == 'vampire'}
