- id: danger_sense
  text: Adds 2 dice to the roll against surprise.
  needs: {danger_sense: 2}
  use: passive
  effects:
    - {dice: 2, to: surprise}

- id: fighting_finesse
  text: Weaponry attacks use Dexterity where it is higher than Strength.
  needs: {fighting_finesse: 2}
  use: passive
  effects:
    - {grant: [strikes_with_dexterity], when: attack.skill == 'weaponry'}

- id: giant
  text: Size +1.
  needs: {giant: 4}
  use: passive
  effects:
    - {derived: size, add: 1, when: "!user.is.size_stated"}

- id: quick_healer
  text: A box heals in 8 minutes, 1 day or 4 days.
  needs: {quick_healer: 4}
  use: passive
  effects:
    - grant: [heals_quickly]

- id: disarm
  text: A Weaponry attack with at least the target's Dexterity in successes knocks their weapon away, and does no damage.
  needs: {disarm: 2}
  use: rider
  requires: [{when: attack.skill == 'weaponry', else: it goes on a Weaponry attack}]
  effects:
    - rule: disarms

- id: gunslinger
  text: A shot from each of two pistols, the second at -1 and off-hand. At two targets it gives up Defense.
  needs: {gunslinger: 3}
  use: rider
  effects:
    - rule: two_guns
    - {derived: extra_attacks, add: 1}
    - grant: [alternates_hands]
