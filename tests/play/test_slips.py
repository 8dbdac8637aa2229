"""A slip of the finger or on the keyboard sends no answer, skips no result and loses no game."""

import time

import pytest

from play.positions import CODE, COMPUTER, LAPTOP, ON_ITS_SIDE, UPRIGHT, YOU, board, last_round, shades_match

SIZES = {"upright": UPRIGHT, "on its side": ON_ITS_SIDE, "laptop": LAPTOP}
RIGHT = ["black"] * 4
# Each button that changes the screen, with a position in which it can be pressed.
MASTERS_MOVES = [
    ("start", {}),
    ("crack", {}),
    ("hide", {}),
    ("ready", {"board": board(YOU, code=None, row=CODE)}),
    ("answer", {"board": board(YOU, row=[1, 1, 1, 1], pegs=["none"])}),
    ("answer", {"board": board(YOU, row=[1, 1, 1, 1], pegs=["black"])}),
    ("answer", {"board": board(YOU, row=CODE, pegs=RIGHT)}),
    ("answer", {"board": board(YOU, row=CODE, pegs=RIGHT), "score": last_round(YOU, [0, 0])}),
    ("guess", {"board": board(COMPUTER, row=[1, 1, 1, 1])}),
    ("guess", {"board": board(COMPUTER, row=CODE), "score": {**last_round(COMPUTER, [0, 0]), "roundsLeft": 2}}),
    ("replay", {"board": board(YOU, row=CODE, isVoid=True)}),
    ("again", {"board": board(COMPUTER, guesses=[CODE]), "score": last_round(COMPUTER, [0, 0])}),
]
# What lies under a button's place once it has been pressed. Pawns, pegs and the header can do no harm.
UNCOVERED = """name => {
  const pressed = document.querySelector(`button[name='${name}']`);
  pressed.scrollIntoView({block: "nearest"});
  const before = pressed.getBoundingClientRect();
  pressed.click();
  const moves = document.querySelectorAll(
    document.querySelector("dialog[open]") ? "[name=give-up]" : "main button[aria-disabled=false]:not(.choice, .peg)"
  );
  return [...moves].filter(button => {
    const {left, right, top, bottom} = button.getBoundingClientRect();
    return left < before.right && right > before.left && top < before.bottom && bottom > before.top;
  }).map(button => button.name);
}"""


def shades_moves(player):
    """Return the same as MASTERS_MOVES for Shades, in which the last card is tried in every place of the hand."""
    size = player.run("() => SHADES.rules.hand")
    rising = player.run("() => bestOrder(SHADES.deck.map(card => card.inks), [0]).order")[:size]
    players = min(3, player.run("() => SHADES.players.at(-1)"))
    fresh, over = [0] * players, [99] + [0] * (players - 1)
    moves = [("deal", {})]
    for place in range(size):
        hand = [*rising[:place], rising[-1], *rising[place:-1]]
        moves.append((f"card-{place}", {"match": shades_match(fresh, hand=hand, turned=rising[:-1], costs=None)}))
    moves.append(("next-round", {"match": shades_match(fresh, hand=rising, turned=rising, costs=fresh)}))
    moves.append(("again", {"match": shades_match([9, 0], hand=rising, turned=[], costs=[0, 0], out=[YOU])}))
    if players == 3:
        moves.append(("play-out", {"match": shades_match(fresh, hand=rising, turned=rising, costs=over)}))
        moves.append(("again", {"match": shades_match([0, 0], hand=rising, turned=rising, costs=[0, 9])}))
    return moves


def positions(player, folder_of, game):
    """Open a game, and put it in the position of each of its moves in turn."""
    player.open(folder_of(game))
    if game == "masters":
        player.run("() => MASTERS.strategy = null")  # so that the computer can go on from a guess that is not in it
    for name, state in MASTERS_MOVES if game == "masters" else shades_moves(player):
        player.resume(**state)
        yield name


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("game", ["masters", "shades", "ten-cards"])
def test_no_move_comes_up_under_the_finger(player, folder_of, game, size):
    player.page.set_viewport_size(SIZES[size])
    uncovered = [(name, player.run(UNCOVERED, name)) for name in positions(player, folder_of, game)]
    player.run("() => scrollTo(0, 0)")
    uncovered += [(name, player.run(UNCOVERED, name)) for name in ("leave", "stay", "rules", "close")]
    assert [(name, moves) for name, moves in uncovered if moves] == []


