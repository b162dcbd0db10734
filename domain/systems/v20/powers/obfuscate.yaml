- id: unseen_presence
  name: Unseen Presence
  text: The user is veiled. It is too late once they have attacked or been attacked in this fight.
  needs: {obfuscate: 2}
  requires:
    - {when: "!user.is.engaged", else: they have already attacked or been attacked in this fight}
  effects:
    - condition: veiled

- id: vanish
  text: Rolled at the best Wits + Alertness among enemies. With 4 successes the user is veiled; with fewer, attacks on them are +2 difficulty.
  needs: {obfuscate: 4}
  roll: {traits: [charisma, stealth]}
  effects:
    - rule: against_keenest_enemy
    - {difficulty: 2, to: attack, against: true, when: successes < 4}
    - {condition: veiled, when: successes >= 4}
