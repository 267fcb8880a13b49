"""Puts the application together."""

from flask import Flask
from werkzeug.middleware.proxy_fix import ProxyFix

from paumajai.config import RESOURCE_ROOT, Config
from paumajai.store.database import engine_options
from paumajai.store.models import db
from paumajai.web import (
    api,
    assets,
    bodies,
    circle_pages,
    circles,
    compression,
    copies,
    devices,
    errors,
    installing,
    language,
    live,
    pages,
    rate_limits,
    results,
    seats,
    security,
    settling,
    table_page,
)
from paumajai.web import help as help_pages
from paumajai.web.openapi import document as openapi
from paumajai.web.services import Services

BLUEPRINTS = (
    api.blueprint,
    copies.blueprint,
    seats.blueprint,
    settling.blueprint,
    circles.blueprint,
    circle_pages.blueprint,
    results.blueprint,
    openapi.blueprint,
    live.blueprint,
    table_page.blueprint,
    pages.blueprint,
    help_pages.blueprint,
    installing.blueprint,
    language.blueprint,
)


def create_app(config: Config) -> Flask:
    """The database must have been migrated, though it need not be up yet."""
    app = Flask("paumajai", template_folder=RESOURCE_ROOT / "templates", static_folder=None)
    app.config.update(
        SQLALCHEMY_DATABASE_URI=config.database_url,
        SQLALCHEMY_ENGINE_OPTIONS=engine_options(config.database_url),
        SOCK_SERVER_OPTIONS=live.SOCKET_OPTIONS,
        MAX_CONTENT_LENGTH=bodies.MAX_REQUEST_BYTES,
    )
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    db.init_app(app)
    with app.app_context():
        app.extensions["paumajai"] = Services(config, db.engine)
    for part in (compression, security, devices, rate_limits, language, errors, assets):
        part.install(app)
    for blueprint in BLUEPRINTS:
        app.register_blueprint(blueprint)
    if hops := config.trusted_proxies:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=hops, x_proto=1)  # type: ignore[method-assign]
    return app
