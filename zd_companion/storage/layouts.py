"""A table's terrain as a small YAML file."""

from pathlib import Path
from typing import Annotated, Any, Literal

import yaml
from pydantic import Field

from zd_companion import limits
from zd_companion.engine.model.mapping import BARE, OWN, MapChoice, Mode, piece_data
from zd_companion.engine.model.sides import empty_world
from zd_companion.errors import Refusal, suggestion
from zd_companion.rules.problems import Document, Problems
from zd_companion.rules.reader import read_yaml
from zd_companion.rules.ruleset import Ruleset
from zd_companion.rules.schema.base import Model
from zd_companion.rules.validation import validate
from zd_companion.space.shapes import Box, bounds
from zd_companion.storage.paths import home

Length = Annotated[float, Field(allow_inf_nan=False)]
Side = Annotated[int, Field(ge=2, le=limits.TABLE_SIDE)]


class WrittenPiece(Model):
    kind: str
    at: tuple[Length, Length] = (0, 0)
    size: tuple[Length, Length] = (0, 0)
    outline: list[tuple[Length, Length]] = Field([], max_length=limits.PIECE_CORNERS)
    height: float | None = Field(None, ge=0, le=99)


class Layout(Model):
    format: Literal["1"] = "1"
    game: str = ""
    size: tuple[Side, Side]
    terrain: list[WrittenPiece] = Field([], max_length=limits.TERRAIN_PIECES)


def layouts_folder(game_id: str) -> Path:
    return home() / "layouts" / game_id


def map_choice(rules: Ruleset, mode: Mode, terrain: str = "", density: str = "usual") -> MapChoice:
    """`terrain` is a style, `none`, or a layout: its path, or its name in the data folder."""
    styles = ["", BARE, *rules.sections.styles]
    if terrain in styles or mode == "off":
        return MapChoice(mode, terrain, density)
    for path in (Path(terrain), layouts_folder(rules.game.id) / f"{terrain}.yaml"):
        if path.is_file():
            return read_layout(read_yaml(path), rules, mode)
    raise Refusal(f"'{terrain}' is no layout file, nor one of: {', '.join(styles[1:])}.")


def read_layout(document: Document, rules: Ruleset, mode: Mode) -> MapChoice:
    layout, world = validate(Layout, document), empty_world(rules, 0, rules.game.mission)
    if layout.game not in ("", rules.game.id):
        raise Problems(
            [document.problem(("game",), f"This layout is for {layout.game}, not {rules.game.id}.")]
        )
    pieces, problems, kinds = [], [], rules.sections.terrain
    for at, piece in enumerate(layout.terrain):
        (x, y), (across, down) = piece.at, piece.size
        outline = piece.outline or Box(x, y, x + across, y + down).corners()
        box, fault = bounds(tuple(outline)), ""
        if piece.kind not in kinds:
            fault = f"There is no terrain '{piece.kind}'." + (
                suggestion(piece.kind, kinds) or f" It has: {', '.join(kinds)}."
            )
        elif len(outline) < 3 or box.left == box.right or box.top == box.bottom:
            fault = "A piece needs `at` and a `size` both ways, or an `outline` with an inside."
        elif (
            min(box) < -0.5 or box.right > layout.size[0] + 0.5 or box.bottom > layout.size[1] + 0.5
        ):
            fault = f"This piece is off the table, which is {layout.size[0]} by {layout.size[1]}."
        if fault:
            problems.append(document.problem(("terrain", at), fault))
        else:
            pieces.append(piece_data(world, piece.kind, outline, piece.height))
    if problems:
        raise Problems(problems)
    return MapChoice(mode, OWN, "usual", [*layout.size], pieces)


def layout_text(rules: Ruleset, size: list[int], terrain: list[dict[str, Any]]) -> str:
    def written(piece: dict[str, Any]) -> dict[str, Any]:
        box, usual = bounds(piece["outline"]), rules.sections.terrain.get(piece["kind"])
        shape = {"outline": piece["outline"]}
        if sorted(map(tuple, piece["outline"])) == sorted(box.corners()):
            shape = {
                "at": [box.left, box.top],
                "size": [round(box.right - box.left, 2), round(box.bottom - box.top, 2)],
            }
        is_usual = usual and usual.height == piece["height"]
        return {"kind": piece["kind"], **shape, **({} if is_usual else {"height": piece["height"]})}

    rows = [
        yaml.safe_dump(written(each), default_flow_style=True, sort_keys=False, width=999)
        for each in terrain
    ]
    listed = "".join(f"\n  - {row.strip()}" for row in rows) or " []"
    return f"format: 1\ngame: {rules.game.id}\nsize: {size}\nterrain:{listed}\n"
