- id: blood_rage
  name: Blood Rage
  text: By touch, on a vampire. For each success they lose 1 blood, and their frenzy rolls are +1 difficulty.
  needs: {path_of_blood: 2}
  discipline: thaumaturgy
  level: 2
  target: one
  requires:
    - {when: target.is.touched, else: "it needs a touch; to state one, send touching"}
    - {when: "!target.is.mortal", else: it does not work on a mortal}
  cost: {blood: 1}
  roll: {traits: [willpower], difficulty: 5}
  effects:
    - {resource: blood, add: -successes}
    - {difficulty: successes, to: frenzy}

- id: blood_of_potency
  name: Blood of Potency
  text: For each success the user's blood pool and points a round are those of one generation lower, down to the 4th. Blood that no longer fits goes when it ends.
  needs: {path_of_blood: 3}
  discipline: thaumaturgy
  level: 3
  cost: {blood: 1}
  roll: {traits: [willpower], difficulty: 6}
  effects:
    - {derived: blood_generation, add: -successes}

- id: theft_of_vitae
  name: Theft of Vitae
  text: Takes 1 blood for each success, and the user keeps what fits. A mortal takes a lethal level for each point after the second, with no soak.
  needs: {path_of_blood: 4}
  discipline: thaumaturgy
  level: 4
  target: one
  cost: {blood: 1}
  roll: {traits: [willpower], difficulty: 7}
  effects:
    - {resource: blood, add: "min(successes, target.resources.blood)", on: user}
    - {damage: "min(successes, target.resources.blood) - 2", damage_type: lethal, when: target.is.mortal}
    - {resource: blood, add: -successes}

- id: cauldron_of_blood
  name: Cauldron of Blood
  text: By touch. For each success the target loses 1 blood and takes an aggravated level, which only Fortitude soaks. A mortal with no Fortitude dies.
  needs: {path_of_blood: 5}
  discipline: thaumaturgy
  level: 5
  target: one
  requires:
    - {when: target.is.touched, else: "it needs a touch; to state one, send touching"}
  cost: {blood: 1}
  roll: {traits: [willpower], difficulty: 8}
  tactic: harm
  effects:
    - {resource: blood, add: -successes}
    - rule: boils_blood
    - {status: dead, when: target.is.mortal && target.fortitude == 0}
