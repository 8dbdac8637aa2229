"""The pages that the tests play, and a player who works them in Chromium or in Firefox."""

import re
from contextlib import chdir

import pytest

from support import tool, variant, xlgen

OWN_COLOURS = ", ".join(f"{{name: tint{cyan}, cmyk: [{cyan}, 0, 100, 0]}}" for cyan in (25, 50, 75, 100))
PALETTE = "red, yellow, green, blue, white, black, orange, purple, pink, brown, grey, turquoise"
SPECS = {
    "shades": ["shades"],
    "masters": ["masters"],
    "rounds": ["shades", "rounds: 3"],
    "ten-cards": ["shades", "hand: 10", "declare: never", "penalty_cards: noted", "players: {max: 2}", "fit: yes"],
    "sixteen": [
        "masters",
        f"colours: [{PALETTE}, {OWN_COLOURS}]",
        "code: {length: 2}",
        "rows: 15",
        "fit: yes",
    ],
}

# The page gets the same luck in every run, and a second seems to pass between two taps.
LUCK_AND_CLOCK = """() => {
  let seed = 987654321, time = 0;
  Math.random = () => (seed = seed * 48271 % 2147483647) / 2147483647;
  Object.defineProperty(MouseEvent.prototype, "timeStamp", {get: () => (time += 1000), configurable: true});
}"""


@pytest.fixture(scope="session")
def folder_of(tmp_path_factory):
    """Return a function that builds only the page of one of SPECS, once, and returns its folder."""
    root = tmp_path_factory.mktemp("pages")

    def build(name):
        folder = root / "output" / name
        if not folder.exists():
            with chdir(root), pytest.MonkeyPatch.context() as patch:
                patch.setattr("xlgen.games.shades.designer.DEFAULT_EFFORT", 0)
                xlgen("build", variant(*SPECS[name], name=f"{name}.yaml"), "--only", "play")
        return folder

    return build


class Player:
    """Reads a page and presses its buttons. A subclass supplies `go`, `run` and `press` for its browser."""

    def open(self, folder):
        self.folder = folder
        self.reload()

    def reload(self):
        self.go((self.folder / "play.html").resolve().as_uri())
        self.run(LUCK_AND_CLOCK)

    def texts(self, selector):
        found = self.run("selector => [...document.querySelectorAll(selector)].map(one => one.innerText)", selector)
        return [" ".join(text.split()) for text in found]

    def count(self, selector):
        return self.run("selector => document.querySelectorAll(selector).length", selector)

    def text(self, selector=".prompt"):
        return " ".join(self.texts(selector))

    def numbers(self, selector):
        return [int(number) for number in re.findall(r"\d+", self.text(selector))]

    def labels(self, selector):
        return self.run("selector => [...document.querySelectorAll(selector)].map(one => one.ariaLabel)", selector)

    def can_press(self, name):
        return self.count(f"button[name='{name}'][aria-disabled=false]") == 1

    def choose(self, name, value):
        script = """([name, value]) => {
          const select = document.querySelector(`select[name=${name}]`);
          select.value = value;
          select.dispatchEvent(new Event("change"));
        }"""
        self.run(script, [name, str(value)])

    @property
    def state(self):
        """Return the stored game, which also holds what the screen keeps secret."""
        return self.run("() => JSON.parse(load('state'))")

    def resume(self, **state):
        self.run("state => { save('state', JSON.stringify(state)); restoreState(); }", state)


class InChromium(Player):
    def __init__(self, page):
        self.page = page
        self.go = page.goto
        self.run = page.evaluate
        page.set_viewport_size({"width": 360, "height": 600})

    def press(self, *names):
        for name in names:
            self.page.mouse.click(*self.centre(name))

    def centre(self, name):
        """Scroll to a button, and return its centre."""
        script = """name => {
          const button = document.querySelector(`button[name='${name}']`);
          button.scrollIntoView({block: "nearest"});
          const {x, y, width, height} = button.getBoundingClientRect();
          return [x + width / 2, y + height / 2];
        }"""
        return self.run(script, name)

    def type(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)


class InFirefox(Player):
    def __init__(self, marionette):
        self.marionette = marionette
        self.go = marionette.navigate

    def run(self, script, argument=None):
        return self.marionette.execute_script(f"return ({script})(arguments[0])", [argument], sandbox=None)

    def press(self, *names):
        for name in names:
            self.marionette.find_element("css selector", f"button[name='{name}']").click()


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    """The machine's own Firefox, headless and unable to look up any host."""
    from marionette_driver.marionette import Marionette

    workspace = str(tmp_path_factory.mktemp("firefox"))
    preferences = {"network.dns.disabled": True, "intl.accept_languages": "en"}
    settings = {"headless": True, "prefs": preferences, "workspace": workspace, "gecko_log": workspace}
    marionette = Marionette(bin=tool("firefox-esr", "firefox"), app="fxdesktop", port=0, **settings)
    try:
        marionette.start_session()
        yield marionette
    finally:
        marionette.cleanup()


@pytest.fixture(scope="module")
def shared_tab(chromium):
    """Opening a tab costs more than most of these tests, so they share one."""
    with chromium.new_context(locale="en-GB") as context:
        yield context.new_page()


@pytest.fixture
def player(shared_tab):
    """A player with an upright phone and no stored game. A script's error fails the test."""
    errors = []

    def note(error):
        errors.append(error)

    shared_tab.on("pageerror", note)
    yield InChromium(shared_tab)
    shared_tab.remove_listener("pageerror", note)
    shared_tab.evaluate("localStorage.clear()")
    assert errors == []


@pytest.fixture
def lone_player(page):
    """A player with a browser context of its own, for a test that changes the browser's settings."""
    return InChromium(page)


@pytest.fixture(params=["chromium", "firefox"])
def any_player(request):
    if request.param == "firefox":
        return InFirefox(request.getfixturevalue("firefox"))
    return request.getfixturevalue("player")
