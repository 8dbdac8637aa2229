"""What a version of xlgen offers to programs and to saved files, as plain data.

test_promises.py compares today's with each release's. To record a release, run this with that release first on the
path, and on one core, so that all work stays in this process:
`PYTHONPATH=RELEASE/generator taskset -c 0 python tests/offers.py RELEASE/specs/examples tests/data/release-VERSION`.
"""

import dataclasses
import hashlib
import importlib
import inspect
import json
import re
import shutil
import sys
import tempfile
from contextlib import chdir
from itertools import compress, islice
from pathlib import Path
from unittest.mock import patch

import click
import pdfplumber
import pypdfium2
import yaml
from click.testing import CliRunner

from xlgen import cli

GAMES = ["shades", "masters"]
SHOPS = ["generic", "meinspiel", "drivethrucards"]
OTHER_SHOPS = ["meinspiel", "drivethrucards", "makeplayingcards", "thegamecrafter", "sra3"]
PYTHON_NAMES = {
    "xlgen.api": ["check", "prove", "build", "Problem", "Refusal"],
    "xlgen.games.masters.search": ["Space", "solve"],
}
PIECES = {
    "shades": ["cards", "box", "ink-chart", "rules", "score-sheet", "job-ticket", "calibration", "proof"],
    "masters": ["board", "pawns", "pegs", "screen", "cut"],
}
FILES = {
    "broken.yaml": "extends: shades\nhand: many\n",
    "unplayable.yaml": "extends: masters\nrows: 4\n",
    "no.pdf": "text",
}
COMMAND_LINES = [
    "--version",
    "--help",
    "nonsense",
    "check",
    "check broken.yaml",
    "check gone.yaml",
    "check --nonsense",
    "check shades --target press --shop meinspiel --paper letter",
    "prove masters --games 0 --seed 2",
    "prove masters --games -1",
    "prove broken.yaml",
    "prove unplayable.yaml --games 0",
    "build masters --only cut --lang nl --target press --out made",
    "build broken.yaml",
    "build unplayable.yaml",
    "build --only nonsense",
    "build --target nonsense",
    "build --png 0",
    "play masters --seed 3",
    "play shades --players 3",
    "play",
    "deck shades",
    "deck masters",
    "preflight no.pdf",
    "preflight",
    "init start",
    "schema",
    "compare masters --vary rows=4,10 --games 20",
    "compare masters --vary nonsense=1",
    "compare broken.yaml",
    "build shades --cards 3 --target home --out lost",
    "build shades --cards 99",
    "build masters --target wood",
]
# Between them, these specs call for every text.
WORDED_SPECS = {
    "shades": "extends: shades",
    "masters": "extends: masters",
    "other-colours": "extends: masters\ncolours: [orange, purple, pink, brown, grey, turquoise]",
    "repeats": "extends: masters\ncode: {repeats: true}\nscoring: {uncracked_bonus: 1}",
    "wooden": "extends: masters\nwood: {thickness: 6 mm}",
}
WORDED_PIECES = {
    "shades": ["cards", "rule-cards", "box", "ink-chart", "rules", "score-sheet"],
    "masters": ["board", "screen", "rules", "score-sheet"],
}
# Each extends its game with `fit: yes`. Most decks are small, because those are quick to design.
SMALL = "players: {max: 3}; deck: {cards: 24"
VARIED_SPECS = {
    "shades": [
        "players: {max: 10}; penalty_cards: noted",
        "players: {max: 12}",
        "players: {max: 9}; penalty_limits: {9: 1}; penalty_cards: noted",
        "players: {max: 2}; deck: {cards: 14}",
        "deck: {cards: 20}",
        "deck: {cards: 12}; hand: 3",
        "deck: {cards: 30}; hand: 6",
        "deck: {cards: 16}; penalty_cards: kept",
        "deck: {cards: 18}; penalty_limits: {2: 5}",
        f"{SMALL}, step: 5}}",
        "deck: {step: 10}",
        "deck: {inks: [c, m, y]}",
        f"{SMALL}, seed: 7}}",
        f"{SMALL}, parts: 200}}",
        f"{SMALL}, parts: 40}}",
        f"{SMALL}, values: {{min: 30}}}}",
        f"{SMALL}, values: {{max: 20}}}}",
        f"{SMALL}, inks: [m, y, k], step: 2}}",
        "players: {max: 7}; deck: {step: 5, inks: [c, m, y], cards: 20}; declare: never",
        "card: {circle: 80 mm}",
        "card: {width: 44 mm, height: 67 mm}",
        "playoff: kept; fit: [playoff]",
    ],
    "masters": [
        "rows: 12",
        "rows: 15",
        "rows: 4",
        "rows: 3; code: {length: 3}",
        "code: {length: 5}",
        "code: {length: 2}",
        "code: {length: 5}; colours: [red, yellow, green, blue, white, black, orange, purple]",
        "code: {repeats: true}; rows: 8",
        "guess: {repeats: false}; code: {repeats: true}",
        "colours: [red, green, blue]",
        "colours: [red, green, blue, white]; pawns: {pairs: [[red, green], [blue, white]]}",
        "table: {width: 80 cm, height: 50 cm}",
        "table: {width: 70 cm, height: 40 cm}",
        "table: {width: 60 cm, height: 45 cm}",
        "table: {width: 29 cm, height: 20 cm}",
        "table: {width: 3 m, height: 1.5 m}",
        "table: {width: 65 cm, height: 120 cm}",
        "pawns: {diameter: 100 mm}",
        "pawns: {count: 30}",
        "pegs: {count: 24}",
        "pegs: {diameter: 40 mm}",
        "wood: {thickness: 4 mm}; rows: 12",
    ],
}


