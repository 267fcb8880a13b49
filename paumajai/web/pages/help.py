"""The help pages. Each is `templates/help/TOPIC.html`."""

from flask import Blueprint, abort, render_template, request

from paumajai.ledger.phrases import say
from paumajai.web.http.language import reader_language, reader_words
from paumajai.web.pages.help_examples import choices_of, use_tool, work_out

blueprint = Blueprint("help", __name__)

FIRST_TOPIC = "using"
TOPICS = {
    FIRST_TOPIC: say("Guide"),
    "rules": say("跑馬仔"),
    "examples": say("Examples"),
    "hongkong": say("港式"),
    "paodekuai": say("跑得快"),
    "questions": say("FAQ"),
}
GAME_TEMPLATES = {
    "rules": "games/paumajai/help.html",
    "examples": "games/paumajai/examples.html",
    "hongkong": "games/hongkong/help.html",
    "paodekuai": "games/paodekuai/help.html",
}


@blueprint.get("/help")
@blueprint.get("/help/<topic>")
def page(topic: str = FIRST_TOPIC) -> str:
    if topic not in TOPICS:
        abort(404)
    words = reader_words()
    return render_template(
        GAME_TEMPLATES.get(topic, f"help/{topic}.html"),
        tabs=[(_address(name), words(label), name == topic) for name, label in TOPICS.items()],
        help_address=_address,
        work_out=work_out,
        choices_of=choices_of,
        use_tool=use_tool,
    )


def _address(topic: str) -> str:
    """A language that was named in the address is in no cookie, so each link names it again."""
    path = "/help" if topic == FIRST_TOPIC else f"/help/{topic}"
    return f"{path}?lang={reader_language()}" if "lang" in request.args else path
