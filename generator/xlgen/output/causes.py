"""Why a file or folder cannot be written, and what would help."""

import errno
import os
from pathlib import Path

_OTHER_FOLDER = "choose another folder"
_MAKE_ROOM = f"make room on the disk, or {_OTHER_FOLDER}"
_CLOSE_IT = f"close any program that has it open, or {_OTHER_FOLDER}"
_ADVICE = {
    errno.ENOSPC: _MAKE_ROOM,
    errno.EDQUOT: _MAKE_ROOM,
    errno.EFBIG: _MAKE_ROOM,
    errno.EBUSY: _CLOSE_IT,
    errno.EACCES: f"get the right to write there, or {_OTHER_FOLDER}",
    errno.EPERM: f"get the right to write there, or {_OTHER_FOLDER}",
    errno.ENAMETOOLONG: "choose a shorter name",
}
# Windows says "access denied" (5) or "sharing violation" (32, 33) when another program has the file open.
_WINDOWS_DENIED = 5
_WINDOWS_IN_USE = (32, 33)


def cannot_write(path: Path, error: OSError, outcome: str = "nothing was changed", *, shown: str = "") -> str:
    """The whole message: the cause, what became of the folder, and the way out. `shown` stands for the path."""
    if obstacle := _obstacle(path):
        return f"cannot write {shown or path}: {obstacle}; {outcome}; move that, or {_OTHER_FOLDER}"
    return f"cannot write {shown or path}: {error.strerror or error}; {outcome}; {_advice(path, error)}"


def _obstacle(path: Path) -> str | None:
    for folder in path.parents:
        if os.path.lexists(folder) and not os.path.isdir(folder):  # noqa: PTH112 (Path.is_dir can raise)
            is_broken_link = not os.path.exists(folder)  # noqa: PTH110
            return f"{folder} is a link that leads nowhere" if is_broken_link else f"{folder} is a file, not a folder"
    return None


def _advice(path: Path, error: OSError) -> str:
    windows_code = getattr(error, "winerror", None)
    if windows_code in _WINDOWS_IN_USE or (windows_code == _WINDOWS_DENIED and os.access(path, os.W_OK)):
        return _CLOSE_IT
    if error.errno == errno.EISDIR:
        return f"move that folder, or {_OTHER_FOLDER}"
    return _ADVICE.get(error.errno or 0, _OTHER_FOLDER)
