"""What a phone feels: a table page's weight, a cold link, taps, 「確認」 to screen, and Lighthouse.

    python -m benchmarks.pages [--only weight|cold|games|taps|confirm|lighthouse] [--runs N]

It needs the test environment (see scripts/test), and npm for Lighthouse, which it installs into
the user's cache folder.
"""

import argparse
import json
import os
import subprocess
import tempfile
from pathlib import Path
from statistics import median, quantiles

from platformdirs import user_cache_path
from playwright.sync_api import Browser, CDPSession, Locator, Page, sync_playwright

from benchmarks.pages_cold import compare_games, time_cold_link
from benchmarks.pages_weight import weigh
from paumajai.games.catalog import PROFILES
from tests.browser.chromium import CHROMIUM_FLAGS, find_chromium, launch_chromium
from tests.browser.table_page import TablePage
from tests.caddy import caddy
from tests.games.bigtwo.page import BigTwoPage
from tests.games.taiwan.page import TaiwanPage
from tests.servers import Client, Server, wait_for

# The last major version that runs on Node 18 and 20.
LIGHTHOUSE = "lighthouse@12.8.2"
LIGHTHOUSE_TARGETS = {"performance": 98, "accessibility": 100, "best-practices": 100}
FINGER_DOWN_MS = 60

STORED_PATHS = """async () => {
  const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  const keys = await Promise.all(stores.map((store) => store.keys()));
  return keys.flat().map((key) => new URL(key.url).pathname);
}"""
# From the finger lifting to the end of the first frame that has the new total and no sheet.
TIME_NEXT_TAP = """() => {
  const total = () => document.querySelector(".seat .total").textContent;
  const before = total();
  window.shownAfter = new Promise((resolve) => addEventListener("pointerup", (tap) => {
    const done = () => resolve(performance.now() - tap.timeStamp);
    const look = () => {
      if (total() === before || document.querySelector("dialog[open]")) requestAnimationFrame(look);
      else scheduler.postTask(done, { priority: "user-blocking" });
    };
    requestAnimationFrame(look);
  }, { once: true, capture: true }));
}"""


def verdict(met: bool) -> str:
    return "met" if met else "MISSED"


def night(server: Server) -> tuple[Client, str]:
    """A host, and the token of a table some hands in."""
    host = Client(server.url)
    view = host.open_table(name="星期五枱", players=["嫲嫲", "阿明", "Ken", "二家姐"])
    for hand in range(12):
        view = host.record(view, type="self_draw", winner=hand % 3, horses=hand % 5)
    return host, view["token"]


def phone(browser: Browser, host: Client, **options: object) -> Page:
    size = {"width": 390, "height": 844}
    context = browser.new_context(
        base_url=host.url, viewport=size, is_mobile=True, has_touch=True, **options
    )
    context.add_cookies([{"name": c.name, "value": c.value, "url": host.url} for c in host.cookies])
    return context.new_page()


def open_cold(browser: Browser, server: Server, runs: int) -> None:
    host, token = night(server)
    with caddy(server.data_dir / "caddy", server.port) as proxy:
        time_cold_link(lambda: phone(browser, host.via(proxy.url)), token, runs)


def open_each_game(browser: Browser, server: Server, runs: int) -> None:
    host = Client(server.url)
    tokens = {game: host.open_table(game=game)["token"] for game in PROFILES}
    with caddy(server.data_dir / "caddy-games", server.port) as proxy:
        compare_games(lambda: phone(browser, host.via(proxy.url)), tokens, runs)


def count_taps(browser: Browser, server: Server) -> None:
    page = phone(browser, Client(server.url), service_workers="block")
    page.goto("/")
    opening = ["即刻開枱", "開始"]
    for name in opening:
        page.get_by_role("button", name=name, exact=True).tap()
    page.wait_for_url("**/t/*")
    table = TablePage(page, page.url.rpartition("/")[2]).ready()
    wins = {
        "a self-draw": [],
        "a self-draw with horses": [("2", "獎馬")],
        "a win on a discard": [("西家 出銃", None)],
    }
    print(f"Taps to open a table: {len(opening)}. Each of these then scored a hand:")
    for hand, (name, answers) in enumerate(wins.items(), start=2):
        table.taps = 0
        for target, group in [(table.seat(0), None), *answers, ("確認", None)]:
            table.tap(target, group)
        wait_for(lambda hand=hand: table.stored()["hand"] == hand, "the win to land")
        print(f"  {name}: {table.taps}; target, at most 5: {verdict(table.taps <= 5)}")
    taiwan = TaiwanPage.open(page, game="taiwan")
    taiwan.win(1, faan=16, discarder=2)
    print(f"  a 台灣牌 win of two digits: {taiwan.taps}; target, 5: {verdict(taiwan.taps <= 5)}")
    big_two = BigTwoPage.open(page, game="bigtwo")
    big_two.play(0, 1, 8, 12)
    print(f"  a 鋤大D hand: {big_two.taps}; target, 5: {verdict(big_two.taps <= 5)}")
    page.context.close()


