- id: vigor
  text: Adds Vigor to Strength.
  needs: {vigor: 1}
  cost: {vitae: 1}
  once: scene
  effects:
    - {trait: strength, add: user.vigor}
