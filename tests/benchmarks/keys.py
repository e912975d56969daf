"""Key counts from whole games, by a seeded player at the table screen's keys. A click is a key."""

import random
import re
from math import dist
from statistics import mean, median, quantiles

from tests.benchmarks.true_table import TrueTable
from tests.support import GAMES, rules_of
from zd_companion.dice.stream import Chance
from zd_companion.engine.model.mapping import MapChoice
from zd_companion.engine.play.game import replay
from zd_companion.engine.play.inputs import Overrule, Start, is_the_apps
from zd_companion.storage.settings import Settings
from zd_companion.table.controls import UNDO_KEYS
from zd_companion.table.requests import Point
from zd_companion.table.starting import SetUp
from zd_companion.tui.presenter import Presenter

ALERT = re.compile(r'Alert bogeys within ([0-9]+)" of (.+)')
MOST_KEYS = 4_000
FACE_KEYS = {10: "0", 11: "-", 12: "="}


class KeyPlayer:
    def __init__(self, game, seed, mode="off", real_dice=False, gives_successes=False):
        self._gives_successes = gives_successes
        rules, self.luck = rules_of(game), random.Random(seed)

        def started(mode):
            options = {"real_dice": real_dice}
            return SetUp(
                rules, rules.game.mission, options=options, seed=seed, map=MapChoice(mode)
            ).start(True)

        table = started(mode)
        self.session = table.session
        self.screen = Presenter(table, Settings(hints=False), id, False)
        self.truth = TrueTable(self.session, started("alone").session.moment, self.luck)
        self.keys, self._idle, self._checked = [], {}, set()
        self.actions = []
        """Each one's id, its actor, and how many keys had been pressed before it."""
        self.flips = {}
        """For each action with a card, the keys that were pressed in it."""

    @property
    def editor(self):
        return self.screen.table.controls().editor

    def press(self, *keys):
        for key in keys:
            self._count(key)
            self.screen.press(key, " " if key == "space" else key * (len(key) == 1))

    def _count(self, key):
        self.keys.append(key)
        first = self.session.moment.journal[:1]
        if self.editor and first and isinstance(first[0], Start) and not first[0].actor:
            self.flips.setdefault(self.session.step.action, []).append(
                (key, self.editor.question.fields({}))
            )

    def play(self, most_actions=None):
        while (
            not (self.session.moment.over and not self.editor) and len(self.actions) != most_actions
        ):
            assert len(self.keys) < MOST_KEYS, self.screen.message
            self._overrule_the_map()
            self.truth.catch_up()
            self._mark_alerts()
            before = self.session.revision
            self._answer() if self.editor else self._act()
            if self.session.revision == before:
                self._get_past()
        return self

    def _overrule_the_map(self):
        """Where it has picked somebody by itself, and the miniatures say otherwise."""
        moment = self.session.moment
        picks = [at for at, entry in enumerate(moment.journal) if is_the_apps(entry)]
        for at in picks:
            if (mark := (self.session.step.action, at)) not in self._checked:
                self._checked.add(mark)
                asked = replay(moment.rules, moment.start, [*moment.journal[:at], Overrule()])
                if self.truth.disagrees_with(asked):
                    self.press(*'"' * sum(each >= at for each in picks))
                    return

    def _mark_alerts(self):
        """With no map, the rules leave it to the player to say which bogeys have heard a hero."""
        world, heard = self.session.world, {}
        for text, _ in () if self.editor else world.state.reminders:
            if found := ALERT.fullmatch(text):
                formula = f"table_within(named(who), {found[1]}, unalerted)"
                with self.truth.seen() as true_world:
                    heard |= dict.fromkeys(true_world.evaluate(formula, {"who": found[2]}))
        if heard and len(heard) == len(world.lookup("unalerted")):
            return self.press("A")
        for bogey in heard:
            self.press("[", *str(bogey.number), "a")
        return None

    def _get_past(self):
        """The rules have refused what was meant, so it takes what they offer."""
        before = self.session.revision
        for key in ("enter", "escape", "space"):
            if self.session.revision == before:
                self.press(key)

    def _act(self):
        # An action that left no line in the log did nothing, and is not tried again.
        idle = self._idle.setdefault(self.session.step.log_end, [])
        if not (chosen := self.truth.action(idle)):
            self.press("space")
            return
        idle.append([chosen.action, chosen.actor])
        self.actions.append((chosen.action, chosen.actor, len(self.keys)))
        if chosen.actor:
            self._select(self.session.moment.state.entities[chosen.actor])
        command = next(
            (c for c in self.screen.commands if c.id.endswith(f"/{chosen.action}")), None
        )
        self.press(command.key if command and command.key else "space")

    def _select(self, unit):
        def is_selected():
            return self.screen.frame.selected and self.screen.frame.selected.unit.id == unit.id

        if not is_selected() and self.screen.frame.table.by_digit.get(unit.number) == unit.id:
            self.press(str(unit.number % 10))
        for key in ["down"] * 12 + ["right"] + ["down"] * 12:
            if not is_selected():
                self.press(key)

    def _answer(self):
        editor, revision = self.editor, self.session.revision
        if editor.dice:
            return self._type_dice(editor)
        if editor.question.is_a_place:
            return self._mark(editor)
        if editor.question.declined and self.truth.would_decline(editor.question):
            return self.press("space")
        done, was_declined = set(), False
        while self.session.revision == revision and (
            left := [f for f in editor.fields if f.id not in done]
        ):
            done.add((field := left[0]).id)
            wanted = self.truth.answer(field, editor.question.names(editor.answer()))
            was_declined = field.submits and wanted == "-" and editor.question.declined is not None
            if wanted != editor.value(field) and not was_declined:
                self._enter(editor, field, wanted)
        if self.session.revision == revision:
            would_decline = editor.question.declined and not was_declined
            self.press("space" if editor.is_filled_in and not would_decline else "enter")
        return None

    def _enter(self, editor, field, wanted):
        view = next(each for each in self.screen.frame.form.fields if each.id == field.id)
        keys = {option.id: option.key for option in view.options if option.answers_to_key}
        if field.type == "toggle":
            self.press(view.key)
        elif field.type == "choice" and view.is_spread_out and wanted in keys:
            self.press(keys[wanted])
        elif field.type == "choice" and view.key:
            self._step_to(editor, field, view, wanted)
        elif field.type == "number":
            self._focus(editor, field)
            shown = editor.value(field)
            nudge = {1: "+", -1: "-"}.get(wanted - shown) if isinstance(shown, int) else None
            self.press(*nudge or str(wanted))
        elif field.type in ("choice", "several"):
            now = editor.value(field)
            changed = {wanted} if field.type == "choice" else {*wanted} ^ {*now}
            if not changed <= keys.keys():
                self._focus(editor, field)
            self.press(*(option.key for option in view.options if option.id in changed))

    def _focus(self, editor, field):
        for _ in range(20):
            if editor.focused.id != field.id:
                self.press("right")

    def _step_to(self, editor, field, view, wanted):
        """By a unit's number if that picks it, and otherwise the shorter way round."""
        ids, option = [each.id for each in view.options], field.option(wanted)
        steps = (ids.index(wanted) - ids.index(editor.value(field))) % len(ids)
        if steps > 1 and editor.option_for(option.key) == (field, option):
            self.press(option.key)
        elif 2 * steps > len(ids) and view.key.upper() not in (*UNDO_KEYS, view.key):
            self.press(*view.key.upper() * (len(ids) - steps))
        else:
            self.press(*view.key * steps)

    def _type_dice(self, editor):
        revision, dice = self.session.revision, editor.dice
        if self._gives_successes and dice.letter:
            faces = dice.mechanic.roll(dice.pool, Chance(self.luck.getrandbits(30), "", 0))
            successes = dice.mechanic.score(faces, ()).outputs[0]
            self.press(*"r" * (not dice.counts_successes), str(min(successes, 9)))
            return
        while self.session.revision == revision and not editor.dice.is_complete:
            sides = editor.dice.view().sides
            face = self.luck.randint(1, sides)
            keys = (
                [FACE_KEYS.get(face, str(face))]
                if sides <= 12
                else [*str(face), *["space"] * (face * 10 <= sides)]
            )
            self.press(*keys)

    def _mark(self, editor):
        """By the key of a place that is within an inch of where it goes, or else by two clicks."""
        if not (walked := editor.question.walked):
            return self.press("enter")
        end, revision = self.truth.destination(walked), self.session.revision
        options = self.screen.frame.form.fields[0].options
        nearest = min(options, key=lambda option: dist(map(float, option.id.split()), end))
        if dist(map(float, nearest.id.split()), end) > 1:
            spot = end if self.screen.frame.map.mode == "alone" else self.truth.roughly(end)
            for _ in range(2):
                self._count("click")
                self.screen.click(Point(*spot))
        if self.session.revision == revision:
            self.press(nearest.key)
        return None

    def keys_by_action(self):
        """From selecting its unit up to selecting the next, so with all that it set off."""
        ends = [at for *_, at in self.actions[1:]] + [len(self.keys)]
        return [
            (action, actor, end - at)
            for (action, actor, at), end in zip(self.actions, ends, strict=True)
        ]


