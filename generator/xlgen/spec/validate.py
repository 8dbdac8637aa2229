"""Validates a spec's merged values, and turns each failure into a problem with its place."""

import re
from collections.abc import Callable, Iterator
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from xlgen.model.problems import Problem, remedy_of
from xlgen.model.wording import curly_quotes_advice, suggest
from xlgen.spec.layers import Layers, key_path
from xlgen.spec.yamlfile import KeyPath, YamlFile

M = TypeVar("M", bound=BaseModel)
Advise = Callable[[KeyPath], str]  # returns advice on an unknown key, or nothing if it looks like a typo


def validate(model: type[M], layers: Layers, advise: Advise = lambda path: "") -> tuple[M | None, list[Problem]]:
    """Return the model and the problems. If there are problems, the model is built without the faulty keys, or None."""
    problems = [
        problem for document in layers.documents for problem in _unknown_keys(model, document.data, document, advise)
    ]
    try:
        return model.model_validate(layers.merged()), problems
    except ValidationError as error:
        problems += [layers.locate(_problem(entry)) for entry in error.errors() if entry["type"] != "extra_forbidden"]
    faulty = {_key_to_drop(key_path(problem.keys[0])) for problem in problems}
    try:
        return model.model_validate(layers.merged(without=faulty)), problems
    except ValidationError:
        return None, problems


def _key_to_drop(path: KeyPath) -> KeyPath:
    """Return the key to leave out for a faulty value. For an item of a list, that is the whole list."""
    for index, key in enumerate(path):
        if index and key.isdigit():
            return path[:index]
    return path


def _unknown_keys(
    model: type[BaseModel], data: Any, document: YamlFile, advise: Advise, path: KeyPath = ()
) -> Iterator[Problem]:
    """Yield the unknown keys in one file. The merged values would not show a null on an unknown key."""
    if isinstance(data, list):
        for index, item in enumerate(data):
            yield from _unknown_keys(model, item, document, advise, (*path, str(index)))
    if not isinstance(data, dict):
        return
    for key, value in data.items():
        here = (*path, key)
        if key not in model.model_fields:
            cause = f"{'.'.join(here)[:80]} is not a known key"
            remedy = advise(here) or _nearest(model, key)
            yield Problem(cause, remedy, (".".join(here),), document.places.get(here) or document.places.get(path[:1]))
        elif section := _section(model.model_fields[key].annotation):
            yield from _unknown_keys(section, value, document, advise, here)


def _nearest(model: type[BaseModel], key: str) -> str:
    for name, field in model.model_fields.items():
        section = _section(field.annotation)
        inner = key.removeprefix(f"{name}.")
        if section and inner in section.model_fields:
            return f"did you mean `{name}: {{{inner}: ...}}`?"
    return suggest(key, model.model_fields)


def _section(annotation: Any) -> type[BaseModel] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_section, get_args(annotation))), None)


def _problem(error: ErrorDetails) -> Problem:
    key = ".".join(str(part) for part in error["loc"] if part != "[key]")
    context = error.get("ctx", {})
    remedy = ""
    match error["type"]:
        case "missing":
            return Problem(f"{key} is missing", "give it a value, or inherit one with `extends`", (key,))
        case "value_error":
            cause = str(context["error"])
            remedy = curly_quotes_advice(error["input"]) or remedy_of(context["error"])
        case "model_type" | "dict_type":
            cause = "expected a mapping such as {key: value}"
            if isinstance(error["input"], str) and re.match(r"\w+:\S", error["input"]):
                remedy = "put a space after the colon, and text with # in quotes"
        case "tuple_type":
            cause = "expected a list such as [first, second]"
        case "too_short":
            cause = "there are too few entries"
            remedy = f"give at least {context['min_length']}"
        case "too_long":
            cause = "there are too many entries"
            remedy = f"the limit is {context['max_length']}"
        case _:
            cause = error["msg"]
    shown = ".".join(part for part in error["loc"] if isinstance(part, str) and part != "[key]")  # no list indices
    return Problem(f"{shown}: {cause}", remedy, (key,))
