"""The tiny game with a map, tactics and a hidden hand, for tests that need no real game."""

from tests.support import tiny_rules
from zd_companion.engine.model.mapping import MapChoice
from zd_companion.table.starting import OpponentChoice, SetUp

RULES = """
map: {size: [24, 24], figures: fighters where not out, reach: 6}
terrain:
  wall: {name: Wall, look: wall, height: 3, see_through: 0, impassable: true, width: 1}
  crates: {name: Crates, look: low, height: 0.7, cover: 1, length: 2, width: 1}
styles:
  yard: {name: Yard, pieces: {wall: 2, crates: 4}}
decks:
  fate: {suits: [hearts, spades]}
piles:
  hand: {for: side, hidden: true}
variables:
  acted: {for: fighter, default: false, until: round}
panels:
  hands: {each: gang in teams, title: "{gang} holds", place: right, lines: ["{gang.hand}"]}
opponent:
  turn: first(fighters where not out and not acted).side
  units: side.children where not out and not acted
  temperaments: {bold: {name: Bold}, shy: {name: Shy}}
actions:
  deploy:
    name: Deploy
    rare: true
    steps:
      - {put: named('Ada'), at: "table_spot(4, 2)"}
      - {put: named('Bo'), at: "table_spot(12, 2)"}
      - {put: named('Ada II'), at: "table_spot(4, 12)"}
      - {put: named('Bo II'), at: "table_spot(20, 20)"}
      - each: gang in teams
        steps:
          - {draw: card, from: fate, to: gang.hand}
          - {say: "{gang} draws {card}", seen_by: gang}
  dash:
    name: Dash
    key: m
    for: fighter
    steps:
      - {walk: actor, up_to: 6}
      - set: {actor.acted: true}
      - whoever: foe
        from: fighters where side != actor.side
        fact: within(actor, 3)
        steps: {say: "{foe} hears {actor}"}
        unmapped: {remind: Look around}
  snipe:
    name: Snipe
    key: s
    for: fighter
    steps:
      - choose: foe
        fact: nearest_in_sight(actor)
        from: fighters where side != actor.side and not out
        none: Nobody
      - set: {actor.acted: true}
      - require: foe
      - ask: "{actor} aims at {foe}"
        fields:
          range:
            fact: range(actor, foe)
          duck: {toggle: Duck, by: foe}
      - say: "{foe} at {range}{', ducking' if duck else ''}"
      - roll: shot(actor, foe)
      - change: {foe.wounds: shot.successes}
tactics:
  fire:
    do: snipe
    when: table_nearest_in_sight(actor, fighters where it.side != side and not out)
    why: "{actor} has a target."
  close_in: {do: dash, always: true, why: "{actor} sees nobody."}
  creep: {walk: toward the foe, toward: fighters where it.side != side}
  duck: {answer: duck, is: true, always: true, why: It ducks.}
"""
WALL = {"kind": "wall", "outline": [[8, 6], [16, 6], [16, 7], [8, 7]], "height": 3}


def duel(mode="alone", opponent="", terrain=(WALL,), seed=1, rules=RULES):
    """Ada sees Ada II 9 inches off. The wall hides Bo from Bo II."""
    set_up = SetUp(
        tiny_rules(rules),
        "showdown",
        seed=seed,
        map=MapChoice(mode, "own", size=[24, 24], terrain=[*terrain]),
    )
    set_up.opponent = OpponentChoice(opponent) if opponent else None
    table = set_up.start(takes_defaults=True)
    table.session.type_line("do deploy")
    return table


def said(session):
    return [line.text for line in session.whole_log()]
