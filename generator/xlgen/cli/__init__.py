"""The command line."""

import atexit
import gc
import os
import signal
import sys
from typing import Any

import click

from xlgen import __version__
from xlgen.cli.commands import build, check, compare, deck, init, play, preflight, prove, schema
from xlgen.cli.console import discard, is_from_printing, prepare_streams, tell
from xlgen.model.problems import Interrupted, Problem, Refusal, UsageError


class _Commands(click.Group):
    """Turns the errors of every command into a message and an exit status."""

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            tell(*refusal.problems)
            ctx.exit(1)
        except Interrupted as interruption:
            tell(Problem(str(interruption)))
            ctx.exit(1)
        except UsageError as error:
            raise click.UsageError(str(error)) from error


@click.group(
    cls=_Commands,
    commands=[build, check, compare, deck, init, play, preflight, prove, schema],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(__version__, prog_name="xlgen")
def xlgen() -> None:
    """Check, prove and print games from YAML specs.

    A SPEC is a file or a built-in name: shades, masters, shades-children or masters-small. With none, xlgen takes
    ./specs/*.yaml, or else shades and masters.
    """


def main() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # our arrays are small, so its threads would only cost time
    gc.set_threshold(400_000)  # a build makes many small objects that stay in use, and hardly any cycles
    atexit.register(gc.freeze)  # the system frees all memory at the end, so a last search for cycles is wasted
    _stop_cleanly()
    prepare_streams()
    try:
        xlgen()
    except OSError as error:
        if not is_from_printing(error):
            raise
        tell(Problem(f"cannot write to standard output: {error.strerror}"))
        discard(sys.stdout)
        sys.exit(1)


def _stop_cleanly() -> None:
    """Treat a request to stop, or a closed terminal, like Ctrl+C, so that the output is restored."""
    for name in ("SIGTERM", "SIGHUP"):
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
            signal.signal(number, signal.default_int_handler)
