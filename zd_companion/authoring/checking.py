"""Checks whatever `zd check` is pointed at: a game, a ruleset's folder, an overlay or a team."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from zd_companion.authoring.coverage import coverage
from zd_companion.authoring.examples import OtherOdds, Starters, failed_examples
from zd_companion.authoring.hooks import leaning_on_internals
from zd_companion.engine.bot import Bot
from zd_companion.engine.play.game import new_game
from zd_companion.errors import Refusal
from zd_companion.rules.loader import EXAMPLES, build_ruleset, read_all, read_ruleset
from zd_companion.rules.merging import merged
from zd_companion.rules.problems import Document, Problem, Problems
from zd_companion.rules.reader import read_yaml
from zd_companion.rules.ruleset import Ruleset
from zd_companion.rules.team import Team
from zd_companion.rules.whereabouts import whereabouts
from zd_companion.storage import library
from zd_companion.teams.reader import read_team, team_game
from zd_companion.teams.review import Review
from zd_companion.text import plural, printable


class Depth(NamedTuple):
    bot_games: int = 0
    all_examples: bool = False
    """Whether an overlay's check runs its game's too, which takes seconds."""
    coverage: bool = False


USUAL = Depth()


def check_subject(subject: str, depth: Depth = USUAL) -> Iterator[str]:
    """Warnings, and what was found sound. Raises a Refusal that lists whatever was not."""
    path = Path(subject)
    if path.is_dir():
        return _check_folder(path, depth)
    if not path.exists() and not path.suffix and len(path.parts) == 1:
        return _check_folder(library.find_game(subject).folder, depth)
    document = read_yaml(path)
    if "extends" in document.data:
        return check_overlays([path], depth)
    if game := team_game(document):
        try:
            library.find_game(game)
        except Refusal as refusal:
            raise Problems([document.problem(("game",), str(refusal))]) from refusal
        return _check_team(document, library.load_game(game))
    if isinstance(document.data.get("game"), dict):
        return _check_folder(path.parent, depth)
    raise Refusal(
        f"{path}:1: A team needs `game:` and an overlay `extends:`. Give a ruleset's folder."
    )


def _check_team(document: Document, rules: Ruleset) -> Iterator[str]:
    team = read_team(document, rules)
    review = Review(rules, team)
    problems = _team_problems(document, review)
    if problems and not team.house_rules:
        raise Problems(problems)
    yield from (f"{problem} (kept as a house rule)" for problem in problems)
    verdict = "plays under house rules" if problems else "is legal"
    yield f"{team.name} {verdict}. {' · '.join(map(str, review.tallies()))}".strip()


def _team_problems(document: Document, review: Review) -> list[Problem]:
    return [document.problem(each.trail, each.message) for each in review.objections()]


def check_overlays(paths: Sequence[Path], depth: Depth) -> Iterator[str]:
    game = library.find_game(library.read_overlay(paths[0]).extends)
    # Choosing which release to lay them on may already have built the rules.
    build = cache(build_ruleset)
    document = library.read_with_overlays(game, paths, depth.all_examples, build)
    for overlay in read_all(paths):
        yield from _what_it_does(overlay, document.beneath)
    rules, current = build(document), {*map(str, paths)} - document.upgraded_files
    rules.warnings += leaning_on_internals(document.beneath, rules, document, current)
    yield from _check_built(rules, document, game.folder, depth, paths)


def _what_it_does(overlay: Document, game: dict[str, Any]) -> Iterator[str]:
    entries = [
        (entry_id in game.get(section, {}), f"{entry_id} ({section})")
        for section, written in merged([], [overlay]).data.items()
        if section != EXAMPLES
        for entry_id in written
    ]
    for verb, is_wanted in (("adds", False), ("replaces", True)):
        if names := [name for is_known, name in entries if is_known == is_wanted]:
            yield printable(f"{Path(overlay.place(()).file).name} {verb}: {', '.join(names)}.")


def _check_folder(folder: Path, depth: Depth) -> Iterator[str]:
    document = read_ruleset(folder)
    return _check_built(build_ruleset(document), document, folder, depth)


def _check_built(
    rules: Ruleset, document: Document, folder: Path, depth: Depth, overlays: Sequence[Path] = ()
) -> Iterator[str]:
    yield from (f"Warning: {warning}" for warning in rules.warnings)

    @cache
    def starters(mission: str) -> list[Team]:
        return library.starter_teams(rules, folder, mission)

    problems = []
    for path in library.starter_paths(rules, folder) if not overlays else []:
        written = read_yaml(path)
        review = Review(rules, read_team(written, rules))
        problems += [] if review.team.house_rules else _team_problems(written, review)
    outdated, rules.reached = [], set() if depth.coverage else None
    for failure in failed_examples(rules, starters):
        problem = document.problem(
            failure.trail, f"{failure}{whereabouts(failure, rules, document)}"
        )
        # A house rule is meant to change how the game's own examples come out.
        if overlays and Path(problem.place.file) not in overlays:
            outdated.append(
                f"It changes the game's example '{failure.trail[1]}' ({problem.place})."
            )
        elif document.had_own_odds and isinstance(failure.__cause__, OtherOdds):
            outdated.append(f"Warning: {problem} Odds now come from the rules that are played.")
        else:
            problems.append(problem)
    if problems:
        raise Problems(problems)
    passed = len(rules.sections.examples) - len(outdated)
    yield from outdated
    yield f"{rules.game.name} is sound. {plural(passed, 'example')} passed."
    yield from coverage(rules, document, overlays) if depth.coverage else ()
    yield from _bot_games(rules, document, starters, depth.bot_games) if depth.bot_games else ()


def _bot_games(rules: Ruleset, document: Document, starters: Starters, count: int) -> Iterator[str]:
    for mission in [key for key, entry in rules.sections.missions.items() if entry.listed]:
        for seed in range(count):
            try:
                Bot(seed).play_out(new_game(rules, seed, mission, starters(mission), {}))
            except Refusal as refusal:
                cause = f"{refusal}{whereabouts(refusal, rules, document)}"
                raise Refusal(f"Mission '{mission}', bot game {seed}: {cause}") from refusal
        yield f"The bot finished {mission} {plural(count, 'time')}."
