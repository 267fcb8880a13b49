"""A table's stakes and its two switches."""

from collections.abc import Mapping
from typing import Any

from pydantic import Field, TypeAdapter

from paumajai.ledger.amounts import Amount
from paumajai.ledger.events import Strict
from paumajai.ledger.parsing import parse
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Invalid
from paumajai.ledger.setup import Setup


class Rules(Strict):
    base: Amount = Field(500, description="底, which every win pays")
    unit: Amount = Field(100, description="The stake for one 番; above 0")
    dealer_bonus: bool = Field(True, description="2 × 連莊 + 1 番 more, to or from the dealer")
    pull: bool = Field(True, description="拉")


TableSetup = Setup[Rules]

_RULES = TypeAdapter(Rules)


def read_rules(changes: Mapping[str, Any], current: Rules | None) -> Rules:
    rules = parse(_RULES, {**(current.model_dump() if current else {}), **changes}, "rules")
    if rules.unit == 0:
        raise Invalid(say("The stake for one faan must be more than 0."), field="rules.unit")
    return rules
