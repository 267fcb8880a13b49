"""The public side of a night: one frozen result as a page and as a picture."""

from functools import lru_cache
from io import BytesIO

import regex
from flask import Blueprint, Response, render_template, send_file, url_for

from paumajai.ledger.amounts import signed
from paumajai.ledger.direction import isolated
from paumajai.ledger.report import Report
from paumajai.pool import in_pool
from paumajai.share import expenses, story, sums, trend
from paumajai.share.image import draw_result
from paumajai.tables.settling.publishing import is_large, published
from paumajai.translations import words_for
from paumajai.web.http.addresses import absolute_url
from paumajai.web.http.language import reader_words
from paumajai.web.http.rate_limits import limited
from paumajai.web.http.turns import pooled_if, turn_to_read
from paumajai.web.services import services

blueprint = Blueprint("results", __name__)

PICTURES_KEPT = 32
_NOT_FOR_FILE_NAMES = regex.compile(r"[^\p{Letter}\p{Number}]+")
_LONGEST_FILE_NAME = 40


@blueprint.get("/r/<token>")
@pooled_if(lambda token: is_large(services().store, token))
def page(token: str) -> str:
    words = reader_words()
    report = published(services().store, token, words.language)
    names = [player.name for player in report.players]
    # Whoever fetches a link preview has no cookie, so these addresses carry the language.
    image_path = url_for(".picture", token=token, lang=words.language)
    played, running = story.trend_of_players(report)
    ranked = [place.standing for place in story.places(report)]
    return render_template(
        "result.html",
        report=report,
        names=names,
        title=isolated(story.title(report)),
        headline=words(story.headline(report)),
        when=words(story.when_and_how_long(report)),
        ranked=ranked,
        summary=" · ".join(f"{isolated(each.name)} {signed(each.total)}" for each in ranked),
        in_words=words,
        biggest_hand=story.biggest_hand(report),
        where_settled=story.where_settled(report),
        expenses=[
            (expenses.who_paid(each, names), each.amount, expenses.who_shares(each, names))
            for each in report.expenses
        ],
        sums=sums.sums(report),
        what_is_left=words(story.what_is_left(report)),
        paid=story.paid(report),
        chart=trend.chart(played, running),
        played=played,
        running=running,
        page_url=absolute_url(url_for(".page", token=token, lang=words.language)),
        image_url=absolute_url(image_path),
        image_path=image_path,
    )


@blueprint.get("/r/<token>.png")
@limited("images")
def picture(token: str) -> Response:
    language = reader_words().language
    # Read even when the picture is kept, so that a deleted table's picture is gone too.
    with turn_to_read(token):
        report = published(services().store, token, language)
    png = _drawn(report.model_dump_json(), language)
    response = send_file(BytesIO(png), "image/png", download_name=_file_name(report))
    # Its own value would let a shared cache keep the picture.
    del response.headers["Cache-Control"]
    return response


@lru_cache(maxsize=PICTURES_KEPT)
def _drawn(report_json: str, language: str) -> bytes:
    return in_pool(draw_result, Report.model_validate_json(report_json), words_for(language))


def _file_name(report: Report) -> str:
    name = _NOT_FOR_FILE_NAMES.sub("-", story.title(report))[:_LONGEST_FILE_NAME].strip("-")
    return f"{name or 'paumajai'}-{story.day(report)}.png"
