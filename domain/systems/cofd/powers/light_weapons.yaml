- id: rapidity
  text: Before acting. This round, the weapon's rating is 0, and the user's turn is at initiative + Weaponry.
  needs: {light_weapons: 1}
  use: reflexive
  requires:
    - {when: user.is.holding_light, else: it takes a one-handed melee weapon rated 2 or less in hand}
    - {when: user.is.yet_to_act, else: it must come before the round's action}
  lasts: round
  tactic: never
  effects:
    - {derived: weapon_rating, set: 0, when: attack.light}
    - {derived: place, add: user.weaponry}

- id: thrust
  text: An attack trades points of this round's Defense for as many dice. Defense must be unused, and not given up.
  needs: {light_weapons: 2}
  use: rider
  requires: &light [{when: attack.light, else: it goes on an attack with a one-handed melee weapon rated 2 or less}]
  most_points: user.derived.base_defense
  lasts: round
  tactic: never
  effects:
    - rule: needs_defense
    - {dice: points, to: attack}
    - {derived: defense, add: -points}

- id: vital_shot
  text: A hit also does 1 aggravated, which is lethal to a vampire or a werewolf.
  needs: {light_weapons: 5}
  use: rider
  cost: {defense: 1}
  requires: *light
  effects:
    - {damage: 1, damage_type: aggravated, at: hit, when: "damage.amount > 0 && !(target.kind in ['vampire', 'werewolf'])"}
    - {damage: 1, damage_type: lethal, at: hit, when: "damage.amount > 0 && target.kind in ['vampire', 'werewolf']"}
