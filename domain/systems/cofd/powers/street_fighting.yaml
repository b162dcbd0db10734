- id: duck_and_weave
  text: Before acting. This round, actions have -1 die, and Defense uses the higher of Wits and Dexterity.
  needs: {street_fighting: 1}
  use: reflexive
  requires: [{when: user.is.yet_to_act, else: it must come before the round's action}]
  lasts: round
  effects:
    - {dice: -1, to: actions}
    - {derived: defense_attribute, set: "max(user.wits, user.dexterity)"}

- id: knocking_the_wind_out
  text: An unarmed hit gives the target -1 die on their next roll.
  needs: {street_fighting: 2}
  use: passive
  effects:
    - {condition: knocking_the_wind_out, at: hit, when: attack.unarmed && damage.successes > 0 && target.is.solid}

- id: kick_em_while_theyre_down
  name: Kick 'em while they're down
  text: A Brawl hit with more successes than the target's Stamina leaves them prone.
  needs: {street_fighting: 3}
  use: passive
  effects:
    - {condition: prone, at: hit, when: attack.skill == 'brawl' && damage.successes > target.stamina && target.is.solid}

- id: one_two_punch
  name: One-two punch
  text: A Brawl hit does 2 more bashing. The Willpower is only spent on a hit.
  needs: {street_fighting: 4}
  use: rider
  cost: {willpower: 1}
  requires: [{when: attack.skill == 'brawl', else: it goes on a Brawl attack}]
  effects:
    - {rule: paid_on_a_hit, when: damage.successes > 0 && target.is.solid}
    - {damage: 2, damage_type: bashing, at: hit, when: damage.successes > 0 && target.is.solid}

- id: last_ditch_effort
  name: Last-ditch effort
  text: With a wound penalty, one Brawl attack on the target now, even if the action is spent.
  needs: {street_fighting: 5}
  use: reflexive
  target: one
  cost: {willpower: 1, defense: 1}
  requires: [{when: user.is.hampered, else: it takes a wound penalty}]
  effects:
    - rule: attacks_now
