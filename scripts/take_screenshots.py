"""Retakes the README's pictures from the real app: python -m scripts.take_screenshots"""

import tempfile
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import Page, sync_playwright

from benchmarks.long_tables import entries
from tests.browser.chromium import launch_chromium
from tests.browser.table_page import NAMES, TablePage
from tests.games.hongkong.page import HongkongPage
from tests.servers import Server

FOLDER = Path(__file__).parents[1] / "docs" / "screenshots"
PHONE = {"width": 390, "height": 780}
GAP = 24
PAST_NIGHTS = [
    (220, -80, 40, -180),
    (-60, 140, -120, 40),
    (180, -20, -100, -60),
    (40, 60, -20, -80),
]


def shot(page: Page) -> Image.Image:
    page.wait_for_load_state("networkidle")
    page.wait_for_timeout(1000)
    return Image.open(BytesIO(page.screenshot(animations="disabled")))


def night(page: Page) -> Iterator[Image.Image]:
    page.goto("/")
    yield shot(page)
    table = TablePage.open(page, name="星期五枱")
    for entry in entries(17):
        table.post(**entry)
    for discarder in (2, 1):
        table.post(type="discard_win", winners=[0], discarder=discarder)
    yield shot(table.visit().page)
    table.pick({"type": "self_draw", "winner": 0, "horses": 2})
    yield shot(page)
    table.visit().tap(page.locator("#settle"))
    table.tap("二家姐")
    yield shot(page)
    picture = page.request.post(f"{table.api}/result").json()["image_url"]
    yield Image.open(BytesIO(page.request.get(picture).body()))


def circle(page: Page) -> Image.Image:
    """Four nights on the tab, as seen by the phone that has said that it is 二家姐's."""
    token = page.request.post("/api/circles", data={"name": "星期五雀友會"}).json()["token"]
    for number, totals in enumerate(PAST_NIGHTS):
        results = [
            {"name": name, "total": 100 * total} for name, total in zip(NAMES, totals, strict=True)
        ]
        day = datetime.now(UTC).date() - timedelta(weeks=len(PAST_NIGHTS) - number)
        event = {"type": "add_past_night", "date": str(day), "tab": True, "results": results}
        body = {"id": str(number), "base": number, **event}
        assert page.request.post(f"/api/circles/{token}/events", data=body).ok
    page.goto(f"/c/{token}")
    return shot(page)


def counter(page: Page) -> Image.Image:
    table = HongkongPage.open(page, game="hongkong")
    table.begin_win(0)
    table.tap("幫我計番")
    tiles = [
        "1萬",
        "2萬",
        "3萬",
        "5萬",
        "6萬",
        "7萬",
        *["9萬"] * 3,
        "番子",
        *["紅中"] * 3,
        "南",
        "南",
    ]
    for name in ["入牌", *tiles]:
        table.tap(table.button(name).first)
    return shot(page)


def cards(page: Page) -> Image.Image:
    table = TablePage.open(page, game="paodekuai", mode="online", players=["阿明", "", ""])
    for level in ("basic", "strong"):
        table.post(type="add_bot", level=level)
    table.post(type="deal")
    while not table.stored()["play"]["legal"]:
        page.wait_for_timeout(200)
    return shot(page)


def side_by_side(pictures: list[Image.Image], name: str) -> None:
    height = PHONE["height"]
    fitted = [each.convert("RGB") for each in pictures]
    fitted = [each.resize((each.width * height // each.height, height)) for each in fitted]
    width = sum(each.width + GAP for each in fitted) + GAP
    sheet, left = Image.new("RGB", (width, height + 2 * GAP), "#e8e6dd"), GAP
    for picture in fitted:
        corners = Image.new("L", picture.size)
        ImageDraw.Draw(corners).rounded_rectangle((0, 0, *picture.size), GAP, fill=255)
        sheet.paste(picture, (left, GAP), corners)
        left += picture.width + GAP
    sheet.save(FOLDER / name, optimize=True)


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as data,
        Server(Path(data)) as server,
        sync_playwright() as playwright,
    ):
        browser = launch_chromium(playwright)
        page = browser.new_page(base_url=server.url, viewport=PHONE, is_mobile=True, has_touch=True)
        pictures = [*night(page), circle(page), counter(page), cards(page)]
    side_by_side(pictures[:4], "night.png")
    side_by_side(pictures[4:], "more.png")


if __name__ == "__main__":
    main()
