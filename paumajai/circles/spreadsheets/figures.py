"""Amounts as people and spreadsheets write them."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import ROUND_HALF_UP, Decimal
from typing import NamedTuple

from paumajai.circles.spreadsheets.grid import BadCell, quoted
from paumajai.ledger.amounts import MAX_AMOUNT, MAX_POINTS, points
from paumajai.ledger.phrases import Phrase, say

_LONGEST = 60
_ABSENT = {"", "x", "×", "n/a", "na"}
_MINUS = str.maketrans(dict.fromkeys("−‐‑‒–—", "-"))
_CURRENCY = re.compile(
    r"(?:hk|us|nt|ca|au|mop|[acs])?\$|(?:cn|rmb|jp)?¥|hkd|rmb|cny|mop|[€£]|[蚊元分]$"
)
_SIGNED = re.compile(r"\(-?(?P<bracketed>[^()]+)\)|(?P<before>[+-]?)(?P<bare>.+?)(?P<after>-?)")
_POINT = re.compile(r"(?:\d+|[1-9]\d{0,2}(?:[, ']\d{3})+)(?:\.\d*)?|\.\d+")
_COMMA = re.compile(r"(?:\d+|[1-9]\d{0,2}(?:[. ']\d{3})+),\d+|,\d+")
_POINT_GROUPS = re.compile(r"[1-9]\d{0,2}(?:\.\d{3})+")
_EXPONENT = re.compile(r"\d+(?:[.,]\d+)?e[+-]?\d{1,3}")
_HUNDREDTH = Decimal("0.01")
_FLOAT_DUST = Decimal("1e-7")
# A formula leaves a long tail, as in 33.333333. Three or four decimals are a slip of the hand.
_FORMULA_DECIMALS = 5


class _Written(NamedTuple):
    negative: bool
    digits: str

    @property
    def has_decimal_comma(self) -> bool:
        return not _POINT.fullmatch(self.digits) and bool(_COMMA.fullmatch(self.digits))


class Figures:
    """The numbers of one sheet, whose decimal mark is the same throughout."""

    def __init__(self, cells: Iterable[str], separator: str) -> None:
        self._written = {cell: _written(cell) for cell in set(cells)}
        self._separator = separator
        self._decimal_commas = separator != "," and any(
            each and each.has_decimal_comma for each in self._written.values()
        )
        self._amounts: dict[str, int] = {}
        self._doubts: dict[str, tuple[str, Phrase]] = {}
        """By cell, with their kind."""
        self._said: dict[str, Phrase] = {}

    @property
    def doubts(self) -> list[Phrase]:
        """One example of each kind of result that was read in one of two possible ways."""
        return list(self._said.values())

    def holds_number(self, cell: str) -> bool:
        return self._written.get(cell) is not None

    def read(self, cell: str) -> int:
        """A cell that is someone's result."""
        amount = self._amount(cell)
        if cell in self._doubts:
            self._said.setdefault(*self._doubts[cell])
        return amount

    def peek(self, cell: str) -> int | None:
        """A cell that may be left out, so nothing is said of it."""
        try:
            return self._amount(cell)
        except BadCell:
            return None

    def _amount(self, cell: str) -> int:
        if cell not in self._amounts:
            if not (written := self._written.setdefault(cell, _written(cell))):
                raise _no_number(cell)
            size = self._hundredths(cell, self._value(cell, written))
            self._amounts[cell] = -size if written.negative else size
        return self._amounts[cell]

    def _value(self, cell: str, written: _Written) -> Decimal:
        digits = written.digits
        if _EXPONENT.fullmatch(digits):
            return Decimal(digits.replace(",", "."))
        if written.has_decimal_comma:
            if not self._decimal_commas:
                raise _no_number(cell)
            value = Decimal(re.sub(r"[. ']", "", digits).replace(",", "."))
            return value if self._separator == ";" else self._doubted("comma", cell, value)
        if _POINT_GROUPS.fullmatch(digits):
            if self._decimal_commas or digits.count(".") > 1:
                return Decimal(digits.replace(".", ""))
            if self._separator == ";":
                return self._doubted("point", cell, Decimal(digits.replace(".", "")))
        value = Decimal(re.sub(r"[, ']", "", digits))
        if "," in digits and self._decimal_commas:
            return self._doubted("thousands", cell, value)
        return value

    def _hundredths(self, cell: str, value: Decimal) -> int:
        if value > MAX_POINTS:
            raise BadCell(
                say(
                    "“{cell}” is more than the limit of {limit}.",
                    cell=quoted(cell),
                    limit=points(MAX_AMOUNT),
                )
            )
        rounded = value.quantize(_HUNDREDTH, ROUND_HALF_UP)
        if abs(rounded - value) > _FLOAT_DUST:
            if -int(value.as_tuple().exponent) < _FORMULA_DECIMALS:
                raise BadCell(say("“{cell}” has more than two decimals.", cell=quoted(cell)))
            self._doubted("rounded", cell, rounded)
        return int(rounded * 100)

    def _doubted(self, kind: str, cell: str, value: Decimal) -> Decimal:
        written = self._written[cell]
        amount = points(
            int(value * 100) * (-1 if written and written.negative else 1), grouped=False
        )
        doubt = say(
            "“{cell}” was read as {amount}. So were others like it.", cell=cell, amount=amount
        )
        self._doubts.setdefault(cell, (kind, doubt))
        return value


def marks_absence(cell: str) -> bool:
    return unicodedata.normalize("NFKC", cell).casefold() in _ABSENT


def is_number(cell: str) -> bool:
    return _written(cell) is not None


def _written(cell: str) -> _Written | None:
    if len(cell) > _LONGEST:
        return None
    text = unicodedata.normalize("NFKC", cell).casefold().translate(_MINUS).removeprefix("'")
    bare, currencies = _CURRENCY.subn("", text, count=1)
    if currencies and bare.strip() == "-":
        return _Written(negative=False, digits="0")  # How Excel's accounting format shows zero.
    found = _SIGNED.fullmatch(bare.strip())
    if not found or (found["before"] and found["after"]):
        return None
    digits = (found["bracketed"] or found["bare"]).strip()
    if not any(each.fullmatch(digits) for each in (_POINT, _COMMA, _POINT_GROUPS, _EXPONENT)):
        return None
    return _Written(bool(found["bracketed"]) or "-" in (found["before"], found["after"]), digits)


def _no_number(cell: str) -> BadCell:
    return BadCell(say("“{cell}” is not a number.", cell=quoted(cell)))
