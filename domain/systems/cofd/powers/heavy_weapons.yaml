- id: sure_strike
  text: An attack at -3 dice, which does 1 more damage on a hit.
  needs: {heavy_weapons: 1}
  use: rider
  requires: &heavy [{when: attack.heavy, else: it goes on an attack with a two-handed melee weapon}]
  tactic: never
  effects:
    - {dice: -3, to: attack}
    - bonus_damage: 1

# The user bears this condition during the attack, with no value. The target's has the damage as its value.
- id: bring_the_pain
  text: Until the end of their next turn, the target has -1 die for each point of the damage.
  needs: {heavy_weapons: 3}
  use: rider
  cost: {defense: 1}
  requires: *heavy
  lasts: next_turn
  effects:
    - {condition: bring_the_pain, value: damage.amount, lasts: next_turn, at: hit, when: value == 0 && damage.amount > 0}
    - {dice: -value, to: actions}
    - {end: true, at: acted, when: value == 0}

- id: warding_stance
  text: This round, the rating of the two-handed weapon is general armor, but not against firearms.
  needs: {heavy_weapons: 4}
  use: reflexive
  cost: {willpower: 1}
  requires: [{when: user.is.holding_heavy, else: it takes a two-handed melee weapon in hand}]
  lasts: round
  effects:
    - {rule: weapon_wards, when: "!attack.firearm && damage.cause != 'bullet'"}

- id: rending
  text: A hit also does 1 aggravated, which is lethal to a vampire or a werewolf.
  needs: {heavy_weapons: 5}
  use: rider
  cost: {willpower: 1}
  requires: *heavy
  effects:
    - {damage: 1, damage_type: aggravated, at: hit, when: "damage.amount > 0 && !(target.kind in ['vampire', 'werewolf'])"}
    - {damage: 1, damage_type: lethal, at: hit, when: "damage.amount > 0 && target.kind in ['vampire', 'werewolf']"}
