"""The page behind a secret link."""

from flask import Blueprint, render_template
from pydantic_core import to_jsonable_python

from paumajai.tables.reading.views import view
from paumajai.web.http.addresses import site
from paumajai.web.http.bodies import current_reader
from paumajai.web.http.devices import current_sender
from paumajai.web.services import services

blueprint = Blueprint("table_page", __name__)


@blueprint.get("/t/<token>", strict_slashes=False)
def show(token: str) -> str:
    table = services().tables.load(token)
    current_sender()  # The socket that this page opens must already carry the device's cookie.
    game = table.fold.game
    shown = to_jsonable_python(view(table, current_reader(table), site(), all_steps=True))
    templates = (f"games/{game.name}/{game.mode}.html", f"games/{game.name}/table.html")
    return render_template([*templates], view=shown, game=game)
