"""再開一枱 after an online match: one new table, however many players ask for it."""

from random import SystemRandom

from paumajai.games.protocol import Sender
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import NotFound
from paumajai.tables.online.seats import online_play, reader_of
from paumajai.tables.tables import Outcome, Tables


def open_next(tables: Tables, token: str, sender: Sender) -> Outcome:
    heads = tables.store.heads
    while True:
        table = tables.load(token)
        head, reader = table.head, reader_of(table, sender.device)
        start = online_play(table).next_match(table.fold.setup, reader, sender, SystemRandom())
        if head.next_id is not None and (following := heads.by_id(head.next_id)):
            if following.token != head.next_token and following.host != sender.device:
                replaced = say("The next table has a new link. Ask its host for it.")
                raise NotFound(replaced, code="link_replaced")
            return Outcome(tables.cache.at(following), repeated=True)
        opened = tables.open(start, sender)
        if heads.lead_to(head, opened.head):
            tables.announce(head.id, tables.load(token))
            return Outcome(opened, repeated=False)
        # Another player may have been quicker. Nobody has this one's link yet.
        heads.delete(opened.head)
        tables.cache.forget(opened.head.token)
