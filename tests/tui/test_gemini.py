"""Operation Gemini by keys, with typed dice and cards. Each XP figure is worked from the book."""

from tests.piloting import at_the_screen
from tests.support import start, unit, value
from zd_companion.table.session import Session

HEROES = ["Rook", "Wren", "Moss", "Vesper"]


def xp(player):
    return [value(player.session, f"named('{name}').xp") for name in HEROES]


async def flip(player):
    """Turns the next heart, which harms nobody, and takes the Red Force's first answers."""
    hearts = [card.code for card in player.session.world.pile("control") if card.code[-1] == "H"]
    await player.press("space")
    await player.type(min(hearts))
    await player.press("enter")
    await player.settle()


async def succeed(player, keys):
    await player.press(keys)
    await player.press("1" if player.editor.dice.counts_successes else "r 1")
    await flip(player)


async def leave(player, digits, keys="L"):
    for digit in digits:
        await player.press(f"{digit} {keys}")
        if value(player.session, "playing"):
            await flip(player)


async def accept(player):
    await player.settle()
    await player.press("space y")


async def data_grab(player):
    await player.press("space j k enter 8")  # A Joker, and the Perimeter Alarm.
    await player.press("4 w w w")
    await succeed(player, "1 i 1")
    await leave(player, "123")
    await accept(player)


async def rescue(player):
    await player.press("r enter enter")
    await succeed(player, "2 i 1")
    await leave(player, "2", "L 2")
    await leave(player, "13")
    await accept(player)


async def the_heist(player):
    await player.press("space enter enter")
    for _ in ("the console", "the vault", "the vault again"):
        await succeed(player, "3 i 1")
    await leave(player, "1234")
    await accept(player)


async def fight_out(player):
    await player.press("space enter 2 c enter enter enter")
    await leave(player, "1234", "i 1")
    await accept(player)


async def test_gemini_end_to_end_with_no_paper():
    session = start(mission="gemini", real_dice=True, real_cards=True)
    async with at_the_screen(session) as player:
        await data_grab(player)
        # A complication each, and Goalscorer for Rook. Vesper is lost, and her XP with her.
        assert xp(player) == [2, 1, 1, 0]
        await rescue(player)
        # All Clear and Perfect Break for the three who went, and I Owe You One for Wren.
        assert xp(player) == [4, 4, 3, 0]
        assert player.question == "Which stat does Vesper lose a point of?"
        await player.press("1")
        assert value(session, "[named('Vesper').M, named('Vesper').wounded]") == [4, 1]

    async with at_the_screen(Session.open(session.path)) as player:
        await player.press("y 1 enter 1 1")  # A roll of 1 is +1 AV, which Rook takes.
        assert (sum(xp(player)), value(player.session, "named('Rook').AV")) == (6, 2)
        before = xp(player)
        await the_heist(player)
        # All Clear. Vesper's wound rules out Perfect Break.
        assert xp(player) == [each + 1 for each in before]
        await fight_out(player)
        # All Clear and Perfect Break, and Last One Out for Vesper.
        assert xp(player) == [before[0] + 3, before[1] + 3, before[2] + 3, before[3] + 4]
        assert value(player.session, "[each.verdict for each in history]") == ["won"] * 4

        while value(player.session, "mission") == "fight-out":
            player.session.undo()
        assert xp(player) == [each + 1 for each in before]
        assert unit(player.session, "Vesper").states == {}
