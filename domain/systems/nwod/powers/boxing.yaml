- id: body_blow
  text: A Brawl hit with at least the target's Size in successes stuns them.
  needs: {boxing: 1}
  use: passive
  effects:
    - {condition: stunned, at: hit, when: "attack.skill == 'brawl' && damage.amount > 0 && damage.successes >= target.derived.size"}

- id: duck_and_weave
  text: Defense against Brawl attacks uses the higher of Dexterity and Wits.
  needs: {boxing: 2}
  use: passive
  effects:
    - {derived: defense_attribute, set: "max(user.dexterity, user.wits)", when: attack.skill == 'brawl'}

- id: combination_blows
  text: Two Brawl attacks on one target, the second at -1.
  needs: {boxing: 3}
  use: rider
  cost: {defense: 1}
  requires: &brawl [{when: attack.skill == 'brawl', else: it goes on a Brawl attack}]
  effects:
    - {derived: extra_attacks, add: 1}

- id: haymaker
  text: A Brawl hit with at least the target's Size in damage calls for the knockout roll.
  needs: {boxing: 4}
  use: rider
  cost: {defense: 1}
  requires: *brawl
  effects:
    - grant: [knocks_out]

- id: brutal_blow
  text: A Brawl attack does lethal damage.
  needs: {boxing: 5}
  use: rider
  cost: {willpower: 1}
  requires: *brawl
  effects:
    - {deals: lethal, when: damage.type == 'bashing'}
