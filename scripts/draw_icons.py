"""Draw the app's icons into static/icons: a horse's head on a mahjong tile, on felt.

Run `python scripts/draw_icons.py` after changing the drawing. It needs Playwright and Chromium,
as the browser tests do.
"""

import shutil
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

ICONS = Path(__file__).resolve().parent.parent / "static" / "icons"

HORSE = (
    "M39 69c0-8 6-12 9-20-3 2-6 2-8 4-2 3-5 2-7-1-1-2-1-3 1-6l8-12 2-3v-6l5 4 3-4 1 6"
    "c11 4 14 20 12 38z"
)
TILE = (
    '<rect x="23" y="20" width="54" height="68" rx="10" fill="#2f9e6e"/>'
    '<rect x="23" y="16" width="54" height="68" rx="10" fill="#d9cfb0"/>'
    '<rect x="23" y="12" width="54" height="68" rx="10" fill="#fbf7ea"/>'
    f'<path d="{HORSE}" fill="#b92d28"/>'
    '<path d="M54 37c5 6 6 15 6 26" fill="none" stroke="#fbf7ea" stroke-width="1.6"'
    ' stroke-linecap="round"/>'
    '<circle cx="44.5" cy="39" r="1.6" fill="#fbf7ea"/>'
)


def drawing(*, corner: int, scale: float) -> str:
    """Phones cut their own shape from a square icon; a maskable one keeps to the middle 80%."""
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><title>跑馬仔</title>'
        f'<rect width="100" height="100" rx="{corner}" fill="#12573f"/>'
        f'<g transform="translate(50 50) rotate(-8) scale({scale}) translate(-50 -50)">{TILE}</g>'
        "</svg>\n"
    )


def save_png(page: Page, name: str, size: int, svg: str) -> None:
    page.set_viewport_size({"width": size, "height": size})
    page.set_content(f'<body style="margin:0;line-height:0">{svg}')
    Image.open(BytesIO(page.screenshot(omit_background=True))).save(ICONS / name, optimize=True)


def main() -> None:
    rounded = drawing(corner=22, scale=1)
    (ICONS / "icon.svg").write_text(rounded, encoding="utf-8")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page()
        save_png(page, "icon-192.png", 192, rounded)
        save_png(page, "icon-512.png", 512, rounded)
        save_png(page, "maskable-512.png", 512, drawing(corner=0, scale=0.85))
        save_png(page, "apple-touch-icon.png", 180, drawing(corner=0, scale=1))


if __name__ == "__main__":
    main()
