- id: through_the_crosshairs
  text: Aim builds up to Composure + Firearms dice. A round that builds or uses more than 3 has no Defense.
  needs: {marksmanship: 1}
  use: passive
  effects:
    - {derived: best_aim, set: "max(current, user.composure + user.firearms)"}

- id: precision_shot
  text: An aimed called shot trades points of weapon rating for as much of its penalty.
  needs: {marksmanship: 2}
  use: rider
  cost: {defense: 1}
  tactic: never
  effects:
    - rule: aimed_called_shot
    - {derived: weapon_rating, add: -points}
    - {derived: called_shot, add: points}
