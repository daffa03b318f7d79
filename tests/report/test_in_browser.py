"""The report as a reader meets it, in headless Chromium."""

import os
import shutil
from pathlib import Path

import pytest

import simcli

NAMES = ["<script>alert(1)</script>", "$x$", "=1+1", '<img src="x.png">']
CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


@pytest.fixture
def page():
    if CHROMIUM is None:
        # A pipeline that has lost its browser must not stay green.
        assert not os.environ.get("CI"), "CI must install Chromium"
        pytest.skip("there is no Chromium on the PATH")
    playwright = pytest.importorskip("playwright.sync_api", reason="playwright is not installed")
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=CHROMIUM)
        yield browser.new_page()
        browser.close()


def test_the_report_loads_alone_shows_names_as_typed_sorts_and_fits_a_phone(page, tricks):
    weak, strong = [(0, 3), (1, 3), (2, 3), (3, 1)], [(10, 3), (11, 3), (12, 3), (13, 1)]
    scenario = tricks(
        **{"zebra &amp; co": strong, "a" * 70: weak, "middle": [(5, 3), (6, 3), (7, 3), (8, 1)]}
    )
    for file in [Path("pool.yaml"), Path("zebra &amp; co.txt")]:
        text = file.read_text()
        for power, name in enumerate(NAMES, 10):
            text = text.replace(f"Power {power}", f"'{name}'" if file.suffix == ".yaml" else name)
        file.write_text(text)
    simcli.report(scenario, out="out")
    # Mailed, it has none of its folder beside it.
    address = Path("out/report.html").rename("mailed.html").resolve().as_uri()

    complaints, requests = [], []
    for event in ("console", "pageerror", "dialog"):
        page.on(event, lambda what: complaints.append(what))
    page.on("request", lambda request: requests.append(request.url))
    page.goto(address)

    assert page.evaluate("[...document.images].filter(image => image.naturalWidth > 0).length") == len(
        list(Path("out/plots").iterdir())
    )
    assert {*NAMES, "zebra &amp; co"} <= set(page.locator("#cards td").all_text_contents())
    assert page.locator("#findings > .finding").count() == 5

    page.locator("#sample a.card").first.hover()
    assert "animal · power" in page.locator("#peek").inner_text()

    table = page.locator("#decks table").first
    decks = table.locator("td:first-child").all_text_contents
    assert decks() == ["zebra &amp; co", "middle", "a" * 70]
    table.get_by_role("button", name="deck").click()
    assert decks() == ["a" * 70, "middle", "zebra &amp; co"]
    # As text, 100.0% would sort between the other two.
    table.get_by_role("button", name="win rate").click()
    assert decks() == ["zebra &amp; co", "middle", "a" * 70]
    table.get_by_role("button", name="win rate").press("Enter")
    assert decks() == ["a" * 70, "middle", "zebra &amp; co"]

    page.set_viewport_size({"width": 360, "height": 700})
    page.evaluate("document.querySelectorAll('details').forEach(details => details.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert (complaints, requests) == ([], [address])
    assert "<script>" not in Path("out/report.md").read_text(encoding="utf-8")
