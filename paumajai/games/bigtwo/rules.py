"""What a card costs, who is paid, and from how many cards a penalty is multiplied."""

from collections.abc import Mapping
from itertools import pairwise
from typing import Any, Literal

from pydantic import Field, TypeAdapter

from paumajai.ledger.amounts import Amount
from paumajai.ledger.events import Strict
from paumajai.ledger.parsing import parse
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Invalid
from paumajai.ledger.setup import Setup

# By the number of seats. Of three players, one takes the odd card.
MOST_CARDS = {3: 18, 4: 13}
MOST_TIERS = 5
FEWEST_TIMES, MOST_TIMES = 2, 16


class Tier(Strict):
    cards: int = Field(ge=1, le=MOST_CARDS[3], validation_alias="from", serialization_alias="from")
    times: int = Field(ge=FEWEST_TIMES, le=MOST_TIMES)


def _tiers(times_from: Mapping[int, int]) -> list[Tier]:
    return [Tier.model_validate({"from": n, "times": times}) for n, times in times_from.items()]


COMMON_TIERS = [_tiers({8: 2, 10: 3, 13: 4}), _tiers({10: 2, 13: 3}), _tiers({})]


class Rules(Strict):
    stake: Amount = Field(100, description="Hundredths of a point, for each card")
    pays: Literal["pairs", "winner"] = "pairs"
    tiers: list[Tier] = Field(COMMON_TIERS[0], max_length=MOST_TIERS)

    def times(self, cards: int) -> int:
        """That of the highest tier that so many cards reach."""
        return next((tier.times for tier in reversed(self.tiers) if cards >= tier.cards), 1)


TableSetup = Setup[Rules]

_RULES = TypeAdapter(Rules)


def read_rules(changes: Mapping[str, Any], current: Rules | None) -> Rules:
    rules = parse(_RULES, {**(current.model_dump() if current else {}), **changes}, "rules")
    if any(lower.cards >= higher.cards for lower, higher in pairwise(rules.tiers)):
        cause = say("Each tier must start at more cards than the one before it.")
        raise Invalid(cause, field="rules.tiers")
    return rules


def option_choices() -> dict[str, Any]:
    """The defaults and the limits, for the form."""
    return {
        "usual": Rules().model_dump(),
        "common_tiers": [[tier.model_dump() for tier in tiers] for tiers in COMMON_TIERS],
        "most_tiers": MOST_TIERS,
        "cards": [1, MOST_CARDS[3]],
        "times": [FEWEST_TIMES, MOST_TIMES],
    }
