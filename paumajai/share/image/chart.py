"""The totals over the hands, as bright lines on a dark panel."""

from PIL import Image, ImageDraw

from paumajai.ledger.phrases import Phrase
from paumajai.share.image.canvas import LEFT, RIGHT, Box, Canvas
from paumajai.share.image.lettering import BOLD, REGULAR, shape
from paumajai.share.image.palette import (
    BACKGROUND_LINE,
    FELT_DEEP,
    GRID,
    LINE_COLOURS,
    MIST,
    ZERO_LINE,
)
from paumajai.share.trend import Chart

_TICK_SIZE, _LABEL_SIZE = 24, 27
_WIDEST_LABEL = 170
_BLEED = 12
_SUPERSAMPLING = 2


class TrendPanel:
    height = 440

    def __init__(self, chart: Chart, title: Phrase) -> None:
        self._chart = chart
        self._title = title

    def draw(self, canvas: Canvas, box: Box) -> None:
        chart, language = self._chart, canvas.words.language
        canvas.rounded(box, 28, FELT_DEEP)
        inside = box.inset(32, 20)
        canvas.write(self._title, inside.row(0, 44), 28, MIST, align=LEFT)
        labelled = [(line, line.colour) for line in chart.lines if line.colour is not None]
        axis = (
            round(
                max(shape(tick.label, language, REGULAR).width for tick in chart.levels)
                * _TICK_SIZE
            )
            + 1
        )
        names = (
            round(
                max(shape(line.label, language, BOLD).width for line, _ in labelled) * _LABEL_SIZE
            )
            + 1
        )
        names = min(names, _WIDEST_LABEL)
        plot = inside.row(72, inside.height - 124).column(
            axis + 18, inside.width - axis - names - 38
        )
        self._draw_lines(canvas, plot)
        for tick in chart.levels:
            where = Box(inside.left, round(plot.top + tick.at * plot.height) - 16, axis, 32)
            canvas.write(tick.label, where, _TICK_SIZE, MIST, weight=REGULAR, align=RIGHT)
        for tick in chart.steps:
            where = Box(round(plot.left + tick.at * plot.width) - 40, plot.bottom + 20, 80, 32)
            canvas.write(tick.label, where, _TICK_SIZE, MIST, weight=REGULAR)
        for line, colour in labelled:
            where = Box(
                plot.right + 20, round(plot.top + line.label_at * plot.height) - 16, names, 32
            )
            canvas.write(
                line.label, where, _LABEL_SIZE, LINE_COLOURS[colour], align=LEFT, wrap=False
            )

    def _draw_lines(self, canvas: Canvas, plot: Box) -> None:
        """Drawn larger and then reduced, because Pillow does not smooth lines."""
        area, scale = plot.inset(-_BLEED, -_BLEED), _SUPERSAMPLING
        layer = Image.new("RGB", (area.width * scale, area.height * scale), FELT_DEEP)
        pen = ImageDraw.Draw(layer)

        def at(across: float, down: float) -> tuple[float, float]:
            return (_BLEED + across * plot.width) * scale, (_BLEED + down * plot.height) * scale

        for tick in self._chart.levels:
            colour = ZERO_LINE if tick.at == self._chart.zero else GRID
            pen.line([at(0, tick.at), at(1, tick.at)], colour, 2 * scale)
        for line in self._chart.lines:
            points = [at(*point) for point in line.points]
            if line.colour is None:
                pen.line(points, BACKGROUND_LINE, 2 * scale)
                continue
            colour, width = LINE_COLOURS[line.colour], (7 if line.colour == 0 else 5) * scale
            pen.line(points, colour, width)
            for joint in points:
                pen.circle(joint, width / 2 - 1, colour)
            pen.circle(points[-1], 9 * scale, colour)
        canvas.image.paste(layer.reduce(scale), (area.left, area.top))
