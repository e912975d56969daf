# What can lie on the table, apart from the scenarios' own elements.

kinds:
  loose_gear: {name: Dropped gear, like: item, side: field}
  prize (p.31): {abstract: true, like: item, side: field}
  treasure:
    name: Treasure Token
    about: Fills a slot and takes 2" off every move. Dropped on falling prone or fleeing.
    like: prize
  Cloud (p.11):
    about: A 3" template that blocks sight and gives cover, until the end of the next round.
    side: field
  Gas cloud: {like: cloud}

variables:
  gear_id: {for: loose_gear, default: ""}
  bulk: {about: The slots that it filled when carried., for: loose_gear, default: 1}
  last_round: {for: cloud}
  maker: {for: cloud, default: none}

procedures:
  place_cloud(actor, sort_of, called=none, maker=none):
    - {spawn: cloud, kind_from: sort_of, called: "{called}"}
    - set: {cloud.last_round: round + 1, cloud.maker: maker}
    - {aim: middle, from: actor, up_to: 4.5, ask: "Where is the middle of the {cloud}?"}
    - {put: cloud, at: middle}
    - remind: Place the 3" {cloud} wholly within 6" of {actor}

  clear_cloud(cloud):
    - remind: Remove the {cloud}
    - {remove: cloud, forget: true}
