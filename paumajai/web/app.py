"""Puts the application together."""

from flask import Flask

from paumajai.config import RESOURCE_ROOT, Config
from paumajai.store.database import engine_options
from paumajai.store.models import db
from paumajai.web.api import (
    carrying_on,
    circles,
    copies,
    games,
    hosting,
    keys,
    live,
    mine,
    seats,
    settling,
    tables,
)
from paumajai.web.assets import files, page_files, version
from paumajai.web.http import (
    compression,
    connection,
    errors,
    language,
    links,
    proxies,
    rate_limits,
    security,
    storing,
    uploads,
)
from paumajai.web.openapi import document as openapi
from paumajai.web.pages import circles as circle_pages
from paumajai.web.pages import help as help_pages
from paumajai.web.pages import installing, new_phone, results, start, table
from paumajai.web.services import Services

LIMITS = (rate_limits, storing)
ASSETS = (files, page_files, version)
API = (
    tables,
    hosting,
    mine,
    keys,
    copies,
    carrying_on,
    seats,
    settling,
    circles,
    games,
    live,
    openapi,
)
PAGES = (start, table, circle_pages, results, new_phone, help_pages, installing, language)


def create_app(config: Config) -> Flask:
    """The database must have been migrated, though it need not be up yet."""
    app = Flask("paumajai", template_folder=RESOURCE_ROOT / "templates", static_folder=None)
    app.config.update(
        SQLALCHEMY_DATABASE_URI=config.database_url,
        SQLALCHEMY_ENGINE_OPTIONS=engine_options(config.database_url),
        SOCK_SERVER_OPTIONS=live.SOCKET_OPTIONS,
        MAX_CONTENT_LENGTH=uploads.MAX_REQUEST_BYTES,
    )
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.extensions["factory"] = create_app
    db.init_app(app)
    with app.app_context():
        app.extensions["paumajai"] = Services(config, db.engine)
    for part in (*LIMITS, compression, security, language, errors, links, *ASSETS):
        part.install(app)
    for routes in (*API, *PAGES):
        app.register_blueprint(routes.blueprint)
    served = connection.with_time_limits(proxies.behind(config.trusted_proxies, app.wsgi_app))
    app.wsgi_app = served  # type: ignore[assignment]
    return app
