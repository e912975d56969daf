"""Checks whatever `zd check` is pointed at: a game, a ruleset's folder, an overlay or a team."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from zd_companion.authoring.examples import Starters, failed_examples
from zd_companion.engine.bot import Bot
from zd_companion.engine.play.game import new_game
from zd_companion.errors import Refusal
from zd_companion.rules.loader import build_ruleset, read_ruleset
from zd_companion.rules.problems import Document, Problem, Problems
from zd_companion.rules.reader import read_yaml
from zd_companion.rules.ruleset import Ruleset
from zd_companion.rules.team import Team
from zd_companion.storage import library
from zd_companion.teams.reader import read_team, team_game
from zd_companion.teams.review import Review
from zd_companion.text import plural


def check_subject(subject: str, bot_games: int = 0) -> Iterator[str]:
    """Lines that say what was found sound. Raises a Refusal that lists whatever was not."""
    path = Path(subject)
    if path.is_dir():
        return _check_ruleset(path, [], bot_games)
    if not path.exists() and not path.suffix and len(path.parts) == 1:
        return _check_ruleset(library.find_game(subject).folder, [], bot_games)
    document = read_yaml(path)
    if "extends" in document.data:
        folder = library.find_game(library.read_overlay(path).extends).folder
        return _check_ruleset(folder, [path], bot_games)
    if game := team_game(document):
        try:
            library.find_game(game)
        except Refusal as refusal:
            raise Problems([document.problem(("game",), str(refusal))]) from refusal
        return _check_team(document, library.load_game(game))
    if isinstance(document.data.get("game"), dict):
        return _check_ruleset(path.parent, [], bot_games)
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


def _check_ruleset(folder: Path, overlays: Sequence[Path], bot_games: int) -> Iterator[str]:
    document = read_ruleset(folder, overlays)
    rules = build_ruleset(document)

    @cache
    def starters(mission: str) -> list[Team]:
        return library.starter_teams(rules, folder, mission)

    problems = []
    for path in library.starter_paths(rules, folder) if not overlays else []:
        written = read_yaml(path)
        review = Review(rules, read_team(written, rules))
        problems += [] if review.team.house_rules else _team_problems(written, review)
    outdated = []
    for failure in failed_examples(rules, starters):
        problem = document.problem(failure.trail, str(failure))
        # A house rule is meant to change how the game's own examples come out.
        if overlays and Path(problem.place.file) not in overlays:
            outdated.append(
                f"It changes the game's example '{failure.trail[1]}' ({problem.place})."
            )
        else:
            problems.append(problem)
    if problems:
        raise Problems(problems)
    passed = len(rules.sections.examples) - len(outdated)
    yield from outdated
    yield f"{rules.game.name} is sound. {plural(passed, 'example')} passed."
    yield from _bot_games(rules, starters, bot_games) if bot_games else ()


def _bot_games(rules: Ruleset, starters: Starters, count: int) -> Iterator[str]:
    for mission in [key for key, entry in rules.sections.missions.items() if entry.listed]:
        for seed in range(count):
            try:
                Bot(seed).play_out(new_game(rules, seed, mission, starters(mission), {}))
            except Refusal as refusal:
                raise Refusal(f"Mission '{mission}', bot game {seed}: {refusal}") from refusal
        yield f"The bot finished {mission} {plural(count, 'time')}."
