"""What a table's page fetches once it is live: its sheets' words, and the list of their scripts."""

import hashlib
import json
from functools import cache

from flask import Flask, Response, abort

from paumajai.translations import LANGUAGES, browser_translations
from paumajai.web.assets.files import FOREVER, asset, static_tree


def _translated(language: str, sources: set[str]) -> dict[str, str]:
    translations = browser_translations(language)
    return {source: translations[source] for source in sorted(sources & translations.keys())}


@cache
def all_words(language: str, modules: tuple[str, ...]) -> dict[str, str]:
    """A page carries the words of its own scripts, and no others."""
    return _translated(language, set().union(*map(static_tree().words, modules)))


@cache
def first_words(language: str, module: str) -> dict[str, str]:
    return _translated(language, static_tree().first_words(module))


@cache
def _script(language: str, module: str) -> bytes:
    tree = static_tree()
    later = {
        "words": _translated(language, tree.words(module) - tree.first_words(module)),
        "scripts": [asset(path) for path in tree.imported_next(module)],
    }
    return f"export default{json.dumps(later, ensure_ascii=False, separators=(',', ':'))}".encode()


@cache
def _edition(language: str, module: str) -> str:
    """Translations can change while the scripts do not."""
    return hashlib.sha256(_script(language, module)).hexdigest()[:6]


def address(language: str, module: str) -> str:
    return f"/static/{static_tree().version}/later/{language}/{_edition(language, module)}/{module}"


def _serve(version: str, language: str, edition: str, module: str) -> Response:
    tree = static_tree()
    if language not in LANGUAGES or module not in tree.files or not module.endswith(".js"):
        abort(404)
    current = (version, edition) == (tree.version, _edition(language, module))
    response = Response(_script(language, module), mimetype="text/javascript")
    response.headers["Cache-Control"] = FOREVER if current else "no-store"
    return response


def install(app: Flask) -> None:
    rule = "/static/<version>/later/<language>/<edition>/<path:module>"
    app.add_url_rule(rule, "later_asset", _serve)
