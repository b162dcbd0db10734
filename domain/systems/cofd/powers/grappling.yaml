- id: sprawl
  text: The user's opponent in a grapple cannot pick drop_prone or take_cover.
  needs: {grappling: 1}
  use: passive
  effects:
    - {prevent: [drag_down, hide_behind], against: true}

- id: takedown
  text: In place of a grapple, the target is prone and takes the successes as bashing.
  needs: {grappling: 2}
  use: rider
  rides: grapple
  effects:
    - grant: [takes_down]

- id: joint_lock
  text: Opens the grapple move joint_lock, whose successes land as bashing when the next round starts. From then the user may restrain, and each of their moves also does 1 lethal.
  needs: {grappling: 3}
  use: passive
  effects:
    - grant: [locks_joints]
