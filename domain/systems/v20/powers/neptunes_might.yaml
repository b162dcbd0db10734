- id: dehydrate
  text: A mortal takes the margin in lethal levels, with no soak. Anyone else pays it in blood first. The target then rolls Courage at the margin + 3, or is dazed.
  needs: {neptunes_might: 5}
  discipline: thaumaturgy
  level: 5
  target: one
  cost: {blood: 1}
  roll: {traits: [willpower], difficulty: 8}
  resist: {traits: [stamina, fortitude], difficulty: 9}
  effects:
    - {damage: "target.is.mortal ? margin : margin - target.resources.blood", damage_type: lethal}
    - {resource: blood, add: -margin, when: "!target.is.mortal"}
    - rule: courage_or_dazed
