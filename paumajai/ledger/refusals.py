"""The ways in which a request is turned down. A refusal never changes anything."""

from paumajai.ledger.phrases import Phrase


class Refusal(Exception):
    """Carries a stable `code` for programs and a phrase, naming the cause, for people."""

    default_code = "refused"

    def __init__(self, phrase: Phrase, *, code: str | None = None, field: str | None = None):
        super().__init__(phrase)  # Pickling calls the class with these again.
        self.phrase = phrase
        self.code = code or self.default_code
        self.field = field

    def __str__(self) -> str:
        return self.phrase.source


class Malformed(Refusal):
    """Could not be read at all."""

    default_code = "malformed"


class Invalid(Refusal):
    """Readable, but impossible."""

    default_code = "invalid"


class Forbidden(Refusal):
    """Not this device's to do."""

    default_code = "not_host"


class NotFound(Refusal):
    default_code = "not_found"


class Conflict(Refusal):
    """Possible, but not as things stand now."""

    default_code = "conflict"


class TooLarge(Refusal):
    default_code = "too_large"


class Unavailable(Refusal):
    """The database cannot serve now; the same request may be sent again."""

    default_code = "unavailable"
