# How the team comes on: the book's deployment states (p.66).

defaults:
  parts: {slot: approach}

parts:
  one_way_in:
    name: Restricted entry
    stories:
      - There is one gap in the perimeter, and you will all have to use it.
      - You go in together, through a drain.
      - There was no time to scout a second way in.
      - A delivery van will drop you at the corner.
      - The fence is live, except for one corner.
      - A guide will take you as far as the wire.
    briefing: {special: ['The team starts in a 6" square in one corner.']}
    values:
      entries: [{id: restricted}, {id: flanking, cost: 5}, {id: planned, cost: 10}]
  two_ways_in:
    name: Flanking entry
    stories:
      - We have found two ways in, so you can split up.
      - A side gate has been left unlocked, if some of you care to use it.
      - Come at them from two sides.
      - The front and the flank are both open to you.
      - We can spare two vehicles, and they need not arrive together.
    briefing: {special: [The team can split between a corner and a flank.]}
    values: {entries: [{id: flanking}, {id: planned, cost: 5}]}
  time_to_plan:
    name: Planned line of departure
    stories:
      - You know the plans by heart, and can start where you like.
      - The fence has been cut on all four sides, so take your pick.
      - The approach is up to you.
      - The perimeter is too long to watch, so pick your side.
      - For once, there has been time to rehearse.
    briefing: {special: ['The team starts within 6" of any one edge.']}
    values: {entries: [{id: planned}]}
  lying_up:
    name: Concealed position
    weight: -2
    stories:
      - You were smuggled inside yesterday, and have been lying still ever since.
      - You are already inside the wire, in a crate marked as machine parts.
      - A caretaker has hidden you on the premises, and wants to hear no more about it.
      - You start close, in a hide that took three nights to dig.
    briefing: {special: ["The team starts at the hideout, where each is unseen until it moves."]}
    values:
      unseen: true
      entries: [{id: concealed}]
      sites: [{label: the hideout, letter: H, start: true, inches: 20, turn: 180}]
  on_site:
    name: On the spot
    needs: [hold, break_out]
    values: {entries: [{id: concealed}]}
