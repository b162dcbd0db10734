- id: corpore_sano
  name: Corpore Sano
  text: Heals an ally, or someone touched, of one level, bashing before lethal. With damage_type aggravated it heals one of those, for twice the blood.
  needs: {obeah: 3}
  target: one
  or_self: true
  requires:
    - {when: target.side == user.side || target.is.touched, else: it needs an ally or a touch}
  cost: {blood: 1}
  effects:
    - rule: heals_a_level
