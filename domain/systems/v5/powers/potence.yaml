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

- id: relentless_grasp
  text: Adds Potence to the user's successes in a `grapple_move`, as the holder.
  needs: {potence: 2}
  use: reflexive
  cost: {rouse: 1}
  effects:
    - {successes: user.potence, to: holding}

- id: brutal_feed
  text: As many feedings at once as `points`, up to Potence. From a vampire, up to half that, and each does 1 Superficial.
  needs: {potence: 3}
  use: rider
  rides: feed
  most_points: user.potence
  effects:
    - {derived: feedings, set: points}
    - {derived: feeding_wound, add: 1}
    - rule: half_from_vampires

- id: spark_of_rage
  text: A vampire rolls `frenzy` at Difficulty 3, for fury.
  needs: {potence: 3, presence: 3}
  discipline: potence
  target: one
  requires: [{when: target.is.vampire, else: it works only on a vampire}]
  cost: {rouse: 1}
  roll: {traits: [manipulation, potence]}
  resist: {traits: [intelligence, composure]}
  effects:
    - rule: provokes_fury

- id: crash_down
  text: Each of `targets` takes the margin as Superficial, and is `prone` at a margin of 3 or more, or if they had no success.
  needs: {potence: 4}
  target: many
  cost: {rouse: 1}
  roll: {traits: [strength, potence]}
  resist: {traits: [dexterity, athletics]}
  tactic: never
  effects:
    - {damage: margin, damage_type: superficial, mitigate: true}
    - {condition: prone, when: margin >= 3 || resisted == 0}
    - {condition: prone, at: failure, when: resisted == 0}

- id: earthshock
  aliases: [earth_shock]
  text: Short of a critical, each of `targets` loses their next action. One who loses the roll is also `prone`.
  needs: {potence: 5}
  target: many
  once: scene
  cost: {rouse: 2}
  resist: {traits: [dexterity, athletics], difficulty: 3, apart: true}
  lasts: {rounds: "target.is.yet_to_act ? 1 : 2"}
  effects:
    - grant: [loses_action]
    - {condition: prone, when: resisted < 3}
    - rule: short_of_critical

- id: fist_of_caine
  name: Fist of Caine
  text: Unarmed damage is Aggravated, to vampires too.
  needs: {potence: 5}
  use: reflexive
  cost: {rouse: 1}
  effects:
    - {deals: aggravated, when: attack.unarmed}

# The rest have no effect in a fight. They are paid for, rolled and logged, and the Storyteller rules what they do and how long they take.

- id: soaring_leap
  text: Jumps very high or far.
  needs: {potence: 1}
  use: reflexive
  target: one
  or_self: true

- id: uncanny_grip
  text: Clings to walls and ceilings.
  needs: {potence: 3}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}

- id: wrecker
  text: Smashes objects with doubled Potence.
  needs: {potence: 3}
  use: reflexive
  target: one
  or_self: true

- id: exuberance
  text: Overstrains Potence, at a risk.
  needs: {potence: 3}
  use: reflexive
  target: one
  or_self: true

- id: draught_of_might
  text: Whoever drinks from the user gains Potence.
  needs: {potence: 4}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}

- id: subtle_hammer
  text: Full strength in a tiny movement.
  needs: {potence: 5}
  use: reflexive
  target: one
  or_self: true
