- id: war_cry
  name: War Cry
  text: 1 more Courage, and 1 more in the Willpower rating against others' powers.
  needs: {path_of_mars: 1}
  discipline: thaumaturgy
  level: 1
  cost: {blood: 1}
  roll: {traits: [willpower], difficulty: 4}
  tactic: never
  effects:
    - {trait: courage, add: 1}
    - {derived: willpower_against_powers, add: 1}

- id: strike_true
  name: Strike True
  text: The user's next close attack that is not split has one success with no roll. It can be defended.
  needs: {path_of_mars: 2}
  discipline: thaumaturgy
  level: 2
  cost: {blood: 1}
  roll: {traits: [willpower], difficulty: 5}
  effects:
    - rule: one_sure_hit

- id: wind_dance
  name: Wind Dance
  text: The user's dodge is not used up, and meets every attack of the round with the same pool.
  needs: {path_of_mars: 3}
  discipline: thaumaturgy
  level: 3
  cost: {blood: 1}
  roll: {traits: [willpower], difficulty: 6}
  effects:
    - grant: [keeps_dodging]

- id: fearless_heart
  name: Fearless Heart
  text: 1 more Strength, Dexterity and Stamina, each up to the trait maximum.
  needs: {path_of_mars: 4}
  discipline: thaumaturgy
  level: 4
  cost: {blood: 1}
  roll: {traits: [willpower], difficulty: 7}
  effects:
    - {trait: strength, add: 1, when: "user.strength < (user.is.vampire ? max(5, 13 - user.generation) : 5)"}
    - {trait: dexterity, add: 1, when: "user.dexterity < (user.is.vampire ? max(5, 13 - user.generation) : 5)"}
    - {trait: stamina, add: 1, when: "user.stamina < (user.is.vampire ? max(5, 13 - user.generation) : 5)"}
