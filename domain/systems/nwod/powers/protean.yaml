- id: claws_of_the_wild
  text: Gives the natural weapon claws, of 1 die and aggravated.
  needs: {protean: 3}
  use: reflexive
  cost: {vitae: 1}
  effects:
    - weapon: {id: claws, rating: 1, damage_type: aggravated, supernatural: true}

- id: body_of_spirit
  text: A form of fog, which is intangible.
  needs: {protean: 5}
  cost: {vitae: 1}
  is_form: true
  effects:
    - condition: intangible
