- id: resilience
  text: Adds Fortitude to Health.
  needs: {fortitude: 1}
  use: passive
  effects:
    - {derived: health, add: user.fortitude, when: "!user.is.health_overridden"}

- id: toughness
  text: Takes Fortitude off Superficial damage before halving, down to 1.
  needs: {fortitude: 2}
  use: reflexive
  cost: {rouse: 1}
  tactic: boost
  effects:
    - rule: toughness
    - rule: stays_on

- id: defy_bane
  text: Makes Fortitude points of Aggravated damage into Superficial, which cannot be mended in that scene.
  needs: {fortitude: 3}
  use: reflexive
  cost: {rouse: 1}
  tactic: boost
  effects:
    - rule: defy_bane
    - rule: stays_on

- id: flesh_of_marble
  text: Stops the first physical hit of each round, unless it is sunlight or a critical.
  needs: {fortitude: 5}
  use: reflexive
  cost: {rouse: 2}
  tactic: boost
  effects:
    - {rule: flesh_of_marble, when: "!damage.critical && damage.cause != 'sunlight'"}
    - rule: stays_on
