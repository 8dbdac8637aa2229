"""Keeps a closed or full output stream from ending a run with a traceback."""

import os
import sys
import traceback
from pathlib import Path
from typing import TextIO

import click


def tell(*messages: object) -> None:
    """Print to standard error. If that fails, the work goes on, and the exit status still reports the result."""
    try:
        for message in messages:
            click.echo(message, err=True)
    except OSError:
        discard(sys.stderr)


def discard(stream: TextIO) -> None:
    """Point a broken stream at the null device, or Python would fail on it once more at exit."""
    with Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())


def prepare_streams() -> None:
    """Make sure that both streams exist, and that they can take any character."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # it was closed, so the next file that we open would get its descriptor
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8", errors="replace"))  # noqa: SIM115
        elif hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="backslashreplace")


def is_from_printing(error: OSError) -> bool:
    return any(frame.f_code is click.echo.__code__ for frame, _ in traceback.walk_tb(error.__traceback__))
