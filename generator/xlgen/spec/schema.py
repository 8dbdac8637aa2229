"""The JSON Schema of a spec, for completion in editors."""

from collections.abc import Iterator, Mapping
from typing import Any

from xlgen.spec.fields import choice
from xlgen.spec.model import Spec

_AIM = "How the game should play. xlgen simulates games, and chooses the numbers that come nearest."


def schema(models: Mapping[str, type[Spec]]) -> dict[str, Any]:
    """Return one schema for all games, because a variant's file does not say which game it inherits."""
    properties: dict[str, Any] = {}
    for game, model in models.items():
        source = model.model_json_schema()
        for key, entry in _for_variants(source, source["$defs"])["properties"].items():
            if key not in Spec.model_fields:
                properties[key] = {**entry, "$comment": game}
            elif key == "aim" and key in properties:  # each game has its own, and either one is valid
                properties[key] = {"description": _AIM, "anyOf": [properties[key], entry]}
            elif "properties" in properties.setdefault(key, entry):  # a game may add keys to a shared section
                properties[key]["properties"] |= entry["properties"]
    properties["game"] = choice(*models, about=properties["game"]["description"]).schema
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "xlgen spec",
        "description": "A game for xlgen, or a variant that names only what differs from the spec it extends.",
        "type": "object",
        "properties": properties,
        "additionalProperties": False,
    }


def known_keys(model: type[Spec]) -> list[str]:
    """Return the dotted keys. A mapping with free keys, such as penalty_limits, is also listed with a final dot."""
    source = model.model_json_schema()
    return list(_keys(_for_variants(source, source["$defs"]), prefix=""))


def _keys(entry: dict[str, Any], prefix: str) -> Iterator[str]:
    for option in entry.get("anyOf", [entry]):
        if isinstance(option.get("additionalProperties"), dict):
            yield prefix
        for name, inner in option.get("properties", {}).items():
            yield f"{prefix}{name}"
            yield from _keys(inner, f"{prefix}{name}.")


def _for_variants(node: Any, definitions: dict[str, Any]) -> Any:
    """Write references out, require nothing, and let null remove any key."""
    if isinstance(node, list):
        return [_for_variants(item, definitions) for item in node]
    if not isinstance(node, dict):
        return node
    node = {**definitions.get(node.get("$ref", "").rpartition("/")[2], {}), **node}
    result = {}
    for key, value in node.items():
        if key == "properties":
            result[key] = {name: _removable(_for_variants(entry, definitions)) for name, entry in value.items()}
        elif key == "additionalProperties" and isinstance(value, dict):
            result[key] = _removable(_for_variants(value, definitions))
        elif key == "default":
            if value is not None and not isinstance(value, dict):
                result[key] = value
        elif key not in ("$ref", "$defs", "title", "required", "propertyNames") and value != "":
            result[key] = _for_variants(value, definitions)
    return result


def _removable(entry: dict[str, Any]) -> dict[str, Any]:
    if "anyOf" not in entry:
        kinds = entry["type"] if isinstance(entry["type"], list) else [entry["type"]]
        return {**entry, "type": list(dict.fromkeys([*kinds, "null"]))}
    options = [option for option in entry["anyOf"] if option != {"type": "null"}]
    described = {key: text for option in options for key, text in option.items() if key == "description"}
    return {**described, **entry, "anyOf": [*options, {"type": "null"}]}
