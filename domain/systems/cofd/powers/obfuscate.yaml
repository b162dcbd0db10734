- id: cloak_of_night
  text: The user is veiled, except to an enemy whose Auspex is at least the user's Obfuscate.
  needs: {obfuscate: 3}
  cost: {vitae: 1}
  effects:
    - condition: veiled
