"""How the engine's modules depend on each other, and on what they load."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

import engine

ROOT = Path(engine.__file__).parents[1]
MODULES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in (ROOT / "engine").rglob("*.py")
}


def imported(path):
    """Every module that the file names, inside functions and under TYPE_CHECKING too."""
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Import):
            yield from (each.name for each in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import"
            for each in node.names:
                inner = f"{node.module}.{each.name}"
                yield inner if inner in MODULES else node.module


def test_no_modules_import_each_other_in_a_circle():
    graph = {name: set(imported(path)) & MODULES.keys() for name, path in MODULES.items()}
    assert "engine.draughts.position" in graph["engine.draughts.game"]
    TopologicalSorter(graph).prepare()  # its CycleError names the circle
