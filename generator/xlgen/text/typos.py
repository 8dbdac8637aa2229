"""Finds mistyped names in a user's texts, which Fluent would ignore in silence."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from fluent.syntax import ast

from xlgen.model.problems import Problem
from xlgen.model.wording import suggest
from xlgen.text.ftl import Entries, nodes_in, resource
from xlgen.text.sources import built_in_entries

_PLURALS = ("zero", "one", "two", "few", "many", "other")
_MOST_WARNINGS = 20


def typo_warnings(own: Entries, values: Mapping[str, object]) -> list[Problem]:
    """Return a warning for each name that has no effect. They are not errors, because a release printed such texts."""
    attributes = {name for entry in own.values() for name in _attributes_read(entry.node)}
    warnings = []
    for key, (node, _, blame) in own.items():
        causes = [*_unreachable_variants(node, values), *_unused_arguments(node, own)]
        unread = [attribute.id.name for attribute in node.attributes if attribute.id.name not in attributes]
        causes += [f"nothing reads .{name}, so it is not printed; remove it" for name in unread]
        warnings += [replace(blame, cause=f"in the text {key}, {cause}", severity="warning") for cause in causes]
    return warnings[:_MOST_WARNINGS]


def _attributes_read(node: ast.BaseNode) -> set[str]:
    of_texts = [reference.attribute for reference in nodes_in(node, ast.MessageReference)]
    of_terms = [reference.attribute for reference in nodes_in(node, ast.TermReference)]
    return {attribute.name for attribute in of_texts + of_terms if attribute}


def _unreachable_variants(node: ast.BaseNode, values: Mapping[str, object]) -> Iterator[str]:
    for variable, variant in _variants(node):
        name = _word(variant)
        if not name or variant.default or name in _PLURALS:
            continue
        english = resource("".join(built_in_entries("en").values()))
        ours = [_word(other) for selector, other in _variants(english) if selector == variable]
        words = [word for word in dict.fromkeys(ours) if word and word not in _PLURALS]
        is_known = bool(ours) or isinstance(values.get(variable), int | float)  # a title can be any word
        if is_known and name not in words:
            yield f"${variable} is never {name[:40]}, so that line is not printed; {suggest(name, words or _PLURALS)}"


def _unused_arguments(node: ast.BaseNode, own: Entries) -> Iterator[str]:
    for call in nodes_in(node, ast.TermReference):
        term = own.get(f"-{call.id.name}")
        if term and call.arguments:
            used = {variable.id.name for variable in nodes_in(term.node, ast.VariableReference)}
            for argument in call.arguments.named:
                if argument.name.name not in used:
                    advice = suggest(argument.name.name, sorted(used)) if used else "remove it"
                    yield f"-{call.id.name} has no ${argument.name.name}; {advice}"


def _variants(node: ast.BaseNode) -> Iterator[tuple[str, ast.Variant]]:
    """Yield each variant of each select expression, with the variable that selects it."""
    for select in nodes_in(node, ast.SelectExpression):
        if isinstance(select.selector, ast.VariableReference):
            for variant in select.variants:
                yield select.selector.id.name, variant


def _word(variant: ast.Variant) -> str:
    return variant.key.name if isinstance(variant.key, ast.Identifier) else ""
