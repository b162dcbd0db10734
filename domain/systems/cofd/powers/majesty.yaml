- id: idol
  text: An enemy who attacks the user first rolls Resolve - Majesty, and with no success loses the action.
  needs: {majesty: 5}
  cost: {vitae: 2, willpower: 1}
  tactic: boost
  effects:
    - rule: idol
