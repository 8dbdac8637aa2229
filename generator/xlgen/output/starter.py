"""`xlgen init`: editable copies of the built-in specs, texts, shop presets and schema."""

import os
from pathlib import Path

from xlgen import bundled
from xlgen.model.problems import Warn
from xlgen.output.disk import FileSet
from xlgen.output.lock import locked
from xlgen.output.swap import recover, swap_in

_COPIED = ("*.yaml", "text/*.ftl", "shops/*.yaml", "schema/*.json")


def write_starter(folder: Path, warn: Warn) -> dict[Path, bool]:
    """Write the files that the folder lacks, and return for each file whether it was written."""
    sources = [path for pattern in _COPIED for path in sorted(bundled.SPECS.glob(pattern))]
    copies = {folder / path.relative_to(bundled.SPECS): path for path in sources}
    with locked(folder, warn):
        recover(folder, FileSet())
        new = {copy: source.read_bytes() for copy, source in copies.items() if not os.path.lexists(copy)}
        swap_in(folder, new)
    return {copy: copy in new for copy in copies}
