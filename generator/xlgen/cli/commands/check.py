"""`xlgen check`."""

import json
import sys
from collections.abc import Sequence
from typing import Any

import click

from xlgen.cli.shared import PAPER, SHOP, SPECS, TARGET, named_specs, tell
from xlgen.model.problems import has_error, without_notes
from xlgen.model.wording import counted


@click.command()
@SPECS
@click.option("--json", "as_json", is_flag=True, help="Print the problems as a JSON list.")
@TARGET
@SHOP
@PAPER
def check(specs: Sequence[str], as_json: bool, **rest: Any) -> None:
    """Report every problem in the specs, and write nothing."""
    from xlgen.stages.check import check_specs
    from xlgen.stages.load.options import Options

    chosen = named_specs(specs)
    found = check_specs(chosen, Options(**rest))
    tell(*(problem for problem in found if problem.severity == "note"))
    problems = without_notes(found)
    if as_json:
        click.echo(json.dumps([problem.as_json() for problem in problems], indent=2))
    else:
        tell(*problems)
        if not has_error(problems):
            click.echo(f"{counted(len(chosen), 'spec')} checked: no errors, {counted(len(problems), 'warning')}")
    sys.exit(int(has_error(problems)))
