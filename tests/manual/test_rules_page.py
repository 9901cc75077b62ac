from pathlib import Path

from blackjack.rules import FIELDS, TABLES


def test_the_rules_page_has_a_true_column_for_each_table():
    playing = (Path(__file__).parents[2] / "docs/playing.md").read_text(encoding="utf-8")
    page = playing.partition("\n### Other tables\n")[2].partition("\n## ")[0]
    rows = [[cell.strip(" `") for cell in line.split("|")[1:-1]] for line in page.splitlines() if line.startswith("|")]
    shown = {row[0]: row[2:] for row in rows}
    assert shown["Flag"] == list(TABLES)
    for field in FIELDS:
        values = [getattr(rules, field.name) for rules in TABLES.values()]
        words = [("yes" if value else "no") if isinstance(value, bool) else str(value) for value in values]
        assert shown[field.flag] == words, field.flag
