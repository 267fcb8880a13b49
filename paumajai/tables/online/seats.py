"""What only a table where the app deals has: seats for devices, and replays."""

from random import SystemRandom
from typing import Any

from paumajai.games.protocol import Sender
from paumajai.ledger.parsing import parse
from paumajai.ledger.phrases import DEFAULT_LANGUAGE, say
from paumajai.ledger.refusals import Invalid, NotFound
from paumajai.tables.fold import Fold
from paumajai.tables.pacing import paced
from paumajai.tables.tables import Outcome, Tables
from paumajai.translations import words_for


def take_seat(tables: Tables, token: str, sender: Sender, body: Any) -> Outcome:
    """It needs no id or base: a device sits once, in whichever seat is free by then."""
    while True:
        table = tables.load(token)
        game, setup = table.fold.game, table.fold.setup
        if game.online is None:
            raise Invalid(say("This is a score table: its host enters the players."))
        request = parse(game.requests, body | {"type": "seat"} if isinstance(body, dict) else body)
        reader = table.reader(sender.device, words_for(DEFAULT_LANGUAGE))
        if reader.player is not None:
            return Outcome(table, repeated=True)
        if tables.append(table, game.decide(setup, request, reader, sender, SystemRandom())):
            return Outcome(table, repeated=False)


def replay(fold: Fold, hand: int) -> dict[str, Any]:
    online = fold.game.online
    for line in paced(fold.timeline.lines()):
        ends_it = line.hand == hand and line.entry.counted.ends_hand
        if online and ends_it and (replayed := online.replay(line.entry.after)):
            return replayed
    raise NotFound(say("Hand {number} has not been played out here.", number=hand))
