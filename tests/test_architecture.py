import ast

from support import ROOT

PACKAGE = ROOT / "generator" / "xlgen"
LAYERS = [
    {"__main__"},
    {"cli", "api"},
    {"build", "watch", "starter"},
    {"stages"},
    {"games", "press"},
    {"sheets"},
    {"game"},
    {"piece"},
    {"draw"},
    {"text", "colour", "sampling", "parallel"},
    {"spec", "progress"},
    {"core", "limits", "bundled", "__init__"},
]


def imports():
    """Pairs of module names below xlgen, late imports included."""
    for file in PACKAGE.rglob("*.py"):
        here = file.relative_to(PACKAGE).with_suffix("").parts
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom) and (node.module or "").partition(".")[0] == "xlgen":
                for alias in node.names:
                    there = (*node.module.split(".")[1:], alias.name)
                    yield here, ("__init__",) if there == ("__version__",) else there


def test_imports_go_one_way():
    depth = {name: index for index, layer in enumerate(LAYERS) for name in layer}
    pairs = {(here[0], there[0]) for here, there in imports() if here[0] != there[0]}
    assert ("stages", "press") in pairs
    assert [(here, there) for here, there in pairs if depth[here] >= depth[there]] == []


def test_no_game_knows_another():
    assert [here for here, there in imports() if here[0] == there[0] == "games" and here[1] != there[1]] == []
