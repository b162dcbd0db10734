- id: horrid_reality
  name: Horrid Reality
  text: A lethal level for each success, with no soak, up to a full track.
  needs: {chimerstry: 5}
  target: one
  cost: {willpower: 2}
  roll: {traits: [manipulation, subterfuge], difficulty: target.perception + target.self_control}
  effects:
    - {damage: "min(successes, target.derived.health - target.wounds)", damage_type: lethal}
