# The yardstick, which only walks at the nearest enemy and attacks it.

defaults:
  tactics: {levels: baseline}

tactics:
  plainly_get_up: {do: get_up}
  plainly_fight: {do: fight, when: actor.in_reach}
  plainly_shoot: {do: shoot, when: actor.in_sights}
  plainly_move: {do: move, when: actor.prey}
  plainly_advance: {walk: toward the nearest enemy, toward: actor.prey}
  plainly_the_nearest: {answer: victim, is: "table_nearest_in_sight(actor, actor.prey)"}
