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
WAIT_AND_FILES = """confirmable.then(([wait]) => {
  const files = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
  const bytes = files.reduce((sum, file) => sum + file.encodedBodySize, 0);
  return { wait, bytes, paths: files.map((file) => file.name) };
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


def compare_games(new_phone: Callable[[], Page], tokens: dict[str, str], runs: int) -> None:
    """Against the first. The games take turns, so that a busy moment slows them all."""
    visits: dict[str, list] = {game: [] for game in tokens}
    for _ in range(1 + runs):
        for game, token in tokens.items():
            visits[game].append(_visit(new_phone(), f"/t/{token}", WAIT_AND_FILES))
    print(f"Each game's cold link, until a sheet can be confirmed, median of {runs}:")
    first = None
    for game, (_, *timed) in visits.items():  # The server compresses each file once.
        wait, size = (median(visit[figure] for visit in timed) for figure in ("wait", "bytes"))
        first = first or (wait, size)
        paths = " ".join(timed[0]["paths"])
        foreign = [other for other in tokens if other != game and f"/games/{other}/" in paths]
        print(
            f"  {game:10}{wait:6.0f} ms ({wait / first[0]:.2f}×), {size / 1024:5.1f} KB "
            f"({size / first[1]:.2f}×); other games' files: {', '.join(foreign) or 'none'}"
        )
