"""Finds mistyped names in a user's texts, for which Fluent would drop a line in silence."""

from collections.abc import Iterator, Mapping

from fluent.syntax import ast

from xlgen.model.problems import Problem
from xlgen.model.wording import suggest
from xlgen.text.ftl import Entries, built_in_texts, nodes_in

_PLURALS = ("zero", "one", "two", "few", "many", "other")
_MOST_TYPOS = 20

Typo = tuple[str, str]  # a cause and its remedy


def typos(own: Entries, values: Mapping[str, object]) -> list[Problem]:
    """Return an error for each name that has no effect."""
    attributes = {name for entry in own.values() for name in _attributes_read(entry.node)}
    errors = []
    for key, (node, _, blame) in own.items():
        found = [*_unreachable_variants(node, values), *_unused_arguments(node, own)]
        for attribute in node.attributes:
            if attribute.id.name not in attributes:
                found.append((f"nothing reads .{attribute.id.name}, so it would not be printed", "remove it"))
        errors += [blame.saying(f"in the text {key}, {cause}", remedy) for cause, remedy in found]
    return errors[:_MOST_TYPOS]


def _attributes_read(node: ast.BaseNode) -> set[str]:
    of_texts = [reference.attribute for reference in nodes_in(node, ast.MessageReference)]
    of_terms = [reference.attribute for reference in nodes_in(node, ast.TermReference)]
    return {attribute.name for attribute in of_texts + of_terms if attribute}


def _unreachable_variants(node: ast.BaseNode, values: Mapping[str, object]) -> Iterator[Typo]:
    for variable, variant in _variants(node):
        name = _word(variant)
        if not name or variant.default or name in _PLURALS:
            continue
        english = (pair for message in built_in_texts("en").values() for pair in _variants(message))
        ours = [_word(other) for selector, other in english if selector == variable]
        words = [word for word in dict.fromkeys(ours) if word and word not in _PLURALS]
        is_known = bool(ours) or isinstance(values.get(variable), int | float)  # a title can be any word
        if is_known and name not in words:
            cause = f"${variable} is never {name[:40]}, so that line would not be printed"
            yield cause, suggest(name, words or _PLURALS)


def _unused_arguments(node: ast.BaseNode, own: Entries) -> Iterator[Typo]:
    for call in nodes_in(node, ast.TermReference):
        term = own.get(f"-{call.id.name}")
        if term and call.arguments:
            used = {variable.id.name for variable in nodes_in(term.node, ast.VariableReference)}
            for argument in call.arguments.named:
                if used and argument.name.name not in used:  # a term without variables has only one form
                    yield f"-{call.id.name} has no ${argument.name.name}", suggest(argument.name.name, sorted(used))


def _variants(node: ast.BaseNode) -> Iterator[tuple[str, ast.Variant]]:
    """Yield each variant of each select expression, with the variable that selects it."""
    for select in nodes_in(node, ast.SelectExpression):
        if isinstance(select.selector, ast.VariableReference):
            for variant in select.variants:
                yield select.selector.id.name, variant


def _word(variant: ast.Variant) -> str:
    return variant.key.name if isinstance(variant.key, ast.Identifier) else ""
