"""Mistyped names in a user's texts, which Fluent passes over in silence."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from fluent.syntax import ast

from xlgen.model.problems import Problem
from xlgen.model.wording import suggest
from xlgen.text.ftl import Entries, resource, within

_PLURALS = ("zero", "one", "two", "few", "many", "other")
_MOST = 20


def slips(own: Entries, english: str, values: Mapping[str, object]) -> list[Problem]:
    """Warnings, because the first release printed such texts."""
    attributes = {name for entry in own.values() for name in _attributes_read(entry.node)}
    warnings = []
    for key, (node, blame) in own.items():
        causes = [*_dead_choices(node, english, values), *_unused_arguments(node, own)]
        unread = [attribute.id.name for attribute in node.attributes if attribute.id.name not in attributes]
        causes += [f"nothing reads .{name}, so it is not printed; remove it" for name in unread]
        warnings += [replace(blame, message=f"in the text {key}, {cause}", severity="warning") for cause in causes]
    return warnings[:_MOST]


def _attributes_read(node: ast.BaseNode) -> set[str]:
    of_texts = [reference.attribute for reference in within(node, ast.MessageReference)]
    of_terms = [reference.attribute for reference in within(node, ast.TermReference)]
    return {attribute.name for attribute in of_texts + of_terms if attribute}


def _dead_choices(node: ast.BaseNode, english: str, values: Mapping[str, object]) -> Iterator[str]:
    for variable, choice in _choices(node):
        name = _word(choice)
        if not name or choice.default or name in _PLURALS:
            continue
        ours = [_word(other) for selector, other in _choices(resource(english, spans=False)) if selector == variable]
        words = [word for word in dict.fromkeys(ours) if word and word not in _PLURALS]
        is_known = bool(ours) or isinstance(values.get(variable), int | float)  # not so a title, or an ink's name
        if is_known and name not in words:
            yield f"${variable} is never {name[:40]}, so that line is not printed; {suggest(name, words or _PLURALS)}"


def _unused_arguments(node: ast.BaseNode, own: Entries) -> Iterator[str]:
    for call in within(node, ast.TermReference):
        term = own.get(f"-{call.id.name}")
        if term and call.arguments:
            used = {variable.id.name for variable in within(term.node, ast.VariableReference)}
            for argument in call.arguments.named:
                if argument.name.name not in used:
                    advice = suggest(argument.name.name, sorted(used)) if used else "remove it"
                    yield f"-{call.id.name} has no ${argument.name.name}; {advice}"


def _choices(node: ast.BaseNode) -> Iterator[tuple[str, ast.Variant]]:
    """Each line of each choice, with the variable that decides."""
    for select in within(node, ast.SelectExpression):
        if isinstance(select.selector, ast.VariableReference):
            for variant in select.variants:
                yield select.selector.id.name, variant


def _word(choice: ast.Variant) -> str:
    return choice.key.name if isinstance(choice.key, ast.Identifier) else ""
