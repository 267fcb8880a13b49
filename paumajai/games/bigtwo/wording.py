"""Hands and changes of rules, in words."""

from collections.abc import Sequence

from paumajai.games.bigtwo.rules import Rules, TableSetup
from paumajai.games.bigtwo.step import BigTwoHand
from paumajai.ledger.amounts import points
from paumajai.ledger.phrases import Phrase, say, say_count
from paumajai.ledger.roster import Name

_TIMES = {2: say("doubled"), 3: say("trebled"), 4: say("quadrupled")}
_WAYS_TO_PAY = {"pairs": say("Pay the differences"), "winner": say("Winner takes all")}


def describe(hand: BigTwoHand, table: TableSetup, names: Sequence[Name]) -> Phrase:
    details = [
        _left_with(names[player], cards, table.rules.times(cards))
        for player, cards in zip(table.seats, hand.cards_left, strict=True)
        if cards
    ]
    if hand.liable is not None:
        # First, since the table's bottom line may have no room for the end.
        details.insert(0, say("{name} pays for all", name=names[hand.liable]))
    return say("{name} goes out: {details}", name=names[hand.winner(table)], details=details)


def _left_with(name: Name, cards: int, times: int) -> Phrase:
    if times == 1:
        return say("{name} has {cards} left", name=name, cards=cards)
    multiplied = _TIMES.get(times, f"×{times}")
    return say("{name} has {cards} left ({times})", name=name, cards=cards, times=multiplied)


def stakes(rules: Rules) -> Phrase:
    return say("{amount} a card", amount=points(rules.stake))


def describe_changes(before: Rules, after: Rules) -> list[Phrase]:
    tiers = [
        say_count("×{times} from {count} card", "×{times} from {count} cards", cards, times=times)
        for cards, times in ((tier.cards, tier.times) for tier in after.tiers)
    ]
    phrases = {
        "stake": [stakes(after)],
        "pays": [_WAYS_TO_PAY[after.pays]],
        "tiers": tiers or [say("No multiplying")],
    }
    changed = (rule for rule in phrases if getattr(before, rule) != getattr(after, rule))
    return [phrase for rule in changed for phrase in phrases[rule]]
