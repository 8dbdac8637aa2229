"""Decks in workbooks, rows that are not cards, decks of three inks, and headers that are not plain."""

import io
import zipfile

import pytest

from reading import deck
from support import DATA, SPECS, job, problems, refused, variant, write, xlgen
from xlgen.games.shades import deckfile
from xlgen.model.problems import errors_in

CARDS = [(i, 50 - i, j, 50 - j) for i, j in zip(range(3, 50, 6), (27, 3, 45, 15, 39, 7, 33, 21), strict=True)]
THREE = [(100, 0, 0, 0), (0, 90, 10, 0), (10, 20, 70, 0), (50, 10, 40, 0), (30, 50, 20, 0), (20, 30, 50, 0)]
HEADER = ["c", "m", "y", "k"]
OFFICE = "http://schemas.openxmlformats.org"
OPEN_DOCUMENT = "urn:oasis:names:tc:opendocument:xmlns"


def spec(file, *, three=False):
    numbers = "cards: 6, step: 10, inks: [c, m, y], values: {min: 0, max: 100}" if three else "cards: 8"
    return variant("shades", "players: {max: 2}\nhand: 3\npenalty_limits: {2: 0}", f"deck: {{file: {file}, {numbers}}}")


def listing(path):
    loaded = job(path)
    return deckfile.load(loaded.spec.deck.file, loaded.spec.deck, loaded.resources)


def cards_of(file, content, **kind):
    write(file, content)
    found = listing(spec(file, **kind))
    assert not errors_in(found.problems)
    return list(found.cards)


