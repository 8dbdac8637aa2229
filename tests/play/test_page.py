"""play.html as a person uses it: with real fingers, on a small screen, and with any keyboard."""

import re
from itertools import permutations
from pathlib import Path

import pytest

from play.positions import CODE, COMPUTER, LAPTOP, ON_ITS_SIDE, UPRIGHT, YOU, board, last_round, shades_match
from support import SPECS, variant, xlgen
from xlgen.text.ftl import built_in_texts

OUT_OF_SIGHT = """selector => [...document.querySelectorAll(selector)].filter(element => {
  const {left, right, top, bottom} = element.getBoundingClientRect();
  const corners = [[left + 4, top + 4], [right - 4, bottom - 4]];
  return !corners.every(([x, y]) => element.contains(document.elementFromPoint(x, y)));
}).map(element => element.outerHTML.slice(0, 80))"""


def resume_after_miss(player, penalties, costs, out=()):
    """Show the end of a round in which you missed on your last card, in cyan."""
    first, second, third, fourth = player.run("() => bestOrder(SHADES.deck.map(card => card.inks), [0]).order")[:4]
    hand = [first, second, fourth, third]
    player.resume(match=shades_match(penalties, hand=hand, turned=hand, costs=costs, out=out))


def cards_rising_in_cyan_and_magenta(player):
    """Return three cards. Only cyan and magenta rise on the second, and only the other inks on the third."""
    deck = player.run("() => SHADES.deck.map(card => card.inks)")

    def rising(one, other):
        return [ink for ink in range(4) if deck[other][ink] > deck[one][ink]]

    runs = permutations(range(len(deck)), 3)
    return next(list(run) for run in runs if rising(*run[:2]) == [0, 1] and rising(*run[1:]) == [2, 3])


def assert_in_sight(player, selector):
    assert player.texts(selector)
    assert player.run(OUT_OF_SIGHT, selector) == []
    assert player.run("() => document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.parametrize("game", ["shades", "masters"])
def test_a_page_is_small_needs_no_network_and_has_the_rules_in_each_language(lone_player, folder_of, game):
    player, requests = lone_player, []
    player.page.on("request", lambda request: requests.append(request.url))
    player.open(folder_of(game))
    assert (folder_of(game) / "play.html").stat().st_size < 400_000
    player.press("rules")
    assert "wins" in player.text("dialog")
    assert player.count("dialog .figures svg") == 4
    player.press("close")
    player.choose("language", "de")
    player.reload()
    player.press("rules")
    assert {"gewinnt", "Beispiel"} <= set(re.findall(r"\w+", player.text("dialog")))
    assert {url for url in requests if not url.startswith("data:")} == {player.page.url}


@pytest.mark.parametrize("game", ["shades", "masters"])
def test_the_scripts_use_every_text_of_the_page(folder_of, game):
    html = (folder_of(game) / "play.html").read_text("utf-8")
    scripts = html[html.index("<script>") :] + " ".join(re.findall(r'"name":("\w+")', html))  # with the skills' names
    keys = [key for key in built_in_texts("en") if key.startswith((f"{game}-play-", "common-play-"))]
    names = [key.partition("-play-")[2] for key in keys]
    assert [name for name in names if not re.search(rf'"{name}"|\b{name}:', scripts)] == []


def test_users_text_stays_text_and_a_brand_reaches_the_page(player):
    markup = "</script><img src=x> &amp; <!--"
    brand = f"brand: {{imprint: '{markup}', colour: '#1b5e3a', logo: {SPECS / 'examples' / 'heron.svg'}}}"
    lines = f"title: '{markup}'", f"texts: {{en: {{masters-winner: '{markup}'}}}}", brand
    xlgen("build", variant("masters", "languages: [en]", *lines), "--only", "play")
    player.open(Path("output/v"))
    player.press("rules")
    assert player.page.title() == player.text("h1") == player.text("footer") == markup
    assert markup in player.text("dialog")
    assert player.count("img") == 0
    assert player.count(".bar > svg image") == 1
    colour = player.run("() => getComputedStyle(document.querySelector('header')).backgroundColor")
    red, green, blue = map(int, re.findall(r"\d+", colour))
    assert green > max(red, blue)


def test_automatic_dark_mode_leaves_the_colours_alone(lone_player, folder_of):
    player = lone_player
    player.open(folder_of("shades"))
    player.press("deal", "card-0")
    light = player.page.screenshot()
    player.page.emulate_media(color_scheme="dark")
    player.page.context.new_cdp_session(player.page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert player.page.screenshot() == light
    player.run("() => document.querySelector('meta[name=color-scheme]').remove()")
    assert player.page.screenshot() != light, "this browser has no automatic dark mode"


# The keys.


def test_the_keys_work_on_any_layout_and_after_a_change_of_language(player, folder_of):
    player.open(folder_of("sixteen"))
    player.press("crack")
    assert player.texts(".tray kbd") == list("1234567890QWERTY")
    player.page.focus("[name=language]")
    player.page.select_option("[name=language]", "de")
    keyboard = player.page.context.new_cdp_session(player.page)
    layouts = [("3", "Digit3", 2), ("é", "Digit2", 1), ("4", "Numpad4", 3), ("W", "KeyW", 11), ("q", "KeyA", 10)]
    for key, code, colour in [*layouts, ("\N{CYRILLIC SMALL LETTER TSE}", "KeyW", 11)]:
        keyboard.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "code": code})
        assert player.state["board"]["row"] == [colour]
        player.type("Backspace")


