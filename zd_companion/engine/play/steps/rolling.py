"""The step that rolls a test."""

from zd_companion.dice.entry import StandIns
from zd_companion.dice.mechanic import PoolName, Score
from zd_companion.dice.partly_rolled import PartlyRolled
from zd_companion.dice.thrown import Pool, Thrown
from zd_companion.engine.model.arguments import call_scope, subject_of
from zd_companion.engine.model.pools import NO_DICE, PreparedTest
from zd_companion.engine.model.state import Entity
from zd_companion.engine.odds.previews import preview_of, roll_form
from zd_companion.engine.play.answering import answer_form, pay_for
from zd_companion.engine.play.events import happen
from zd_companion.engine.play.rerolls import Rerolls
from zd_companion.engine.play.run import Run, performs
from zd_companion.engine.play.throwing import Prompt, land, pick_up, roll_name, side_rolling
from zd_companion.engine.questions.question import Draft, Preview, Question
from zd_companion.rules.formula import Scope
from zd_companion.rules.schema import steps
from zd_companion.text import plural


@performs(steps.Roll)
def roll(run: Run, step: steps.Roll, caller: Scope) -> None:
    test = run.world.rules.tests[step.roll]
    scope = run.new_record(call_scope(run.world, test, step, caller))

    def make_the_roll() -> None:
        title = run.world.text(step.ask, caller) or run.world.text(test.title, scope) or test.name
        prepared = _ask_and_prepare(run, step, title, scope, caller)
        scope.update(_Throw(run, prepared, title).resolve())

    with run.world.deeper(step.roll), run.because("", step.page or test.page):
        happen(run, step.roll, scope, subject_of(test), make_the_roll)
    caller[step.result_name] = scope


def _ask_and_prepare(
    run: Run, step: steps.Roll, title: str, scope: Scope, caller: Scope
) -> PreparedTest:
    world = run.world
    reader = roll_form(world, step, scope, caller)

    def prepare(values: Scope) -> PreparedTest:
        return PreparedTest(world, step.roll, reader.scope | values)

    def preview(draft: Draft) -> Preview | None:
        return preview_of(prepare(reader.read(draft)[1]))

    def build() -> Question | None:
        if question := reader.question(title) if reader.written else None:
            question.preview, question.rolls = preview, True
        return question

    values = answer_form(run, reader, build)
    caller.update({name: values[name] for name in step.fields if name in values})
    # What pays for a bonus is often what grants it, so the pools are counted first.
    prepared = prepare(values)
    pay_for(run, reader, values)
    return prepared


class _Supposed(Exception):
    """The rest of the roll is not thrown, since only its odds are wanted."""

    def __init__(self, record: Scope) -> None:
        self.record = record


