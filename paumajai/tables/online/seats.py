"""What only a table where the app deals has: seats for devices, and replays."""

from random import SystemRandom
from typing import Any

from paumajai.games.protocol import OnlinePlay, Reader, Sender
from paumajai.ledger.parsing import parse
from paumajai.ledger.phrases import DEFAULT_LANGUAGE, say
from paumajai.ledger.refusals import Invalid, NotFound
from paumajai.tables.cache import lines
from paumajai.tables.fold import Fold
from paumajai.tables.table import Table
from paumajai.tables.tables import Outcome, Tables
from paumajai.translations import words_for


def online_play(table: Table) -> OnlinePlay[Any]:
    if table.fold.game.online is None:
        raise Invalid(say("This is a score table: its host enters the players."))
    return table.fold.game.online


def reader_of(table: Table, device: str) -> Reader:
    return table.reader(device, words_for(DEFAULT_LANGUAGE))


def take_seat(tables: Tables, token: str, sender: Sender, body: Any) -> Outcome:
    """It needs no id or base: a device sits once, in its kept seat or the first free one."""
    while True:
        table = tables.load(token)
        game, setup, online = table.fold.game, table.fold.setup, online_play(table)
        request = parse(game.requests, body | {"type": "seat"} if isinstance(body, dict) else body)
        reader = reader_of(table, sender.device)
        if online.is_seated(setup, reader):
            return Outcome(table, repeated=True)
        if tables.append(table, game.decide(setup, request, reader, sender, SystemRandom())):
            return Outcome(table, repeated=False)


def replay(fold: Fold, hand: int) -> dict[str, Any]:
    online = fold.game.online
    for line in lines(fold):
        ends_it = line.hand == hand and line.score.ends_hand
        if online and ends_it and (replayed := online.replay(line.entry.after)):
            return replayed
    raise NotFound(say("Hand {number} has not been played out here.", number=hand))