def test_an_ink_is_named_with_caps_lock_on(player, folder_of):
    player.open(folder_of("shades"))
    hand = [*cards_rising_in_cyan_and_magenta(player), 48]
    player.resume(match={**shades_match([0, 0], hand=hand, turned=hand[:2], costs=None), "named": None})
    assert player.texts(".inks kbd") == ["C", "M"]
    player.type("M")
    assert player.text(".inks") == "In play: magenta"


def test_enter_sends_the_pegs_which_can_be_corrected_until_then(player, folder_of):
    player.open(folder_of("masters"))
    player.press("hide")
    player.type("1", "1", "2", "3", "4", "Enter")  # a code cannot have the first colour twice
    blacks, whites = player.run("() => replyTo([0, 1, 2, 3], current.state.board.row)")
    player.type(*"2" * whites, *"1" * blacks, "1", "Backspace", "Backspace")
    player.press("black")
    player.type("Enter")
    assert player.text().startswith("Answer row 2:")


def test_tab_and_enter_reach_a_button(player, folder_of):
    player.open(folder_of("masters"))
    player.type("Enter")
    player.page.focus("[name=colour-0]")
    player.type("Tab", "Enter", "Space")
    assert player.state["board"]["row"] == [1, 1]


# Masters.


def test_the_code_stays_secret_until_the_rows_run_out(player, folder_of):
    player.open(folder_of("masters"))
    looks = set()
    for code in ([0, 1, 2, 3], CODE):
        player.resume(board=board(COMPUTER, code=code))
        looks.add(player.page.inner_html("body"))
    assert len(looks) == 1
    player.resume(board=board(COMPUTER, guesses=[[0, 0, 0, 0]] * 9))
    player.type(*"1111", "Enter")
    assert player.text() == "Not cracked. Points for the codemaker: 10."
    assert player.labels(".code .pawn") == ["white", "green", "black", "red"]


def test_a_wrong_answer_voids_the_round_and_gives_the_bonus_once(player, folder_of):
    player.open(folder_of("masters"))
    player.resume(score=last_round(YOU, [0, 4]), board=board(YOU, row=[4, 0, 1, 1]))
    player.press("black", "answer")
    assert player.text() == "Wrong pegs! With your code, row 1 earns 1 black and 1 white."
    assert player.count("main button") == 1
    player.reload()
    player.press("replay")
    assert player.text().startswith("Set your code.")
    assert player.numbers(".score") == [2, 2, 0, 7]


