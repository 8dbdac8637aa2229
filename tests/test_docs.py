"""The manual is run as it stands: its files are written, and its commands and scripts must succeed."""

import re
import shlex
import shutil
import subprocess
import sys

import pytest

from support import ROOT, SPECS, write, xlgen
from xlgen import cli

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
BLOCK = re.compile(r"^```(yaml|sh|python)\n(.*?)^```", re.DOTALL | re.MULTILINE)
COMMAND = re.compile(r"^xlgen (.*?)(?: > (\S+))?$", re.MULTILINE)
READERS_FILES = {  # the examples name these, and the reader brings them
    "logo.svg": SPECS / "examples/heron.svg",
    "my-font.ttf": ROOT / "generator/xlgen/assets/SourceSansPro-Regular.ttf",
}


def read(page):
    return page.read_text("utf-8")


@pytest.mark.parametrize("page", [page for page in PAGES if BLOCK.search(read(page))], ids=lambda page: page.name)
def test_a_page_works(page):
    for name, source in READERS_FILES.items():
        shutil.copy(source, name)
    arguments = {word for command, _ in COMMAND.findall(read(page)) for word in command.split()}
    for kind, block in BLOCK.findall(read(page)):
        if kind == "yaml":
            named = re.match(r"# (\S+)\n", block)
            spec = write(named[1] if named else "unnamed.yaml", block)
            if spec.name not in arguments:  # no command of the page runs it
                assert "warning:" not in xlgen("check", spec).stderr
        elif kind == "python":
            exec(block, {})
        for command, target in COMMAND.findall(block):
            result = xlgen(*shlex.split(command))
            assert "warning:" not in result.stderr
            write(target or "printed.txt", result.stdout)


def test_links_lead_somewhere_and_the_readme_lists_every_page():
    for page in PAGES:
        for target, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", read(page)):
            linked = page.parent / target if target else page
            assert linked.exists(), (page.name, target)
            assert not anchor or f"# {anchor.replace('-', ' ')}\n" in read(linked).lower()
    paths = [page.relative_to(ROOT).as_posix() for page in PAGES[1:]]
    assert [path for path in paths if f"({path})" not in read(PAGES[0])] == []


def test_every_picture_is_shown():
    manual = "".join(map(read, PAGES))
    assert [file.name for file in (ROOT / "docs/pictures").iterdir() if f"pictures/{file.name})" not in manual] == []


def test_pages_that_the_code_and_the_specs_name_exist():
    files = [*(ROOT / "generator").rglob("*.py"), *(ROOT / "specs").rglob("*.yaml")]
    named = {name for file in files for name in re.findall(r"docs/[\w/-]+\.md", read(file))}
    assert named
    assert [name for name in named if not (ROOT / name).exists()] == []


def test_every_option_is_documented():
    for name, command in cli.xlgen.commands.items():
        (row,) = [line for line in read(ROOT / "docs/commands.md").splitlines() if line.startswith(f"| `xlgen {name}")]
        options = {flag for parameter in command.params for flag in parameter.opts if flag.startswith("--")}
        assert set(re.findall(r"--[a-z]+", row)) == options


def test_the_spec_reference_is_current():
    made = subprocess.run([sys.executable, ROOT / "scripts/reference.py"], check=True, capture_output=True, text=True)
    assert made.stdout == read(ROOT / "docs/spec.md"), "run: python scripts/reference.py > docs/spec.md"


def test_ci_runs_the_two_commands_of_the_readme():
    commands = re.findall(r"(?m)^python3 -m venv .*$", read(PAGES[0]))
    assert len(commands) == 2
    assert set(commands) <= set(read(ROOT / ".ci/run").splitlines())


def test_the_gallery_script_finds_all_that_it_imports():
    subprocess.run([sys.executable, "-c", "import gallery"], cwd=ROOT / "scripts", check=True)
