"""From a link to an entry sheet that can be confirmed, with an empty cache, over HTTP/2."""

from collections.abc import Callable
from statistics import median

from playwright.sync_api import Page

BAD_SIGNAL = {
    "offline": False,
    "latency": 400,
    "downloadThroughput": 100_000,
    "uploadThroughput": 100_000,
}
MOST_TIMES_THE_BARE_PAGE = 5
# It has next to nothing in it, so a heavier table page cannot flatter the ratio.
BARE_PAGE = "/offline"

ARRIVED = "performance.getEntriesByType('navigation')[0].responseEnd"
PROTOCOL = "performance.getEntriesByType('navigation')[0].nextHopProtocol"
# Taps a seat as soon as the page would take the tap. Times count from the tap on the link.
TAP_UNTIL_CONFIRMABLE = """window.confirmable = new Promise((resolve) => {
  const look = () => {
    const buttons = [...document.querySelectorAll("dialog[open] button")];
    if (buttons.some((button) => button.textContent === "確認" && !button.disabled)) {
      return resolve([performance.now(), performance.getEntriesByType("resource").length + 1]);
    }
    if (!buttons.length) document.querySelector("body.ready .seat")?.click();
    requestAnimationFrame(look);
  };
  look();
})"""


def _visit(page: Page, path: str, figure: str) -> object:
    devtools = page.context.new_cdp_session(page)
    devtools.send("Network.enable")
    devtools.send("Network.emulateNetworkConditions", BAD_SIGNAL)
    page.add_init_script(TAP_UNTIL_CONFIRMABLE)
    page.goto(path)
    assert page.evaluate(PROTOCOL) == "h2"
    found = page.evaluate(figure)
    page.context.close()
    return found


def time_cold_link(new_phone: Callable[[], Page], token: str, runs: int) -> None:
    _visit(new_phone(), f"/t/{token}", "confirmable")  # The server compresses each file once.
    bare = median(_visit(new_phone(), BARE_PAGE, ARRIVED) for _ in range(runs))
    visits = [_visit(new_phone(), f"/t/{token}", "confirmable") for _ in range(runs)]
    wait, requests = map(median, zip(*visits, strict=True))
    met = "met" if wait / bare <= MOST_TIMES_THE_BARE_PAGE else "MISSED"
    print(f"A cold link over HTTP/2, with 400 ms of delay and 100 KB/s, median of {runs}:")
    print(f"  a sheet to confirm {wait:.0f} ms, {requests:.0f} requests; a bare page {bare:.0f} ms")
    print(f"  target, at most {MOST_TIMES_THE_BARE_PAGE}× ({wait / bare:.1f}×): {met}")