@pytest.mark.parametrize("way", ["shortcut", "Enter", "Space"])
@pytest.mark.parametrize("game", ["masters", "shades"])
def test_a_key_that_is_pressed_twice_makes_one_move(player, folder_of, game, way):
    for name in positions(player, folder_of, game):
        button = player.page.locator(f"[name='{name}']")
        key = button.get_attribute("aria-keyshortcuts") if way == "shortcut" else way
        if key is None:
            continue
        player.page.focus("main" if way == "shortcut" else f"[name='{name}']")
        before = player.state
        player.type(key)
        after = player.state
        player.type(key)
        assert before != after == player.state, name


@pytest.fixture
def slow_phone(lone_player, folder_of):
    """Return a function that double-taps a button of Masters, on a touch screen whose CPU is throttled four times."""
    player = lone_player
    devtools = player.page.context.new_cdp_session(player.page)
    devtools.send("Emulation.setTouchEmulationEnabled", {"enabled": True})
    player.go((folder_of("masters") / "play.html").resolve().as_uri())  # with the browser's own clock
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    player.run("() => addEventListener('click', () => clicks++, { capture: true })")

    def double_tap(name, seconds_apart):
        x, y = player.centre(name)
        player.run("() => clicks = 0")
        start = time.time()
        for moment in (start, start + seconds_apart):
            for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
                devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": moment})
        player.page.wait_for_function("() => clicks === 2")
        time.sleep(seconds_apart + 0.6)  # or the next tap would count as a part of this double tap

    return double_tap


@pytest.mark.parametrize("seconds_apart", [0.15, 0.6])
def test_a_double_tap_on_a_slow_phone_sends_no_answer_and_skips_no_result(lone_player, slow_phone, seconds_apart):
    player = lone_player
    player.resume(board=board(YOU, code=None, row=CODE))
    slow_phone("ready", seconds_apart)
    assert player.text().startswith("Answer row 1:")
    player.resume(board=board(YOU, row=CODE, pegs=RIGHT), score=last_round(YOU, [0, 0]))
    slow_phone("answer", seconds_apart)
    assert player.text(".verdict") == "You win the match!"


@pytest.mark.parametrize(("seconds_apart", "laid"), [(0.15, 0), (0.6, 1)])
def test_a_double_tap_is_timed_by_the_finger_and_not_by_the_drawing(lone_player, slow_phone, seconds_apart, laid):
    player = lone_player
    player.resume(board=board(YOU, guesses=[CODE]))
    player.run("""() => {
      const draw = drawPage;
      drawPage = () => { draw(); for (const end = Date.now() + 600; Date.now() < end; ); };
    }""")
    slow_phone("crack", seconds_apart)  # the next screen has a pawn here
    assert len(player.state["board"]["row"]) == laid


def test_pawns_can_be_laid_as_fast_as_one_likes(lone_player, slow_phone):
    lone_player.resume(board=board(COMPUTER))
    slow_phone("colour-2", 0.15)
    assert lone_player.state["board"]["row"] == [2, 2]


def test_an_answer_without_pegs_has_to_be_chosen(player, folder_of):
    player.open(folder_of("masters"))
    player.run("() => MASTERS.strategy = null")
    player.resume(board=board(YOU, row=[1, 1, 1, 1]))
    player.press("answer", "black")
    assert player.text(".reply") == "black: 1, white: 0"
    player.press("undo", "answer")
    assert player.text().startswith("Answer row 1:")
    player.press("no-pegs", "blank", "answer")
    assert player.text().startswith("Answer row 2:")


@pytest.mark.parametrize(("name", "before", "after"), [("undo", 1, 0), ("blank", 3, 4)])
def test_a_button_that_becomes_disabled_keeps_the_focus(player, folder_of, name, before, after):
    player.open(folder_of("masters"))
    player.resume(board=board(YOU, row=CODE, pegs=["blank"] * before))
    player.run("name => document.querySelector(`[name=${name}]`).focus()", name)
    player.type("Enter", "Enter")
    assert player.state["board"] == board(YOU, row=CODE, pegs=["blank"] * after)
    assert player.run("() => document.activeElement.name") == name


