# A scenario may leave out any of its `values`, or give its own version of these terms.
terms:
  last_round:
    hook: true
    is: scenario.rounds or 5
  kill_value(victim):
    hook: true
    is: victim.worth + kill_bonus(victim) if round >= (scenario.kills_score_from or 0) else 0
  kill_bonus(victim): 0
  is_at_cache(who): table_touching(who, who.side.cache_cube or {'name':'its cache'})

missions:
  Patrol (p.49):
    about: Five Rounds. Score for kills, for Intel, and each Round for objectives held alone.
    values: {rounds: 5, tokens: 8, intel: 1, kills_score_from: 1}
    briefing:
      special:
        - A kill scores the VPs on the victim's profile.
        - Intel scores {scenario.intel} VP as soon as it is picked up.
        - As each Round ends, an objective scores 1 or 2 VP for a team that is alone in its cube.
      fetch:
        - Objective markers
    before place_items:
      when: mapped
      each: site in objective_sites
      steps:
        - {spawn: marker, kind: objective_marker, called: "{site.name} ({site.vp} VP)"}
        - set: {marker.prize: site.vp}
        - {put: marker, at: "cube_at(site.across, site.down)"}
    after score_round:
      - ask: "End of Round {round}: VPs for objectives that one team holds alone"
        note: Each is worth 1 or 2, as on the map.
        fields:
          reds:
            number: "{red}"
            fact: other
            measure: objective_vp(red)
            max: 16
            default: 0
            when: red.fielded
          blues:
            number: "{blue}"
            fact: other
            measure: objective_vp(blue)
            max: 16
            default: 0
            when: blue.fielded
      - run: claim_objectives(red, reds)
        when: reds
      - run: claim_objectives(blue, blues)
        when: blues

  Scour:
    about: Six Rounds. Score for Intel and for items taken to your cache. Kills count from Round 4.
    page: Scour
    values: {rounds: 6, tokens: 12, central_tokens: true, intel: 2, kills_score_from: 4, cache: 2}
    briefing:
      special:
        - Each team picks the level of its cache, in the stack that the book's map marks.
        - Four of the items start in the central stacks, and one of the twelve must be Intel.
        - Intel scores {scenario.intel} VP as soon as it is picked up.
        - A found item scores {scenario.cache} VP when its carrier moves into the team's cache.
        - Kills score nothing before Round {scenario.kills_score_from}.
      fetch:
        - A marker for each team's cache
    before place_items:
      - {remind: Each team names the level of its cache, when: not mapped}
      - each: team in teams
        when: is_app(team) and not mapped
        remind: "{team} has its cache at ground level"
      - {say: One of the twelve item tokens must be Intel., tone: note}

actions:
  cache_item:
    name: Cache
    about: A model that moves into its team's cache cube trades an item that it found for VPs.
    group: Special
    page: Scour
    key: c
    like: model_action
    when: scenario.cache and actor.found
    needs:
      actor == active and arriving and (not map_rules or is_at_cache(actor)):
        "{actor} must move into the cache cube."
    steps:
      - run: score(actor.side, scenario.cache, actor.item.name)
      - run: clear_hands(actor)

procedures:
  # A scenario that scores at the end of a Round hangs its trigger here.
  score_round: {hook: true}

  claim_objectives(team, amount, reason='objectives'):
    - run: score(team, amount, reason)
