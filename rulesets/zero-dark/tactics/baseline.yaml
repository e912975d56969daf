# The yardstick for `zd simulate`, which walks at the nearest enemy and attacks it.

defaults:
  tactics: {levels: baseline}

tactics:
  plain_fight: {do: fight, priority: 1, when: actor.engaged}
  plain_shot: {do: shoot, priority: 1, when: actor.sighted}
  plain_move: {do: move}
  plain_recovery: {do: recover}
  plain_program: {do: run_program}
  plain_target:
    answer: victim
    is: table_nearest_in_sight(actor, actor.foes)
  plain_walk: {walk: toward the nearest enemy, toward: actor.foes}
