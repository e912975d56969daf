# How any mission is set up. Each mission's own rules are triggers on these procedures.

actions:
  set_up:
    escapable: false
    run: start_game

procedures:
  start_game:
    - run: start_mission

  start_mission:
    - run: clear_table
    - {lay_table: , when: plan}
    - set: {stage: deploy, verdict: "''", visibility: brief.darkness or 0}
    - {say: "{brief.name}", tone: mission}
    - {run: run_down_clock(slots_taken), when: not versus}
    - run: place_objectives
    - {run: pick_entry, when: brief.entry_first}
    - run: muster_red_force
    - run: deploy_team
    - run: place_miniatures
    - run: station_teams
    - {run: log_deployment, when: not map_rules}
    - {each: actor in heroes, run: issue_kit(actor)}
    - expire: reminders
    - set: {stage: play}
    - repeat:
        - change: {jokers_waiting: -1}
        - {say: "A complication strikes before the first action.", tone: bad}
        - run: complication
        - change: {early_trouble: [order_title]}
      while: jokers_waiting > 0

  clear_table:
    - let: {used: "discard + run_down + [card for h in every('hero') for card in h.hand]"}
    - {move: used, to: control, shuffle: true, when: used}
    - remove: every('bogey', true) + every('objective', true) + every('thrall', true) + clouds
      forget: true
    - expire: battle
    - expire: mission
    - expire: flip
    - expire: answers
    - expire: reminders

  place_miniatures:
    name: Deployment states
    about: >-
      Each mission says where the team starts, and may sell a better start for XP or for as many
      cards off the clock. A table under 4' square starts with a complication.
    page: 66
    steps:
      - ask: "{'Set up the mission' if map_rules else 'Place the miniatures'}"
        by: none if versus else team
        optional: true
        note: &where_to_stand >-
          {'Teams start' if versus else 'The team starts'}
          {entry_states[(entry or entry_taken).id].where or 'as agreed'}.
          {'' if map_rules else 'Each square is 1", and bogeys face outward.'}
        fields:
          entry: &entry
            choice: Entry
            key: y
            from: "[] if entry_taken else brief.entries"
            label: >-
              {entry_states[option.id].name}
              {'(' + text(option.cost) + ')' if option.cost else ''}
          currency: &currency
            choice: Pay with
            key: c
            when: entry.cost
            options: {cards: Cards, xp: "XP, of {team_xp}"}
            default: "'xp' if entry.cost and team_xp >= entry.cost else 'cards'"
          cramped:
            toggle: Small table
            fact: other
            measure: min(table_size()) < 48
            key: m
            when: not versus
            habit: true
          most:
            choice: Spook's hand
            key: k
            when: spooks
            from: range(0, max(h.A for h in spooks))
            default: max(h.A for h in spooks)
        needs: &affordable
          that: currency != 'xp' or team_xp >= entry.cost
          else: "{short_of(entry.cost, team_xp)}"
      # A form with nothing to decide is skipped, but the grid must still be seen.
      - ask: Place the miniatures
        when: versus and not map_rules and not spooks and count(brief.entries) == 1
        by: none
        note: *where_to_stand
      - {run: "buy_entry(entry, currency)", when: entry}
      - {change: {jokers_waiting: 1}, when: cramped}
      - run: deal_hands(most)

  # For a mission whose team deploys before the Red Force is seen.
  pick_entry:
    - ask: Where does the team start?
      by: team
      optional: true
      note: The team starts {entry_states[entry.id].where}.
      fields: {entry: *entry, currency: *currency}
      needs: *affordable
    - run: buy_entry(entry, currency)

  buy_entry(entry, currency):
    - {run: pool_xp(entry.cost), when: currency == 'xp'}
    - {run: run_down_clock(entry.cost), when: currency == 'cards'}
    - set: {entry_taken: entry}

  log_deployment:
    - let: {pieces: bogeys + objectives where across}
    - each: spot in unique([piece.anchor for piece in pieces])
      say: >-
        Around {spot_words(spot)}, across/down:
        {join([square_words(piece) for piece in pieces if piece.anchor == spot], ', ')}.

  run_down_clock(count):
    name: Running down the clock
    about: Each upgrade slot costs a card. Any Joker among them is a complication after deployment.
    page: 54
    steps:
      - require: count
      - draw: cards
        from: control
        to: run_down
        count: count
        only: card.joker
        ask: Turn over {plural(count, 'card')}, and type any Jokers among them
      - change: {jokers_waiting: "count(cards where joker)"}
      - let: {turned: "'' if real_cards else ': ' + join(cards, ' ')"}
      - say: The clock runs down by {plural(count, 'card')}{turned}.

  # These three are for missions and upgrades to hang triggers on.
  place_objectives: {hook: true}
  deploy_team: {}
  issue_kit(actor): {}

data:
  # Deployment states, p.66. A mission lists its `entries`, with any `cost` in XP or cards.
  entry_states:
    profiles: |
      id           | name         | where
      restricted   | Restricted   | in a 6" square in one corner
      flanking     | Flanking     | in a 6" corner square and a 3" by 6" box midway along a far side
      planned      | Planned line | within 6" of one edge
      reshuffled   | Redeploy     | afresh, within 6" of the same edge
      concealed    | Concealed    | in contact with its marker
      other_marker | Other marker | at the other marker, and its own is the exit
      lines        | Planned line | within 6" of opposite edges
      corners      | Restricted   | in 12" squares in opposite corners
      flanks       | Flanking     | in 6" squares, at a corner and midway along a side beside it

variables:
  entry_taken: {default: none, until: mission}
  early_trouble: {default: [], until: flip}

terms:
  slots_taken: ceil(sum(h.spent - h.extra_slots for h in heroes))
  square_words(piece):
    text: "{with_synth(piece)} at {piece.across}/{piece.down_by}"
  spot_words(spot): spot if spot.objective else "the table's centre"
