"""The names that the engine gives to formulas, whatever the game."""

GLOBAL_NAMES = ("mission", "missions", "teams", "upgrades")
ENTITY_ATTRIBUTES = (
    "id",
    "name",
    "kind",
    "kind_name",
    "number",
    "parent",
    "side",
    "children",
    "contents",
    "removed",
    "spent",
    "taken",
    "player",
    "notes",
)
WRITABLE_ATTRIBUTES = ("name", "kind", "number", "parent", "removed", "player", "notes")
MISSION_ATTRIBUTES = ("id", "name", "about", "teams", "parts", "rating", "weight")
UPGRADE_ATTRIBUTES = ("id", "name", "about", "group", "max", "parameter", "creates", "owners")
ROLL_NAMES = ("faces", "counter_faces", "is_given", "outcome", "result")
TABLE_ATTRIBUTES = ("roll", "name", "value")
COACH_NAMES = ("question", "action")
TACTIC_NAMES = ("actor", "side", "option", "given", "temperament", "up_to")
EFFECT_NAMES = ("self", "level")
STATE_EVENT_NAMES = ("unit", "old", "new", "corrected")

RESERVED_KEYS = {
    "u": "undo",
    "U": "redo",
    "d": "the dice roller",
    "e": "editing a unit",
    "E": "editing the last form",
    "R": "re-rolls",
    "/": "look-up",
    "?": "help",
    ":": "the command palette",
    ",": "the game's options",
    "%": "odds",
    "#": "the forecast",
    ";": "notes",
    "=": "the distance view",
    "<": "the log",
    ">": "a unit's sheet",
    **{str(digit): "selecting units" for digit in range(10)},
}
PRIMARY_KEY = "space"
REROLL_KEY, EARLIER_REROLL_KEY = "R", "ctrl+r"
