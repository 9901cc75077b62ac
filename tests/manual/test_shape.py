"""The limits that docs/design.md sets on the source. import-linter checks the layers; these are the rest."""

import ast
import re
from graphlib import TopologicalSorter

from sittings import ROOT

SOURCES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path.read_text("utf-8")
    for path in (ROOT / "blackjack").rglob("*.py")
}


def imports_of(source):
    """Every module of ours that it imports: at the top, inside a function, or only for its types."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names if alias.name in SOURCES)
        elif isinstance(node, ast.ImportFrom) and node.module in SOURCES:
            for alias in node.names:
                yield f"{node.module}.{alias.name}" if f"{node.module}.{alias.name}" in SOURCES else node.module


def test_no_import_runs_in_a_circle():
    graph = {name: set(imports_of(source)) for name, source in SOURCES.items()}
    assert len(list(TopologicalSorter(graph).static_order())) == len(SOURCES) > 200


def test_only_a_users_bot_is_imported_by_name():
    assert [name for name, source in SOURCES.items() if re.search("import_module|__import__", source)] == [
        "blackjack.lab.loader"
    ]


def test_any_is_rare():
    assert sum(bool(re.search(r"\bAny\b", line)) for source in SOURCES.values() for line in source.splitlines()) <= 70
