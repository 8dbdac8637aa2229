"""index.html in a real browser."""

from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

from playwright.sync_api import expect

from reading import text
from support import NAMES, SMALL, variant, xlgen


def links_in(locator):
    urls = locator.locator("a").evaluate_all("all => all.map(link => link.href)")
    return [Path(url2pathname(urlparse(url).path)) for url in urls]


def test_the_page_says_where_to_start_and_links_every_file_on_a_phone_too(built, page):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto((built / "index.html").as_uri())
    assert [url for url in requests if not url.startswith("data:")] == [page.url]
    assert page.locator("section").count() == page.get_by_text("Proved playable").count() == len(NAMES)
    assert min(page.eval_on_selector_all("img", "all => all.map(picture => picture.naturalWidth)")) > 100
    assert set(links_in(page.locator("#masters"))) == set((built / "masters").rglob("[!.]*.*"))
    assert "63 × 88 mm" in page.locator("#shades article").first.inner_text()
    assert "model beginners need about 9 rounds" in page.inner_text("#shades header")
    assert "masters-wood" in page.inner_text("#masters-wood header")  # it has the title of `masters`
    articles = page.locator("#masters article")
    assert articles.locator("img").count() == articles.count() == 13  # six pieces twice, and the hood's die
    rules = articles.filter(has_text="rules-en.pdf").first.inner_text()
    assert "Quantity: 1 in each of 3 languages" in rules
    assert "Quantity 1 in each of 3 languages" in text(built / "masters/press/job-ticket.pdf")
    for heading, first in (("Order from any print shop", "press/job-ticket"), ("Print at home", "home/calibration")):
        links = links_in(page.locator("#masters .target", has_text=heading))
        assert links[0] == built / f"masters/{first}.pdf"
        assert {link.parent for link in links} == {links[0].parent}
    page.set_viewport_size({"width": 320, "height": 740})
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    page.locator("#masters .play").click()
    expect(page.locator("[name=crack]")).to_be_visible()


def test_an_upload_shop_is_named_and_only_its_upload_is_offered(page, quick_decks):
    xlgen("build", variant("shades", *SMALL), "--only", "cards", "--target", "press", "--shop", "drivethrucards")
    page.goto(Path("output/index.html").resolve().as_uri())
    assert page.inner_text("h3") == "Order from DriveThruCards"
    assert {link.name for link in links_in(page.locator(".target"))} == {"job-ticket.pdf", "deck.pdf"}


def test_a_title_and_a_file_name_stay_text(page):
    xlgen("build", variant("shades", "title: <b>A&B</b> {x}", name="a #1 & 'b'.yaml"), "--only", "cards")
    page.goto(Path("output/index.html").resolve().as_uri())
    assert page.locator("h2").inner_text() == "<b>A&B</b> {x}"
    link = page.locator("article a").first.evaluate("one => one.href")
    assert Path(url2pathname(urlparse(link).path)).is_file()
    assert page.locator(".play").count() == 0
