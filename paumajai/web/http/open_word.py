"""The word that an operator can ask of whoever opens a table or a circle."""

import unicodedata
from collections.abc import Callable
from functools import cache, partial, wraps
from hashlib import pbkdf2_hmac
from hmac import compare_digest
from typing import ParamSpec, TypeVar
from urllib.parse import unquote

from flask import Response, after_this_request, request

from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Forbidden
from paumajai.web.http.devices import set_lasting_cookie
from paumajai.web.http.rate_limits import per_minute
from paumajai.web.services import services

HEADER = "X-Paumajai-Word"
COOKIE = "word"

Arguments = ParamSpec("Arguments")
ReplyT = TypeVar("ReplyT")


def needs_word(view: Callable[Arguments, ReplyT]) -> Callable[Arguments, ReplyT]:
    """Goes above `limited`, so that strangers use up nothing that the word's holders need."""

    @wraps(view)
    def guarded(*arguments: Arguments.args, **named: Arguments.kwargs) -> ReplyT:
        if word := services().config.open_word:
            _require(_plain(word))
            after_this_request(partial(_remember, _plain(word)))
        return view(*arguments, **named)

    return guarded


def _require(word: str) -> None:
    # A header holds bytes, so a browser can only send Chinese percent-encoded.
    said = unquote(request.headers.get(HEADER, "").encode("latin-1", "replace"))
    cookie = request.cookies.get(COOKIE)
    # A made-up cookie is a guess too, but typing mistakes nearby must not lock out a right one.
    if cookie and _is_right("cookie", _proof(word), cookie):
        return
    if said and _is_right("typed", word, _plain(said)):
        return
    if said:
        raise Forbidden(
            say("That is not the word. Ask whoever runs this site."), code="word_needed"
        )
    needed = say("Opening a table or a circle here takes a word. Ask whoever runs this site.")
    raise Forbidden(needed, code="word_needed")


def _is_right(way: str, wanted: str, said: str) -> bool:
    """Past the limit even a right guess is refused, or guessing could go on."""
    wrong_guesses = per_minute("words", way)
    wrong_guesses.require()
    if compare_digest(wanted.encode(), said.encode()):
        return True
    wrong_guesses.spend()
    return False


def _plain(word: str) -> str:
    """Phones capitalise, add spaces and type full-width letters."""
    return " ".join(unicodedata.normalize("NFKC", word).casefold().split())


@cache
def _proof(word: str) -> str:
    """The same on every server, and void once the word changes."""
    return pbkdf2_hmac("sha256", word.encode(), b"paumajai open word", 10_000).hex()


def _remember(word: str, response: Response) -> Response:
    set_lasting_cookie(response, COOKIE, _proof(word))
    return response
