"""What a player can look up: every entry of a ruleset that explains itself."""

from collections.abc import Iterator
from typing import NamedTuple

from zd_companion.rules.ruleset import Ruleset
from zd_companion.rules.schema.chance import Deck, Table
from zd_companion.rules.schema.effects import Entry
from zd_companion.rules.schema.pieces import Kind
from zd_companion.rules.template import split_template
from zd_companion.text import name_key

TOPICS = {
    "states": "State",
    "upgrades": "Upgrade",
    "actions": "Action",
    "tables": "Table",
    "missions": "Mission",
    "tests": "Test",
    "procedures": "Rule",
    "rules": "Rule",
    "terms": "Rule",
    "derived": "Rule",
    "variables": "Rule",
    "terrain": "Terrain",
    "kinds": "Profile",
    "stats": "Stat",
    "decks": "Deck",
    "options": "Option",
}


class Article(NamedTuple):
    topic: str
    name: str
    about: str
    page: str
    rows: tuple[str, ...] = ()

    @property
    def cited(self) -> str:
        return f"{self.about} ({self.page})".strip() if self.page else self.about


def cite(rule: str, page: str) -> str:
    if page[:1].isdigit():
        return f"{rule} p.{page}".strip()
    return f"{rule} ({page})" if rule and page and rule != page else rule or page


def article(rules: Ruleset, section: str, entry_id: str) -> Article:
    entries = rules.kinds if section == "kinds" else getattr(rules.sections, section)
    entry: Entry = entries[entry_id]
    topic = getattr(entry, "group", "") or TOPICS[section]
    rows = tuple(_rows(rules, section, entry_id, entry))
    return Article(topic, entry.name or entry_id, entry.about, cite("", entry.page), rows)


def _rows(rules: Ruleset, section: str, entry_id: str, entry: Entry) -> Iterator[str]:
    if isinstance(entry, Table):
        for row in entry.rows:
            words = "".join(plain + "…" * bool(gap) for plain, gap in split_template(row.name))
            yield f"{row.on}: {words or row.value or ''}"
    elif isinstance(entry, Deck):
        yield from (f"{card.name}: {card.text}" for card in entry.cards.values())
    elif isinstance(entry, Kind) and (stats := rules.kind_stats[entry_id]):
        shown = [
            labelled(stat.label or name, stat.show(stats[name]))
            for name, stat in rules.sections.stats.items()
            if name in stats and not stat.hidden and stat.show(stats[name]) not in ("", "-")
        ]
        yield "  ".join(shown)
        upgrades = [(rules.sections.upgrades[name], n) for name, n in entry.upgrades.items()]
        if built_in := [each.name + f" {n}" * each.parameter for each, n in upgrades if each.name]:
            yield ", ".join(built_in)
        yield from parts_of(rules, entry_id)


def parts_of(rules: Ruleset, kind: str) -> list[str]:
    """What comes with a kind, as one line or none."""
    names = [
        rules.kinds[part.kind].name + f" ×{part.count}" * (part.count > 1)
        for part in rules.kinds[kind].parts
    ]
    return [f"With {', '.join(names)}"] * bool(names)


def labelled(label: str, value: str) -> str:
    return value if value.startswith(label) else f"{label} {value}"


def glossary(rules: Ruleset) -> list[Article]:
    return [
        article(rules, section, entry_id)
        for section in TOPICS
        for entry_id, entry in getattr(rules.sections, section).items()
        if entry.name and (entry.about or section == "tables")
    ]


def search(articles: list[Article], query: str) -> list[Article]:
    """Those that hold every word of the query, the ones named for it first."""
    words = [name_key(word) for word in query.split()]
    found = [
        each
        for each in articles
        if all(
            w in name_key(" ".join([each.topic, each.name, each.about, *each.rows])) for w in words
        )
    ]
    wanted = name_key(query)
    return sorted(found, key=lambda a: (wanted != name_key(a.name), wanted not in name_key(a.name)))