def test_a_match_ends_with_a_winner_or_a_draw(player, folder_of):
    player.open(folder_of("masters"))
    for yours, verdict in enumerate(["The computer wins the match.", "The match is a draw.", "You win the match!"]):
        player.resume(score=last_round(COMPUTER, [yours, 0]), board=board(COMPUTER, guesses=[CODE]))
        assert player.text(".verdict") == verdict
    player.press("leave")
    player.choose("rounds", 6)
    player.press("start")
    assert player.text(".score").startswith("Round 1 of 6")


def test_a_page_without_the_strategy_still_cracks_your_code(player, monkeypatch):
    monkeypatch.setattr("xlgen.games.masters.play.MOST_CODES_WITH_STRATEGY", 359)
    xlgen("build", "masters", "--only", "play", "--lang", "en")
    player.open(Path("output/masters"))
    assert player.run("() => MASTERS.strategy") is None
    player.press("hide")
    player.type(*"5361", "Enter")
    while player.can_press("black"):
        blacks, whites = player.run("code => replyTo(code, current.state.board.row)", CODE)
        player.type(*("1" * blacks + "2" * whites or "0"), "Enter")
    assert player.text().startswith("Cracked in row")


@pytest.mark.parametrize("size", [UPRIGHT, ON_ITS_SIDE, LAPTOP], ids=["upright", "on its side", "laptop"])
def test_sixteen_colours_and_earlier_rows_are_in_reach(player, folder_of, size):
    player.page.set_viewport_size(size)
    player.open(folder_of("sixteen"))
    player.choose("language", "de")
    assert_in_sight(player, "button:not([hidden]), select")
    player.resume(score=last_round(COMPUTER, [0, 0]), board=board(COMPUTER, code=[0, 1], guesses=[[2, 3]] * 12))
    assert_in_sight(player, "button, .score, .prompt, .code, .current, .current + .lane, .current + * + * + .lane")
    assert player.run("() => Math.min(...[...document.querySelectorAll('.choice')].map(one => one.offsetWidth))") >= 36
    assert player.text(".code + .lane") == "15"
    player.resume(score=last_round(YOU, [0, 0]), board=board(YOU, code=[0, 1], row=[2, 3]))
    assert_in_sight(player, "button, .score, .prompt, .code, .current")
    player.resume(score=last_round(YOU, [0, 0]), board=board(YOU, code=[0, 1], row=[2, 3], isVoid=True))
    assert_in_sight(player, "button, .score, .prompt, .code, .current")
    player.resume(score=last_round(YOU, [0, 0]), board=board(YOU, code=[0, 1], guesses=[[2, 3], [0, 1]]))
    assert_in_sight(player, "button, .score, .verdict, .code, .answered")


# Shades.


def test_a_card_shows_only_its_colour_until_it_is_turned(player, folder_of):
    player.open(folder_of("shades"))
    assert "A screen is not a printing press" in player.text("main")
    player.press("deal")
    cards = player.run("() => [...document.querySelectorAll('button.card svg')].map(one => one.innerHTML)")
    assert len(set(cards)) == 4
    assert len({re.sub("#[0-9a-f]{6}", "", card) for card in cards}) == 1
    assert not re.search(r"(cyan|magenta) \d", player.page.inner_html("main"))
    player.type("2")
    assert len(re.findall(r"cyan \d", player.page.inner_html("main"))) == 1


