variables:
  exit_edge: {name: Exit edge, default: "", one_of: ["", ♣, ♦, ♥, ♠], until: mission}
  exit_due: {default: false, until: mission}

data:
  # Which edge of the map each suit stands for.
  suit_edges: {♣: north, ♦: east, ♥: south, ♠: west}

missions:
  data-grab (p.70):
    name: Data Grab
    about: >-
      Take the node with A(10) and carry it off the table. The next card's suit picks the exit
      edge, and a Joker makes the card after it pick again.
    briefing:
      won: Carry the node off the exit edge.
      lost: The node is destroyed, or time or the team runs out while it is still on the table.
      special:
        - The card after the node is taken picks the exit edge by its suit.
        - After a Joker, the next card picks the edge again.
        - The node has AV 2, and three wounds destroy it.
        - Whoever carries it off earns 1 XP.
      fetch: [One objective marker for the node]
    values:
      darkness: 5
      entries: [{id: restricted}, {id: flanking, cost: 5}, {id: planned, cost: 10}]
    terms:
      task:
        text:
          not main_objective.carrier: Reach {main_objective}
          exit_due and not exit_edge: The next card picks the exit
          exit_due: Exit {exit_edge}, until the next card
          mapped and exit_edge: Take {main_objective} off {exits_for(none)}
          else: Take {main_objective} off the {exit_edge or 'far'} edge
      exit_closed(who):
        when: who.carrying and not exit_edge
        text: The exit is not known yet. The next card gives it.
      exits_for(who): "[table_edge(suit_edges[exit_edge])] if exit_edge else []"
      cards_matter: standing or main_objective.carrier
    after place_objectives:
      - run: add_objective('the node', build=sturdy, needed=10, main=true)
      - remind: Put the node in the centre, with 3" clear around it
    after achieve:
      - require: not exit_edge
      - set: {exit_due: true}
      - if: mapped
        then: {say: "North is ♣, east ♦, south ♥ and west ♠.", tone: note}
        else: {remind: Name the four table edges ♣ ♦ ♥ ♠}
    before resolve_card:
      when: exit_due
      if: card.joker
      then: {change: {flips_owed: 1}}
      else:
        - set: {exit_edge: card.symbol, exit_due: false}
        - {say: "The exit is the {exit_edge} edge.", tone: note}
    after joker:
      - require: exit_edge and not won
      - set: {exit_due: true}
      - {say: The next card picks a new exit edge., tone: note}
    after achievements:
      run: award('Goalscorer', main_objective.secured_by.patron)
