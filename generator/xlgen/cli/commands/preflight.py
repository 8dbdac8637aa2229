"""`xlgen preflight`."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from xlgen.cli.shared import FOLDER, SHOP, tell

if TYPE_CHECKING:
    from xlgen.spec.shop import Shop


@click.command()
@click.argument("pdfs", nargs=-1, required=True, metavar="PDF...", type=FOLDER)
@SHOP
def preflight(pdfs: Sequence[Path], shop: str | None) -> None:
    """Check press files against a shop's needs.

    It checks the PDF/X marks and the output intent, boxes, bleed, fonts, colour spaces, transparency, overprint, the
    ink total, small text and thin lines, and names what it cannot measure. It is not a certified PDF/X check.
    """
    from xlgen.spec.files import Files
    from xlgen.spec.shop import load_shop, preset

    files = Files()
    needs = load_shop(preset(shop or "generic"), files)
    tell(*files.warnings)
    passed = [_passes(path, needs) for path in pdfs]
    sys.exit(0 if all(passed) else 1)


def _passes(path: Path, needs: "Shop") -> bool:
    from xlgen.formats.preflight import preflight

    try:
        data = path.read_bytes()
    except OSError as error:
        tell(f"{path}: cannot read it: {error.strerror}")
        return False
    applied, findings = preflight(data, needs)
    tell(*(f"{path}: {finding}" for finding in findings))
    fails = any(finding.fails for finding in findings)
    verdict = f"{path}: {'fails' if fails else 'passes'} for {applied.name}"
    unmeasured = dict.fromkeys(finding.unmeasured for finding in findings if finding.unmeasured)
    click.echo(f"{verdict}; not measured: {', '.join(unmeasured)}" if unmeasured else verdict)
    return not fails
