variables:
  exit_edge: {name: Exit edge, default: "", one_of: ["", ♣, ♦, ♥, ♠], until: mission}
  exit_due: {default: false, until: mission}

missions:
  data-grab:
    name: Data Grab
    about: >-
      Take the node with A(10) and carry it off the table. The next card's suit picks the exit
      edge, and a Joker makes the card after it pick again.
    page: 70
    values: {darkness: 5, hidden_exit: true}
    triggers:
      - after: place_objectives
        steps:
          - {spawn: node, kind: objective, called: the node}
          - set: {node.primary: true}
          - remind: Put the node in the centre, with 3" clear around it
      - after: deploy_team
        steps:
          - remind: The team starts in a 6" square, in a corner of your choice
      - after: achieve
        when: not exit_edge
        steps:
          - set: {exit_due: true}
          - remind: Name the four table edges ♣ ♦ ♥ ♠
      - before: resolve_card
        when: exit_due and not card.joker
        steps:
          - set: {exit_edge: card.symbol, exit_due: false}
          - {say: "The exit is the {exit_edge} edge.", tone: note}
      - before: resolve_card
        when: exit_due and card.joker
        steps: {change: {flips_owed: 1}}
      - after: joker
        when: exit_edge and not won
        steps:
          - set: {exit_due: true}
          - {say: The next card picks a new exit edge., tone: note}
      - after: secure
        steps:
          - change: {actor.earned: 1}
          - {say: "Goalscorer: {actor} earns 1 XP.", tone: good}
