# The yardstick for `zd simulate`, which only goes for the nearest enemy.

defaults:
  tactics: {levels: baseline}

tactics:
  plain_assault:
    do: assault
    when: actor.adversaries or actor.in_charge_range
  plain_shot: {do: shoot, when: "in_time(actor, actor.ready_guns)"}
  plain_advance: {do: advance, when: actor.main_gun and not actor.adversaries}
  plain_sprint: {do: sprint}
  plain_walk: {walk: toward the nearest enemy, toward: actor.hostiles}
  plain_target:
    answer: [victim, mark]
    score: -table_range(actor, option) if option != actor else none
