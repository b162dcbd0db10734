- id: sovereignty
  text: The roll comes at each attack on the user, against Composure. The attacker first pays 1 Willpower, and loses the action if beaten.
  needs: {majesty: 5}
  cost: {willpower: 1}
  roll: {traits: [presence, intimidation, majesty]}
  tactic: boost
  effects:
    - rule: sovereignty
