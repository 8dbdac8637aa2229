"""Opens what a spec refers to. Where that fails, it notes the problem and goes on with a stand-in."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeVar

from xlgen.colour.profile import Profile, fogra39
from xlgen.model.problems import Problem, Refusal
from xlgen.spec.files import Files
from xlgen.spec.layers import Layers
from xlgen.spec.model import Spec
from xlgen.spec.shop import Shop, load_shop, preset
from xlgen.text import Phrase

T = TypeVar("T")

_load_profile = lru_cache(maxsize=4)(Profile)


@dataclass(frozen=True)
class Opener:
    spec: Spec
    layers: Layers
    files: Files
    problems: list[Problem]

    def profile(self) -> Profile:
        return self.open("print.profile", self.spec.print.profile, _load_profile, "a CMYK profile") or fogra39()

    def shop(self, flag: str | None) -> Shop:
        with self.noting():
            if flag:
                return load_shop(preset(flag), self.files)
            path = preset(self.spec.print.shop, self.layers.setter("print.shop"))
            return load_shop(path, self.files, Problem("", ("print.shop",)))
        return load_shop(preset("generic"), self.files)

    def title(self, language: str) -> Phrase:
        if not (title := self.spec.title.get(language) or self.spec.title.get("", "")):
            message = f"the title is missing in the language {language}; add it, or leave {language} out of languages"
            self.problems.append(self.layers.locate(Problem(message, ("title", "languages"))))
        return Phrase.of(title, f"title.{language}", "title")

    def read(self, key: str, name: str) -> tuple[str, str]:
        path = self.layers.resolve(key, name)
        return str(path), self.files.text(path, Problem("", (key,)))

    def read_bytes(self, key: str, name: str) -> tuple[str, bytes]:
        path = self.layers.resolve(key, name)
        return str(path), self.files.read(path, Problem("", (key,)))

    def open(self, key: str, name: str | None, parse: Callable[[bytes], T], wanted: str) -> T | None:
        """The parsed file that a key names; None if it names none, or one that cannot be used."""
        if not name:
            return None
        with self.noting():
            try:
                _, data = self.read_bytes(key, name)
                return parse(data)
            except ValueError as error:
                raise Refusal(Problem(f"{name} cannot be used: {error}; name {wanted}", (key,))) from error
        return None

    @contextmanager
    def noting(self) -> Iterator[None]:
        """Note the problems of a Refusal inside, and go on after the block."""
        try:
            yield
        except Refusal as refusal:
            self.problems.extend(map(self.layers.locate, refusal.problems))
