"""The limits that docs/design.md sets on the source. import-linter checks the layers and the circles."""

import re

from sittings import ROOT

SOURCES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path.read_text("utf-8")
    for path in (ROOT / "blackjack").rglob("*.py")
}


def test_only_a_users_bot_is_imported_by_name():
    assert [name for name, source in SOURCES.items() if re.search("import_module|__import__", source)] == [
        "blackjack.lab.loader"
    ]


def test_any_is_rare():
    assert sum(bool(re.search(r"\bAny\b", line)) for source in SOURCES.values() for line in source.splitlines()) <= 70
