- id: focused_attack
  text: Brawl attacks lose 1 die less for a called shot, and ignore 1 armor.
  needs: {kung_fu: 1}
  use: passive
  effects:
    - {derived: called_shot, add: 1, when: attack.skill == 'brawl'}
    - {derived: armor_ignored, add: 1, when: attack.skill == 'brawl'}

- id: iron_skin
  text: 1 armor against bashing.
  needs: {kung_fu: 2}
  use: passive
  effects:
    - {armor: 1, when: damage.type == 'bashing'}

- id: defensive_attack
  text: A Brawl attack at -2 dice, for +2 Defense this round.
  needs: {kung_fu: 3}
  use: rider
  requires: &brawl [{when: attack.skill == 'brawl', else: it goes on a Brawl attack}]
  lasts: round
  tactic: never
  effects:
    - {dice: -2, to: attack}
    - {derived: defense, add: 2}

- id: whirlwind_strike
  text: One more Brawl attack on the target for each dot of Dexterity above 2, at -1, -2 and so on.
  needs: {kung_fu: 4}
  use: rider
  cost: {defense: 1}
  requires:
    - {when: attack.skill == 'brawl', else: it goes on a Brawl attack}
    - {when: user.dexterity > 2, else: it takes a Dexterity above 2}
  effects:
    - {derived: extra_attacks, add: user.dexterity - 2}

- id: lethal_strike
  text: A Brawl attack does lethal damage.
  needs: {kung_fu: 5}
  use: rider
  cost: {willpower: 1}
  requires: *brawl
  effects:
    - {deals: lethal, when: damage.type == 'bashing'}
