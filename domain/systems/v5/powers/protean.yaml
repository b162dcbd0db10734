- id: feral_weapons
  text: Bare hands do 2 more damage, unhalved, and Aggravated to mortals. A bite loses no success.
  needs: {protean: 2}
  use: reflexive
  cost: {rouse: 1}
  effects:
    - {bonus_damage: 2, when: "attack.weapon == 'unarmed' && attack.maneuver != 'bite'"}
    - {grant: [deals_unhalved], when: "attack.weapon == 'unarmed' && attack.maneuver != 'bite'"}
    - {grant: [cuts_like_a_blade], when: "attack.weapon == 'unarmed' && other.is.mortal"}
    - grant: [bites_without_hold]
    - rule: stays_on
