- id: predatory_aspect
  text: Gives the natural weapon claws, rated 1, lethal and mundane.
  needs: {protean: 2}
  use: reflexive
  cost: {vitae: 1}
  effects:
    - weapon: {id: claws, rating: 1, damage_type: lethal}

- id: unnatural_aspect
  text: Under Predatory aspect, gives the natural weapon talons, rated 2 with piercing 2, and lethal even to a vampire.
  needs: {protean: 4}
  use: reflexive
  cost: {vitae: 1}
  requires: [{when: user.has.predatory_aspect, else: it builds on Predatory aspect}]
  effects:
    - weapon: {id: talons, rating: 2, damage_type: lethal, piercing: 2, supernatural: true}
      when: user.has.predatory_aspect

- id: primeval_miasma
  text: A form of smoke, which is intangible.
  needs: {protean: 5}
  cost: {vitae: 3}
  is_form: true
  effects:
    - condition: intangible
