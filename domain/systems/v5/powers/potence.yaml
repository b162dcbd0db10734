- id: lethal_body
  text: Unarmed damage is Aggravated to mortals, and passes 1 armor for each dot of Potence.
  needs: {potence: 1}
  use: passive
  effects:
    - {grant: [cuts_like_a_blade], when: "attack.unarmed && other.is.mortal"}
    - {derived: armor_piercing, add: user.potence, when: attack.unarmed}

- id: prowess
  text: Adds Potence to unarmed damage, and half of it, rounded up, to melee damage.
  needs: {potence: 2}
  use: reflexive
  cost: {rouse: 1}
  effects:
    - bonus_damage: "attack.unarmed ? user.potence : (user.potence + 1) / 2"
      when: "attack.maneuver != 'bite' && (attack.skill == 'brawl' || attack.skill == 'melee')"
    - rule: stays_on
