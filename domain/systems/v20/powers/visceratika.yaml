- id: armor_of_terra
  name: Armor of Terra
  text: 2 more soak dice against bashing damage, and 1 against all else. A fire weapon's damage pool is halved, rounded down. The wound penalty is 1 less.
  needs: {visceratika: 4}
  use: passive
  effects:
    - {dice: "damage.type == 'bashing' ? 2 : 1", to: soak}
    - {derived: damage_dice_taken, set: current / 2, when: "damage.cause == 'fire'"}
    - {derived: wound_penalty, add: 1}
