"""Who may win from whom, and who pays for a self-draw or a false win."""

from collections.abc import Sequence
from typing import Any

from paumajai.ledger.amounts import Payment
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Invalid
from paumajai.ledger.setup import Setup

Counts = tuple[tuple[int, str, int], ...]


def require_another(other: int, player: int, table: Setup[Any], field: str) -> None:
    table.require_seated(other, field)
    if other == player:
        raise Invalid(say("Nobody can pay themselves."), field=field)


def require_winners(
    winners: Sequence[int], discarder: int, table: Setup[Any], field: str, *, several: bool
) -> None:
    for winner in winners:
        table.require_seated(winner, field)
    table.require_seated(discarder, "discarder")
    if discarder in winners:
        both = say("{name} cannot both win and discard.", name=table.players[discarder].name)
        raise Invalid(both, field="discarder")
    if len(set(winners)) < len(winners):
        raise Invalid(say("A winner is listed twice."), field=field)
    if len(winners) > 1 and not several:
        raise Invalid(say("“Several winners” is off at this table."), field=field)


def self_draw(winner: int, liable: int | None, share: int, table: Setup[Any]) -> list[Payment]:
    """A share from each other seat, or all of them from a liable player."""
    table.require_seated(winner, "winner")
    payers = table.others(winner)
    if liable is not None:
        require_another(liable, winner, table, "payer")
        payers = [liable] * len(payers)
    return [Payment(payer, winner, share) for payer in payers]


def false_win(player: int, amount: int, table: Setup[Any]) -> list[Payment]:
    table.require_seated(player, "player")
    return [Payment(player, other, amount) for other in table.others(player)]


def win_counts(winners: Sequence[int], discarder: int | None) -> Counts:
    """For the story of the night."""
    how = (winners[0], "self_draws", 1) if discarder is None else (discarder, "discards", 1)
    return (*((winner, "wins", 1) for winner in winners), how)
