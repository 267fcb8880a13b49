"""Entries and changes of rules, in words."""

from collections.abc import Iterator, Sequence

from paumajai.games.paodekuai.cards import HAND_SIZE
from paumajai.games.paodekuai.options import Rules
from paumajai.games.paodekuai.score_table.entries import Abandon, Bomb, HandEnd, Scoring, TableSetup
from paumajai.games.paodekuai.terms import BOMB_OPTION_TERMS, bonus_term, term
from paumajai.ledger.amounts import points
from paumajai.ledger.phrases import Phrase, Spellings, say
from paumajai.ledger.roster import Name


def describe(entry: Scoring, table: TableSetup, names: Sequence[Name]) -> Phrase:
    match entry:
        case Bomb():
            return say(
                "{name} scores a {size}-card bomb (炸弹)", name=names[entry.player], size=entry.size
            )
        case HandEnd():
            winner = names[table.seats[entry.cards_left.index(0)]]
            details = list(_details(entry, table, names))
            return say("{name} goes out: {details}", name=winner, details=details)
        case Abandon():
            return say("Hand abandoned (中途解散)")


def _details(entry: HandEnd, table: TableSetup, names: Sequence[Name]) -> Iterator[Phrase]:
    for player, left in zip(table.seats, entry.cards_left, strict=True):
        if left == HAND_SIZE:
            yield say("{name} is shut out (春天)", name=names[player])
        elif left:
            yield say("{name} has {cards} left", name=names[player], cards=left)
    for player, bonuses in zip(table.seats, entry.bonuses or (), strict=False):
        for bonus in bonuses:
            yield say("{name} held {what}", name=names[player], what=bonus_term(bonus))
    if entry.bird is not None and table.rules.bird:
        yield say("{name} held {what}", name=names[entry.bird], what="♥10")


def describe_changes(before: Rules, after: Rules) -> list[Phrase]:
    ticked = [bonus_term(tick) for tick in after.bonuses]
    bonuses = term("名堂", "bonuses")
    stakes = f"{points(after.bomb3)}/{points(after.bomb4)}"
    phrases = {
        "bombs": _switch(BOMB_OPTION_TERMS[after.bombs], is_on=True),
        "bomb4": say("{option} worth {amount}", option=term("炸弹", "bombs"), amount=stakes),
        "bonus": say("{option} worth {amount}", option=bonuses, amount=points(after.bonus)),
        "bonuses": say("bonuses (名堂): {ticked}", ticked=ticked)
        if ticked
        else _switch(bonuses, is_on=False),
        "bird": _switch(term("红桃10扎鸟", "♥10 doubles"), after.bird),
        "bird_doubles_bonuses": _switch(
            say("♥10 doubling bonuses (名堂扎鸟)"), after.bird_doubles_bonuses
        ),
        "pair_runs": _switch(term("姐妹对", "runs of pairs"), after.pair_runs),
        "planes": _switch(term("飞机", "runs of triples"), after.planes),
    }
    return [
        phrase for rule, phrase in phrases.items() if getattr(before, rule) != getattr(after, rule)
    ]


def _switch(option: Phrase | Spellings, is_on: bool) -> Phrase:
    return say("{option} on", option=option) if is_on else say("{option} off", option=option)
