"""Whose phone this is, in one circle. It grants nothing."""

from flask import Blueprint, make_response, redirect, request, url_for
from werkzeug import Response

from paumajai.web.http.devices import set_lasting_cookie

blueprint = Blueprint("member", __name__)

# A cookie, so that the first paint has the member's line and Safari does not erase it in a week.
_COOKIE = "member"


def current_member() -> str:
    return request.cookies.get(_COOKIE, "")


@blueprint.get("/c/<token>/member")
def choose(token: str) -> Response:
    page = url_for("circle_pages.season.show", token=token)
    response = make_response(redirect(page))
    person = request.args.get("person", "")
    set_lasting_cookie(response, _COOKIE, person[:64] if person.isalnum() else "", page)
    return response
