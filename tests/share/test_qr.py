import re
from xml.etree import ElementTree

import qrcode

from paumajai.share.qr import qr_svg

LINK = "https://mahjong.example/t/0123456789abcdefghijkl"


def test_the_svg_draws_the_modules_of_the_link_on_white():
    ground, modules = ElementTree.fromstring(qr_svg(LINK))
    code = qrcode.QRCode()
    code.add_data(LINK)
    dark = {(x, y) for y, row in enumerate(code.get_matrix()) for x, on in enumerate(row) if on}
    assert ground.get("fill") == "white"
    assert {(int(x), int(y)) for x, y in re.findall(r"M(\d+),(\d+)", modules.get("d"))} == dark
