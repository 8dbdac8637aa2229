"""index.html in a real browser."""

from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

from support import NAMES, variant, xlgen


def test_the_pictures_load_and_every_file_has_a_link_on_a_phone_too(built, page):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto((built / "index.html").as_uri())
    assert [url for url in requests if not url.startswith("data:")] == [page.url]
    assert page.locator("section").count() == page.get_by_text("Proved playable").count() == len(NAMES)
    widths = page.eval_on_selector_all("article img", "all => all.map(one => one.naturalWidth)")
    assert min(widths) > 100
    links = page.eval_on_selector_all("section a", "all => all.map(one => one.href)")
    files = {path for path in built.glob("*/**/[!.]*") if path.is_file() and path.parent.name != "sources"}
    assert {Path(url2pathname(urlparse(link).path)) for link in links} == files
    assert "63 × 88 mm" in page.locator("#shades article").first.inner_text()
    assert "seeing colour" in page.inner_text("#shades header")
    for heading, folder in (("Send to a shop", "/press/"), ("Print at home", "/home/")):
        links = page.locator("#masters .way", has_text=heading).locator("a").evaluate_all("all => all.map(a => a.href)")
        assert {folder in link for link in links} == {True}
    page.set_viewport_size({"width": 320, "height": 740})
    assert page.evaluate("document.documentElement.scrollWidth") <= 320


def test_a_title_and_a_file_name_stay_text(page):
    xlgen("build", variant("shades", "title: <b>A&B</b> {x}", name="a #1 & 'b'.yaml"), "--only", "cards")
    page.goto(Path("output/index.html").resolve().as_uri())
    assert page.locator("h2").inner_text() == "<b>A&B</b> {x}"
    link = page.locator("article a").first.evaluate("one => one.href")
    assert Path(url2pathname(urlparse(link).path)).is_file()
    assert page.locator(".play").count() == 0


def test_the_index_leads_to_the_game(built, page):
    page.goto((built / "index.html").as_uri())
    page.locator("#masters .play").click()
    assert page.locator("[name=crack]").is_visible()