def spread(counts):
    middle, high = median(counts), quantiles(counts, n=10)[-1]
    return f"median {middle:g}, p90 {high:.0f}, worst {max(counts)}, mean {mean(counts):.1f}"


WAYS_TO_PLAY = {
    "map off": {},
    "map off, real dice as faces": {"real_dice": "mine"},
    "map off, real dice as successes": {"real_dice": "mine", "gives_successes": True},
    "map beside": {"mode": "beside"},
    "map alone": {"mode": "alone"},
}


def zero_dark_keys(seeds):
    for way, how in WAYS_TO_PLAY.items():
        players = [KeyPlayer("zero-dark", seed, **how).play() for seed in seeds]
        counts = [n for each in players for *_, n in each.keys_by_action()]
        flips = sum(len(each.session.world.lookup("discard")) for each in players)
        busy = sum(
            any(key != "space" and any(f.kind == "fact" for f in fields) for key, fields in keys)
            for each in players
            for keys in each.flips.values()
        )
        yield (
            f"Zero Dark, {way}: {spread(counts)}."
            f" {busy} of {flips} flips needed more than Space for a fact."
        )


def attack_keys(seeds):
    for game in (each for each in GAMES if each != "zero-dark"):
        counts, rules = [], rules_of(game)
        for seed in seeds:
            player = KeyPlayer(game, seed, real_dice="mine").play()
            world = player.session.world
            for action, actor, keys in player.keys_by_action():
                unit = world.state.entities.get(actor)
                is_mine = unit and world.attribute(unit, "side") in world.lookup("teams")[:1]
                counts += [keys] * bool(is_mine and rules.actions[action].group == "Attack")
        yield f"{rules.game.name}, an attack with the attacker's dice real: {spread(counts)}"
