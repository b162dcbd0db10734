- id: scorpions_touch
  name: Scorpion's Touch
  text: Up to Stamina in points. The victim of the user's next close hit resists with Stamina + Fortitude, or loses that much Stamina, through their next turn for a margin of 1 and for the scene with more. At 0 a vampire is in torpor.
  needs: {quietus: 2}
  cost: {blood: points}
  most_points: user.stamina
  roll: {traits: [willpower], difficulty: 6}
  effects:
    - rule: poisons_next_hit
    - {trait: stamina, add: -points, to_zero: true, when: bearer.id != user.id}

- id: dagons_call
  name: Dagon's Call
  text: On someone touched at any time in this fight. The margin is lethal levels, with no soak.
  needs: {quietus: 3}
  target: one
  requires:
    - {when: target.is.ever_touched, else: "it needs a touch at some time in this fight; to state one, send touching"}
  cost: {willpower: 1}
  roll: {traits: [stamina], difficulty: target.derived.willpower_against_powers}
  resist: {traits: [stamina], difficulty: user.willpower}
  effects:
    - {damage: margin, damage_type: lethal}

- id: baals_caress
  name: Baal's Caress
  text: The ready melee weapon does aggravated damage for one hit a point.
  needs: {quietus: 4}
  cost: {blood: points}
  effects:
    - rule: coats_weapon

- id: taste_of_death
  name: Taste of Death
  text: A ranged attack that may be dodged, with 2 dice of aggravated damage a point. The blood is paid in one round.
  needs: {quietus: 5}
  target: one
  cost: {blood: points}
  in_one_round: true
  roll: {traits: [stamina, athletics], difficulty: 6}
  tactic: harm
  effects:
    - rule: spits
