"""The help pages. Each is `templates/help/TOPIC.html`."""

from flask import Blueprint, abort, render_template

from paumajai.ledger.phrases import say
from paumajai.web.http.language import reader_words
from paumajai.web.pages.help_examples import work_out

blueprint = Blueprint("help", __name__)

FIRST_TOPIC = "using"
TOPICS = {
    FIRST_TOPIC: say("Guide"),
    "rules": say("Rules"),
    "examples": say("Examples"),
    "questions": say("FAQ"),
    "paodekuai": say("跑得快"),
}


@blueprint.get("/help")
@blueprint.get("/help/<topic>")
def page(topic: str = FIRST_TOPIC) -> str:
    if topic not in TOPICS:
        abort(404)
    words = reader_words()
    tabs = [
        ("/help" if name == FIRST_TOPIC else f"/help/{name}", words(label), name == topic)
        for name, label in TOPICS.items()
    ]
    return render_template(f"help/{topic}.html", tabs=tabs, work_out=work_out)
