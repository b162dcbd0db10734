- id: daunt
  text: Adds Presence to Intimidation. To attack the user, an enemy must first win Resolve + Composure at 2, unless the user has attacked them.
  needs: {presence: 1}
  use: reflexive
  tactic: boost
  effects:
    - {dice: user.presence, to: intimidation}
    - rule: daunt

- id: eyes_of_the_serpent
  text: The target cannot act or defend, until they are hurt or the user acts again. A mortal needs no roll. From their second turn, a vampire may `negate` it for 1 Willpower.
  needs: {presence: 1, protean: 1}
  discipline: presence
  target: one
  roll: {traits: [charisma, presence], when: target.is.vampire}
  resist: {traits: [wits, composure]}
  effects:
    - {prevent: [act, activate, minor, draw, defend], when: user.is.in_the_fight}
    - {end: true, at: is_hit, when: damage.amount > 0}
    - {rule: negate_for_willpower, at: turn_start, when: target.is.vampire && turns >= 1}
    - rule: ends_when_user_acts

- id: dread_gaze
  text: On their next turn the target can only defend or `flee`; a mortal, even on a loss. A vampire may `negate` it for the margin in Willpower, and on a critical rolls `frenzy` at 3, for terror.
  needs: {presence: 3}
  target: one
  cost: {rouse: 1}
  roll: {traits: [charisma, presence]}
  resist: {traits: [composure, resolve]}
  lasts: next_turn
  effects:
    - {prevent: [act, activate, minor, draw], when: "!(command in ['flee', 'all_out_defense'])"}
    - rule: negate_for_margin
    - {rule: provokes_terror, when: critical}

- id: entrancement
  text: The target is under the order in `text`, and cannot attack the user, who adds Presence to Social rolls against them.
  needs: {presence: 3}
  target: one
  cost: {rouse: 1}
  roll: {traits: [charisma, presence]}
  resist: {traits: [composure, wits]}
  effects:
    - compel: true
    - {dice: user.presence, to: social_pool, against: true, when: other.id == user.id}
    - {prevent: [attack], when: other.id == user.id}

- id: majesty
  text: To attack the user, an enemy must first win Composure + Resolve against Charisma + Presence. A win frees them for the margin + 1 rounds, and a critical for good.
  needs: {presence: 5}
  cost: {rouse: 2}
  tactic: boost
  effects:
    - rule: majesty

# The rest have no effect in a fight. They are paid for, rolled and logged, and the Storyteller rules what they do and how long they take.

- id: awe
  text: Draws the admiration of a room.
  needs: {presence: 1}
  use: reflexive
  target: one
  or_self: true

- id: lingering_kiss
  text: The user's bite is addictive.
  needs: {presence: 2}
  use: reflexive
  target: one
  or_self: true

- id: melpominee
  text: Presence works by voice alone.
  needs: {presence: 2}
  use: reflexive
  target: one
  or_self: true

- id: invigorating_display
  text: Takes in the Resonance of a crowd.
  needs: {presence: 3}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [composure, presence]}

- id: passion_leech
  text: Takes a mortal's emotion.
  needs: {presence: 3, auspex: 2}
  discipline: presence
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}

- id: true_loves_face
  name: True Love's Face
  text: Appears as someone dear to the target.
  needs: {presence: 3, obfuscate: 3}
  discipline: presence
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [manipulation, presence]}

- id: thrown_voice
  text: Speaks from any place in sight.
  needs: {presence: 3, auspex: 1}
  discipline: presence
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}

- id: irresistible_voice
  text: Dominate needs no eye contact.
  needs: {presence: 4, dominate: 1}
  discipline: presence
  use: reflexive
  target: one
  or_self: true

- id: suffuse_the_edifice
  text: A building carries the user's Presence.
  needs: {presence: 4}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}

- id: inflame_desire
  text: Turns a wish into a craving.
  needs: {presence: 4, obfuscate: 1}
  discipline: presence
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [manipulation, presence]}

- id: wingman
  text: Lends a power of Presence to a companion.
  needs: {presence: 4}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}

- id: summon
  text: Calls someone to come.
  needs: {presence: 4}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [manipulation, presence]}

- id: star_magnetism
  text: Presence works over a live broadcast.
  needs: {presence: 5}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
