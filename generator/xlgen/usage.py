"""Checks that the flags of a build suit at least one of its specs, since one that does not is most likely a typo."""

from collections.abc import Sequence

from xlgen import bundled
from xlgen.job import Job
from xlgen.model.pieces import CUT, DECK, PAPERWORK, WOOD
from xlgen.model.problems import UsageError
from xlgen.options import Options


def check_options(jobs: Sequence[Job], options: Options) -> None:
    """Raise UsageError for a language, a target or a piece that no spec has."""
    for language in options.languages:
        if not any(language in job.spec.languages for job in jobs):
            built_in = ", ".join(sorted(path.stem for path in bundled.SPECS.glob("text/*.ftl")))
            advice = f"use one of {built_in}, or put a translation in text/{language}.ftl beside the spec"
            raise UsageError(f"there are no texts in the language {language}; {advice}")
    ordered = {name for job in jobs for name in job.spec.order}
    if options.cards and DECK not in ordered:
        raise UsageError("none of these specs has cards to reprint; leave out --cards")
    if options.target == WOOD and WOOD not in ordered:
        advice = f"build one that has the key `{WOOD}`, or leave out --target"
        raise UsageError(f"none of these specs has a piece for the target {WOOD}; {advice}")
    names = list(dict.fromkeys(name for job in jobs for name in job.spec.possible_pieces))
    if options.target:  # the wooden set is the only piece of the target that has its name
        names = [name for name in names if (name == WOOD) == (options.target == WOOD)]
    if options.target == "home" and CUT in names:
        names.remove(CUT)
    names += PAPERWORK
    for name in options.only:
        if name not in names:
            raise UsageError(f"this build has no piece {name}; use one of {', '.join(names)}")
