"""The reader's language and text size, and the words that templates use."""

from babel.support import Translations
from flask import Blueprint, Flask, abort, redirect, request
from flask_babel import Babel, Domain, get_locale
from werkzeug import Response

from paumajai.ledger.amounts import points, signed
from paumajai.ledger.phrases import DEFAULT_LANGUAGE
from paumajai.translations import (
    LANGUAGES,
    Translator,
    server_translations,
    words_for,
)
from paumajai.web.http.devices import COOKIE_SECONDS, set_lasting_cookie

COOKIE = "language"
TEXT_SIZES = ("100", "150", "200")
# Browsers and screen readers know Cantonese by its region, not as `yue`.
_HTML_LANGUAGES = {"yue": "zh-HK"}

blueprint = Blueprint("language", __name__)


def reader_language() -> str:
    """Accept-Language is ignored: many Hong Kong phones are set to English."""
    for asked in (request.args.get("lang"), request.cookies.get(COOKIE)):
        if asked in LANGUAGES:
            return asked
    return DEFAULT_LANGUAGE


def reader_words() -> Translator:
    return words_for(reader_language())


@blueprint.get("/language/<code>")
def choose(code: str) -> Response:
    if code not in LANGUAGES:
        abort(404)
    response = redirect(_own_path(request.args.get("next", "/")))
    set_lasting_cookie(response, COOKIE, code)
    return response


@blueprint.get("/text-size/<size>")
def choose_text_size(size: str) -> Response:
    if size not in TEXT_SIZES:
        abort(404)
    response = redirect(_own_path(request.args.get("next", "/")))
    # Scripts read and write it too, so that it can change with no signal.
    response.set_cookie("text_size", size, max_age=COOKIE_SECONDS, samesite="Lax")
    return response


def _own_path(path: str) -> str:
    is_own = path.startswith("/") and not path.startswith("//") and "\\" not in path
    return path if is_own and path.isprintable() else "/"


class _Catalogues(Domain):  # type: ignore[misc]
    """Serves Flask-Babel from the .po files, so that nothing has to be compiled."""

    def get_translations(self) -> Translations:
        return server_translations(str(get_locale()).replace("_", "-"))


_catalogues = _Catalogues()


def _gettext(source: str, /, **values: object) -> str:
    return _filled(_catalogues.gettext(source), values)


def _ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    template = _catalogues.get_translations().ngettext(singular, plural, count)
    return _filled(template, {"count": count, **values})


def _filled(template: str, values: dict[str, object]) -> str:
    words = reader_words()
    return template.format_map({name: words(value) for name, value in values.items()})


def _page_language() -> dict[str, object]:
    language = reader_language()
    size = request.cookies.get("text_size")
    return {
        "language": language,
        "html_language": _HTML_LANGUAGES.get(language, language),
        "text_size": size if size in TEXT_SIZES else TEXT_SIZES[0],
    }


def install(app: Flask) -> None:
    Babel(app, configure_jinja=False, locale_selector=lambda: reader_language().replace("-", "_"))
    app.context_processor(_page_language)
    app.jinja_env.filters.update(points=points, signed=signed)
    app.jinja_env.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    app.jinja_env.globals.update(
        _=_gettext,
        ngettext=_ngettext,
        LANGUAGES=LANGUAGES,
    )
