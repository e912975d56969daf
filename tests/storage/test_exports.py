from html.parser import HTMLParser

import pytest

from tests.support import play, start, starter, team_from, tiny_rules, zd
from zd_companion.errors import Refusal
from zd_companion.storage.saves import open_save

AWKWARD = "<script>x</script> *[a](b)* | {actor}"


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)

    def handle_data(self, data):
        self.text += data


@pytest.fixture
def exported(tmp_path):
    def export(session, kind, name):
        assert zd("export", session.path, "--as", kind, "--out", tmp_path / name).exit_code == 0
        return (tmp_path / name).read_text(encoding="utf-8")

    return export


def awkward_game():
    team = team_from(f"game: zero-dark\nname: '{AWKWARD}'\nunits: [{{name: '{AWKWARD}'}}]")
    return play(start(teams=[team]), "do watch 1", f"note {AWKWARD}")


def test_the_report_tells_the_story_with_notes_kills_and_wounds(exported):
    session = play(start(real_dice=True), "do shoot Rook", "Grunt 1", "9", "r2")
    report = exported(play(session, "set Wren.wounded 2", "note What a shot"), "report", "r.md")
    assert "1. Rook shoots Grunt 1" in report
    assert "| Wren | Wounded 2 |" in report
    assert "| Rook | Fit | Kills 1" in report
    assert "## Notes\n\n- What a shot" in report


@pytest.mark.parametrize("kind", ["report", "cards"])
def test_names_stay_text_in_self_contained_html(exported, kind):
    page = Page(exported(awkward_game(), kind, "page.html"))
    assert AWKWARD in page.text
    assert not {"script", "link", "img", "a"}.intersection(page.tags)


def test_names_stay_text_in_markdown(exported):
    report = exported(awkward_game(), "report", "r.md")
    assert r"| &lt;script&gt;x&lt;/script&gt; \*\[a\](b)\* \| {actor} |" in report
    assert "<script>" not in report


def test_each_hero_has_a_card_with_its_upgrades(exported):
    page = Page(exported(start(teams=[starter("nightjar")]), "cards", "cards.html"))
    assert page.tags.count("article") == 4
    assert "Leader." in page.text


def test_json_round_trips_a_game_with_its_rules_and_history(exported, tmp_path):
    session = play(start(), "set Wren.wounded 1", "do shoot Rook", "Grunt 1")
    exported(session, "json", "game.json")
    copy = open_save(str(tmp_path / "game.json"))
    assert copy.moment.rules.written() == session.moment.rules.written()
    for each in (session, copy):
        play(each, "9").undo()
    assert copy.moment.state.to_data() == session.moment.state.to_data()
    assert copy.whole_log() == session.whole_log()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("{\n,", "game.json:2: This is not valid JSON"),
        ("[]", "not a game exported"),
        ('{"this": "zd-companion save", "format": 9}', "newer version"),
        ('{"this": "zd-companion save", "format": 1}', "damaged"),
    ],
)
def test_bad_json_is_refused(tmp_path, text, message):
    (tmp_path / "game.json").write_text(text)
    with pytest.raises(Refusal, match=message):
        open_save(str(tmp_path / "game.json"))


def test_an_export_never_replaces_a_save():
    session = start()
    assert zd("export", session.path, "--as", "json", "--out", session.path).exit_code == 1


def test_a_chapter_line_starts_a_section_of_the_story(exported):
    steps = "[{say: Dusk}, {say: Night, tone: chapter}, {say: Owls}]"
    rules = tiny_rules(f"actions: {{wait: {{name: Wait, steps: {steps}}}}}")
    report = exported(play(start(rules), "do wait", "set Ada.wounds 1"), "report", "r.md")
    assert "1. Dusk\n\n### Night\n\n1. Owls\n" in report
    assert "| Ada | Wounds 1 |" in report
