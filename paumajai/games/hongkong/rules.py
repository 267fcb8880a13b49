"""A table's options, and the points that they give for each faan."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter

from paumajai.games.hongkong import patterns
from paumajai.games.hongkong.patterns import PatternValues
from paumajai.ledger.amounts import MAX_AMOUNT, Amount, points
from paumajai.ledger.events import Strict
from paumajai.ledger.parsing import parse
from paumajai.ledger.phrases import Spellings, say
from paumajai.ledger.refusals import Invalid
from paumajai.ledger.setup import Setup

HIGHEST_LIMIT = 13
RISES = {
    "half": (1, 2, 4, 8, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384),
    "full": tuple(2**faan for faan in range(HIGHEST_LIMIT + 1)),
}
PORTIONS_FOR_A_DISCARD = 2
PORTIONS_FOR_A_SELF_DRAW = 3
NAMED_BASES = {
    50: Spellings((("yue", "二五雞"), ("en", "0.25/0.5"), ("zh-Hans", "二五鸡"))),
    100: Spellings((("yue", "五一"), ("en", "0.5/1"))),
    200: Spellings((("yue", "一二蚊"), ("en", "1/2"))),
}

Limit = Annotated[int, Field(ge=0, le=HIGHEST_LIMIT)]


class Rules(Strict):
    base: Amount = Field(50, description="The portion for no faan, in hundredths")
    rise: Literal["half", "full"] = "half"
    portions: Annotated[list[Amount], Field(max_length=HIGHEST_LIMIT + 1)] | None = Field(
        None, description="For each faan from 0 to `max_faan`, in place of `base` and `rise`"
    )
    min_faan: Limit = 3
    max_faan: Limit = 10
    discarder_pays: Literal["all", "half"] = "all"
    draw_keeps_dealer: bool = True
    flowers: bool = True
    multi_win: bool = False
    patterns: PatternValues = Field({}, description="The faan that differ from the default")

    def portion(self, faan: int) -> int:
        """二五雞 and 半辣上 give 8 for 4 faan. Past the maximum (爆棚) it stops rising."""
        paid = min(faan, self.max_faan)
        return self.base * RISES[self.rise][paid] if self.portions is None else self.portions[paid]


TableSetup = Setup[Rules]

_RULES = TypeAdapter(Rules)


def read_rules(changes: Mapping[str, Any], current: Rules | None) -> Rules:
    rules = parse(_RULES, {**(current.model_dump() if current else {}), **changes}, "rules")
    if rules.min_faan > rules.max_faan:
        crossed = say(
            "The least to win, {least} faan, is above the limit, {most}.",
            least=rules.min_faan,
            most=rules.max_faan,
        )
        raise Invalid(crossed, field="rules.min_faan")
    if rules.portions is not None and len(rules.portions) != rules.max_faan + 1:
        each = say("Give one portion for each faan from 0 to {most}.", most=rules.max_faan)
        raise Invalid(each, field="rules.portions")
    for faan in range(rules.max_faan + 1):
        field = "rules.base" if rules.portions is None else f"rules.portions.{faan}"
        _check_portion(rules.portion(faan), faan, field)
    return rules


def _check_portion(portion: int, faan: int, field: str) -> None:
    if portion > MAX_AMOUNT:
        too_much = say(
            "The portion for {faan} faan would be {amount}; the limit is {limit} points.",
            faan=faan,
            amount=points(portion),
            limit=points(MAX_AMOUNT),
        )
        raise Invalid(too_much, field=field)
    if portion % 2:
        odd = say(
            "The portion for {faan} faan, {amount}, cannot be halved in whole hundredths.",
            faan=faan,
            amount=points(portion),
        )
        raise Invalid(odd, field=field)


def option_choices() -> dict[str, Any]:
    """The defaults and the tables, for the form, the points table and the counter."""
    return {
        "usual": Rules().model_dump(),
        "bases": [
            {"base": base, "label": dict(name.by_language)} for base, name in NAMED_BASES.items()
        ],
        "rises": RISES,
        "portions_won": {"discard": PORTIONS_FOR_A_DISCARD, "self_draw": PORTIONS_FOR_A_SELF_DRAW},
        "most_pattern_faan": patterns.MOST_PATTERN_FAAN,
        "patterns": patterns.as_data(),
    }
