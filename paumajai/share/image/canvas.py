"""Smooth shapes and fitted text on a Pillow image."""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw

from paumajai.ledger.phrases import Phrase, Words
from paumajai.share.image.lettering import BOLD, Lettering, halves, shape
from paumajai.share.image.palette import BONE, FELT_DEEP, IVORY, JADE

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
_LINE_HEIGHT = 1.16
_SUPERSAMPLING = 8
# Small text is where a crowded picture's bytes go, and four shades are enough for its edges.
_SMALL_TEXT = 26
_FOUR_SHADES = bytes(round(ink / 85) * 85 for ink in range(256))


class Box(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.left + self.width

    @property
    def bottom(self) -> int:
        return self.top + self.height

    def inset(self, across: int, down: int = 0) -> "Box":
        return Box(
            self.left + across, self.top + down, self.width - 2 * across, self.height - 2 * down
        )

    def row(self, offset: int, height: int) -> "Box":
        return Box(self.left, self.top + offset, self.width, height)

    def column(self, offset: int, width: int) -> "Box":
        return Box(self.left + offset, self.top, width, self.height)


class Canvas:
    def __init__(self, image: Image.Image, words: Words) -> None:
        self.image = image
        self.words = words

    def rounded(self, box: Box, radius: int, colour: str) -> None:
        """Pillow's own rounded rectangle has jagged corners."""
        left, top, right, bottom = box.left, box.top, box.right, box.bottom
        for x in (left, right - 2 * radius):
            for y in (top, bottom - 2 * radius):
                self.image.paste(colour, (x, y), _disc(radius))
        self.image.paste(colour, (left + radius, top, right - radius, bottom))
        for x in (left, right - radius):
            self.image.paste(colour, (x, top + radius, x + radius, bottom - radius))

    def tile(self, box: Box, radius: int, depth: int, face: str = IVORY) -> None:
        """A tile lying face up: its shadow, its jade back, its bone edge and its face."""
        for layer, colour in ((3, FELT_DEEP), (2, JADE), (1, BONE)):
            showing = 2 * radius + depth
            self.rounded(box.row(box.height + layer * depth - showing, showing), radius, colour)
        self.rounded(box, radius, face)

    def rule_above(self, row: Box) -> None:
        self.image.paste(BONE, (row.left, row.top - 1, row.right, row.top + 1))

    def write(
        self,
        text: Phrase | str,
        box: Box,
        size: float,
        colour: str,
        *,
        weight: int = BOLD,
        align: float = CENTRE,
        wrap: bool = True,
    ) -> int:
        """Writes all of the text inside the box, smaller or on two lines if need be.

        Returns the width that it took.
        """
        whole = self.words(text)
        layouts = [[self._shape(whole, weight)]]
        if wrap and layouts[0][0].width * size * 0.8 > box.width:
            layouts.append([self._shape(half, weight) for half in halves(whole)])
        lines = max(layouts, key=lambda lines: _largest_size(lines, box))
        # At a whole size, a repeated character repeats its pixels, and the PNG is smaller.
        size = max(1, int(min(size, _largest_size(lines, box))))
        for number, line in enumerate(lines):
            mask, margin = line.mask(size)
            if size < _SMALL_TEXT:
                mask = Image.frombytes("L", mask.size, mask.tobytes().translate(_FOUR_SHADES))
            x = box.left + (box.width - line.width * size) * align
            y = box.top + box.height / 2 + (number - (len(lines) - 1) / 2) * size * _LINE_HEIGHT
            self.image.paste(colour, (round(x) - margin, round(y) - margin), mask)
        return round(max(line.width for line in lines) * size)

    def _shape(self, text: str, weight: int) -> Lettering:
        return shape(text, self.words.language, weight)


def _largest_size(lines: list[Lettering], box: Box) -> float:
    widest = max(1, *(line.width for line in lines))
    return min(box.width / widest, box.height / (len(lines) * _LINE_HEIGHT))


@lru_cache(maxsize=32)
def _disc(radius: int) -> Image.Image:
    side = 2 * radius * _SUPERSAMPLING
    disc = Image.new("L", (side, side))
    ImageDraw.Draw(disc).ellipse((0, 0, side - 1, side - 1), fill=255)
    return disc.reduce(_SUPERSAMPLING)
