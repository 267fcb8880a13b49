"""The picture's colours, and packing it into a PNG of only those.

A fixed palette packs about twice as fast and half as large as full colour, and unlike one
fitted to each image it leaves no rings in the light on the felt.
"""

from functools import cache
from io import BytesIO

from PIL import Image, ImageColor

FELT, FELT_LIT, FELT_DEEP = "#0f4433", "#1f7c5b", "#0a2c21"
IVORY, BONE, JADE = "#fbf7ec", "#ddd0ae", "#2f9c6b"
GOLD, MIST, INK, FAINT_INK = "#f2c55c", "#bfdccd", "#16231d", "#5f6d65"
GAIN, LOSS = "#0a7147", "#b92f29"
GRID, BACKGROUND_LINE, ZERO_LINE = "#17402f", "#3c6654", "#5d8a76"
LINE_COLOURS = (GOLD, "#6cc8f5", "#ff8f80", "#c7a8ff", "#7fe0a8", IVORY)

LIGHT_STEPS = 12
MAX_BYTES = 300_000
"""WhatsApp shows no link preview for a larger image."""

# Each colour with those that are painted on it, whose smooth edges need the shades between.
_PAINTED_ON = {
    IVORY: (INK, GAIN, LOSS, GOLD, BONE),
    FELT: (IVORY, GOLD, MIST, JADE),
    FELT_LIT: (IVORY, GOLD),
    FELT_DEEP: (*LINE_COLOURS, BACKGROUND_LINE),
    INK: (GOLD, BONE),
    JADE: (BONE,),
}
_EDGE_STEPS = 6


def shades(start: str, end: str, steps: int) -> list[tuple[int, ...]]:
    """From one colour to the other, both included."""
    channels = list(zip(ImageColor.getrgb(start), ImageColor.getrgb(end), strict=True))
    return [
        tuple(round(low + (high - low) * step / steps) for low, high in channels)
        for step in range(steps + 1)
    ]


def to_png(image: Image.Image) -> bytes:
    """Smaller than `MAX_BYTES`, by shrinking the picture if nothing else will do."""
    while True:
        png = BytesIO()
        image.quantize(palette=_palette(), dither=Image.Dither.NONE).save(
            png, "PNG", compress_level=4
        )
        if png.tell() < MAX_BYTES:
            return png.getvalue()
        image = image.resize((image.width * 4 // 5, image.height * 4 // 5), Image.Resampling.BOX)


@cache
def _palette() -> Image.Image:
    colours = shades(FELT_LIT, FELT, LIGHT_STEPS)
    colours += [ImageColor.getrgb(colour) for colour in (FAINT_INK, GRID, ZERO_LINE)]
    for ground, paints in _PAINTED_ON.items():
        for paint in paints:
            colours += shades(ground, paint, _EDGE_STEPS)
    palette = Image.new("P", (1, 1))
    palette.putpalette([channel for colour in dict.fromkeys(colours) for channel in colour])
    return palette
