from html.parser import HTMLParser

import pytest

from tests.support import ROOT, play, start, starter, team_from, tiny_rules, zd
from zd_companion.errors import Refusal
from zd_companion.table.amending import Amendment
from zd_companion.table.door import Table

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
    copy = Table.open(str(tmp_path / "game.json")).session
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
        Table.open(str(tmp_path / "game.json"))


@pytest.mark.parametrize("name", ["campaign", "g.zd.bak", "notes.md", "out.json"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_an_export_never_replaces_a_save_a_team_or_rules_whatever_their_names(
    name, encoding, tmp_path
):
    session, path = start(), tmp_path / name
    texts = ["zero-dark/teams/nightjar.yaml", "zero-dark/states.yaml", "deadzone/game.yaml"]
    texts = [(ROOT / "rulesets" / each).read_text(encoding="utf-8") for each in texts]
    texts += ["extends: zero-dark", '{"game": "zero-dark", "units": []}', "Game: x\nUnits: [a"]
    for content in [session.path.read_bytes(), *(text.encode(encoding) for text in texts)]:
        path.write_bytes(content)
        result = zd("export", session.path, "--as", "json", "--out", path)
        assert (result.exit_code, path.read_bytes()) == (1, content)
        assert "never replaced" in result.stderr


@pytest.mark.parametrize(
    ("kind", "name"), [("json", "g.json"), ("report", "r.md"), ("cards", "c.html")]
)
def test_an_export_replaces_an_earlier_one_and_says_so(kind, name, tmp_path):
    session = play(start(), "note extends: this", "note rules: that")
    command = ("export", session.path, "--as", kind, "--out", tmp_path / name)
    assert zd(*command).stderr == ""
    assert (again := zd(*command)).exit_code == 0
    assert "Replaced" in again.stderr


def test_json_keeps_every_branch_and_its_answers(exported, tmp_path):
    session = play(start(), "do shoot Rook", "Grunt 1", "9")
    Amendment(session, len(session.answers())).make({"range": 30})
    exported(session, "json", "game.json")
    copy = Table.open(str(tmp_path / "game.json")).session
    assert len(copy.branches()) == 2
    assert (copy.branches(), copy.answers()) == (session.branches(), session.answers())


def test_a_chapter_line_starts_a_section_of_the_story(exported):
    steps = "[{say: Dusk}, {say: Night, tone: chapter}, {say: Owls}]"
    rules = tiny_rules(f"actions: {{wait: {{name: Wait, steps: {steps}}}}}")
    report = exported(play(start(rules), "do wait", "set Ada.wounds 1"), "report", "r.md")
    assert "1. Dusk\n\n### Night\n\n1. Owls\n" in report
    assert "| Ada | Wounds 1 |" in report
