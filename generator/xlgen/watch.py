"""`xlgen build --watch`: builds a spec again when one of the files that it read changes."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from xlgen.model.problems import Refusal
from xlgen.spec.files import Files
from xlgen.stages.load.names import Specs, name_clashes, spec_paths

_INTERVAL = 0.02  # seconds between looks; a spec reads so few files that polling costs nothing, and works on any disk


def keep_building(names: Sequence[str], build: Callable[[Specs], None], tell: Callable[..., None]) -> None:
    watched: dict[Path, Files] = {}
    with suppress(KeyboardInterrupt):
        while True:
            paths = spec_paths(names)
            if any(path not in watched or watched[path].changed() for path in paths):
                time.sleep(_INTERVAL)  # editors save in several steps
                stale = [path for path in paths if path not in watched or watched[path].changed()]
                watched |= {path: Files() for path in stale}
                if clashes := list(name_clashes(paths)):
                    tell(*clashes)
                    for path in stale:
                        watched[path].exists(path)
                else:
                    for path in stale:  # one at a time, so that a mistake in one holds up no other
                        _attempt(build, {path: watched[path]}, tell)
                tell("Watching for changes. Press Ctrl+C to stop.")
            time.sleep(_INTERVAL)


def _attempt(build: Callable[[Specs], None], specs: Specs, tell: Callable[..., None]) -> None:
    try:
        build(specs)
    except Refusal as refusal:
        tell(*refusal.problems)
