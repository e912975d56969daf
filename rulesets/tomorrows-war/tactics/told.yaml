# Ours. With no map, the opponent's activations reuse what the player has said about cover and
# range, until one of the units moves. The player's own activations ask as usual.

variables:
  cover_told: {for: unit, default: false, until: battle}
  ranges_told: {default: [], until: battle}

terms:
  asks_sparingly: not mapped and active and is_app(active)
  # None if it has to be asked.
  told_within(who, reach, target):
    when: asks_sparingly
    is: >-
      first(ranges_told where who in it.pair and target in it.pair
      and (it.reach <= reach if it.near else it.reach >= reach)).near

rules:
  What the opponent remembers (p.60):
    about: With no map, it asks for a unit's cover or a range again only after a move.
    when: app_plays and not mapped
    after shot:
      when: using
      steps:
        - {set: {victim.cover_told: true}, when: not (sniping or victim.caught_out)}
        - require: by_hand and not (close or actor.fogbound)
        - require: not always_near(actor, support, shooters)
        - let:
            reach: optimum(actor, support, shooters)
        - change: {ranges_told: "[{'pair': [actor, victim], 'reach': reach, 'near': optimal}]"}
          when: told_within(actor, reach, victim) == none
    after shift_position, head_for_cover, shake, set_down:
      set: {who.cover_told: false, ranges_told: ranges_told where who not in it.pair}
