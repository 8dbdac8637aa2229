"""How the tests call xlgen and the programs that judge it."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from click.testing import CliRunner

from xlgen import cli
from xlgen.options import Options
from xlgen.spec.files import Files
from xlgen.stages.design import design, pieces
from xlgen.stages.load import load
from xlgen.targets.interface import Artwork
from xlgen.targets.planner import Drawings

ROOT = Path(__file__).resolve().parents[1]
SPECS = ROOT / "specs"
DATA = ROOT / "tests" / "data"
EXAMPLES = sorted((SPECS / "examples").glob("*.yaml"))
GAMES = ["shades", "masters"]
EDITIONS = sorted(path.stem for path in SPECS.glob("editions/*.yaml"))
NAMES = [*GAMES, *EDITIONS, *(path.stem for path in EXAMPLES)]
# The lines for a variant of Shades that is quick to build.
SMALL = (
    "players: {max: 2}",
    "penalty_limits: {2: 1}",
    "deck: {cards: 12, values: {min: 0, max: 99}}",
)
OFFLINE = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"]
COMMAND = [sys.executable, "-m", "xlgen"]


def xlgen(*arguments, status=0):
    """Run a command in this process. An exception, which a user would see as a traceback, fails the test."""
    result = CliRunner().invoke(cli.xlgen, list(map(str, arguments)), catch_exceptions=False)
    assert status is None or result.exit_code == status, result.output
    return result


def process(*arguments, env=(), **settings):
    command, environment = [*COMMAND, *map(str, arguments)], {**os.environ, **dict(env)}
    return subprocess.run(command, env=environment, capture_output=True, text=True, check=False, **settings)


def write(name, content):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name("draft")  # so that --watch never sees half a file
    draft.write_bytes(content if isinstance(content, bytes) else content.encode())
    return draft.replace(path)


def variant(game, *lines, name="v.yaml"):
    """A spec whose given lines are lines 2, 3 and so on."""
    return write(name, "\n".join([f"extends: {game}", *lines, ""]))


def problems(spec, *flags, severity="error"):
    result = xlgen("check", "--json", spec, *flags, status=None)
    found = json.loads(result.stdout)
    assert result.exit_code == any(problem["severity"] == "error" for problem in found)
    return [problem for problem in found if problem["severity"] == severity]


def refused(spec, line, *words, file=None, flags=()):
    """The spec has one error, on that line, with those words."""
    (problem,) = problems(spec, *flags)
    assert (Path(problem["file"]), problem["line"]) == (Path(file or spec), line), problem
    assert all(word in problem["message"] for word in words), problem
    return problem


def proof(spec, *flags, status=0):
    (result,) = json.loads(xlgen("prove", "--json", spec, *(flags or ("--games", 0)), status=status).stdout)
    return result


def claim(result, name):
    return next(entry for entry in result["claims"] if entry["id"] == name)


def job(spec):
    """A spec that can be read, consistent or not."""
    loaded, found = load(Path(spec), Options(), Files())
    assert not found, found
    return loaded


def sketched_pieces(loaded):
    return pieces(loaded, design(loaded, sketch=True))


def planned(chosen, settings, target):
    """The documents that a target makes of these pieces."""
    drawings = Drawings()
    drawings.add_pieces(chosen, Artwork(chosen, settings), target)
    return drawings


def snapshot(folder):
    files = (path for path in sorted(Path(folder).rglob("*")) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def missing(what):
    """CI sets the variable, so that it never skips."""
    (pytest.fail if os.environ.get("XLGEN_REQUIRE_TOOLS") else pytest.skip)(f"{what} is not installed")


def tool(*names):
    return next(filter(None, map(shutil.which, names)), None) or missing(f"the program {names[0]}")


def run(name, *arguments, **settings):
    done = subprocess.run([tool(name), *map(str, arguments)], capture_output=True, text=True, check=False, **settings)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@contextmanager
def browser():
    """The machine's own Chromium, headless."""
    from playwright.sync_api import sync_playwright

    program = tool("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        # Without a screen, Chromium would emulate a GPU, which is slow.
        yield playwright.chromium.launch(executable_path=program, args=[*OFFLINE, "--disable-gpu"])
