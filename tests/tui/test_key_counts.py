"""How many keys twelve ordinary activations take, with the Red Force's answers."""

from statistics import median

from tests.piloting import at_the_screen
from tests.support import start, starter, value

# What is done, its keys from selecting the hero, the card that follows, and whom a bogey then sees.
ACTIVATIONS = [
    ("move", "m", "4D", None),
    ("move with a remote", "2 m o", "7S", None),
    ("move", "3 m", "9H", None),
    ("cautious move", "4 c 4 enter", "KS", None),
    ("buff", "3 a 2 4 enter t", "5C", None),
    ("shot with return fire", "1 f 2 1 1", "QC", "1"),
    ("smoke grenade", "2 g 8 enter", "JOKER", None),
    ("hack", "3 k 5 9 enter x", "3D", None),
    ("deploy a sentry", "2 N enter", "JH", None),
    ("shot with return fire", "4 f 3 7", "8S", "4"),
    ("move", "1 m", "6C", None),
    ("take the node", "3 i 1", "2H", None),
]


def nightjar_with_a_stacked_deck():
    session = start(teams=[starter("nightjar")], seed=2)
    cards = {card.code: card.key for card in session.moment.rules.decks["control"]}
    wanted = [cards[card] for _, _, card, _ in ACTIVATIONS]
    piles = session.moment.state.piles
    spare = [key for key in piles["control"] if key not in wanted]
    for name in piles.keys() - {"control"}:
        piles[name] = [spare.pop() if key in wanted else key for key in piles[name]]
    piles["control"] = wanted + spare
    session.world.changed()
    return session


async def activate(player, keys, seen):
    """Presses Space to flip, and then answers for the Red Force as a player would."""
    flips = value(player.session, "count(discard)")
    await player.press(f"{keys} space")
    while player.editor or value(player.session, "count(discard)") == flips:
        editor = player.editor
        if editor is None or editor.question.declined is not None:
            await player.press("space")
        elif "in its sight" in player.question:
            await player.press(seen or "0")
        elif editor.lacks_a_number:
            await player.press("1 2")
        else:
            await player.press("enter")


async def count_keys(player):
    counts = []
    for _, keys, _, seen in ACTIVATIONS:
        before = len(player.pressed)
        await activate(player, keys, seen)
        counts.append(len(player.pressed) - before)
    return counts


async def test_an_activation_takes_few_keys():
    async with at_the_screen(nightjar_with_a_stacked_deck()) as player:
        counts = await count_keys(player)
        log = " | ".join(line.text for line in player.session.whole_log())
    for happened in ("Wren throws smoke", "Moss buffs", "Moss hacks", "Joker", "has the node"):
        assert happened in log
    assert log.count("shoots Rook") + log.count("shoots Vesper") >= 2
    assert median(counts) <= 8
    assert max(n for n, (what, *_) in zip(counts, ACTIVATIONS, strict=True) if "shot" in what) <= 12