def archive(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as book:
        for name, text in files.items():
            book.writestr(name, text)
    return data.getvalue()


def xlsx(*sheets, hidden=0, extra=""):
    """Each sheet is a list of rows. The first `hidden` sheets are hidden, and `extra` is XML for more rows."""

    def cell(place, value):
        if str(value).startswith("#"):
            return f'<c r="{place}" t="e"><f>1/0</f><v>{value}</v></c>'
        if isinstance(value, str):
            return f'<c r="{place}" t="inlineStr"><is><t>{value}</t></is></c>' if value else ""
        return f'<c r="{place}"><v>{value!r}</v></c>'

    files, listed, links = {}, "", ""
    for index, rows in enumerate(sheets, 1):
        body = "".join(
            f'<row r="{y}">{"".join(cell(f"{x}{y}", value) for x, value in zip("ABCDEFGH", row, strict=False))}</row>'
            for y, row in enumerate(rows, 1)
        )
        files[f"xl/worksheets/sheet{index}.xml"] = f"<worksheet><sheetData>{body}{extra}</sheetData></worksheet>"
        state = "hidden" if index <= hidden else "visible"
        listed += f'<sheet name="S{index}" sheetId="{index}" state="{state}" r:id="r{index}"/>'
        kind = f"{OFFICE}/officeDocument/2006/relationships/worksheet"
        links += f'<Relationship Id="r{index}" Type="{kind}" Target="worksheets/sheet{index}.xml"/>'
    names = f'xmlns:r="{OFFICE}/officeDocument/2006/relationships"'
    files["xl/workbook.xml"] = f"<workbook {names}><sheets>{listed}</sheets></workbook>"
    files["xl/_rels/workbook.xml.rels"] = f"<Relationships>{links}</Relationships>"
    kind = f"{OFFICE}/officeDocument/2006/relationships/officeDocument"
    link = f'<Relationship Id="r" Type="{kind}" Target="xl/workbook.xml"/>'
    files["_rels/.rels"] = f"<Relationships>{link}</Relationships>"
    return archive(files)


def ods(*sheets, hidden=0, extra=""):
    def cell(value):
        if isinstance(value, str):
            return f'<table:table-cell office:value-type="string"><text:p>{value}</text:p></table:table-cell>'
        kind = "percentage" if isinstance(value, float) else "float"
        return f'<table:table-cell office:value-type="{kind}" office:value="{value!r}"/>'

    tables = ""
    for index, rows in enumerate(sheets, 1):
        body = "".join(f"<table:table-row>{''.join(map(cell, row or ['']))}</table:table-row>" for row in rows)
        style = "off" if index <= hidden else "on"
        tables += f'<table:table table:name="S{index}" table:style-name="{style}">{body}{extra}</table:table>'
    names = " ".join(f'xmlns:{name}="{OPEN_DOCUMENT}:{name}:1.0"' for name in ("office", "table", "text", "style"))
    styles = '<style:style style:name="off"><style:table-properties table:display="false"/></style:style>'
    content = (
        f"<office:document-content {names}><office:automatic-styles>{styles}</office:automatic-styles>"
        f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body></office:document-content>"
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return archive({"mimetype": kind, "META-INF/manifest.xml": "<manifest/>", "content.xml": content})


def percent(cards):
    return [[value / 100 for value in card] for card in cards]


def csv(header, row, cards):
    return "".join(f"{line}\n" for line in [header, *(row.format(*card) for card in cards)])


BOTH = pytest.mark.parametrize("book", [xlsx, ods])


@BOTH
@pytest.mark.parametrize(
    "sheets",
    [
        [[HEADER, *percent(CARDS[:4]), *([f"{value} %" for value in card] for card in CARDS[4:])]],
        [[["Notes"]], [[], ["", "Mine"], ["", "nr", *HEADER], *(["", 1, *card] for card in CARDS), ["", "Total", 9]]],
        [CARDS],
    ],
    ids=["percent cells", "a title, a total and another sheet", "no header"],
)
def test_a_deck_in_a_workbook(book, sheets):
    assert cards_of(f"cards.{book.__name__}", book(*sheets)) == CARDS


def test_a_cell_of_1_is_one_part_or_100_percent_as_the_sum_says():
    assert cards_of("cards.xlsx", xlsx([HEADER, *percent(THREE)]), three=True) == THREE
    cards = [(1, 48, 2, 49), *CARDS[1:]]
    assert cards_of("cards.ods", ods([HEADER, *cards])) == cards


@BOTH
def test_a_hidden_sheet_is_passed_over_and_a_second_deck_is_warned_of(book):
    file, other = f"cards.{book.__name__}", [HEADER, *CARDS[::-1]]
    assert cards_of(file, book(other, [HEADER, *CARDS], other, hidden=1)) == CARDS
    (warning,) = (found for found in problems("v.yaml", severity="warning") if found["file"].endswith(file))
    assert "2 sheets have columns of inks, and only the first, `S2`" in warning["message"]


@BOTH
def test_a_fault_in_a_workbook_has_its_row_and_column(book):
    file = f"cards.{book.__name__}"
    write(file, book([[], ["", *HEADER], *(["", *card] for card in [*CARDS[:6], CARDS[0], (25, 25, 0.125, 25)])]))
    found = [(problem["line"], problem["column"], problem["message"]) for problem in problems(spec(file))]
    assert [place[:2] for place in found] == [(10, 4), (9, 1)]
    assert found[0][2].startswith("yellow: `12.5%` is not a whole number")
    assert "twice, first on row 3" in found[1][2]


FAR_AWAY = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'
REPEATED = (
    '<table:table-row table:number-rows-repeated="1000000">'
    '<table:table-cell table:number-columns-repeated="16000" office:value-type="float" office:value="1"/>'
    "</table:table-row>"
)


@pytest.mark.parametrize(
    ("file", "content", "line", "words"),
    [
        ("cards.xlsx", xlsx([HEADER, *CARDS])[:-40], 1, "damaged"),
        ("cards.ods", archive({"letter.txt": "Dear"}), 1, "damaged"),
        ("cards.xlsx", xlsx([]), 1, "no rows of four numbers"),
        ("cards.xlsx", xlsx([HEADER, *CARDS], extra=FAR_AWAY), 1, "too large to read"),
        ("cards.ods", ods([HEADER, *CARDS], extra=REPEATED), 1, "too large to read"),
        ("cards.ods", ods([HEADER, *CARDS, ["x" * 300_000]]), 1, "limit of 256 KiB"),
        ("cards.xlsx", xlsx([HEADER, *[CARDS[0]] * 1001]), 1002, "limit of 1,000 cards"),
        ("cards.xls", b"\xd0\xcf\x11\xe0" + bytes(500), 1, "save it as .xlsx, .ods or CSV"),
    ],
    ids=["cut off", "no workbook", "empty", "a far cell", "repeated cells", "long text", "many cards", "older kind"],
)
def test_a_damaged_or_huge_workbook_is_refused(file, content, line, words):
    write(file, content)
    refused(spec(file), line, words, file=file)


@pytest.mark.parametrize(
    ("file", "content"),
    [
        ("cards.csv", csv("cyan,magenta,yellow,black,key", "{},{},{},{},moss", CARDS)),
        ("cards.csv", csv("key,c,m,y,k", "7,{},{},{},{}", CARDS)),
        ("cards.csv", csv("c,m,y,key", "{},{},{},{}", CARDS)),
        ("cards.csv", csv("n;cyan;magenta;jaune;noir", "7;{};{};{};{}", CARDS)),
        ("cards.csv", csv("c,m,y,k\n%,%,%,%", "{},{},{},{}", CARDS)),
        ("cards.csv", csv("```csv\nc,m,y,k", "{},{},{},{}", CARDS) + "```\n"),
        ("cards.csv", csv("c,m,y,k", "{},{},{},{}", CARDS).replace("3", "\uff13")),
        ("cards.xlsx", csv("c,m,y,k", "{},{},{},{}", CARDS)),
    ],
    ids=["named key", "numbered key", "key is black", "French", "units", "Markdown", "full width", "misnamed"],
)
def test_a_header_that_is_not_plain(file, content):
    assert cards_of(file, content) == CARDS


def test_two_columns_of_numbers_for_one_ink_are_refused():
    write("cards.csv", csv("c,m,y,k,black", "{},{},{},{},7", CARDS))
    refused(spec("cards.csv"), 1, "2 columns for black", file="cards.csv")


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("y,m,c", "{2},{1},{0}"),
        ("c,m,y,k", "{},{},{},0"),
        ("c,m,y,k", "{},{},{},"),
        ("key,c,m,y", "7,{},{},{}"),
        ("", "{},{},{}"),
        ("", "{},{},{},0"),
    ],
)
def test_the_ink_that_a_deck_leaves_out_needs_no_column(header, row):
    assert cards_of("cards.csv", csv(header, row, THREE), three=True) == THREE
    assert not [found for found in problems("v.yaml", severity="warning") if "black" in found["message"]]


