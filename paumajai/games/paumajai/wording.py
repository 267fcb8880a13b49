"""Entries and changes of rules, in words."""

from collections.abc import Sequence

from paumajai.games.mahjong import wording as mahjong
from paumajai.games.mahjong.events import Draw
from paumajai.games.paumajai.events import (
    Chase,
    DiscardWin,
    FalseWin,
    Kong,
    MoveDealer,
    Scoring,
    SelfDraw,
)
from paumajai.games.paumajai.rules import Multiplier, Rules, TableSetup
from paumajai.games.paumajai.scoring import false_win_amount, multipliers, uncapped_share
from paumajai.ledger.amounts import points
from paumajai.ledger.phrases import Phrase, say, say_count
from paumajai.ledger.roster import Name


def describe(entry: Scoring | MoveDealer, table: TableSetup, names: Sequence[Name]) -> Phrase:
    match entry:
        case SelfDraw():
            phrase = _win(say("{name} self-draws", name=names[entry.winner]), entry, table.rules)
            return (
                phrase if entry.payer is None else mahjong.with_liable(phrase, names[entry.payer])
            )
        case DiscardWin():
            phrase = say_count(
                "{winners} wins, {discarder} discarded",
                "{winners} win, {discarder} discarded",
                len(entry.winners),
                winners=[names[winner] for winner in entry.winners],
                discarder=names[entry.discarder],
            )
            return _win(phrase, entry, table.rules)
        case Kong():
            return _kong(entry, names)
        case Draw():
            return mahjong.DRAWN_HAND
        case Chase():
            return _chase(entry, names)
        case FalseWin():
            return mahjong.false_win(names[entry.player], false_win_amount(entry, table))
        case MoveDealer():
            return mahjong.new_dealer(names[entry.player])


def _win(phrase: Phrase, win: SelfDraw | DiscardWin, rules: Rules) -> Phrase:
    if win.horses:
        phrase = say_count(
            "{entry}, {count} horse", "{entry}, {count} horses", win.horses, entry=phrase
        )
    details = _multipliers(multipliers(win, rules))
    if rules.cap is not None and uncapped_share(win, rules) > rules.cap:
        details.append(say("capped"))
    return mahjong.with_details(phrase, details)


def _multipliers(listed: list[Multiplier]) -> list[object]:
    return [mahjong.times(multiplier.name, multiplier.times) for multiplier in listed]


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


def stakes(rules: Rules) -> str:
    """`10/20`, with the horse only where it is not the win."""
    amounts = (rules.kong, rules.win, rules.horse)
    return "/".join(map(points, amounts[:2] if rules.horse == rules.win else amounts))


def describe_changes(before: Rules, after: Rules) -> list[Phrase]:
    named = _multipliers(after.multipliers)
    phrases = {
        "kong": say("kong {amount}", amount=points(after.kong)),
        "win": say("win {amount}", amount=points(after.win)),
        "horse": say("horse {amount}", amount=points(after.horse)),
        "max_horses": say("horses up to {limit}", limit=after.max_horses),
        "discarder_pays_all": mahjong.switch(
            say("discarder pays for all"), after.discarder_pays_all
        ),
        "multi_win": mahjong.switch(mahjong.SEVERAL_WINNERS, after.multi_win),
        "chase": mahjong.switch(say("chases"), after.chase),
        "multipliers": (
            mahjong.with_details(say("multipliers"), named) if named else say("no multipliers")
        ),
        "cap": say("no cap")
        if after.cap is None
        else say("cap {amount}", amount=points(after.cap)),
        "horses_on_discard": mahjong.switch(say("horses on a discard"), after.horses_on_discard),
        "kong_shares": say(
            "kong shares {exposed}/{added}/{concealed}", **after.kong_shares.model_dump()
        ),
    }
    return mahjong.changed(before, after, phrases)
