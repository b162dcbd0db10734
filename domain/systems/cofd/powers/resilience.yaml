- id: resilience
  text: Adds Resilience to Stamina. Of each hit but sunlight, Resilience points of aggravated become lethal.
  needs: {resilience: 1}
  use: passive
  effects:
    - {trait: stamina, add: user.resilience}
    - {rule: softens_aggravated, when: damage.cause != 'sunlight'}

- id: resilience_armor
  name: Resilience as armor
  text: This round, each hit but fire and sunlight does Resilience + 1 less damage.
  needs: {resilience: 1}
  use: reflexive
  cost: {vitae: 1}
  once: round
  lasts: round
  effects:
    - {reduce: user.resilience + 1, when: "!(damage.cause in ['fire', 'sunlight'])"}

- id: resilience_fire
  name: Resilience against fire
  text: This round, fire does Resilience less damage, before any of it becomes lethal.
  needs: {resilience: 1}
  use: reflexive
  cost: {vitae: 1}
  once: round
  lasts: round
  tactic: never
  effects:
    - {reduce: user.resilience, when: damage.cause == 'fire'}
