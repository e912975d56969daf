# Destroy: the Red Force goes for whoever is nearest, so let that be the other team.

defaults:
  tactics: {levels: [normal, hard], priority: 5}

tactics:
  fall_back:
    do: sneak
    when: ["draws_back(actor, temperament)", actor.hero and not stalled(actor)]
    why: "{actor} draws back, and leaves the Red Force to the other team."
  to_the_rear:
    walk: away from the Red Force
    priority: 1
    when: draws_back(actor, temperament)
    away_from: standing
  take_up_position:
    do: sneak
    when:
      - mapped and mission == 'destroy' and actor.D >= 3 and has_ground_to_gain(actor)
      - not table_within(actor, firing_range[temperament] + 2, actor.foes)
      - not holds_back(actor, temperament)
    why: "{actor} moves up quietly, while the others cover it."
  dig_in_and_wait:
    do: dig_in
    priority: 3
    when: holds_back(actor, temperament)
    why: "{actor} leaves the Red Force to the other team."
  cover_the_approach:
    do: watch
    levels: [easy, normal, hard]
    priority: 3
    when: [actor.hero and not (actor.overwatch or actor.support), "holds_back(actor, temperament)"]
    why: "{actor} leaves the Red Force to the other team."

terms:
  holds_back(who, temper):
    all:
      - mission == 'destroy'
      - any:
          - who.camp.score >= other_team(who.camp).score
          - count(control) > (20 if mapped else patience[temper])
      - not mapped or table_within(who, elbow_room[temper], standing)
      - not (mapped and table_within(who, 5, standing))
  draws_back(who, temper):
    holds_back(who, temper) and not (mapped and table_within(who, 1.5, all_edges))

data:
  elbow_room: {bold: 9, wary: 30, ruthless: 16}
  # With no map, how many cards are left when a team that is behind comes out.
  patience: {bold: 40, wary: 14, ruthless: 20}
  firing_range: {bold: 6, ruthless: 10, wary: 13}
