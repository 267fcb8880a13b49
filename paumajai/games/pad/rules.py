"""What the table's game is called, and what one of its points is worth."""

from collections.abc import Mapping
from typing import Any

from pydantic import Field, TypeAdapter

from paumajai.ledger.amounts import Amount
from paumajai.ledger.events import Strict
from paumajai.ledger.names import player_name
from paumajai.ledger.parsing import parse
from paumajai.ledger.setup import Setup


class Rules(Strict):
    title: str = Field("", description="The game's name, of up to 20 characters")
    stake: Amount = Field(100, description="Hundredths of a point, for each of a round's points")


TableSetup = Setup[Rules]

_RULES = TypeAdapter(Rules)


def read_rules(changes: Mapping[str, Any], current: Rules | None) -> Rules:
    rules = parse(_RULES, {**(current.model_dump() if current else {}), **changes}, "rules")
    return rules.model_copy(update={"title": player_name(rules.title, "rules.title")})
