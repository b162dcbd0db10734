- id: focused_attack
  text: Brawl attacks lose 1 die less for a called shot, and ignore 1 general armor.
  needs: {martial_arts: 1}
  use: passive
  effects:
    - {derived: called_shot, add: 1, when: attack.skill == 'brawl'}
    - {derived: armor_ignored, add: 1, when: attack.skill == 'brawl'}

- id: defensive_strike
  text: A Brawl attack trades 1 or 2 points of dice for as much Defense this round.
  needs: {martial_arts: 2}
  use: rider
  requires: [{when: attack.skill == 'brawl', else: it goes on a Brawl attack}]
  most_points: 2
  lasts: round
  tactic: never
  effects:
    - {dice: -points, to: attack}
    - {derived: defense, add: points}

- id: whirlwind_strike
  text: While the user has Defense and is not dodging, a close attacker first takes 1 bashing, once a round each.
  needs: {martial_arts: 3}
  use: passive
  effects:
    - rule: whirlwind

- id: hand_as_weapon
  text: Unarmed damage is lethal.
  needs: {martial_arts: 4}
  use: passive
  effects:
    - {deals: lethal, when: attack.unarmed && damage.type == 'bashing'}

- id: touch_of_death
  text: Unarmed attacks have a weapon rating of 2.
  needs: {martial_arts: 5}
  use: passive
  effects:
    - {derived: weapon_rating, set: "max(current, 2)", when: attack.unarmed}
