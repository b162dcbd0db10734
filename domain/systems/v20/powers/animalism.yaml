- id: quell_the_beast
  name: Quell the Beast
  text: On a mortal. Successes add up over tries, and a failure loses them. At the target's Willpower rating, the target cannot attack, defend or spend Willpower.
  needs: {animalism: 3}
  target: one
  requires:
    - {when: target.is.mortal, else: it works only on a mortal}
  roll: {traits: [manipulation, intimidation], difficulty: 7}
  effects:
    - rule: wears_down_will
    - prevent: [attack, defend, spend_willpower]
