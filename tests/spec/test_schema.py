import json

import jsonschema
import pytest
import yaml

from support import SPECS, xlgen

SCHEMA = json.loads((SPECS / "schema" / "spec.json").read_text())


def test_the_committed_schema_is_current():
    assert json.loads(xlgen("schema").stdout) == SCHEMA, "run: xlgen schema > specs/schema/spec.json"


def test_every_key_has_a_description():
    def keys(node):
        for name, entry in node.get("properties", {}).items():
            yield name, entry
            yield from keys(entry)
        for inner in [*node.get("anyOf", ()), *([node["items"]] if "items" in node else ())]:
            yield from keys(inner)

    jsonschema.Draft7Validator.check_schema(SCHEMA)
    found = list(keys(SCHEMA))
    assert {"hand", "cmyk", "bold", "x"} <= dict(found).keys()
    assert [name for name, entry in found if not entry.get("description")] == []


def accepts(text):
    return jsonschema.Draft7Validator(SCHEMA).is_valid(json.loads(json.dumps(yaml.safe_load(text))))


@pytest.mark.parametrize(
    "path", sorted({*SPECS.rglob("*.yaml")} - {*SPECS.glob("shops/*")}), ids=lambda path: path.stem
)
def test_our_specs_pass(path):
    assert accepts(path.read_text("utf-8"))


def test_an_editor_marks_mistakes_and_nothing_else():
    assert all(map(accepts, ["deck: {file: null}", "print: {paper: A4}", "font: mine.ttf"]))
    assert not any(map(accepts, ["hnad: 4", "hand: 99", "declare: soon", "deck: {cars: 4}"]))
