"""Holds a page's prices and words for unsent entries against what the server then decides."""

from playwright.sync_api import Page

from tests.servers import Client

GUESS = """([view, entries]) => entries.map((entry) => {
  const price = parts.price(view, entry);
  return price && [price.deltas, price.endsHand, parts.describe(view, entry)];
})"""


def compare_with_server(page: Page, host: Client, token: str, language: str, entries) -> list[int]:
    """The status that each entry got. The page must have its game's `parts` in `window`."""
    api, verdicts = f"/api/tables/{token}", []
    view = host.get(f"{api}?lang={language}").json
    guesses = page.evaluate(GUESS, [view, entries])
    for number, (entry, guess) in enumerate(zip(entries, guesses, strict=True)):
        body = {"id": f"entry-{number}", "base": view["version"], **entry}
        answer = host.post(f"{api}/events?lang={language}", body)
        verdicts.append(answer.status)
        assert answer.status == (201 if guess else 422), entry
        if guess:
            before, view = view, answer.json
            row = view["recent"][-1]
            assert guess == [row["deltas"], view["hand"] > before["hand"], row["text"]], entry
    return verdicts
