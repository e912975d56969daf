"""What a first game says about the controls, and what an old one says on being resumed."""

from zd_companion.engine.summary import hurt_units
from zd_companion.storage.session import Session
from zd_companion.tui.editor import FormEditor

BETWEEN_QUESTIONS = (
    "Hint: digits and arrows select a unit, and letters act on it.",
    "Hint: u undoes anything, and every step is already saved.",
    "Hint: click a pip or a badge to correct it.",
    "Hint: / looks up a rule, and : lists every command.",
    "Hint: click this line, or press ^t, to turn hints off.",
)
STEPS_PER_HINT = 8


def hint_for(session: Session, editor: FormEditor | None) -> str:
    if editor is None:
        return BETWEEN_QUESTIONS[session.step.number // STEPS_PER_HINT % len(BETWEEN_QUESTIONS)]
    if editor.focused.type == "number" and len(editor.fields) > 1:
        return "Hint: type the number. Letters change the rest, and ← → move."
    return "Hint: a choice's key picks it." if editor.focused.submits else ""


def recap(session: Session) -> list[str]:
    view, hurt = session.view, hurt_units(session.world, session.view)
    standing = " · ".join(filter(None, [view.goal, view.clock.text if view.clock else ""]))
    return [f"{session.name}. {standing}", f"Hurt: {'; '.join(hurt) or 'nobody'}."]
