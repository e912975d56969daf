"""From the home screen to a new game."""

from zd_companion.engine.questions.question import Question
from zd_companion.storage import library
from zd_companion.table.set_up_form import SetUpForm
from zd_companion.table.starting import SetUp
from zd_companion.tui.shell import Shell


async def set_up_game(shell: Shell) -> None:
    form = SetUpForm(*shell.latest_team or (shell.settings.latest_game, None))
    draft = form.first_draft(shell.settings.set_up)
    await shell.read_rules(lambda: form.fields(draft))
    question = Question("New game", form.fields, form.accept, form.note, draft=draft)
    if values := await shell.fill_in(question, "Start"):
        set_up: SetUp = values["set_up"]
        shell.open_table(set_up.start(), resumed=False, briefs=set_up.briefs)
        shell.settings.latest_game, shell.settings.set_up = set_up.rules.game.id, values["choices"]
        shell.remember()


async def start_guide(game_id: str, shell: Shell) -> None:
    rules = await shell.read_rules(lambda: library.load_game(game_id))
    set_up = SetUp(rules, rules.game.guide or rules.game.mission)
    shell.open_table(set_up.start(), resumed=False, briefs=True)
