"""From the home screen to a new game."""

from zd_companion.engine.questions.question import Question
from zd_companion.storage.settings import save_settings
from zd_companion.table.set_up_form import SetUpForm
from zd_companion.tui.shell import Shell


async def set_up_game(shell: Shell) -> None:
    form = SetUpForm(*shell.latest_team or (shell.settings.latest_game, None))
    await shell.read_rules(lambda: form.fields({}))
    question = Question("New game", form.fields, form.accept, form.note)
    if values := await shell.fill_in(question, "Start"):
        shell.open_table(values["set_up"].start(), resumed=False)
        # An unreadable file is left for the player to mend, unless they change a setting.
        if not shell.settings.problem:
            shell.settings.latest_game = values["set_up"].rules.game.id
            save_settings(shell.settings)