def test_ten_cards_have_keys_and_a_miss_in_several_inks_is_explained(player, folder_of):
    player.open(folder_of("ten-cards"))
    player.press("deal")
    assert player.texts(".card kbd") == list("1234567890")
    player.type("0")
    match = player.state["match"]
    assert match["turned"] == [match["hands"][YOU][9]]

    first, second, third = cards_rising_in_cyan_and_magenta(player)
    hand = list(dict.fromkeys([first, second, third, *range(10)]))[:10]
    player.resume(match=shades_match([0, 0], hand=hand, turned=hand[:2], costs=None))
    player.type("3")
    before, after = player.run("cards => cards.map(card => SHADES.deck[card].inks)", [second, third])
    steps = f"cyan {before[0]} → {after[0]}, magenta {before[1]} → {after[1]}"
    assert player.text().startswith(f"A miss. Penalty cards: 8. No ink that was still in play went up: {steps}.")
    solution = player.numbers(".solution figcaption")
    assert len(solution) == 10
    assert solution == sorted(set(solution))


def test_a_win_or_a_tie_over_the_limit_has_one_explanation(player, folder_of):
    player.open(folder_of("shades"))
    resume_after_miss(player, [8, 8], costs=[1, 2])
    assert player.text(".verdict") == "You win!"
    assert player.text(".standing p") == "Everyone has more than 8, so whoever has the fewest wins."
    resume_after_miss(player, [8, 8], costs=[1, 1])
    assert "Everyone has more than 8, and there is a tie for the fewest. Play-off:" in player.text()
    assert player.text(".standing p") == ""
    player.press("next-round")
    assert player.text(".standing p").startswith("Play-off:")


@pytest.mark.parametrize("size", [UPRIGHT, ON_ITS_SIDE], ids=["upright", "on its side"])
def test_who_went_out_stays_in_sight_with_a_total_only_in_that_round(player, folder_of, size):
    player.page.set_viewport_size(size)
    player.open(folder_of("shades"))
    resume_after_miss(player, [0, 5, 4, 0, 0, 1, 3], costs=[1, 0, 2, 0, 0, 0, 2], out=[1])
    assert player.text().endswith("Out of the game: Model 2, Model 6.")
    assert player.texts(".standing .out") == ["Model 1 out", "Model 2 out 6", "Model 6 out 5"]
    assert_in_sight(player, ".prompt, .standing li, .main")
    player.press("next-round")
    assert player.texts(".standing .out") == ["Model 1 out", "Model 2 out", "Model 6 out"]
    assert_in_sight(player, "button.card, .prompt, .inks")


def test_the_models_finish_a_game_that_you_are_out_of(player, folder_of):
    player.open(folder_of("shades"))
    resume_after_miss(player, [7, 0, 0], costs=[1, 0, 0])
    assert "You are out." in player.text()
    player.press("play-out")
    (winner,) = player.texts(".standing li:not(.out) span")
    assert player.text(".verdict") == f"{winner} wins."
    assert player.text().startswith("Out of the game: Model")
    assert "more than 8" in player.text(".standing p")
    assert player.texts(".standing li")[YOU] == "You out"  # with 8, which was over the limit for three players


def test_going_out_in_the_last_round_is_announced(player, folder_of):
    player.open(folder_of("shades"))
    resume_after_miss(player, [8, 0], costs=[1, 0])
    assert player.text().endswith("You are out.")
    assert player.text(".verdict") == "Model 1 wins."
    resume_after_miss(player, [0, 8], costs=[1, 1])
    assert player.text().endswith("Out of the game: Model 1.")


def test_the_nearest_model_is_named_only_after_enough_hands(player, folder_of):
    player.open(folder_of("shades"))
    for hands, is_named in ((19, False), (20, True)):
        player.resume(record={"hands": hands, "clean": 1})
        assert ("nearest model: guessing" in player.text(".record")) == is_named


def test_a_deck_that_is_too_large_gets_plain_number_sides(player, monkeypatch, quick_decks):
    monkeypatch.setattr("xlgen.games.shades.play.MOST_CARDS_DRAWN", 48)
    xlgen("build", "shades", "--only", "play", "--lang", "en")
    player.open(Path("output/shades"))
    assert "too large to display in full" in player.text("main")
    player.press("deal", "card-0")
    assert sum(player.numbers(".listed")) == 100
