"""Opens what a spec refers to. Where that fails, it notes the problem and goes on with a stand-in."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeVar

from xlgen.colour.profile import Profile, fogra39
from xlgen.draw.fonts import load_font, source_sans
from xlgen.draw.typesetter import Typesetter
from xlgen.model.problems import Problem, Refusal
from xlgen.spec.files import Files
from xlgen.spec.layers import Layers
from xlgen.spec.model import Spec
from xlgen.spec.shop import Shop, load_shop, preset
from xlgen.text import Phrase, Texts
from xlgen.text.sources import gather

T = TypeVar("T")

_load_profile = lru_cache(maxsize=4)(Profile)


@dataclass(frozen=True)
class Opener:
    spec: Spec
    layers: Layers
    files: Files
    problems: list[Problem]

    def typesetter(self) -> Typesetter:
        regular, bold = source_sans()
        if font := self.spec.font:
            regular = self._open("font.regular", font.regular, load_font, "a .ttf font") or regular
            bold = self._open("font.bold", font.bold, load_font, "a .ttf font") or regular
        return Typesetter(regular, bold)

    def profile(self) -> Profile:
        return self._open("print.profile", self.spec.print.profile, _load_profile, "a CMYK profile") or fogra39()

    def shop(self, flag: str | None) -> Shop:
        with self._noting():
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

    def texts(self, language: str, values: Mapping[str, object]) -> Texts:
        with self._noting():
            inline = self.spec.texts.get(language, {})
            sources = gather(language, self.spec.game.lower(), inline, self.layers, self.files)
            self.problems.extend(map(self.layers.locate, sources.warnings))
            return Texts(language, sources.built_in, sources.own, values)
        return Texts(language, "", {}, values)

    def read(self, key: str, name: str) -> tuple[str, str]:
        path = self.layers.resolve(key, name)
        return str(path), self.files.text(path, Problem("", (key,)))

    def _open(self, key: str, name: str | None, parse: Callable[[bytes], T], wanted: str) -> T | None:
        with self._noting():
            try:
                return parse(self.files.read(self.layers.resolve(key, name), Problem("", (key,)))) if name else None
            except ValueError as error:
                raise Refusal(Problem(f"{name} cannot be used: {error}; name {wanted}", (key,))) from error
        return None

    @contextmanager
    def _noting(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.problems.extend(map(self.layers.locate, refusal.problems))
