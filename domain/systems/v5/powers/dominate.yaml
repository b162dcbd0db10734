- id: compel
  text: The target is under the short order in `text` for their next turn.
  needs: {dominate: 1}
  target: one
  roll: {traits: [charisma, dominate]}
  resist: {traits: [intelligence, resolve]}
  lasts: next_turn
  effects:
    - compel: true
    - rule: sways_mortals
    - rule: elders_negate

- id: mesmerize
  text: The target is under the order in `text`.
  needs: {dominate: 2}
  target: one
  cost: {rouse: 1}
  roll: {traits: [manipulation, dominate]}
  resist: {traits: [intelligence, resolve]}
  effects:
    - compel: true
    - rule: sways_mortals
    - rule: elders_negate

- id: dementation
  text: The margin is Superficial damage to Willpower, halved. It is always rolled, and paid for once a target a scene.
  needs: {dominate: 2, obfuscate: 2}
  discipline: dominate
  target: one
  cost: {rouse: 1}
  roll: {traits: [manipulation, dominate]}
  resist: {traits: [composure, intelligence]}
  tactic: never
  effects:
    - {damage: margin, damage_type: superficial, track: willpower, mitigate: true}
    - rule: paid_once_a_target
    - rule: elders_negate

# The rest have no effect in a fight. They are paid for, rolled and logged, and the Storyteller rules what they do and how long they take.

- id: cloud_memory
  text: The target forgets the last few minutes.
  needs: {dominate: 1}
  use: reflexive
  target: one
  or_self: true
  roll: {traits: [charisma, dominate]}
  resist: {traits: [wits, resolve]}
  effects:
    - rule: sways_mortals
    - rule: elders_negate

- id: domitors_favor
  name: Domitor's Favor
  aliases: [domitors_favour]
  text: A bound thrall can hardly defy the user.
  needs: {dominate: 2}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}

- id: slavish_devotion
  text: The user's victims resist other masters.
  needs: {dominate: 2, presence: 1}
  discipline: dominate
  use: reflexive
  target: one
  or_self: true

- id: the_stolen_voice
  text: The target cannot communicate.
  needs: {dominate: 2}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [composure, dominate]}

- id: forgetful_mind
  aliases: [the_forgetful_mind]
  text: Rewrites a memory.
  needs: {dominate: 3}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [manipulation, dominate]}
  resist: {traits: [intelligence, resolve]}
  effects:
    - rule: sways_mortals
    - rule: elders_negate

- id: implant_suggestion
  text: Changes an opinion for a while.
  needs: {dominate: 3, presence: 1}
  discipline: dominate
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [manipulation, dominate]}

- id: submerged_directive
  text: An order sleeps until its cue.
  needs: {dominate: 3}
  use: reflexive
  target: one
  or_self: true

- id: rationalize
  text: Victims take orders for their own ideas.
  needs: {dominate: 4}
  use: reflexive
  target: one
  or_self: true

- id: ancestral_dominion
  text: Commands a descendant from afar.
  needs: {dominate: 4, blood_sorcery: 2}
  discipline: dominate
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [manipulation, dominate]}

- id: tabula_rasa
  text: Wipes out an identity.
  needs: {dominate: 4}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 2}
  roll: {traits: [resolve, dominate]}
  resist: {traits: [resolve, intelligence]}
  effects:
    - rule: elders_negate

- id: mass_manipulation
  text: Dominate reaches a crowd.
  needs: {dominate: 5}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}

- id: terminal_decree
  text: Orders may be fatal to the victim.
  needs: {dominate: 5}
  use: reflexive
  target: one
  or_self: true
