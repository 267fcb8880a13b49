"""The whole picture: felt, a headline, the panels one below another, and the footer."""

from collections.abc import Sequence
from functools import cache
from typing import Protocol

from PIL import Image, ImageChops

from paumajai.ledger.phrases import Phrase, Words, say
from paumajai.ledger.report import Report
from paumajai.share import story, sums, trend
from paumajai.share.image.canvas import RIGHT, Box, Canvas
from paumajai.share.image.chart import TrendPanel
from paumajai.share.image.expenses import ExpenseSlip
from paumajai.share.image.lettering import BLACK, REGULAR
from paumajai.share.image.palette import (
    FELT,
    FELT_DEEP,
    FELT_LIT,
    GAIN,
    GOLD,
    INK,
    IVORY,
    LIGHT_STEPS,
    LOSS,
    MIST,
    shades,
    to_png,
)
from paumajai.share.image.standings import Standings
from paumajai.share.image.sums import SumSlip
from paumajai.share.image.transfers import TransferSlip

WIDTH = 1080
_MARGIN, _GAP, _HEADER, _FOOTER = 56, 28, 330, 140
PANEL_WIDTH = WIDTH - 2 * _MARGIN
_WEAVE = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))


class Panel(Protocol):
    height: int

    def draw(self, canvas: Canvas, box: Box) -> None: ...


class _Ribbon:
    height = 96

    def __init__(self, line: Phrase) -> None:
        self._line = line

    def draw(self, canvas: Canvas, box: Box) -> None:
        canvas.rounded(box, 28, FELT_DEEP)
        canvas.write(self._line, box.inset(32, 8), 36, GOLD)


def draw_result(report: Report, words: Words) -> bytes:
    panels: list[Panel] = [Standings(report, PANEL_WIDTH, words.language)]
    if biggest := story.biggest_hand(report):
        panels.append(_Ribbon(biggest))
    if chart := trend.chart(*story.trend_of_players(report)):
        panels.append(TrendPanel(chart, say("Totals, hand by hand")))
    if report.expenses:
        panels.append(ExpenseSlip(report))
    if where := story.where_settled(report):
        panels.append(_Ribbon(where))
    if worked := sums.sums(report):
        panels.append(SumSlip(report, worked))
    if not report.home:
        panels.append(TransferSlip(report))
    when = words(story.when_and_how_long(report))
    return draw_poster(
        words,
        title=story.title(report),
        headline=story.headline(report),
        details=f"{report.game} · {when}" if report.name else when,
        panels=panels,
    )


def draw_poster(
    words: Words,
    *,
    title: Phrase | str,
    headline: Phrase | str,
    details: Phrase | str,
    panels: Sequence[Panel],
) -> bytes:
    """A PNG as tall as its panels need."""
    height = _HEADER + sum(panel.height + _GAP for panel in panels) - _GAP + _FOOTER
    canvas = Canvas(Image.new("RGB", (WIDTH, height), FELT), words)
    canvas.image.paste(_lamplight())
    header = Box(_MARGIN, 0, PANEL_WIDTH, _HEADER)
    canvas.write(title, header.row(36, 68), 44, IVORY)
    for drop, colour in ((5, FELT_DEEP), (0, GOLD)):
        canvas.write(headline, header.row(108 + drop, 144), 112, colour, weight=BLACK)
    canvas.write(details, header.row(256, 40), 29, MIST, weight=REGULAR)
    top = _HEADER
    for panel in panels:
        panel.draw(canvas, Box(_MARGIN, top, PANEL_WIDTH, panel.height))
        top += panel.height + _GAP
    _draw_footer(canvas, Box(_MARGIN, height - _FOOTER, PANEL_WIDTH, _FOOTER))
    return to_png(canvas.image)


def _draw_footer(canvas: Canvas, box: Box) -> None:
    for at, (character, colour) in enumerate(zip("跑馬仔", (LOSS, GAIN, INK), strict=True)):
        tile = Box(box.left + at * 54, box.top + 34, 48, 62)
        canvas.tile(tile, 9, 3)
        canvas.write(character, tile, 34, colour, weight=BLACK)
    canvas.write(story.DISCLAIMER, box, 26, MIST, weight=REGULAR, align=RIGHT)


@cache
def _lamplight() -> Image.Image:
    """A pool of light on the felt. An ordered dither blends its few shades and looks like cloth."""
    size, lower_half = (WIDTH, 640), (40, 108, 216, 256)
    distance = Image.radial_gradient("L").resize(size, Image.Resampling.BILINEAR, lower_half)
    rows = b"".join(bytes(row) * (WIDTH // len(row)) for row in _WEAVE)
    weave = Image.frombytes("L", size, rows * (size[1] // len(_WEAVE)))
    light = ImageChops.add(distance, weave).point(lambda far: min(far // 16, LIGHT_STEPS))
    light.putpalette([part for shade in shades(FELT_LIT, FELT, LIGHT_STEPS) for part in shade])
    return light.convert("RGB")
