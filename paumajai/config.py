"""How an installation is set up. Imports nothing heavy: it is read before gevent patches."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

from click import ClickException
from platformdirs import user_data_path

_PACKAGE = Path(__file__).parent
# A wheel carries templates/, static/ and migrations/ inside the package; a checkout, beside it.
RESOURCE_ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

# A request or a reply is dropped after this long with no progress, or this long in all.
STALL_SECONDS = 30
LONGEST_TRANSFER_SECONDS = 10 * 60


@dataclass(frozen=True)
class Config:
    data_dir: Path
    database_url: str
    listen_url: str | None = None
    """PostgreSQL itself, for LISTEN, when `database_url` names a pooler."""
    public_url: str | None = None
    open_word: str | None = field(default=None, repr=False)
    rate_limits: bool = True
    trusted_proxies: int | None = None
    retention_days: int | None = None
    network_url: str | None = None
    """Where other phones reach this machine, for links made on a page that says localhost."""

    @classmethod
    def from_environment(cls, data_dir: Path | None = None) -> "Config":
        folder = (data_dir or user_data_path("paumajai")).expanduser().absolute()
        return cls(
            data_dir=folder,
            database_url=_database_url() or sqlite_url(folder / "paumajai.sqlite3"),
            listen_url=_listen_url(),
            public_url=_public_url(),
            open_word=_setting("OPEN_WORD") or None,
            rate_limits=_setting("RATE_LIMITS").lower() != "off",
            trusted_proxies=_count("TRUSTED_PROXIES"),
            retention_days=_count("RETENTION_DAYS") or None,
        )


def sqlite_url(file: Path) -> str:
    return f"sqlite:///{quote(str(file.absolute()))}"


def postgres_url(text: str) -> str | None:
    """With the driver named, or None if this is no PostgreSQL URL."""
    scheme, _, rest = text.partition("://")
    is_postgres = scheme in ("postgres", "postgresql", "postgresql+psycopg")
    return f"postgresql+psycopg://{rest}" if is_postgres else None


def _database_url() -> str | None:
    text = _setting("DATABASE_URL")
    if not text:
        return None
    if (file := text.removeprefix("sqlite:///")) not in (text, "", ":memory:"):
        # Flask-SQLAlchemy would look for a relative path inside the virtual environment.
        return sqlite_url(Path(unquote(file)))
    if url := postgres_url(text):
        return url
    raise ClickException(
        "PAUMAJAI_DATABASE_URL must look like postgresql://USER:PASSWORD@HOST/NAME"
        " or sqlite:///FILE."
    )


def _listen_url() -> str | None:
    text = _setting("LISTEN_URL")
    if text and not (postgres_url(text) and postgres_url(_setting("DATABASE_URL"))):
        raise ClickException(
            "PAUMAJAI_LISTEN_URL must look like postgresql://USER:PASSWORD@HOST/NAME,"
            " and so must PAUMAJAI_DATABASE_URL."
        )
    return postgres_url(text)


def _setting(name: str) -> str:
    return os.environ.get(f"PAUMAJAI_{name}", "").strip()


def _count(name: str) -> int | None:
    text = _setting(name)
    if text and not text.isdecimal():
        raise ClickException(f"PAUMAJAI_{name} must be a whole number, not {text!r}.")
    return int(text) if text else None


def _public_url() -> str | None:
    url = _setting("PUBLIC_URL").rstrip("/")
    parts = urlsplit(url)
    if url and (parts.scheme not in ("http", "https") or not parts.netloc or parts.path):
        raise ClickException(
            f"PAUMAJAI_PUBLIC_URL must look like https://example.org, with no path, not {url!r}."
        )
    return url or None
