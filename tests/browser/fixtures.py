"""Real Chromium, as phones, against a real server."""

from collections.abc import Callable, Iterator
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Browser, BrowserContext, Page, Playwright, expect, sync_playwright

from tests.browser.chromium import launch_chromium
from tests.servers import Server

REPORT_CSP_VIOLATIONS = """
document.addEventListener("securitypolicyviolation", (event) => {
  throw new Error(`CSP: ${event.violatedDirective} blocked ${event.blockedURI}`);
});
"""
ANIMATIONS_FINISHED = """() => Promise.allSettled(document.getAnimations()
  .filter((animation) => animation.effect.getComputedTiming().endTime < Infinity)
  .map((animation) => animation.finished))"""

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def playwright() -> Iterator[Playwright]:
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright: Playwright) -> Iterator[Browser]:
    with launch_chromium(playwright) as launched:
        yield launched


@pytest.fixture(scope="session")
def server(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Server]:
    """Shared by the tests. One that stops or restarts a server takes `own_server`."""
    with Server(tmp_path_factory.mktemp("shared-server")) as running:
        yield running


@pytest.fixture
def own_server(tmp_path: Path) -> Iterator[Server]:
    with Server(tmp_path / "data") as running:
        yield running


@pytest.fixture
def new_phone(browser: Browser, request: pytest.FixtureRequest) -> Iterator[Callable[..., Page]]:
    """Makes pages with their own cookies and storage. Any script error fails the test."""
    contexts: list[BrowserContext] = []
    errors: list[str] = []

    def make(
        url: str | None = None,
        *,
        width: int = 390,
        height: int = 844,
        language: str | None = None,
        **context_options: object,
    ) -> Page:
        if url is None:
            own = "own_server" in request.fixturenames
            url = request.getfixturevalue("own_server" if own else "server").url
        options = {"is_mobile": True, "has_touch": True, "locale": "en-HK"} | context_options
        if not request.node.get_closest_marker("service_worker"):
            options["service_workers"] = "block"
        # Sheets that rise and chips that fly cost frames, and a tap has to wait for them.
        options.setdefault("reduced_motion", "reduce")
        context = browser.new_context(
            base_url=url, viewport={"width": width, "height": height}, **options
        )
        contexts.append(context)
        context.add_init_script(REPORT_CSP_VIOLATIONS)
        context.on(
            "weberror", lambda failure: errors.append(failure.error.stack or failure.error.message)
        )
        if language:
            context.add_cookies([{"name": "language", "value": language, "url": url}])
        return context.new_page()

    yield make
    for context in contexts:
        context.close()
    assert not errors, "\n".join(errors)


@pytest.fixture(scope="session")
def assert_accessible() -> Callable[[Page], None]:
    axe = Axe()

    def check(page: Page) -> None:
        page.evaluate(ANIMATIONS_FINISHED)  # A colour caught in mid-fade has the wrong contrast.
        # Preloading would fetch the stylesheets again, in ways that the page's policy forbids.
        results = axe.run(page, options={"resultTypes": ["violations"], "preload": False})
        assert results.violations_count == 0, results.generate_report()

    return check
