import ast
import re
from collections import Counter

from support import ROOT
from xlgen.games import GAMES

PACKAGE = ROOT / "generator" / "xlgen"
LAYERS = [
    {"__main__"},
    {"cli", "api"},
    {"build", "prove", "watch", "compare"},
    {"reprint", "usage"},
    {"stages"},
    {"fitting"},
    {"job"},
    {"options"},
    {"output", "play", "preflight"},
    {"games", "targets"},
    {"formats"},
    {"draw"},
    {"text", "colour"},
    {"spec"},
    {"parallel", "migrations"},
    {"progress", "bundled"},
    {"model"},
    {"__init__"},
]


def imports():
    """Pairs of module names below xlgen, late imports included."""
    for file in PACKAGE.rglob("*.py"):
        here = file.relative_to(PACKAGE).with_suffix("").parts
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom) and (node.module or "").partition(".")[0] == "xlgen":
                for alias in node.names:
                    there = (*node.module.split(".")[1:], alias.name)
                    yield here, ("__init__",) if there in (("__version__",), ("FORMAT",)) else there


def test_imports_go_one_way():
    depth = {name: index for index, layer in enumerate(LAYERS) for name in layer}
    pairs = {(here[0], there[0]) for here, there in imports() if here[0] != there[0]}
    assert ("stages", "targets") in pairs
    assert [(here, there) for here, there in pairs if depth[here] >= depth[there]] == []


def test_no_game_knows_another():
    crossings = [(here, there) for here, there in imports() if here[0] == there[0] == "games" and here[1] != there[1]]
    assert crossings
    assert {here for here, there in crossings if there[1] in GAMES} == {("games", "__init__")}


def test_no_target_knows_another():
    packages = {"press", "home", "wood", "pictures"}
    crossings = [(here, there) for here, there in imports() if here[0] == there[0] == "targets" and here[1] != there[1]]
    assert crossings
    assert {here for here, there in crossings if there[1] in packages} == {("targets", "__init__")}


def test_stages_has_a_file_for_each_step_and_nothing_else():
    steps = {path.stem for path in (PACKAGE / "stages").glob("[!_]*")}
    assert steps == {"load", "check", "design", "prove", "draw", "render", "write"}


def test_nothing_is_imported_by_a_string():
    assert [
        file for file in PACKAGE.rglob("*.py") if re.search("import_module|__import__", file.read_text("utf-8"))
    ] == []


def test_a_class_name_has_one_meaning():
    sources = (file.read_text("utf-8") for file in PACKAGE.rglob("*.py"))
    names = Counter(name for source in sources for name in re.findall(r"(?m)^class ([A-Z]\w*)", source))
    assert names["Theme"] == 1
    assert [name for name, count in names.items() if count > 1] == []