def press(target: Locator, devtools: CDPSession) -> None:
    """As a finger does. Playwright's own tap lifts at once, and runs its checks inside the page."""
    box = target.bounding_box()
    centre = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [centre]})
    target.page.wait_for_timeout(FINGER_DOWN_MS)
    devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def time_confirming(browser: Browser, server: Server, entries: int) -> None:
    host, token = night(server)
    page = phone(browser, host)
    page.goto(f"/t/{token}")
    wait_for(lambda: "/offline" in page.evaluate(STORED_PATHS), "the offline copy")
    devtools = page.context.new_cdp_session(page)
    devtools.send("Network.enable")
    slow = {"offline": False, "latency": 400, "downloadThroughput": -1, "uploadThroughput": -1}
    devtools.send("Network.emulateNetworkConditions", slow)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    times = []
    for entry in range(entries):
        press(page.locator(".seat").nth(entry % 4), devtools)
        page.wait_for_timeout(500)  # A person reads the preview.
        page.evaluate(TIME_NEXT_TAP)
        press(page.get_by_role("button", name="確認"), devtools)
        times.append(page.evaluate("() => window.shownAfter"))
        page.wait_for_timeout(1500)  # The entry lands, and its points finish travelling.
    page.context.close()
    assert host.get(f"/api/tables/{token}").json["hand"] == 13 + entries
    ninetieth = quantiles(times, n=10, method="inclusive")[-1]
    print(f"「確認」 to screen, with 400 ms of delay and a 4× slower CPU, {entries} entries:")
    print(
        f"  median {median(times):.0f} ms, 90th percentile {ninetieth:.0f}, worst {max(times):.0f}"
    )
    print(f"  target, median within 60 ms: {verdict(median(times) <= 60)}")
    print(f"  target, 90th percentile within 80 ms: {verdict(ninetieth <= 80)}")


def lighthouse_command() -> Path:
    folder = user_cache_path("paumajai") / LIGHTHOUSE
    command = folder / "node_modules" / ".bin" / "lighthouse"
    if not command.exists():
        quietly = ["--no-audit", "--no-fund", "--ignore-scripts", "--loglevel=error"]
        subprocess.run(["npm", "install", "--prefix", folder, *quietly, LIGHTHOUSE], check=True)
    return command


def audit(url: str) -> dict:
    flags = ["--headless", *(flag for flag in CHROMIUM_FLAGS if " " not in flag)]
    flags += ['--host-resolver-rules="MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"']
    flags += ["--no-sandbox"] if os.geteuid() == 0 else []
    options = ["--quiet", "--output=json", "--no-enable-error-reporting"]
    options += [f"--only-categories={','.join(LIGHTHOUSE_TARGETS)}"]
    options += [f"--chrome-flags={' '.join(flags)}"]
    environment = os.environ | {"CHROME_PATH": find_chromium()}
    return json.loads(
        subprocess.check_output([lighthouse_command(), url, *options], env=environment)
    )


def run_lighthouse(server: Server, runs: int) -> None:
    _, token = night(server)
    print(f"{LIGHTHOUSE}, mobile, median of {runs}:")
    pages = {
        "start": "/",
        "table": f"/t/{token}",
    }
    for name, path in pages.items():
        reports = [audit(server.url + path) for _ in range(runs)]
        scores = {
            category: median(round(100 * each["categories"][category]["score"]) for each in reports)
            for category in LIGHTHOUSE_TARGETS
        }
        met = all(scores[category] >= least for category, least in LIGHTHOUSE_TARGETS.items())
        listed = "  ".join(f"{category} {score:3.0f}" for category, score in scores.items())
        print(f"  {name:7}{listed}  {verdict(met)}")
        performances = [round(100 * each["categories"]["performance"]["score"]) for each in reports]
        speed = median(each["environment"]["benchmarkIndex"] for each in reports)
        print(f"         performance in each run {performances}; CPU index {speed:.0f}")
        if not met:
            print_failing_audits(reports[-1])


def print_failing_audits(report: dict) -> None:
    for category in report["categories"].values():
        for reference in category["auditRefs"]:
            found = report["audits"][reference["id"]]
            if reference["weight"] and (found["score"] or 0) < 0.98:
                print(f"         {found['id']} {found.get('displayValue', '')}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument(
        "--only", choices=["weight", "cold", "games", "taps", "confirm", "lighthouse"]
    )
    parser.add_argument(
        "--runs", type=int, default=5, help="of the cold link and Lighthouse; six entries each"
    )
    arguments = parser.parse_args()
    print(f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}; times need an idle machine")
    with tempfile.TemporaryDirectory() as data, Server(Path(data)) as server:
        with sync_playwright() as playwright:
            browser = launch_chromium(playwright)
            if arguments.only in (None, "weight"):
                weigh(server)
            if arguments.only in (None, "cold"):
                open_cold(browser, server, arguments.runs)
            if arguments.only in (None, "games"):
                open_each_game(browser, server, arguments.runs)
            if arguments.only in (None, "taps"):
                count_taps(browser, server)
            if arguments.only in (None, "confirm"):
                time_confirming(browser, server, 6 * arguments.runs)
        if arguments.only in (None, "lighthouse"):
            run_lighthouse(server, arguments.runs)


if __name__ == "__main__":
    main()
