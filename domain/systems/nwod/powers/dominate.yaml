- id: command
  text: The target obeys a short order on their next turn.
  needs: {dominate: 1}
  target: one
  roll: {traits: [intelligence, intimidation, dominate]}
  resist: {traits: [resolve]}
  lasts: next_turn
  effects:
    - compel: true

- id: mesmerize
  text: The target is in a trance, and takes the user's order.
  needs: {dominate: 2}
  target: one
  roll: {traits: [intelligence, expression, dominate]}
  resist: {traits: [resolve]}
  effects:
    - compel: true
