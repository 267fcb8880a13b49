"""Secret links and device cookies: 128 random bits each."""

import re
import secrets
from hashlib import sha256

TOKEN_PATTERN = "[A-Za-z0-9_-]{22}"

_TOKEN = re.compile(TOKEN_PATTERN)


def new_token() -> str:
    # WhatsApp reads underscores as italics, and chat apps drop a link's trailing hyphen.
    while not (token := secrets.token_urlsafe(17)[:22]).isalnum():
        pass
    return token


def is_token(text: str) -> bool:
    return _TOKEN.fullmatch(text) is not None


def hashed(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()
