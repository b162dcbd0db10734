- id: command
  text: The target obeys the order in text, for a round for each success.
  needs: {dominate: 1}
  target: one
  roll: {traits: [manipulation, intimidation], difficulty: target.resources.willpower}
  lasts: {rounds: successes}
  effects:
    - compel: true

- id: mesmerize
  text: The target obeys the order in text.
  needs: {dominate: 2}
  target: one
  roll: {traits: [manipulation, leadership], difficulty: target.resources.willpower}
  effects:
    - compel: true
