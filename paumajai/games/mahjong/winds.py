"""The four winds, from 東."""

from paumajai.ledger.phrases import Spellings

# Not in the catalogues: a typed name must not clash with a wind in any language.
SEAT_NAMES = (
    Spellings((("yue", "東家"), ("en", "East"), ("zh-Hans", "东家"))),
    Spellings((("yue", "南家"), ("en", "South"), ("zh-Hans", "南家"))),
    Spellings((("yue", "西家"), ("en", "West"), ("zh-Hans", "西家"))),
    Spellings((("yue", "北家"), ("en", "North"), ("zh-Hans", "北家"))),
)
WINDS = len(SEAT_NAMES)
