"""A table's stakes, switches and own prices."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import Field, TypeAdapter

from paumajai.ledger.amounts import Amount
from paumajai.ledger.events import Strict
from paumajai.ledger.names import likeness, player_name
from paumajai.ledger.parsing import parse
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Invalid
from paumajai.ledger.setup import Setup

MOST_HORSES = 12
MOST_MULTIPLIERS = 8
FEWEST_TIMES, MOST_TIMES = 2, 16
MOST_KONG_SHARES = 9

Shares = Annotated[int, Field(ge=0, le=MOST_KONG_SHARES)]


class Multiplier(Strict):
    name: str
    times: int = Field(ge=FEWEST_TIMES, le=MOST_TIMES)


class KongShares(Strict):
    exposed: Shares = Field(3, description="From the discarder, at three seats too")
    added: Shares = Field(1, description="From each other seat")
    concealed: Shares = Field(2, description="From each other seat")


class Rules(Strict):
    kong: Amount = 1000
    win: Amount = 2000
    horse: Amount = 2000
    max_horses: int = Field(4, ge=0, le=MOST_HORSES)
    discarder_pays_all: bool = False
    multi_win: bool = False
    chase: bool = False
    multipliers: list[Multiplier] = Field([], max_length=MOST_MULTIPLIERS)
    cap: Amount | None = Field(None, description="The most that a win's share can be")
    horses_on_discard: bool = False
    kong_shares: KongShares = KongShares()


TableSetup = Setup[Rules]

_RULES = TypeAdapter(Rules)


def read_rules(changes: Mapping[str, Any], current: Rules | None) -> Rules:
    rules = parse(_RULES, {**(current.model_dump() if current else {}), **changes}, "rules")
    tidied: list[Multiplier] = []
    for index, multiplier in enumerate(rules.multipliers):
        field = f"rules.multipliers.{index}.name"
        name = player_name(multiplier.name, field)
        if not name:
            raise Invalid(say("A multiplier needs a name."), field=field)
        if any(likeness(name) == likeness(other.name) for other in tidied):
            clash = say("There is already a multiplier called “{name}”.", name=name)
            raise Invalid(clash, code="name_clash", field=field)
        tidied.append(Multiplier(name=name, times=multiplier.times))
    return rules.model_copy(update={"multipliers": tidied})


def check_cap(rules: Rules) -> None:
    if rules.cap == 0:
        cause = say("With a cap of 0, no win would pay. For no cap, leave it empty.")
        raise Invalid(cause, field="rules.cap")


def option_choices() -> dict[str, Any]:
    """The defaults and the limits, for the form."""
    return {
        "usual": Rules().model_dump(),
        "most_horses": MOST_HORSES,
        "most_multipliers": MOST_MULTIPLIERS,
        "times": [FEWEST_TIMES, MOST_TIMES],
        "most_kong_shares": MOST_KONG_SHARES,
    }
