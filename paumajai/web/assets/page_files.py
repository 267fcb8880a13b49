"""The one list of a page's files. base.html writes it out, to preload and for the offline copy."""

import posixpath
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from flask import Flask

from paumajai.translations import browser_translations
from paumajai.web.assets.files import static_tree
from paumajai.web.assets.scripts import Named, named_in


class PageFiles(NamedTuple):
    first: list[str]
    """The page's modules, and those that must arrive before they can run."""
    next: list[str]
    """What the `import()` calls of those bring in."""
    rest: list[str]
    """Everything else that the page may ever load."""


@cache
def page_files(*modules: str) -> PageFiles:
    first = _reached(modules, "imports")
    asked_for = [path for module in first for path in _linked(module, "lazy_imports")]
    soon = _reached([*first, *asked_for], "imports")
    every = _reached(soon, "imports", "lazy_imports", "pictures")
    return PageFiles(first, soon[len(first) :], every[len(soon) :])


@cache
def page_words(language: str, *modules: str) -> dict[str, str]:
    """A page carries the words of its own scripts, and no others."""
    translations = browser_translations(language)
    scripts = _reached(modules, "imports", "lazy_imports")
    sources = {source for script in scripts for source in _named(script).words}
    return {source: translations[source] for source in sorted(sources & translations.keys())}


def _reached(start: Iterable[str], *kinds: str) -> list[str]:
    found = list(dict.fromkeys(start))
    for path in found:
        for kind in kinds if path.endswith(".js") else ():
            found += [each for each in _linked(path, kind) if each not in found]
    return found


def _linked(path: str, kind: str) -> list[str]:
    return [posixpath.normpath(f"{path}/../{name}") for name in getattr(_named(path), kind)]


@cache
def _named(path: str) -> Named:
    return named_in(static_tree().files[path])


def install(app: Flask) -> None:
    app.jinja_env.globals.update(page_files=page_files, page_words=page_words)
