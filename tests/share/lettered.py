"""Reads back what a picture says by watching the real canvas write it."""

from contextlib import contextmanager
from unittest.mock import patch

from PIL import ImageChops

from paumajai.share.image.canvas import Canvas


@contextmanager
def lettered():
    """Yields a list that gains (text, the bounds of the pixels it changed) as text is written."""
    written = []
    write = Canvas.write

    def watched(canvas, text, box, *arguments, **options):
        around = box.inset(-120, -60)
        bounds = (around.left, around.top, around.right, around.bottom)
        before = canvas.image.crop(bounds)
        width = write(canvas, text, box, *arguments, **options)
        left, top, right, bottom = ImageChops.difference(
            before, canvas.image.crop(bounds)
        ).getbbox()
        ink = (around.left + left, around.top + top, around.left + right, around.top + bottom)
        written.append((canvas.words(text), ink))
        return width

    with patch.object(Canvas, "write", watched):
        yield written
