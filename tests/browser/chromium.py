"""Finds and starts the machine's Chromium, which then reaches nothing but loopback."""

import os
import shutil

from playwright.sync_api import Browser, Playwright

# A name that is not localhost, so a page there is no secure context: plain HTTP on a home network.
LAN_NAME = "mahjong.test"
NO_OTHER_NAMES = "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
CHROMIUM_NAMES = [
    "chromium-headless-shell",  # A new phone costs it a third of what it costs the full browser.
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
]
CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--no-proxy-server",
    "--ignore-certificate-errors",  # A service worker would refuse Caddy's local authority.
    f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1, {NO_OTHER_NAMES}",
]


def find_chromium() -> str:
    names = [os.environ.get("CHROMIUM", ""), *CHROMIUM_NAMES]
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, "No Chromium found. Run scripts/test, or set CHROMIUM to the browser's path."
    return path


def launch_chromium(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(executable_path=find_chromium(), args=CHROMIUM_FLAGS)
