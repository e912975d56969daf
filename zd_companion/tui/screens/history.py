"""Going back over a game: its log with the answers to amend, its branches, and its rules."""

from zd_companion.engine.questions.dialogs import Item
from zd_companion.errors import Refusal
from zd_companion.table.history import Branch
from zd_companion.table.requests import Amend, GoToBranch
from zd_companion.tui.presenter import Presenter
from zd_companion.tui.shell import Shell

LONGEST_LOG = 3_000


async def read_log(shell: Shell, presenter: Presenter) -> None:
    reference = presenter.table.reference
    rows = [(at, 1, Item(line.text, aside=line.detail)) for at, line in enumerate(reference.log())]
    rows += [
        (answer.log_position, 0, Item(str(answer), Amend(answer.number), key="✎"))
        for answer in reference.answers()
    ]
    items = [item for *_, item in sorted(rows, key=lambda row: row[:2])][-LONGEST_LOG:]
    answers = [at for at, item in enumerate(items) if item.value]
    title = "Log: choose an answer (✎) to amend it" if answers else "Log"
    if chosen := await shell.pick(title, items, start=len(items) - 1):
        presenter.click(chosen)


async def choose_branch(shell: Shell, presenter: Presenter) -> None:
    branches = presenter.table.reference.branches()
    current = next((at for at, branch in enumerate(branches) if branch.is_current), 0)
    if chosen := await shell.pick("History", [*map(_branch_item, branches)], start=current):
        presenter.click(chosen)


def _branch_item(branch: Branch) -> Item:
    label = f"Branch {branch.number}"
    detail = f"{branch}\nEnter goes to its end. Every other branch is kept."
    return Item(label, GoToBranch(branch.number), str(branch), detail, "▶" * branch.is_current)


async def offer_new_rules(shell: Shell, presenter: Presenter) -> None:
    from zd_companion.table.adoption import adopt, newer_rules, plan_adoption

    table = presenter.table
    if (installed := await shell.read_rules(lambda: newer_rules(table))) is None:
        presenter.has_newer_rules = False
        raise Refusal("The installed rules no longer differ from this game's.")
    plan = await shell.read_rules(lambda: plan_adoption(table, installed))
    choices = [Item("Adopt them", "yes", "Undo goes back."), Item("Keep this game's rules", "no")]
    items = [*choices, Item(""), *map(Item, plan.changes)]
    if await shell.pick("The installed rules differ", items) == "yes":
        presenter.message, presenter.has_newer_rules = adopt(table, plan), False
