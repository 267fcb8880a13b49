"""A link that was tapped out of a sentence often has the sentence's next characters on its end."""

import re

from flask import Flask, redirect, request
from werkzeug import Response

from paumajai.tables.tokens import TOKEN_PATTERN, is_token

_LINK_AT_START = re.compile(rf"/r/{TOKEN_PATTERN}\.png|/[trc]/{TOKEN_PATTERN}")


def _to_the_link_alone() -> Response | None:
    link = _LINK_AT_START.match(request.path)
    if link is None or request.method not in ("GET", "HEAD"):
        return None
    if is_token((request.view_args or {}).get("token", "")):
        return None
    query = request.query_string.decode("latin-1")
    return redirect(f"{link[0]}?{query}" if query else link[0])


def install(app: Flask) -> None:
    app.before_request(_to_the_link_alone)
