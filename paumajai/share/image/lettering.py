"""Text as masks for Pillow to paint through.

HarfBuzz shapes and rasterises it. Pillow's own shaping needs FriBiDi from the system; without
it a joined emoji falls apart, and so do Urdu and Nepali names.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

import regex
import uharfbuzz as hb
from PIL import Image

from paumajai.share.image.fonts import font_for

REGULAR, BOLD, BLACK = 450, 700, 900
# Distances in ems. Ink further from the line than the margin is clipped, however many accents
# are piled on a letter.
_MIDDLE_TO_BASELINE = 0.38
_MARGIN = 0.85


class _Glyph(NamedTuple):
    font: hb.Font
    number: int
    x: float
    y: float


@dataclass(frozen=True, slots=True)
class Lettering:
    """One shaped line. Its width is in ems, so it can be fitted before a size is chosen."""

    glyphs: list[_Glyph]
    width: float

    def mask(self, size: float) -> tuple[Image.Image, int]:
        """The ink, and the margin between the mask's corner and the left middle of the line."""
        margin = math.ceil(size * _MARGIN)
        width, height = math.ceil(self.width * size) + 2 * margin, 2 * margin
        raster = hb.RasterDraw()
        raster.extents = hb.RasterExtents(-margin, -margin, width, height, 0)
        baseline = round(size * _MIDDLE_TO_BASELINE)
        for font, number, x, y in self.glyphs:
            scale = size / font.face.upem
            raster.transform = (scale, 0, 0, -scale, round(x * size), baseline - y * size)
            raster.draw_glyph(font, number)
        ink = raster.render()
        return Image.frombytes(
            "L", (width, height), ink.buffer, "raw", "L", ink.extents.stride
        ), margin


def shape(text: str, language: str, weight: int) -> Lettering:
    glyphs = []
    pen = 0.0
    for font, run in _runs(text, language, weight):
        buffer = hb.Buffer()
        buffer.add_str(run)
        buffer.language = "zh-Hans" if language == "zh-Hans" else "zh-HK"
        buffer.guess_segment_properties()
        hb.shape(font, buffer)
        em = font.face.upem
        for glyph, at in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            glyphs.append(_Glyph(font, glyph.codepoint, pen + at.x_offset / em, at.y_offset / em))
            pen += at.x_advance / em
    return Lettering(glyphs, pen)


def halves(text: str) -> tuple[str, str]:
    """Breaks near the middle: at a space if one is near, and never inside a character."""
    characters = regex.findall(r"\X", text)
    middle = (len(characters) + 1) // 2
    near = [
        at for at, each in enumerate(characters) if each == " " and abs(at - middle) <= middle / 2
    ]
    cut = min(near, key=lambda at: abs(at - middle), default=middle)
    return "".join(characters[:cut]), "".join(characters[cut:]).lstrip()


def _runs(text: str, language: str, weight: int) -> list[tuple[hb.Font, str]]:
    runs: list[tuple[hb.Font, str]] = []
    for character in regex.findall(r"\X", text):
        font = font_for(character, language, weight)
        # The words of a right-to-left name must stay in one run to come out in order.
        if len(runs) > 1 and runs[-1][1] == " " and runs[-2][0] is font:
            runs[-2:] = [(font, f"{runs[-2][1]} {character}")]
        elif runs and runs[-1][0] is font:
            runs[-1] = (font, runs[-1][1] + character)
        else:
            runs.append((font, character))
    return runs
