"""Frozen public results. One is stored whole, in every language, and leads back to nothing."""

from pydantic import TypeAdapter

from paumajai.games.protocol import Reader
from paumajai.ledger.phrases import DEFAULT_LANGUAGE, say
from paumajai.ledger.refusals import NotFound
from paumajai.ledger.report import Report
from paumajai.pool import in_pool
from paumajai.store.store import Store
from paumajai.tables.cache import no_such_table
from paumajai.tables.settling.settlement import TableResult
from paumajai.tables.tokens import is_token, new_token
from paumajai.translations import LANGUAGES, words_for

MOST_SHARES_IN_THE_WORKER = 400
MOST_CHARACTERS_IN_THE_WORKER = 80_000

_REPORTS = TypeAdapter(dict[str, Report])


def publish(store: Store, table_id: int, result: TableResult) -> str:
    """The result's token. It shows only what a mere watcher may know."""
    shares = len(result.setup.expenses) * len(result.setup.players)
    body = in_pool(_written, result) if shares > MOST_SHARES_IN_THE_WORKER else _written(result)
    token = store.results.publish(table_id, result.version, body, new_token())
    if token is None:
        raise no_such_table()
    return token


def published(store: Store, token: str, language: str) -> Report:
    reports = _REPORTS.validate_json(_body(store, token))
    return reports.get(language, reports[DEFAULT_LANGUAGE])


def is_large(store: Store, token: str) -> bool:
    return len(_body(store, token)) > MOST_CHARACTERS_IN_THE_WORKER


def _written(result: TableResult) -> str:
    reports = {
        language: result.report(
            Reader(is_host=False, player=None, words=words_for(language)), is_public=True
        )
        for language in LANGUAGES
    }
    return _REPORTS.dump_json(reports).decode()


def _body(store: Store, token: str) -> str:
    body = store.results.body(token) if is_token(token) else None
    if body is None:
        raise NotFound(say("There is no result at this link."))
    return body
