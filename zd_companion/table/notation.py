"""Inputs as lines of text. The line mode, worked examples and tests all speak this way."""

import re
from typing import Any

from zd_companion.engine.model.players import app_players
from zd_companion.engine.model.state import Entity
from zd_companion.engine.model.world import World
from zd_companion.engine.play.game import Moment, Moves, advance
from zd_companion.engine.play.inputs import (
    Answer,
    Correct,
    Escape,
    Input,
    Note,
    Overrule,
    Retype,
    Revise,
    Start,
    Take,
)
from zd_companion.engine.play.onward import finish
from zd_companion.engine.play.roller import read_roll
from zd_companion.engine.questions.question import Field, Option, Question
from zd_companion.engine.questions.sheets import game_sheet, unit_sheet
from zd_companion.errors import Refusal, suggestion
from zd_companion.text import name_key

YES_AND_NO = dict.fromkeys(["yes", "y", "1", "true"], True) | dict.fromkeys(
    ["no", "n", "0", "false"], False
)
COMMANDS = {
    "do ACTION [UNIT]": "start an action",
    "next": "decline what is optional and go on, as Space does",
    "take OFFER": "take an open offer, by its key or its first words",
    "esc": "end the current action",
    "revise": "reopen the last form",
    "retype": "reopen the dice or card typed last",
    "overrule": "make the opponent's last decision for it",
    "set [UNIT.]NAME VALUE": "correct a state, stat, variable or option",
    "roll 3d6+1": "roll plain dice, or a test with its values: roll test dice=4 target=13",
    "note TEXT": "write in the log",
}


def play_line(moment: Moment, line: str) -> Moves:
    """The inputs that a line stands for, each with the moment that it leads to."""
    entry = read_line(moment, line)
    return [(entry, advance(moment, entry))] if entry else next_moves(moment)


def next_moves(moment: Moment) -> Moves:
    if moves := finish(moment, moment.question.draft if moment.question else {}):
        return moves
    raise Refusal("This question needs an answer." if moment.question else "Nothing comes next.")


def read_line(moment: Moment, line: str) -> Input | None:
    """None for `next`, which is no one input. A line that ends in ! insists on what was queried."""
    if (line := line.strip()).lower() == "next":
        return None
    insist, plain = line.endswith("!"), line.removesuffix("!").strip()
    word, _, rest = plain.partition(" ")
    match word.lower():
        case "do":
            return _start(moment.world, rest, insist)
        case "take":
            return _take(moment, line[len(word) :].strip())
        case "esc":
            return Escape()
        case "revise":
            return Revise()
        case "overrule" if app_players(moment.state):
            return Overrule()
        case "retype":
            return Retype()
        case "set":
            return _correct(moment.world, rest)
        case "roll":
            return read_roll(moment.world, rest)
        case "note":
            return Note(line[len(word) :])
    if moment.question:
        return Answer(typed_draft(moment.question, plain), insist=insist)
    return _start(moment.world, plain, insist)


def find_entity(world: World, name: str) -> Entity:
    everyone = [*world.present(), *world.state.entities.values()]
    owner, _, part = name.rpartition("/")
    if owner and not any(entity.name == name for entity in everyone):
        everyone, name = world.attribute(find_entity(world, owner), "contents"), part
    exact = [entity for entity in everyone if name.strip() in (entity.name, entity.id)]
    similar = [entity for entity in everyone if name_key(name) == name_key(entity.name)]
    numbered = [entity for entity in everyone if name.strip() == str(entity.number)]
    for entity in exact + similar + numbered:
        return entity
    raise Refusal(f"There is nobody called '{name}'.{suggestion(name, map(str, everyone))}")


def _start(world: World, text: str, insist: bool) -> Start:
    word, _, who = text.strip().partition(" ")
    actions = [key for key, action in world.rules.actions.items() if action.name]
    for key in actions:
        if name_key(key) == name_key(word):
            return Start(key, find_entity(world, who).id if who.strip() else None, insist)
    raise Refusal(f"There is no action '{word}'.{suggestion(word, actions)}")


def _take(moment: Moment, text: str) -> Take:
    by_key = [offer for offer in moment.offers if offer.key == text]
    by_name = [o for o in moment.offers if name_key(o.label).startswith(name_key(text))]
    for offer in by_key + by_name:
        return Take(offer.number)
    open_offers = ", ".join(offer.label for offer in moment.offers) or "none"
    raise Refusal(f"There is no offer '{text}'. Open offers: {open_offers}.")


