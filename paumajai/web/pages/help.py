"""The help pages: a guide, each game's own pages, and common questions."""

from flask import Blueprint, abort, render_template, request

from paumajai.games.catalog import PROFILES
from paumajai.ledger.phrases import say
from paumajai.web.http.language import reader_language, reader_words
from paumajai.web.pages.help_examples import choices_of, use_tool, work_out

blueprint = Blueprint("help", __name__)

FIRST_TOPIC = "using"
# A tab's label and its templates by topic. It leads to the first of them.
TABS = (
    (say("Guide"), {FIRST_TOPIC: "help/using.html"}),
    *((profile.label, profile.help_templates) for profile in PROFILES.values()),
    (say("FAQ"), {"questions": "help/questions.html"}),
)
TOPICS = {topic: template for _, pages in TABS for topic, template in pages.items()}


@blueprint.get("/help")
@blueprint.get("/help/<topic>")
def page(topic: str = FIRST_TOPIC) -> str:
    if topic not in TOPICS:
        abort(404)
    words = reader_words()
    return render_template(
        TOPICS[topic],
        tabs=[(_address(next(iter(pages))), words(label), topic in pages) for label, pages in TABS],
        help_address=_address,
        work_out=work_out,
        choices_of=choices_of,
        use_tool=use_tool,
    )


def _address(topic: str) -> str:
    """A language that was named in the address is in no cookie, so each link names it again."""
    path = "/help" if topic == FIRST_TOPIC else f"/help/{topic}"
    return f"{path}?lang={reader_language()}" if "lang" in request.args else path
