"""What a first game says about the controls, and what an old one says on being resumed."""

from zd_companion.engine.views.wording import hurt_units
from zd_companion.table.frame import Frame

BETWEEN_QUESTIONS = (
    "Hint: digits and arrows select a unit, and letters act on it.",
    "Hint: u undoes anything, and every step is already saved.",
    "Hint: click a pip or a badge to correct it.",
    "Hint: / looks up a rule, and : lists every command.",
    "Hint: click this line, or press ^t, to turn hints off.",
)
STEPS_PER_HINT = 8


def hint_for(frame: Frame) -> str:
    if frame.form is None:
        return BETWEEN_QUESTIONS[frame.steps // STEPS_PER_HINT % len(BETWEEN_QUESTIONS)]
    field = frame.form.focused
    if field and field.type == "number" and len(frame.form.fields) > 1:
        return "Hint: type the number. Letters change the rest, and ← → move."
    return "Hint: a choice's key picks it." if field and field.submits else ""


def recap(frame: Frame) -> list[str]:
    view = frame.table
    standing = " · ".join(filter(None, [view.goal, view.clock.text if view.clock else ""]))
    return [f"{frame.name}. {standing}", f"Hurt: {'; '.join(hurt_units(view)) or 'nobody'}."]