@pytest.mark.parametrize(
    ("card", "words", "key"),
    [
        ((20, 30, 40, 10), "black is 10, and this deck has no black", "inks"),
        ((25, 35, 40, 0), "multiple of 10", "step"),
    ],
)
def test_a_card_must_obey_the_step_and_the_inks(card, words, key):
    write("cards.csv", csv("c,m,y,k", "{},{},{},{}", [*THREE[:5], card]))
    first, *_ = problems(spec("cards.csv", three=True))
    assert (first["line"], first["key"], words in first["message"]) == (7, f"deck.{key}", True)


def saved_deck(name, *lines):
    """A spec for one of the files in tests/data/decks."""
    return variant("shades", f"deck: {{file: {write(name, (DATA / 'decks' / name).read_bytes())}}}", *lines)


@pytest.mark.parametrize(
    ("name", "skipped"),
    [
        ("average-row.xlsx", "skipped row 52 (`Average`), because it is not a card"),
        ("unlabelled-sum.xlsx", "skipped row 51 (`1225`)"),
        ("footnote.xlsx", "skipped row 52 (`Second draft, May 2026`)"),
        ("formula-filled-down.xlsx", "and 15 more, up to row 70"),
        ("percent-formula.csv", None),
        ("fractions.csv", None),
    ],
)
def test_sheets_of_49_cards(name, skipped):
    found = listing(saved_deck(name))
    assert [sorted(values) for values in zip(*found.cards, strict=True)] == [list(range(1, 50))] * 4
    notes = [(problem.severity, skipped in problem.message) for problem in found.problems]
    assert notes == ([("note", True)] if skipped else [])


def test_fit_does_not_make_a_card_of_the_average():
    said = xlgen("prove", saved_deck("average-row.xlsx", "fit: yes"), "--games", 0, "--out", "o").stderr
    assert "average-row.xlsx:52:1: skipped row 52 (`Average`)" in said
    assert len(deck("o/v/deck.csv")) == 49


def test_a_formula_without_a_value_is_named_as_the_cause():
    first, *_ = listing(saved_deck("unsaved-formulas.xlsx")).problems
    assert str(first).startswith("unsaved-formulas.xlsx:2:4: black: the formula has no saved result")
    rows = [HEADER, *CARDS[:3], (21, 29, "#DIV/0!", 35), *CARDS[4:6], ["#REF!"] * 4, CARDS[7]]
    write("cards.xlsx", xlsx(rows))
    write("cards.csv", "\n".join(",".join(map(str, row)) for row in rows))
    for file in ("cards.xlsx", "cards.csv"):
        found = [(problem.place.line, problem.message.partition(";")[0]) for problem in listing(spec(file)).problems]
        assert found == [
            (5, "yellow: the formula shows #DIV/0!"),
            (8, "cyan: the formula shows #REF!"),
        ]


