"""`xlgen build --watch`: builds a spec again when one of the files that it read changes."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from xlgen.job import Job
from xlgen.model.problems import Interrupted, Problem, Refusal, UsageError
from xlgen.options import Options
from xlgen.spec.files import Files
from xlgen.spec.names import files_read, name_clashes, passed_over, spec_paths
from xlgen.stages.check import load_and_check
from xlgen.usage import check_options

_INTERVAL = 0.02  # seconds between polls; a spec reads so few files that polling costs nothing, and works on any disk

Build = Callable[[Job, list[Path]], None]  # takes a job, and the files that any of the watched specs has read


class Watcher:
    def __init__(self, names: Sequence[str], options: Options, build: Build, tell: Callable[..., None]) -> None:
        self.names = names
        self.options = options
        self.build = build
        self.tell = tell
        self.files: dict[Path, Files] = {}
        self.jobs: dict[Path, Job] = {}  # of the specs that are consistent
        self.unbuilt: dict[Path, None] = {}  # an ordered set of the specs that are loaded and not yet built
        self.hints: list[Problem] = []
        self.has_built = False

    def keep_building(self) -> None:
        """Build after every change, until the user presses Ctrl+C."""
        with suppress(KeyboardInterrupt):
            while True:
                if self.has_changes():
                    time.sleep(_INTERVAL)  # editors save in several steps
                    self.catch_up()
                    self.tell("Watching for changes. Press Ctrl+C to stop.")
                time.sleep(_INTERVAL)

    def has_changes(self) -> bool:
        paths = spec_paths(self.names)
        return set(paths) != self.files.keys() or any(map(self._is_stale, paths)) or self._hints() != self.hints

    def catch_up(self) -> None:
        """Build what has changed, one spec at a time, so that a mistake in one holds up no other."""
        paths = spec_paths(self.names)
        self.hints = self._hints()
        self.tell(*self.hints)
        for path in self.files.keys() - paths:
            self._forget(path)
        for path in filter(self._is_stale, paths):
            self._load(path)
        if self._can_build_together(paths):
            for path in list(self.unbuilt):
                del self.unbuilt[path]
                with self._reporting_errors():
                    self.build(self.jobs[path], files_read(self.files))
        self.has_built = True

    def _is_stale(self, path: Path) -> bool:
        return path not in self.files or self.files[path].changed()

    def _hints(self) -> list[Problem]:
        return [] if self.names else list(passed_over())

    def _forget(self, path: Path) -> None:
        self.files.pop(path, None)
        self.jobs.pop(path, None)
        self.unbuilt.pop(path, None)

    def _load(self, path: Path) -> None:
        self._forget(path)
        self.files[path] = Files()
        self.files[path].exists(path)  # watched, however early the loading stops
        with self._reporting_errors():
            (self.jobs[path],) = load_and_check({path: self.files[path]}, self.options, self.tell)
            self.unbuilt[path] = None

    def _can_build_together(self, paths: Sequence[Path]) -> bool:
        """Return whether the specs suit each other and the options. Wrong usage ends only the first round."""
        if clashes := list(name_clashes(paths)):
            self.tell(*clashes)
            return False
        if len(self.jobs) < len(paths):  # a spec that cannot be read may well have the piece or the language
            return True
        try:
            check_options(list(self.jobs.values()), self.options)
        except UsageError as error:
            if not self.has_built:
                raise
            self.tell(Problem(str(error)))
            return False
        except Refusal as refusal:
            self.tell(*refusal.problems)
            return False
        return True

    @contextmanager
    def _reporting_errors(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.tell(*refusal.problems)
        except UsageError as error:
            self.tell(Problem(str(error)))
        except Interrupted as interruption:
            self.tell(Problem(str(interruption)))
            raise
