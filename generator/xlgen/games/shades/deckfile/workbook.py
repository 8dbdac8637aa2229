"""The rows of an .xlsx or .ods workbook.

The library that reads them sets memory aside for every cell up to the farthest one, and ends the whole process if there
is not enough. A file of a few hundred bytes can ask for that, so cells.py reads in a process of its own.
"""

import json
import subprocess
import sys
from functools import lru_cache
from pathlib import Path

from xlgen.games.shades.deckfile.rows import FileRow, is_filled
from xlgen.model import limits
from xlgen.model.problems import Place, Problem, Refusal

MOST_MEMORY = 512 * 1024 * 1024  # bytes, where the system can hold a process to that
MOST_SECONDS = 30

_READER = Path(__file__).with_name("cells.py")
_FAULTS = {
    "locked": "the workbook is protected by a password; save it without one",
    "large": (
        f"the workbook holds more than the limit of {limits.TEXT_BYTES // 1024} KiB of text; "
        "copy the cards into a new one"
    ),
    "unreadable": (
        "this workbook is damaged, or too large to read: a stray cell far from the cards can do that; "
        "copy the cards into a new one, or save it as CSV"
    ),
}


@lru_cache(maxsize=2)  # the check and the design both ask
def sheets_of(name: str, data: bytes) -> dict[str, list[FileRow]]:
    """The filled rows of each visible sheet, by its title."""
    command = [sys.executable, "-P", str(_READER), str(MOST_MEMORY), str(limits.TEXT_BYTES)]
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=MOST_SECONDS, check=True)
        answer = json.loads(done.stdout)
    except subprocess.SubprocessError:
        answer = {"fault": "unreadable"}
    if "fault" in answer:
        raise Refusal(Problem(_FAULTS[answer["fault"]], ("deck.file",), Place(name)))
    return {
        title: [FileRow(Place(name, number), cells) for number, cells in rows if is_filled(cells)]
        for title, rows in answer["sheets"].items()
    }
