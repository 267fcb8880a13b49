"""Entries and changes of rules, in words."""

from collections.abc import Sequence

from paumajai.games.paumajai.events import (
    Chase,
    DiscardWin,
    Draw,
    FalseWin,
    Kong,
    Scoring,
    SelfDraw,
)
from paumajai.games.paumajai.rules import Rules, Table
from paumajai.games.paumajai.scoring import false_win_amount
from paumajai.ledger.amounts import points
from paumajai.ledger.phrases import Phrase, say, say_count
from paumajai.ledger.roster import Name


def describe(entry: Scoring, table: Table, names: Sequence[Name]) -> Phrase:
    match entry:
        case SelfDraw():
            return _self_draw(entry, names)
        case DiscardWin():
            return say_count(
                "{winners} wins, {discarder} discarded",
                "{winners} win, {discarder} discarded",
                len(entry.winners),
                winners=[names[winner] for winner in entry.winners],
                discarder=names[entry.discarder],
            )
        case Kong():
            return _kong(entry, names)
        case Draw():
            return say("Drawn hand")
        case Chase():
            return _chase(entry, names)
        case FalseWin():
            amount = points(false_win_amount(entry, table))
            name = names[entry.player]
            return say("{name} calls a false win, pays {amount} each", name=name, amount=amount)


def _self_draw(entry: SelfDraw, names: Sequence[Name]) -> Phrase:
    name = names[entry.winner]
    phrase = say("{name} self-draws", name=name)
    if entry.horses:
        phrase = say_count(
            "{name} self-draws, {count} horse",
            "{name} self-draws, {count} horses",
            entry.horses,
            name=name,
        )
    if entry.payer is None:
        return phrase
    return say("{entry}, {payer} pays for all", entry=phrase, payer=names[entry.payer])


def _kong(entry: Kong, names: Sequence[Name]) -> Phrase:
    name = names[entry.player]
    if entry.discarder is not None:
        return say(
            "{name} kongs, {discarder} discarded", name=name, discarder=names[entry.discarder]
        )
    if entry.kind == "added":
        return say("{name} adds a kong", name=name)
    return say("{name} makes a concealed kong", name=name)


def _chase(entry: Chase, names: Sequence[Name]) -> Phrase:
    values = {
        "name": names[entry.player],
        "target": say("everyone") if entry.target is None else names[entry.target],
        "amount": points(entry.amount),
    }
    match entry.kind:
        case "chase":
            return say("{name} chases {target} for {amount}", **values)
        case "chased":
            return say("{name} is chased by {target} for {amount}", **values)
        case "landlord":
            return say("{name} wins landlord, {amount} from {target}", **values)
        case "landlorded":
            return say("{name} loses landlord, {amount} to {target}", **values)


def describe_changes(before: Rules, after: Rules) -> list[Phrase]:
    phrases = {
        "kong": say("kong {amount}", amount=points(after.kong)),
        "win": say("win {amount}", amount=points(after.win)),
        "horse": say("horse {amount}", amount=points(after.horse)),
        "max_horses": say("horses up to {limit}", limit=after.max_horses),
        "discarder_pays_all": _switch(say("discarder pays for all"), after.discarder_pays_all),
        "multi_win": _switch(say("several winners"), after.multi_win),
        "chase": _switch(say("chases"), after.chase),
    }
    return [
        phrase for rule, phrase in phrases.items() if getattr(before, rule) != getattr(after, rule)
    ]


def _switch(option: Phrase, is_on: bool) -> Phrase:
    return say("{option} on", option=option) if is_on else say("{option} off", option=option)
