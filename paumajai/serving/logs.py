"""One log on standard error, with secrets taken out of every line, tracebacks included."""

import logging
import re

from gunicorn.config import Config
from gunicorn.glogging import Logger

HIDDEN = "[hidden]"
SECRETS = [
    # Whatever stands in a link's secret position, even if it is cut short or mistyped.
    re.compile(r"(?P<kept>/(?:t|r|c|api/tables|api/circles)/)[^/\s'\"?]+"),
    re.compile(r"(?P<kept>)\b[A-Za-z0-9]{22}\b", re.ASCII),  # a bare token or device cookie
    re.compile(r"(?P<kept>code\W{1,4})\d{6}\b"),
    # A database's password, which may hold spaces: in its URL, or as a parameter.
    re.compile(r"(?P<kept>://[^:/\s]*:)[^@\n]+(?=@)"),
    re.compile(r"(?P<kept>\bpassword=)[^&\n]+"),
]


def without_secrets(text: str) -> str:
    for secret in SECRETS:
        text = secret.sub(rf"\g<kept>{HIDDEN}", text)
    return text


class DiscreetFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return without_secrets(super().format(record))


def start_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(
        DiscreetFormatter(
            "%(asctime)s %(levelname)s [%(process)d] %(name)s: %(message)s", "%Y-%m-%dT%H:%M:%S%z"
        )
    )
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("paumajai").setLevel(logging.INFO)
    logging.captureWarnings(True)


class GunicornLogger(Logger):
    """Sends gunicorn's own messages, which quote request lines, through the same formatter."""

    def setup(self, cfg: Config) -> None:
        self.error_log.propagate = True
        self.error_log.addFilter(_is_no_stalled_client)


def _is_no_stalled_client(record: logging.LogRecord) -> bool:
    return not (record.exc_info and record.exc_info[0] is TimeoutError)
