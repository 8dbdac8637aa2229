"""Opens the files that a spec names. If one cannot be used, the problem is recorded and loading goes on."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from xlgen.model.problems import Problem, Refusal, remedy_of
from xlgen.spec.files import Files
from xlgen.spec.layers import Layers
from xlgen.spec.model import Spec
from xlgen.spec.shop import Shop, load_shop, preset

T = TypeVar("T")


@dataclass(frozen=True)
class Loader:
    spec: Spec
    layers: Layers
    files: Files
    problems: list[Problem]

    def shop(self, flag: str | None) -> tuple[Path, Shop]:
        """Return the preset that --shop or else the spec names, with its file. The generic one is the stand-in."""
        path = preset(flag) if flag else preset(self.spec.print.shop, self.layers.setter("print.shop"))
        with self.recording():
            return path, load_shop(path, self.files, None if flag else Problem(keys=("print.shop",)))
        return path, load_shop(preset("generic"), self.files)

    def read(self, key: str, name: str) -> tuple[str, str]:
        """Return the path and the text of a data file, such as a deck, that the spec names under `key`."""
        path = self.layers.resolve(key, name)
        return str(path), self.files.text(path, Problem(keys=(key,)), is_printed=False)

    def read_bytes(self, key: str, name: str) -> tuple[str, bytes]:
        """Return the path and the content of the file that the spec names under `key`."""
        path = self.layers.resolve(key, name)
        return str(path), self.files.read(path, Problem(keys=(key,)))

    def open(self, key: str, name: str | None, parse: Callable[[bytes], T], wanted: str) -> T | None:
        """Return the parsed file, or None if the key names no file or one for which `parse` raises ValueError."""
        if not name:
            return None
        with self.recording():
            _, data = self.read_bytes(key, name)
            try:
                return parse(data)
            except ValueError as error:
                self.record(Problem(f"{name} cannot be used: {error}", remedy_of(error) or f"name {wanted}", (key,)))
        return None

    def record(self, *problems: Problem) -> None:
        """Record problems, each at its place in the spec."""
        self.problems.extend(map(self.layers.locate, problems))

    @contextmanager
    def recording(self) -> Iterator[None]:
        """Record the problems of a Refusal in this block, and go on after the block."""
        try:
            yield
        except Refusal as refusal:
            self.record(*refusal.problems)
