"""What the host of a score table records, and what it pays."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field

from paumajai.games.paodekuai.bonuses import BONUSES, bonus_stakes
from paumajai.games.paodekuai.cards import HAND_SIZE
from paumajai.games.paodekuai.options import Rules
from paumajai.games.paodekuai.scoring import Ending, Item, bomb_items, ending_items
from paumajai.games.paodekuai.terms import bonus_term
from paumajai.games.remembering import remembered
from paumajai.ledger.amounts import Deltas, Payment, net
from paumajai.ledger.entries import Score
from paumajai.ledger.events import Event, PlayerIndex
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Invalid
from paumajai.ledger.setup import Setup

if TYPE_CHECKING:
    BonusName = str
else:
    BonusName = Literal[BONUSES]

TableSetup = Setup[Rules]
CardsLeft = Annotated[int, Field(ge=0, le=HAND_SIZE)]
SeatBonuses = Annotated[list[BonusName], Field(max_length=len(BONUSES))]


class Bomb(Event):
    type: Literal["bomb"]
    player: PlayerIndex
    size: int = Field(ge=3, le=4)


class HandEnd(Event):
    type: Literal["hand"]
    cards_left: list[CardsLeft] = Field(min_length=2, max_length=4, description="By seat")
    bird: PlayerIndex | None = Field(None, description="Who held ♥10")
    bonuses: list[SeatBonuses] | None = Field(None, max_length=4, description="名堂, by seat")


class Abandon(Event):
    type: Literal["abandon"]


Scoring = Bomb | HandEnd | Abandon


@remembered
def score(entry: Scoring, table: Setup[Rules]) -> Score:
    match entry:
        case Bomb():
            return _bomb(entry, table)
        case HandEnd():
            return _hand(entry, table)
        case Abandon():
            return Score(_by_player([], table), ends_hand=True)


def _bomb(entry: Bomb, table: TableSetup) -> Score:
    table.require_seated(entry.player, "player")
    seats = len(table.seats)
    if entry.size not in table.rules.bomb_sizes(seats):
        raise Invalid(
            say("This table has no {size}-card bomb (炸弹).", size=entry.size), field="size"
        )
    items = bomb_items(table.rules, table.seats.index(entry.player), entry.size, seats)
    return Score(_by_player(items, table), counts=((entry.player, "bombs", 1),))


def _hand(entry: HandEnd, table: TableSetup) -> Score:
    ending = _checked(entry, table)
    counts = [
        (player, what, times)
        for player, left, bonuses in zip(
            table.seats, ending.cards_left, ending.bonuses, strict=True
        )
        for what, times in (
            ("wins", int(left == 0)),
            ("shut_out", int(left == HAND_SIZE)),
            ("bonuses", len(bonuses)),
        )
        if times
    ]
    deltas = _by_player(ending_items(table.rules, ending), table)
    return Score(deltas, ends_hand=True, counts=tuple(counts))


def _checked(entry: HandEnd, table: TableSetup) -> Ending:
    """Whether a real deal could give this ending is left to the players."""
    seats = len(table.seats)
    bonuses = entry.bonuses or [[] for _ in table.seats]
    for field, by_seat in (("cards_left", entry.cards_left), ("bonuses", bonuses)):
        if len(by_seat) != seats:
            each = say(
                "“{field}” needs one item for each of {seats} seats.", field=field, seats=seats
            )
            raise Invalid(each, field=field)
    if entry.cards_left.count(0) != 1:
        raise Invalid(say("Exactly one player must have no cards left."), field="cards_left")
    for seat, held in enumerate(bonuses):
        _check_bonuses(held, table.rules, f"bonuses.{seat}")
    if entry.bird is None:
        return Ending(entry.cards_left, None, bonuses)
    table.require_seated(entry.bird, "bird")
    return Ending(entry.cards_left, table.seats.index(entry.bird), bonuses)


def _check_bonuses(held: list[str], rules: Rules, field: str) -> None:
    for bonus in held:
        term = bonus_term(bonus)
        if bonus not in bonus_stakes(rules):
            raise Invalid(say("{bonus} does not count at this table.", bonus=term), field=field)
        if held.count(bonus) > 1:
            raise Invalid(say("{bonus} is listed twice for one player.", bonus=term), field=field)


def _by_player(items: Iterable[Item], table: TableSetup) -> Deltas:
    seats = table.seats
    payments = (Payment(seats[item.payer], seats[item.payee], item.amount) for item in items)
    return net(payments, len(table.players))