def call(*arguments):
    return CliRunner().invoke(cli.xlgen, list(map(str, arguments)), catch_exceptions=False)


def succeed(*arguments):
    result = call(*arguments)
    assert result.exit_code == 0, result.output
    return result.stdout


def commands():
    """For each command, its flags and what each takes."""
    context = click.Context(cli.xlgen)
    return {
        name: sorted(flag for option in cli.xlgen.get_command(context, name).params for flag in _flags(option))
        for name in cli.xlgen.list_commands(context)
    }


def _flags(option):
    if isinstance(option, click.Argument):
        return ["arguments" if option.nargs < 0 else "one argument"]
    uses = ["alone"] if option.is_flag else ["with a value"]
    uses += ["repeated"] if option.multiple else []
    uses += getattr(option.type, "choices", ())
    return [f"{flag} {use}" for flag in option.opts for use in uses]


def write_files():
    for name, content in FILES.items():
        Path(name).write_text(content)


def exit_codes(lines):
    write_files()
    return {line: call(*line.split()).exit_code for line in lines}


def names_in(folder):
    return sorted(path.relative_to(folder).as_posix() for path in Path(folder).rglob("[!.]*") if path.is_file())


def narrow_builds():
    """The files of each piece alone, of the PNGs, of each shop, of a reprint, and of `init` and `prove --out`."""
    made = {}
    for game, pieces in PIECES.items():
        for piece in pieces:
            succeed("build", game, "--only", piece, "--lang", "en", "--out", piece)
            made[f"{game} --only {piece}"] = names_in(piece)
        succeed("build", game, "--png", 10, "--target", "press", "--out", game)
        made[f"{game} --png"] = names_in(f"{game}/{game}/png")
    for shop in OTHER_SHOPS:
        succeed("build", "shades", "--target", "press", "--shop", shop, "--out", shop)
        made[f"shades --shop {shop}"] = names_in(shop)
    succeed("build", "shades", "--cards", 3, "--out", "lost")
    made["shades --cards"] = names_in("lost")
    succeed("init", "start")
    succeed("prove", "--games", 0, "--out", "proved")
    return made | {"init": names_in("start"), "prove --out": names_in("proved")}


