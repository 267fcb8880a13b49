"""A circle's season as a picture for the group chat: standings, awards and trend, and no debts."""

from paumajai.ledger.amounts import signed
from paumajai.ledger.circle.report import CirclePerson, SeasonReport
from paumajai.ledger.phrases import Words, say, say_count
from paumajai.share import season, trend
from paumajai.share.image.canvas import LEFT, RIGHT, Box, Canvas
from paumajai.share.image.chart import TrendPanel
from paumajai.share.image.lettering import BLACK, REGULAR
from paumajai.share.image.palette import (
    BONE,
    FAINT_INK,
    FELT_DEEP,
    GAIN,
    GOLD,
    INK,
    IVORY,
    LOSS,
    MIST,
)
from paumajai.share.image.poster import draw_poster

MOST_ROWS = 16
_ROW, _PADDING, _DEPTH, _BADGE, _AWARD = 92, 20, 6, 56, 72


def draw_season(report: SeasonReport, words: Words) -> bytes:
    table = _League(season.ranked(report))
    chart = trend.chart(*season.trend_lines(report)) if report.nights_played > 1 else None
    return draw_poster(
        words,
        title=season.title(report.name),
        headline=season.headline(report),
        details=season.scope(report, words),
        panels=[
            *([table] if report.nights_played else []),
            *([_Awards(report, words)] if season.awards(report) else []),
            *([TrendPanel(chart, say("Totals, night by night"))] if chart else []),
        ],
    )


class _League:
    """One row a person. Of too many it keeps the first three, and then those who came most."""

    def __init__(self, ranked: list[tuple[int, CirclePerson]]) -> None:
        regulars = ranked[:3] + sorted(ranked[3:], key=lambda each: -each[1].nights)
        self._rows = sorted(regulars[:MOST_ROWS], key=lambda each: each[0])
        self._others = len(ranked) - len(self._rows)
        self.height = (len(self._rows) + bool(self._others)) * _ROW + 2 * _PADDING + 3 * _DEPTH

    def draw(self, canvas: Canvas, box: Box) -> None:
        face = box.row(0, box.height - 3 * _DEPTH)
        canvas.tile(face, 28, _DEPTH)
        inside = face.inset(32, _PADDING)
        for at, (place, person) in enumerate(self._rows):
            row = inside.row(at * _ROW, _ROW)
            if at:
                canvas.rule_above(row)
            _draw_row(canvas, row, place, person)
        if self._others:
            more = say_count("and {count} more person", "and {count} more people", self._others)
            last = inside.row(len(self._rows) * _ROW, _ROW)
            canvas.write(more, last, 30, FAINT_INK, weight=REGULAR)


class _Awards:
    def __init__(self, report: SeasonReport, words: Words) -> None:
        self._rows = [
            (award.title, season.winners(award, report.names, words), season.figure(award))
            for award in season.awards(report)
        ]
        self.height = len(self._rows) * _AWARD + 2 * _PADDING

    def draw(self, canvas: Canvas, box: Box) -> None:
        canvas.rounded(box, 28, FELT_DEEP)
        inside = box.inset(36, _PADDING)
        for at, (title, winners, figure) in enumerate(self._rows):
            row = inside.row(at * _AWARD, _AWARD).inset(0, 4)
            canvas.write(title, row.column(0, 250), 34, GOLD, weight=BLACK, align=LEFT)
            canvas.write(winners, row.column(270, 410), 38, IVORY, align=LEFT)
            last = row.column(700, row.width - 700)
            canvas.write(figure, last, 34, MIST, align=RIGHT, wrap=False)


def _draw_row(canvas: Canvas, row: Box, place: int, person: CirclePerson) -> None:
    badge = Box(row.left, row.top + (_ROW - _BADGE) // 2, _BADGE, _BADGE)
    canvas.rounded(badge, _BADGE // 2, GOLD if place == 1 and person.total > 0 else BONE)
    canvas.write(str(place), badge.inset(6), 30, INK, weight=BLACK, wrap=False)
    canvas.write(person.name, row.column(80, 300).inset(0, 6), 44, INK, align=LEFT)
    record = say("won {won} of {nights}", won=person.won, nights=person.nights)
    canvas.write(record, row.column(396, 224), 28, FAINT_INK, weight=REGULAR, wrap=False)
    colour = GAIN if person.total > 0 else LOSS if person.total < 0 else FAINT_INK
    figure = row.column(636, row.width - 636)
    canvas.write(signed(person.total), figure, 54, colour, weight=BLACK, align=RIGHT, wrap=False)
