"""The command line."""

import atexit
import gc
import os
import signal
import sys
import traceback
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from xlgen import __version__
from xlgen.cli.shared import discard, tell
from xlgen.model.problems import Misuse, Problem, Refusal
from xlgen.support.memory import keep_freed_memory


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            tell(*refusal.problems)
            ctx.exit(1)
        except Misuse as misuse:
            raise click.UsageError(str(misuse)) from misuse


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(__version__, prog_name="xlgen")
def xlgen() -> None:
    """Check, prove and print games from YAML specs.

    A SPEC is a file or a built-in name (shades, masters). With none, xlgen takes ./specs/*.yaml, or else the
    built-in specs.
    """


for _file in sorted((Path(__file__).parent / "commands").glob("[!_]*.py")):
    xlgen.add_command(getattr(import_module(f"xlgen.cli.commands.{_file.stem}"), _file.stem))


def program() -> None:
    """`main`, as a process of its own. It ends at once: Python would spend 30 ms on taking all its objects apart."""
    try:
        main()
    except SystemExit as ending:
        if isinstance(ending.code, int):
            with suppress(OSError):
                sys.stdout.flush()
                sys.stderr.flush()
                os._exit(ending.code)
        raise


def main() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its pool of threads only costs us time and memory
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # looking for them reads every installed package's metadata
    os.environ.setdefault("PYTZ_SKIPEXISTSCHECK", "1")  # Fluent imports pytz, which would open every time zone's file
    atexit.register(gc.freeze)  # there is no point in collecting on the way out
    gc.set_threshold(300_000)  # nearly all that we make lives to the end, so frequent collection finds nothing
    keep_freed_memory()
    _stop_cleanly()
    _prepare_streams()
    try:
        xlgen()
    except OSError as error:
        if not _is_from_printing(error):
            raise
        tell(Problem(f"cannot write to standard output: {error.strerror}"))
        discard(sys.stdout)
        sys.exit(1)


def _stop_cleanly() -> None:
    """A run that is told to stop, or whose terminal is closed, puts its files back as after Ctrl+C."""
    for name in ("SIGTERM", "SIGHUP"):
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
            signal.signal(number, signal.default_int_handler)


def _prepare_streams() -> None:
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # it was closed, and else the next file that we open would get its number
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8", errors="replace"))  # noqa: SIM115
        elif hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="backslashreplace")


def _is_from_printing(error: OSError) -> bool:
    return any(frame.f_code is click.echo.__code__ for frame, _ in traceback.walk_tb(error.__traceback__))