def test_enter_goes_to_the_rules_button_after_the_rules_were_closed(player, folder_of):
    player.open(folder_of("masters"))
    player.resume(board=board(YOU, row=CODE))
    player.press("black", "rules")
    player.type("Escape", "Enter")
    assert player.count("dialog[open]") == 1
    assert player.state["board"] == board(YOU, row=CODE, pegs=["black"])


def test_space_scrolls_the_rules(player, folder_of):
    player.open(folder_of("masters"))
    player.press("rules")
    player.type("Space")
    player.page.wait_for_function("() => document.querySelector('dialog[open]').scrollTop > 0")


def test_a_long_board_stays_where_it_was_scrolled_until_the_next_row(player, folder_of):
    player.open(folder_of("sixteen"))
    player.resume(board=board(COMPUTER, code=[0, 1], guesses=[[2, 3]] * 12))
    scrolled = "() => document.querySelector('.board').scrollTop"
    player.run("() => document.querySelector('#row-1').scrollIntoView()")
    bottom = player.run(scrolled)
    player.page.click("#row-1 .pawn")
    player.press("colour-4", "colour-5")
    assert player.run(scrolled) == bottom > 0
    player.press("guess")
    assert player.run(scrolled) == 0


def test_the_new_game_question_does_not_outlive_its_game(player, folder_of):
    player.open(folder_of("masters"))
    player.press("start", "leave")
    other = type(player)(player.page.context.new_page())
    other.open(folder_of("masters"))
    other.press("leave", "give-up", "hide", "colour-3")
    other.page.close()
    player.page.wait_for_selector(".code .pawn")
    assert player.count("dialog[open]") == 0

    # A sleeping tab gets no event, so it learns of the other game only when the question is answered.
    player.press("leave")
    newer = {**player.state, "board": board(COMPUTER)}
    player.run("state => save('state', JSON.stringify(state))", newer)
    player.press("give-up")
    assert player.state == newer


def test_a_held_key_acts_once(player, folder_of):
    player.open(folder_of("masters"))
    player.resume(board=board(YOU, code=None, row=CODE))
    for _ in range(5):
        player.page.keyboard.down("Enter")
    assert player.text().startswith("Answer row 1:")

    player.page.keyboard.up("Enter")
    player.open(folder_of("shades"))
    player.page.focus("[name=deal]")
    for _ in range(5):
        player.page.keyboard.down("Enter")
    player.page.keyboard.up("Enter")
    assert player.state["match"]["turned"] == []


@pytest.mark.parametrize(("game", "start"), [("shades", "deal"), ("masters", "start")])
def test_new_game_asks_first(player, folder_of, game, start):
    player.open(folder_of(game))
    player.press(start)
    running = player.state
    player.press("leave")
    assert "not over yet" in player.text("dialog[open]")
    player.type("1", "Enter")
    assert (player.state, player.texts("dialog[open]")) == (running, [])
    player.press("leave", "give-up")
    assert player.can_press(start)


def test_an_older_tab_catches_up(player, folder_of):
    player.open(folder_of("shades"))
    player.press("deal")
    newer = type(player)(player.page.context.new_page())
    newer.open(folder_of("shades"))
    newer.press("card-0")
    player.page.wait_for_selector("figure.first")

    # A tab gets no event for what it writes itself, so this stands for the moves that a sleeping tab has missed.
    missed = {**newer.state, "record": {"hands": 9, "clean": 4}}
    newer.page.close()
    player.run("state => save('state', JSON.stringify(state))", missed)
    player.press("card-1")
    assert player.state == missed
    assert "4 of 9" in player.text(".record")


def test_the_game_works_with_damaged_storage_and_with_none(lone_player, folder_of):
    player = lone_player
    player.open(folder_of("masters"))
    player.resume(board={"code": [9]})
    player.reload()
    assert player.can_press("start")
    player.page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw new Error(); }})")
    player.reload()
    player.press("crack", "colour-0", "colour-1")
    assert player.labels(".lane.current .pawn") == ["red", "yellow"]
