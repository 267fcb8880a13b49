"""The page that makes a key, and the page that its link opens."""

from flask import Blueprint, render_template

from paumajai.web.http.devices import current_device, current_sender
from paumajai.web.services import services

blueprint = Blueprint("new_phone", __name__)


@blueprint.get("/new-phone")
def show() -> str:
    current_sender()  # A claim whose reply is lost can be repeated only under the same cookie.
    return render_template("new_phone.html")


@blueprint.app_template_global()
def has_key() -> bool:
    return services().store.keys.is_held_by(current_device())
