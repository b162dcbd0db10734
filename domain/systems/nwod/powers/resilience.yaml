- id: resilience
  text: Adds Resilience to Stamina, and so to Health. The next Resilience points of aggravated damage are lethal.
  needs: {resilience: 1}
  cost: {vitae: 1}
  once: scene
  effects:
    - {trait: stamina, add: user.resilience}
    - {rule: absorbs_aggravated}