def _correct(world: World, text: str) -> Correct:
    found = re.fullmatch(r"(?:(.+)\.)?([^\W\d]\w*)[ =]+(.+)", text.strip())
    if not found:
        raise Refusal("Write it like: set Rook.wounded 2")
    entity = find_entity(world, found[1]) if found[1] else None
    if entity and found[2] in ("at", "facing") and found[2] not in world.rules.attribute_sections:
        degrees = Field("facing", "number", "Facing", max=360)
        value = found[3] if found[2] == "at" else degrees.read(typed_answer(degrees, found[3]))
        return Correct(entity.id, {f"<{found[2]}>": value})
    fields = unit_sheet(world, entity, everything=True) if entity else game_sheet(world)
    field = _field(fields, found[2])
    if field is None:
        hint = suggestion(found[2], [each.id for each in fields])
        raise Refusal(f"{entity or 'The game'} has no '{found[2]}' to set.{hint}")
    return Correct(
        entity.id if entity else None, {field.id: field.read(typed_answer(field, found[3]))}
    )


def typed_draft(question: Question, text: str) -> dict[str, Any]:
    """Reads `12, cover=1, token`: named values, toggles by name, and the rest in field order."""
    draft = dict(question.draft)
    fields = question.fields(draft)
    if len(fields) == 1 and fields[0].type in ("text", "dice", "card"):
        return {fields[0].id: text} if text else draft
    if question.is_a_place:
        is_a_point = re.match(r"-?[0-9.]+[ ,/]+-?[0-9]", text)
        return (
            {fields[0].id: text if is_a_point else _option(fields[0], text).id} if text else draft
        )
    answered = set()
    for part in filter(None, map(str.strip, text.split(","))):
        fields = question.fields(draft)
        name, equals, value = part.partition("=")
        field = _field(fields, name)
        if equals and field is None:
            known = ", ".join(each.id for each in fields)
            raise Refusal(f"There is no '{name}' in this question. It has: {known}.")
        if not equals and field and field.type == "toggle":
            value = "yes"
        elif not equals:
            unanswered = [each for each in fields if each.id not in answered]
            field, value = min(unanswered, key=lambda each: not each.submits, default=None), part
        if field is None:
            raise Refusal(f"'{part}' is one answer too many.")
        draft[field.id] = typed_answer(field, value.strip())
        answered.add(field.id)
    return draft


def _field(fields: list[Field], name: str) -> Field | None:
    exact = [each for each in fields if each.id == name.strip()]
    similar = [each for each in fields if name_key(name) in map(name_key, (each.id, each.label))]
    return next(iter(exact + similar), None)


def typed_answer(field: Field, text: str) -> Any:
    match field.type:
        case "number":
            return int(text) if re.fullmatch(r"[-+]?[0-9]{1,9}", text) else field.rounded(text)
        case "toggle":
            return YES_AND_NO.get(text.lower(), text)
        case "choice":
            meant = YES_AND_NO.get(text.lower())
            plain = [o.id for o in field.options if o.value is meant is not None and not o.key]
            return plain[0] if plain else _option(field, text).id
        case "several" | "order" | "allocate":
            names: list[str] = []
            for part in [] if text.lower() == "none" else text.split("+"):
                repeated = re.fullmatch(r"(.+)\*\s*([0-9]{1,3})\s*", part)
                names += [repeated[1]] * int(repeated[2]) if repeated else [part]
            ids = [_option(field, name.strip()).id for name in names]
            return {one: ids.count(one) for one in ids} if field.type == "allocate" else ids
    return text


def _option(field: Field, text: str) -> Option:
    wanted, options = name_key(text), field.options
    by_key = [option for option in options if option.key == text]
    by_key += [option for option in options if option.label == text]
    by_name = [o for o in options if wanted and wanted in (name_key(o.label), name_key(o.id))]
    by_start = [o for o in options if wanted and name_key(o.label).startswith(wanted)]
    by_part = [o for o in options if wanted and wanted in name_key(o.label)]
    partial = next((found for found in (by_start, by_part) if len(found) == 1), [])
    for option in by_key + by_name + partial:
        return option
    choices = ", ".join(option.label for option in options)
    raise Refusal(f"'{text[:40]}' is not one of the choices: {choices}.")
