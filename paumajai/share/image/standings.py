"""Every player as a tile on the felt, the winner first."""

from typing import NamedTuple

from paumajai.ledger.amounts import signed
from paumajai.ledger.report import Report
from paumajai.share import story
from paumajai.share.image.canvas import Box, Canvas
from paumajai.share.image.lettering import BLACK, BOLD, shape
from paumajai.share.image.palette import BONE, FAINT_INK, FELT, GAIN, GOLD, INK, IVORY, LOSS

_GAP, _PADDING, _DEPTH = 24, 16, 6
_PILL_GAP = 8


class _Sizes(NamedTuple):
    columns: int
    name: int
    total: int
    title: int

    @property
    def pill(self) -> int:
        return round(self.title * 0.8) * 2


def _sizes_for(players: int) -> _Sizes:
    if players in (2, 4):
        return _Sizes(columns=2, name=48, total=92, title=28)
    if players <= 9:
        return _Sizes(columns=3, name=40, total=76, title=23)
    return _Sizes(columns=4, name=32, total=52, title=20)


class Standings:
    def __init__(self, report: Report, width: int, language: str) -> None:
        places = story.places(report)
        self._sizes = sizes = _sizes_for(len(places))
        self._language = language
        self._tile_width = (width - _GAP * (sizes.columns - 1)) // sizes.columns
        self._rows = [
            places[at : at + sizes.columns] for at in range(0, len(places), sizes.columns)
        ]
        self._name_height = round(sizes.name * 1.55)
        widest = max(shape(signed(each.total), language, BLACK).width for each in report.players)
        self._total_size = min(sizes.total, (self._tile_width - 3 * _PADDING) / widest)
        self._total_height = round(self._total_size * 1.2)
        self.height = sum(self._row_height(row) for row in self._rows) - _GAP

    def draw(self, canvas: Canvas, box: Box) -> None:
        top = box.top
        pitch = self._tile_width + _GAP
        for row in self._rows:
            left = box.left + (self._sizes.columns - len(row)) * pitch // 2
            for column, place in enumerate(row):
                tile = Box(left + column * pitch, top, self._tile_width, self._face_height(row))
                self._draw_tile(canvas, tile, place)
            top += self._row_height(row)

    def _row_height(self, row: list[story.Place]) -> int:
        return self._face_height(row) + 3 * _DEPTH + _GAP

    def _face_height(self, row: list[story.Place]) -> int:
        return max(self._content_height(place) for place in row) + 2 * _PADDING + 6

    def _content_height(self, place: story.Place) -> int:
        titles = len(self._title_lines(place)) * (self._sizes.pill + _PILL_GAP)
        return self._name_height + self._total_height + titles

    def _title_lines(self, place: story.Place) -> list[list[tuple[str, int]]]:
        """Each title with the width of its pill, flowed into lines."""
        room = self._tile_width - 2 * _PADDING
        lines: list[list[tuple[str, int]]] = []
        for title in place.standing.titles:
            letters = shape(title, self._language, BOLD).width * self._sizes.title
            pill = (title, min(room, round(letters) + self._sizes.pill * 3 // 4))
            if lines and _span([*lines[-1], pill]) <= room:
                lines[-1].append(pill)
            else:
                lines.append([pill])
        return lines

    def _draw_tile(self, canvas: Canvas, tile: Box, place: story.Place) -> None:
        sizes, total = self._sizes, place.standing.total
        won = place.rank == 1 and total > 0
        canvas.tile(tile, 26, _DEPTH, GOLD if won else IVORY)
        if won:
            canvas.rounded(tile.inset(6, 6), 20, IVORY)
        badge = Box(tile.left - 10, tile.top - 12, sizes.pill + 4, sizes.pill + 4)
        canvas.rounded(badge, badge.height // 2, GOLD if won else BONE)
        canvas.write(str(place.rank), badge, sizes.title + 2, INK, weight=BLACK, wrap=False)

        inside = tile.inset(_PADDING, _PADDING + 2)
        canvas.write(place.standing.name, inside.row(0, self._name_height), sizes.name, INK)
        figure = inside.row(self._name_height, self._total_height)
        colour = GAIN if total > 0 else LOSS if total < 0 else FAINT_INK
        canvas.write(signed(total), figure, self._total_size, colour, weight=BLACK, wrap=False)

        top = figure.bottom + _PILL_GAP // 2
        for line in self._title_lines(place):
            left = inside.left + (inside.width - _span(line)) // 2
            for title, width in line:
                pill = Box(left, top, width, sizes.pill)
                canvas.rounded(pill, sizes.pill // 2, FELT)
                canvas.write(title, pill.inset(10), sizes.title, GOLD, wrap=False)
                left += width + _PILL_GAP
            top += sizes.pill + _PILL_GAP


def _span(pills: list[tuple[str, int]]) -> int:
    return sum(width + _PILL_GAP for _, width in pills) - _PILL_GAP
