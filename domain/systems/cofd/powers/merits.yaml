- id: defensive_combat_brawl
  name: Defensive combat (Brawl)
  text: Defense uses Brawl where it is higher than Athletics.
  needs: {defensive_combat_brawl: 1}
  use: passive
  effects:
    - {derived: defense_skill, set: "max(current, user.brawl)"}

- id: defensive_combat_weaponry
  name: Defensive combat (Weaponry)
  text: With a melee weapon ready, Defense uses Weaponry where it is higher than Athletics.
  needs: {defensive_combat_weaponry: 1}
  use: passive
  effects:
    - {derived: defense_skill, set: "max(current, user.weaponry)", when: user.is.holding_melee}

- id: fighting_finesse
  text: Close attacks use Dexterity where it is higher than Strength.
  needs: {fighting_finesse: 2}
  use: passive
  effects:
    - {grant: [strikes_with_dexterity], when: attack.close}

- id: giant
  text: Size is 6.
  needs: {giant: 3}
  use: passive
  effects:
    - {derived: size, set: 6, when: "!user.is.size_stated"}

- id: small_framed
  name: Small-framed
  text: Size is 4.
  needs: {small_framed: 2}
  use: passive
  effects:
    - {derived: size, set: 4, when: "!user.is.size_stated"}

- id: iron_skin
  text: 1 general armor against bashing, or 2 at four dots.
  needs: {iron_skin: 2}
  use: passive
  effects:
    - {derived: armor, add: "user.iron_skin >= 4 ? 2 : 1", when: damage.type == 'bashing'}

- id: cheap_shot
  text: The target has no Defense in this round and the next. The roll has -2 for each earlier use in the scene.
  needs: {cheap_shot: 2}
  use: reflexive
  target: one
  roll: {traits: [dexterity, subterfuge]}
  resist: {traits: [wits, composure]}
  lasts: {rounds: 2}
  effects:
    - rule: harder_each_time
    - prevent: [defend]

- id: choke_hold
  text: After a hold, opens the grapple move choke. Once its successes add up to more than twice the victim's Stamina, they are out for 6 - Stamina minutes.
  needs: {choke_hold: 2}
  use: passive
  effects:
    - grant: [chokes]

- id: shoot_first
  text: With a gun ready, adds Firearms to initiative.
  needs: {firefight: 1}
  use: passive
  effects:
    - {derived: initiative_modifier, add: user.firearms, when: user.is.holding_gun}

- id: like_a_book
  text: Adds half of Brawl to Defense against unarmed attacks, unless dodging.
  needs: {unarmed_defense: 1}
  use: passive
  effects:
    - {derived: defense, add: user.brawl / 2, when: attack.unarmed && !user.has.dodging}
