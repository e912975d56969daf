"""Bounds on what files and rulesets may ask for, each far above real use.

docs/saves.md lists them for players.
"""

FILE_BYTES = 2_000_000
RULESET_FILES = 500
NESTING = 60
NODES = 200_000
"""Values in one file once its aliases are expanded."""
UNZIPPED_BYTES = 10_000_000
EXPORTED_SAVE_BYTES = 50_000_000
SPREADSHEET_ROWS = 5_000
FORMULA_CHARACTERS = 2_000
FORMULA_DEPTH = 40
NUMBER = 10**12
LIST_ITEMS = 10_000
TEXT_CHARACTERS = 10_000
WORK_PER_ACTION = 300_000
"""Steps run, plus items that formulas loop over."""
CALL_DEPTH = 40
ENTITIES = 2_000
COPIES = 100
"""Of one unit or one upgrade."""
CARDS_PER_DECK = 1_000
DICE_PER_POOL = 100
GROUPED_DICE = 20
"""Finding the best groups takes exponential time, so those pools have a lower bound."""
DIE_SIDES = 1_000
TABLE_SIDE = 120
TERRAIN_PIECES = 150
PIECE_CORNERS = 24
