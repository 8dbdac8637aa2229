import ast
import re
from collections import Counter

from support import ROOT
from xlgen.games import GAMES
from xlgen.targets import TARGETS

PACKAGE = ROOT / "generator" / "xlgen"
LAYERS = [
    {"__main__"},
    {"cli", "api"},
    {"build", "watch", "compare"},
    {"stages"},
    {"output", "play"},
    {"games", "targets"},
    {"formats"},
    {"draw"},
    {"text", "colour"},
    {"spec"},
    {"support"},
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
    assert [here for here, there in crossings if there[1] in GAMES] == []


def test_no_target_knows_another():
    packages = {listing.package for listing in TARGETS.values()}
    crossings = [(here, there) for here, there in imports() if here[0] == there[0] == "targets" and here[1] != there[1]]
    assert crossings
    assert [here for here, there in crossings if there[1] in packages] == []


def test_stages_has_a_file_for_each_step_and_nothing_else():
    steps = {path.stem for path in (PACKAGE / "stages").glob("[!_]*")}
    assert steps == {"load", "check", "design", "prove", "draw", "press", "write"}


def test_a_class_name_has_one_meaning():
    sources = (file.read_text("utf-8") for file in PACKAGE.rglob("*.py"))
    names = Counter(name for source in sources for name in re.findall(r"(?m)^class ([A-Z]\w*)", source))
    assert names["Theme"] == 1
    assert [name for name, count in names.items() if count > 1] == []
