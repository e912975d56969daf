# The yardstick, which only walks at the nearest enemy and attacks it.

defaults:
  tactics: {levels: baseline}

tactics:
  plain_fight: {do: fight, when: in_melee(actor)}
  plain_shot: {do: snapshot, when: "targets(actor, 'snapshot')"}
  plain_charge: {do: charge, when: chargeable(actor)}
  plain_move: {do: move}
  plain_walk: {walk: toward the nearest enemy, toward: enemies_of(actor)}
  plain_target: {answer: victim, is: "table_nearest(actor, enemies_of(actor))"}