class _Throw:
    """One test at the table: the first pool, then the counter pool, each with its re-rolls."""

    def __init__(self, run: Run, prepared: PreparedTest, title: str) -> None:
        self.run, self.prepared, self.title = run, prepared, title
        self.mechanic, self.quiet = prepared.mechanic, bool(prepared.test.quiet)
        self.working = " · ".join(part for part in prepared.working() if part != NO_DICE)
        self.faces: dict[PoolName, list[int]] = {"dice": [], "counter": []}
        self.rerolls: dict[PoolName, Rerolls] = {}
        self.given: int | None = None
        self.has_stand_ins = False
        self.roller = prepared.scope.get(subject_of(prepared.test))
        self.line: int | None = None

    def resolve(self) -> Scope:
        earlier, self.run.latest_outcome = self.run.latest_outcome, None
        is_unnamed = self.quiet or (self.prepared.test.incidental and self.run.is_following_a_roll)
        try:
            record = self._throw_both()
            self.run.latest_outcome = earlier if is_unnamed else record["outcome"]
        except _Supposed as supposed:
            record = supposed.record
            self.run.latest_outcome = earlier if is_unnamed else self.run.latest_outcome
        return record

    def _between(self, record: Scope) -> None:
        if self.prepared.test.between:
            self.run.body(self.prepared.test.between, record)
            self.prepared.scope.update({name: record[name] for name in self.prepared.scope})
            self.mechanic = self.prepared.mechanic = self.mechanic.configured(self.prepared.scope)

    def _throw_both(self) -> Scope:
        self._between(self._pool("dice", self.prepared.scope.get("faces")))
        while True:
            if self._awaits_counter():
                self._pool("counter", self.prepared.scope.get("counter_faces"))
            record = self._show()
            if not any(self._reroll(pool, record, late=True) for pool in self.rerolls):
                return record

    def _awaits_counter(self) -> bool:
        is_unthrown = self.given is None and not self.faces["counter"]
        return is_unthrown and self.mechanic.needs_counter(self.faces["dice"])

    def _reroll(self, pool: PoolName, record: Scope, late: bool) -> bool:
        faces = None if self.given is not None else self.rerolls[pool].offer(record, late)
        if faces is not None:
            self.faces[pool], self.line = faces, None
        return faces is not None

    def _pool(self, pool: PoolName, already_rolled: list[int] | None) -> Scope:
        if already_rolled is not None:
            self.faces[pool] = list(already_rolled)
            return self._show()
        name = f"{roll_name(self.prepared.id, self.prepared.test, self.prepared.scope)}/{pool}"
        typed = pick_up(self.run, self.mechanic, pool, None if self.quiet else self._prompt(pool))
        fallen = self.faces["dice"] if pool == "counter" else None
        if typed is None and (
            rest := self.run.supposed_record(self.prepared, fallen, self._between)
        ):
            raise _Supposed(rest)
        thrown = land(self.run, self.mechanic, pool, name, typed)
        if isinstance(thrown, int):
            self.given = thrown
            return self._show()
        self.faces[pool] = [*thrown]
        self.has_stand_ins |= isinstance(thrown, StandIns)
        self.rerolls[pool] = Rerolls(self.run, self.prepared, pool, self._side(pool))
        while self._reroll(pool, record := self._show(), late=False):
            pass
        return record

    def _prompt(self, pool: PoolName) -> Prompt:
        prepared, fallen = self.prepared, tuple(self.faces["dice"])
        if pool == "dice":
            return Prompt(self.title, lambda: preview_of(prepared), self._side(pool))
        name = self.run.world.text(prepared.test.counter_name, prepared.scope) or "the other side"
        rest = PartlyRolled(self.mechanic, fallen)
        title, note = f"{self.title}: {name}", f"Against {self._score().working}"
        return Prompt(title, lambda: preview_of(prepared, rest), self._side(pool), note, fallen)

    def _side(self, pool: PoolName) -> Entity | None:
        return side_rolling(self.run.world, self.roller, pool, self.prepared.scope)

    def _score(self) -> Score:
        if self.given is not None:
            return Score(self.mechanic.outputs_of(self.given), "result given")
        score = self.mechanic.score(self.faces["dice"], self.faces["counter"])
        if not self.has_stand_ins:
            return score
        _, own, countered = score.outputs
        against = f" vs {countered}" * bool(self.faces["counter"])
        return score._replace(working=f"{plural(own, 'success')}{against}")

    def _thrown(self, outcome: str) -> str:
        if self.given is not None or self.has_stand_ins or not self.faces["dice"]:
            return ""
        pools = []
        for pool, faces in self.faces.items():
            again = sorted(self.rerolls[pool].done) if pool in self.rerolls else []
            side = str(self._side(pool) or "") if faces else ""
            pools.append(Pool(side, faces, [faces[at] for at in again]))
        roller = self.roller.id if isinstance(self.roller, Entity) else ""
        about = (self.prepared.scope.get(name) for name in self.prepared.test.params)
        others = [
            e
            for e in about
            if isinstance(e, Entity)
            and self.run.world.attribute(e, "side") is not self._side("dice")
        ]
        return Thrown(
            self.mechanic, pools[0], pools[1], roller, outcome, others[0].id if others else ""
        ).to_text()

    def _show(self) -> Scope:
        """Logs the roll as it stands, rewriting its line if nothing has been said since."""
        score, lines = self._score(), self.run.lines
        record = self.prepared.record(
            score.outputs, self.faces["dice"], self.faces["counter"], self.given is not None
        )
        # Until the other side has rolled, the outcome would only be a guess.
        ending = "…" if self._awaits_counter() else f"→ {record['outcome']}"
        is_said = score.working.rpartition(" = ")[2].strip("[]") == record["outcome"]
        text = f"{self.title}: {score.working}" + f" {ending}" * (not is_said)
        if self.quiet:
            return record
        if self.line is None or not (self.line == len(lines) - 1 or lines[self.line].text == text):
            self.line = len(lines)
            self.run.say(text, "roll", self.working)
        dice = self._thrown("" if self._awaits_counter() else record["outcome"])
        lines[self.line] = lines[self.line]._replace(text=text, dice=dice)
        return record