def keys_in(value, path=""):
    """Each key with the type of its value, such as `.claims[].holds: bool`. A null promises only its key."""
    found = {path}
    if isinstance(value, dict):
        for key, inner in value.items():
            found |= keys_in(inner, f"{path}.{key}")
    elif isinstance(value, list):
        for inner in value:
            found |= keys_in(inner, f"{path}[]")
    elif value is not None:
        is_number = type(value) in (int, float)
        found.add(f"{path}: {'number' if is_number else type(value).__name__}")
    return found


def json_keys(built):
    write_files()
    documents = {f"{game}/proof.json": json.loads((built / game / "proof.json").read_bytes()) for game in GAMES}
    strategy = json.loads((built / "masters/strategy.json").read_bytes())
    replies = strategy["next"]
    assert all(re.fullmatch(r"\d,\d", reply) for reply in replies)
    documents["strategy.json"] = strategy | {"next": [node | {"next": {}} for node in replies.values()]}
    documents["check --json"] = json.loads(call("check", "--json", "broken.yaml").stdout)
    documents["prove --json"] = json.loads(call("prove", "--json", "--games", 0, "unplayable.yaml").stdout)
    documents["compare --json"] = json.loads(
        succeed("compare", "--json", "masters", "--vary", "rows=10", "--games", 20)
    )
    keys = {name: sorted(keys_in(document)) for name, document in documents.items()}
    for game in GAMES:
        keys[f"claims of {game}"] = [claim["id"] for claim in documents[f"{game}/proof.json"]["claims"]]
    return keys


def python_names():
    """For each public name, its parameters in order, and its attributes."""
    return {
        f"{module}.{name}": _signature(getattr(importlib.import_module(module), name))
        for module, names in PYTHON_NAMES.items()
        for name in names
    }


def _signature(thing):
    parameters = [
        [name, parameter.kind.name, None if parameter.default is parameter.empty else repr(parameter.default)]
        for name, parameter in inspect.signature(thing).parameters.items()
    ]
    fields = dataclasses.fields(thing) if dataclasses.is_dataclass(thing) else ()
    return {"parameters": parameters, "attributes": [field.name for field in fields]}


def fitted(name):
    """The values that `fit` leads to, and a digest of the cards. A name is a game and its lines, parted by `; `."""
    game, *lines = name.split("; ")
    asks = [] if any(line.startswith("fit:") for line in lines) else ["fit: yes"]
    Path("varied.yaml").write_text("\n".join([f"extends: {game}", *asks, *lines, ""]))
    result = call("prove", "varied.yaml", "--games", 0, "--out", "varied")
    if result.exit_code:
        return {"exit code": result.exit_code}
    spec = yaml.safe_load(Path("varied/varied/spec.yaml").read_text("utf-8"))
    values = {key: value for key, value in spec.items() if key not in ("format", "game", "title", "languages", "print")}
    values = json.loads(json.dumps(values))  # as in a record, where every key is a string
    if game == "shades":
        values["deck.csv"] = hashlib.sha256(Path("varied/varied/deck.csv").read_bytes()).hexdigest()[:16]
    return values


def circle_sides(shop):
    """Each file of cards: its page size, the one shape of its circle sides, and their inks by page number."""
    succeed("build", "shades", "--only", "cards", "--target", "press", "--shop", shop, "--out", shop)
    files = {}
    for path in sorted(Path(shop, "shades/press").glob("cards*.pdf")):
        with pypdfium2.PdfDocument(path) as pdf:  # it finds the circle sides much sooner than pdfplumber
            is_side = [len(list(islice(page.get_objects(), 2))) == 1 for page in pdf]
        with pdfplumber.open(path) as pdf:
            sides = [page for page in compress(pdf.pages, is_side) if sum(map(len, page.objects.values())) == 1]
            circles = {page.page_number: page.curves[0] for page in sides}
            files[path.name] = {
                "pages": len(pdf.pages),
                "boxes": [_rounded(pdf.pages[0].page_obj.attrs[box]) for box in ("MediaBox", "BleedBox", "TrimBox")],
                "shapes": sorted({_outline(circle) for circle in circles.values()}),
                "inks": {str(number): _rounded(circle["non_stroking_color"]) for number, circle in circles.items()},
            }
    return files


