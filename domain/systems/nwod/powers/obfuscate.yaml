- id: cloak_of_night
  text: The user is veiled, except to an enemy whose Auspex is at least the user's Obfuscate.
  needs: {obfuscate: 3}
  roll: {traits: [intelligence, stealth, obfuscate]}
  effects:
    - condition: veiled
