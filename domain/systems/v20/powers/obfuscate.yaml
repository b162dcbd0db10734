- id: unseen_presence
  text: The user goes unnoticed.
  needs: {obfuscate: 2}
  effects:
    - condition: veiled