def _rounded(numbers):
    return " ".join(f"{number:.2f}" for number in numbers)


def _outline(curve):
    steps = [f"{' '.join(map(_rounded, points))} {operator}".strip() for operator, *points in curve["path"]]
    return f"{' '.join(steps)}, fill {curve['fill']}, stroke {curve['stroke']}"


def printed_wordings(name, variables):
    """Reword each text so that it uses its variables, build the spec, and return the keys that are in print."""
    game = WORDED_SPECS[name].split()[1]
    marks = {key: f"Q{index:03}q" for index, key in enumerate(variables) if key.startswith((game, "common"))}
    of_the_game = set.intersection(*(set(variables[key]) for key in marks if key.startswith(game)))
    entries = []
    for index, key in enumerate(marks):
        # A text file holds only so many values, so the variables that all texts share are tried in every fifth.
        names = [variable for variable in variables[key] if index % 5 == 0 or variable not in of_the_game]
        unseen = "".join(f'{{ ${variable} ->\n   *[other] {{""}}\n  }}' for variable in names)
        entries.append(f"{key} = {marks[key]}{unseen}\n")
    folder = Path(name)
    (folder / "text").mkdir(parents=True)
    (folder / "text/en.ftl").write_text("".join(entries))
    _build_worded(name, folder, ["--target", "press", *(f"--only={piece}" for piece in WORDED_PIECES[game])])
    printed = "".join(_text_of(path) for path in folder.glob("*/press/*.pdf"))
    return [key for key, mark in marks.items() if mark in printed]


def _build_worded(name, folder, flags):
    spec = folder / f"{name}.yaml"
    spec.write_text(f"{WORDED_SPECS[name]}\nlanguages: [en]\n")
    succeed("build", spec, *flags, "--out", folder)


def _text_of(path):
    with pypdfium2.PdfDocument(path) as pdf:
        return "".join(page.get_textpage().get_text_range() for page in pdf)


def _text_variables():
    """The variables that each text is given wherever it is used."""
    from xlgen.text import Texts

    variables = {}
    fill = Texts.__call__

    def noting(texts, key, **values):
        given = {*texts.values, *values}
        variables[key] = variables.get(key, given) & given
        return fill(texts, key, **values)

    with patch.object(Texts, "__call__", noting):
        for name in WORDED_SPECS:
            _build_worded(name, Path(), flags=())
    return {key: sorted(names) for key, names in sorted(variables.items())}


def record(examples, into):
    shutil.copytree(examples, into / "examples", dirs_exist_ok=True)
    built = Path("built")
    succeed("build", *GAMES, *sorted(examples.glob("*.yaml")), "--out", built)
    variables = _text_variables()
    varied = [f"{game}; {lines}" for game, specs in VARIED_SPECS.items() for lines in specs]
    records = {
        "commands": commands(),
        "exit-codes": exit_codes(COMMAND_LINES),
        "files": {folder.name: names_in(folder) for folder in sorted(built.iterdir()) if folder.is_dir()},
        "json-keys": json_keys(built),
        "python": python_names(),
        "decks": {path.parent.name: path.read_text().split() for path in sorted(built.glob("*/deck.csv"))},
        "circle-sides": {shop: circle_sides(shop) for shop in SHOPS},
        "fitted": {name: fitted(name) for name in varied},
        "text-keys": {"en": re.findall(r"(?m)^([a-z-]+) =", Path("start/specs/text/en.ftl").read_text("utf-8"))},
        "text-variables": variables,
        "printed-texts": {name: printed_wordings(name, variables) for name in WORDED_SPECS},
    }
    with tempfile.TemporaryDirectory() as empty, chdir(empty):
        records["narrow-builds"] = narrow_builds()
    for name, entries in records.items():
        lines = [f"{json.dumps(key)}: {json.dumps(value)}" for key, value in entries.items()]
        (into / f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    folders = [Path(argument).resolve() for argument in sys.argv[1:]]
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        record(*folders)
