"""Frozen public results. One is stored whole, in every language, and leads back to nothing."""

from pydantic import TypeAdapter

from paumajai.games.protocol import Reader
from paumajai.ledger.phrases import DEFAULT_LANGUAGE, say
from paumajai.ledger.refusals import NotFound
from paumajai.ledger.report import Report
from paumajai.store.store import Store
from paumajai.tables.cache import no_such_table
from paumajai.tables.settling.settlement import TableResult
from paumajai.tables.tokens import is_token, new_token
from paumajai.translations import LANGUAGES, words_for

_REPORTS = TypeAdapter(dict[str, Report])


def publish(store: Store, table_id: int, result: TableResult) -> str:
    """The result's token. It shows only what a mere watcher may know."""
    reports = {
        language: result.report(
            Reader(is_host=False, player=None, words=words_for(language)), is_public=True
        )
        for language in LANGUAGES
    }
    body = _REPORTS.dump_json(reports).decode()
    token = store.results.publish(table_id, result.version, body, new_token())
    if token is None:
        raise no_such_table()
    return token


def published(store: Store, token: str, language: str) -> Report:
    body = store.results.body(token) if is_token(token) else None
    if body is None:
        raise NotFound(say("There is no result at this link."))
    reports = _REPORTS.validate_json(body)
    return reports.get(language, reports[DEFAULT_LANGUAGE])
