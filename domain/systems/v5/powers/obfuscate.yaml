- id: cloak_of_shadows
  text: Veiled, until the user moves or acts. It works only before they have attacked or been attacked.
  needs: {obfuscate: 1}
  effects:
    - condition: veiled
    - rule: ends_on_action
    - rule: ends_on_move
    - rule: before_any_attack

- id: unseen_passage
  text: Veiled, until the user acts. It works only before they have attacked or been attacked.
  needs: {obfuscate: 2}
  cost: {rouse: 1}
  effects:
    - condition: veiled
    - rule: ends_on_action
    - rule: before_any_attack

- id: chimerstry
  text: Win or lose, the target has 2 dice fewer until their next turn ends. A win also takes that turn's action.
  needs: {obfuscate: 2, presence: 1}
  discipline: obfuscate
  target: one
  once: target
  cost: {rouse: 1}
  roll: {traits: [manipulation, obfuscate]}
  resist: {traits: [composure, wits]}
  lasts: next_turn
  effects:
    - {dice: -2, to: any_pool}
    - {grant: [loses_action], when: margin >= 0}
    - rule: win_or_lose

- id: vanish
  text: Veiled in plain sight, until the user acts. The enemy with the best Wits + Awareness resists.
  needs: {obfuscate: 4}
  once: scene
  cost: {rouse: 1}
  roll: {traits: [wits, obfuscate]}
  effects:
    - condition: veiled
    - rule: ends_on_action
    - rule: against_best_watcher

# The rest have no effect in a fight. They are paid for, rolled and logged, and the Storyteller rules what they do and how long they take.

- id: mask_of_ages
  text: Looks older or younger.
  needs: {obfuscate: 1}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}

- id: silence_of_death
  text: Makes no sound.
  needs: {obfuscate: 1}
  use: reflexive
  target: one
  or_self: true

- id: doubletalk
  text: Says one thing to the room and another to one listener.
  needs: {obfuscate: 2, auspex: 1}
  discipline: obfuscate
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [composure, obfuscate]}

- id: ghosts_passing
  name: Ghost's Passing
  text: Hides an animal's traces.
  needs: {obfuscate: 2, animalism: 1}
  discipline: obfuscate
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [wits, obfuscate]}

- id: ventriloquism
  text: Only a chosen listener hears.
  needs: {obfuscate: 2, auspex: 2}
  discipline: obfuscate
  use: reflexive
  target: one
  or_self: true

- id: fata_morgana
  text: A full illusion, for all who are there.
  needs: {obfuscate: 3, presence: 2}
  discipline: obfuscate
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [manipulation, obfuscate]}

- id: ghost_in_the_machine
  text: Obfuscate fools cameras too.
  needs: {obfuscate: 3}
  use: reflexive
  target: one
  or_self: true

- id: mask_of_a_thousand_faces
  text: Passes for an unremarkable stranger.
  needs: {obfuscate: 3}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}

- id: guise_of_the_departed
  text: Wears the looks of a corpse.
  needs: {obfuscate: 3, oblivion: 1}
  discipline: obfuscate
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [wits, obfuscate]}

- id: mental_maze
  text: The target can find no way out.
  needs: {obfuscate: 3, dominate: 1}
  discipline: obfuscate
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [charisma, obfuscate]}

- id: mask_of_isolation
  text: Nobody recognises the target.
  needs: {obfuscate: 3, dominate: 1}
  discipline: obfuscate
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [manipulation, obfuscate]}

- id: mind_masque
  text: Shows a false mind to readers.
  needs: {obfuscate: 3, dominate: 2}
  discipline: obfuscate
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [intelligence, obfuscate]}

- id: conceal
  text: Hides an object or a place.
  needs: {obfuscate: 4, auspex: 3}
  discipline: obfuscate
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [intelligence, obfuscate]}

- id: seclusion
  text: The target perceives no other people.
  needs: {obfuscate: 4, dominate: 1}
  discipline: obfuscate
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [manipulation, obfuscate]}

- id: cloak_the_gathering
  text: Obfuscate covers companions.
  needs: {obfuscate: 5}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}

- id: impostors_guise
  name: Impostor's Guise
  aliases: [imposters_guise]
  text: Passes for a particular person.
  needs: {obfuscate: 5}
  use: reflexive
  target: one
  or_self: true
  cost: {rouse: 1}
  roll: {traits: [wits, obfuscate]}