NUMBERED = "nr,c,m,y,k\n" + "".join(f"{n},{c},{m},{y},{k}\n" for n, (c, m, y, k) in enumerate(CARDS, 1))
NAMED = csv("name,c,m,y,k", "moss,{},{},{},{}", CARDS)
BARE = csv("c,m,y,k", "{},{},{},{}", CARDS)
AVERAGE = "24,26,24,26"  # rounded from 24, 26, 23.75 and 26.25


@pytest.mark.parametrize(
    "content",
    [
        f"{NUMBERED}Średnia,{AVERAGE}",
        f"{NUMBERED}合計,192,208,190,210\nMin,3,5,3,5\nMax,45,47,45,47\nIlość,8,,,",
        NUMBERED.replace("\n", f"\nŚrednia,{AVERAGE}\n", 1),
        f"{NUMBERED}9,,,,\n10,,,,",
        f"{NAMED}\nKeskiarvo,{AVERAGE}",
        f"{NAMED}Moyenne,{AVERAGE}",
        f"{BARE}24,26,23.75,26.25",
        f"{BARE}192,208,190,210\n{AVERAGE}",
        f"{BARE},,,100\n,,,100\n,,,100",
        f"{BARE}0,0,0,0",
        BARE + "#DIV/0!,#DIV/0!,#DIV/0!,#DIV/0!\n" * 2,
        f"{BARE}\nCards:,8\n* checked on 12 May, 2026",
        f"{BARE.partition('k')[2]}Second draft",
    ],
    ids=lambda content: ascii(content[-24:]),
)
def test_rows_that_are_plainly_not_cards_are_skipped_and_named(content):
    assert cards_of("cards.csv", content) == CARDS
    (note,) = listing("v.yaml").problems
    assert (note.severity, note.message[:13]) == ("note", "skipped line ")


def test_summaries_of_percent_cells_are_skipped():
    columns = list(zip(*percent(THREE), strict=True))
    summaries = [["Razem", *map(sum, columns)], ["Średnia", *(sum(column) / 6 for column in columns)]]
    rows = [["", *HEADER], *(["", *card] for card in percent(THREE)), *summaries]
    assert cards_of("cards.xlsx", xlsx(rows), three=True) == THREE
    assert cards_of("cards.csv", "\n".join(",".join(map(str, row)) for row in rows), three=True) == THREE


@pytest.mark.parametrize(
    ("content", "line", "words"),
    [
        (f"{BARE}{AVERAGE}", 10, "equals the average of the cards above it"),
        (f"{BARE}\nSpare cards\n10,20,30,40", 12, "line 11 is not a card"),
    ],
    ids=["an average without a label", "a second block"],
)
def test_only_deck_cards_can_make_a_card_of_a_doubtful_row(content, line, words):
    write("cards.csv", content)
    refused(variant("shades", "fit: yes", "deck: {file: cards.csv}"), line, words, "deck.cards to 9", file="cards.csv")
    found = listing(variant("shades", "deck: {file: cards.csv, cards: 9}"))
    assert (len(found.cards), found.problems[-1].severity) == (9, "warning")


@pytest.mark.parametrize("row", ["10,20,30,41", "10,,,", "10,20,,70", "1O,2O,3O,4O", "10;20;30;40", "10,20,n/a,40"])
def test_a_mistyped_last_card_is_not_skipped(row):
    write("cards.csv", BARE + row)
    first, *_ = problems(variant("shades", "fit: yes", "deck: {file: cards.csv}"))
    assert (first["file"], first["line"]) == ("cards.csv", 10)


@pytest.mark.parametrize("total", ["1 225", "1.225", '"1,225"', "1'225"])
def test_a_sum_with_a_thousands_separator_is_skipped(total):
    cards = next((SPECS / "decks").glob("49-*.csv")).read_text()
    write("cards.csv", cards + ",".join([total] * 4))
    found = listing(variant("shades", "deck: {file: cards.csv}"))
    assert (len(found.cards), [problem.severity for problem in found.problems]) == (49, ["note"])
