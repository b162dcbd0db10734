- id: mesmerize
  text: The target is in a trance, and takes the user's order.
  needs: {dominate: 1}
  target: one
  roll: {traits: [intelligence, expression, dominate]}
  resist: {traits: [resolve]}
  effects:
    - compel: true
