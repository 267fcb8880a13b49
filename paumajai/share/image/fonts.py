"""The fonts that ship in wheels, and which of them draws a character. No system font is used."""

from functools import cache, lru_cache
from importlib.resources import files

import regex
import uharfbuzz as hb

_CJK = files("manimgx_fonts_cjk") / "NotoSansCJK-VF.otf.ttc"
_HONG_KONG_FACE, _SIMPLIFIED_FACE = 4, 2
_OTHERS = files("manimgx_fonts")
_LATIN, _EMOJI = "NotoSans[wght].ttf", "NotoEmoji[wght].ttf"
_EMOJI_WEIGHT = 600  # any bolder and a face fills in
_LOOKS_LIKE_EMOJI = regex.compile(r"[\p{Emoji_Presentation}\uFE0F\u20E3]")
# The CJK font draws these a whole character wide, which leaves a gap in "Ken’s".
_QUOTATION_MARKS = frozenset("‘’“”")
_VISIBLE = regex.compile(r"\P{Default_Ignorable_Code_Point}")


@lru_cache(maxsize=4096)
def font_for(character: str, language: str, weight: int) -> hb.Font:
    """The first font that holds every part of one character, as people count characters."""
    cjk = _font(str(_CJK), _SIMPLIFIED_FACE if language == "zh-Hans" else _HONG_KONG_FACE, weight)
    emoji = _font(str(_OTHERS / _EMOJI), 0, _EMOJI_WEIGHT)
    preferred = [emoji, cjk] if _LOOKS_LIKE_EMOJI.search(character) else [cjk, emoji]
    if character in _QUOTATION_MARKS:
        preferred = []
    parts = [ord(part) for part in _VISIBLE.findall(character)]
    for font in (*preferred, *_other_scripts(weight)):
        if all(map(font.get_nominal_glyph, parts)):
            return font
    return cjk


@cache
def _other_scripts(weight: int) -> list[hb.Font]:
    names = {file.name for file in _OTHERS.iterdir() if file.name.endswith(".ttf")}
    scripts = sorted(name for name in names - {_LATIN, _EMOJI} if "Italic" not in name)
    return [_font(str(_OTHERS / name), 0, weight) for name in (_LATIN, *scripts)]


@cache
def _font(path: str, index: int, weight: int) -> hb.Font:
    font = hb.Font(_face(path, index))
    font.set_variations({"wght": weight})
    return font


@cache
def _face(path: str, index: int) -> hb.Face:
    return hb.Face(hb.Blob.from_file_path(path), index)
