"""`xlgen preflight`."""

import sys
from collections.abc import Sequence
from pathlib import Path

import click

from xlgen.cli.shared import FOLDER, SHOP, tell


@click.command()
@click.argument("pdfs", nargs=-1, required=True, metavar="PDF...", type=FOLDER)
@SHOP
def preflight(pdfs: Sequence[Path], shop: str | None) -> None:
    """Check press files against a shop's needs.

    It checks the PDF/X marks and the output intent, boxes, bleed, fonts, colour spaces, transparency, overprint, the
    ink total, small text and thin lines. It is not a certified PDF/X check.
    """
    from xlgen.formats.preflight import preflight
    from xlgen.spec.files import Files
    from xlgen.spec.shop import load_shop, preset

    needs, failed = load_shop(preset(shop or "generic"), Files()), False
    for path in pdfs:
        try:
            applied, findings = preflight(path.read_bytes(), needs)
        except OSError as error:
            tell(f"{path}: cannot read it: {error.strerror}")
            failed = True
            continue
        tell(*(f"{path}: {finding}" for finding in findings))
        fails = any(finding.fails for finding in findings)
        click.echo(f"{path}: {'fails' if fails else 'passes'} for {applied.name}")
        failed |= fails
    sys.exit(int(failed))
