"""A link as a QR code."""

import qrcode
from qrcode.image.svg import SvgPathFillImage


def qr_svg(url: str) -> bytes:
    """Black on its own white ground, so that it scans in a dark theme too."""
    svg: bytes = qrcode.make(url, image_factory=SvgPathFillImage).to_string()
    return svg
