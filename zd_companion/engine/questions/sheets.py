"""The forms through which a player corrects a unit, or the game's options and variables."""

from typing import Any

from zd_companion.engine.model.entities import state_limit
from zd_companion.engine.model.state import Entity
from zd_companion.engine.model.world import World
from zd_companion.engine.questions.question import Field, Option
from zd_companion.rules.schema.base import literal
from zd_companion.rules.schema.pieces import Setting, Variable

WIDEST = 9_999


def stats_of(world: World, entity: Entity) -> list[str]:
    kind = world.rules.kinds[entity.kind]
    own = {*kind.stats, *kind.edit, *entity.stats}
    return [name for name, stat in world.sections.stats.items() if name in own and not stat.hidden]


def unit_sheet(world: World, entity: Entity, everything: bool = False) -> list[Field]:
    """With `everything`, also the upgrades that it lacks and variables that have no name."""
    fields = [Field("name", "text", "Name", entity.name)]
    for name in stats_of(world, entity):
        stat, value = world.sections.stats[name], world.base(entity, name)
        fields.append(_field(name, stat.label or name, value))
    for name, state in world.sections.states.items():
        level, limit = entity.states.get(name, 0), state_limit(world, entity, name)
        if limit == 1:
            fields.append(Field(name, "toggle", state.name or name, bool(level)))
        elif limit:
            fields.append(Field(name, "number", state.name or name, level, max=limit))
    for name, variable in world.sections.variables.items():
        if (variable.name or everything) and world.rules.is_a(entity.kind, variable.owners):
            fields += _variable_field(name, variable, world.base(entity, name))
    for name, upgrade in world.sections.upgrades.items():
        if everything or name in entity.upgrades:
            fields.append(Field(name, "number", upgrade.name, world.base(entity, name)))
    if entity.number:
        fields.append(Field("player", "text", "Player", world.attribute(entity, "player")))
    if entity.parent:
        fields.append(Field("removed", "toggle", "Off the table", entity.removed))
    return fields


def game_sheet(world: World) -> list[Field]:
    options = world.rules.options.items()
    fields = [
        setting_field(name, setting, world.lookup(name))
        for name, setting in sorted(options, key=lambda pair: pair[1].switch)
    ]
    variables = [
        field
        for name, variable in world.sections.variables.items()
        if variable.name and not variable.owners
        for field in _variable_field(name, variable, world.lookup(name))
    ]
    main = sum(not setting.switch for _, setting in options)
    return fields[:main] + variables + fields[main:]


def setting_field(name: str, setting: Setting, value: Any) -> Field:
    field = _field(name, setting.name or name, value)
    if setting.choices:
        options = [Option(key, label, literal(key)) for key, label in setting.choices.items()]
        usual = next((option.id for option in options if option.value == value), str(value))
        field = Field(name, "choice", field.label, usual, options)
    field.hint = setting.about
    return field


def _variable_field(name: str, variable: Variable, value: Any) -> list[Field]:
    label = variable.name or name
    if variable.one_of:
        named = {str(each): str(each).replace("_", " ").capitalize() for each in variable.one_of}
        options = [Option(str(each), named[str(each)] or "None", each) for each in variable.one_of]
        return [Field(name, "choice", label, str(value), options)]
    if isinstance(variable.default, bool):
        return [_field(name, label, bool(value))]
    return [_field(name, label, value)] if isinstance(value, int | str) else []


def _field(name: str, label: str, value: Any) -> Field:
    if isinstance(value, bool):
        return Field(name, "toggle", label, value)
    if isinstance(value, int):
        return Field(name, "number", label, value, min=-WIDEST, max=WIDEST)
    return Field(name, "text", label, str(value))
