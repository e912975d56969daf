# Everything in this folder is ours, and in no book. Stories speak to the first team.

missions:
  generated:
    name: A generated mission
    about: An objective, a place, a twist or two and the odds, dealt afresh. It is ours, in no book.
    parts: [contract, tilt]
    deals: [objective, place, twist, twist, odds]
    ratings: {Favourable: -9, Even: 0, Hard: 1, Grim: 2}

parts:
  contract:
    slot: frame
    chance: 0
    words:
      client: [the Port Authority, Meridian Salvage, the underwriters, Governor Achterberg,
               the Quarantine Office, Brandt & Daughters, the miners' union]
    values: {rounds: 5, tokens: 4, intel: 1}
    briefing:
      special:
        - This mission is ours. Its story and rating are for {red}.
        - A kill scores the victim's VPs, and Intel scores {scenario.intel} VP when picked up.
    after score_round: {when: objectives, run: score_sites}

procedures:
  # Unlike Patrol's, these markers exist with the map off, so that the app can ask about each.
  lay_site(thing, prize, site, owner=none, reserved=false, fleeting=false):
    - spawn: marker
      kind: objective_marker
      called: the {thing} {'in column ' + text(site.across) if owner else 'at ' + site.name}
    - set:
        marker.noun: thing
        marker.prize: prize
        marker.guarded_by: owner
        marker.for_principals: reserved
        marker.scores_once: fleeting
    - {put: marker, at: "cube_at(site.across, site.down)"}
    - end: marker

  # In one of the two middle rows, so that neither team is much nearer.
  drop_site(thing, prize, fleeting=false):
    - roll: grid_reference
    - let:
        site: spot_at(grid_reference.faces[0], 4 + grid_reference.faces[1] % 2)
    - run: lay_site(thing, prize, site, fleeting=fleeting)
    - {remind: "Put a marker on top of {site} for the {thing}", when: not map_rules}
    - end: lay_site

  score_sites:
    - ask: "End of Round {round}: what does each team hold alone?"
      note: {objectives where for_principals: Only a key holder can hold a lock.}
      fields:
        reds:
          several: "{red}"
          fact: other
          measure: is_held_by(red, option)
          from: open_to(red)
        blues:
          several: "{blue}"
          fact: other
          measure: is_held_by(blue, option)
          from: open_to(blue)
      needs:
        - that: not ((reds or []) where it in (blues or []))
          else: Only one team can be alone in a cube.
    - each: team in in_turn_order
      steps:
        each: marker in (reds if team == red else blues) or []
        when: not marker.removed
        run: claim_site(team, marker)

  claim_site(team, marker):
    - run: claim_objectives(team, marker.prize, marker.name)
    - {run: clear_site(marker), when: marker.scores_once}

  clear_site(marker):
    - remove: marker
    - each: holder in models where post == marker
      set: {holder.post: holder.site_underfoot}
    - {say: "Take away the marker for {marker}.", tone: note, when: not map_rules}

terms:
  open_to(team): objectives where any(it in sites_for(m) for m in team.fielded)
