- id: command
  text: One word, which the target must obey for a round a success.
  needs: {dominate: 1}
  target: one
  requires:
    - when: "!target.is.vampire || user.is.vampire && target.generation >= user.generation"
      else: the target's blood is stronger
  roll: {traits: [manipulation, intimidation], difficulty: target.resources.willpower}
  lasts: {rounds: successes}
  effects:
    - compel: true
