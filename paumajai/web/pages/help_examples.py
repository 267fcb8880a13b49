"""Worked examples, scored and worded by the same code as a real table, so they cannot drift."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from pydantic import BaseModel

from paumajai.games.catalog import PROFILES, game_for
from paumajai.games.protocol import Start
from paumajai.ledger.amounts import Deltas, Payment, padded
from paumajai.ledger.entries import Entry
from paumajai.ledger.settle import settle
from paumajai.web.http.language import reader_words


class Example(NamedTuple):
    names: list[str]
    rows: list[tuple[str, Deltas]]
    """Each entry in words, and what it moves."""
    totals: Deltas
    transfers: list[Payment]


def work_out(events: Sequence[dict[str, Any]], **opening: Any) -> Example:
    """Play these events, written as for the API, on a table opened with these fields."""
    words = reader_words()
    start = Start(**opening)
    game = game_for(start)
    setup = game.set_up(start)
    names = [player.name for player in setup.players]
    state, rows = game.first_state(setup), []
    for seq, written in enumerate(events, start=1):
        event = game.events.validate_python(written)
        entry = Entry(seq, 0, event, setup, *game.apply(setup, event, seq))
        state, score = game.follow(state, entry)
        rows.append((words(game.describe(entry, score, names)), padded(score.deltas, len(names))))
        setup = entry.after
    totals = tuple(map(sum, zip(*(deltas for _, deltas in rows), strict=True)))
    return Example(list(map(words, names)), rows, totals, settle(totals).transfers)


def choices_of(game: str) -> dict[str, Any]:
    return game_for(Start(game=game)).option_choices()


def use_tool(game: str, name: str, /, **request: Any) -> BaseModel:
    (tool,) = (tool for tool in PROFILES[game].tools if tool.name == name)
    return tool.answer(tool.request(**request))
