"""Entries and changes of rules, in words."""

from collections.abc import Sequence

from paumajai.games.mahjong import wording as mahjong
from paumajai.games.mahjong.events import Draw, FalseWin, MoveDeal
from paumajai.games.taiwan.events import Cut, DiscardWin, Instant, Scoring, SelfDraw
from paumajai.games.taiwan.rules import Rules
from paumajai.ledger.amounts import points
from paumajai.ledger.entries import Remark
from paumajai.ledger.phrases import Phrase, say
from paumajai.ledger.roster import Name

INSTANT_KINDS = {
    "concealed_kong": say("a concealed kong"),
    "flower_set": say("a set of flowers"),
    "mixed_flowers": say("a mixed set of flowers"),
    "triple_dice": say("three dice alike"),
}


def in_faan(faan: int, *, pull: bool) -> Phrase:
    """A table with no 拉 plays as Taiwan does, where a 番 is a 台."""
    return say("{faan} faan", faan=faan) if pull else say("{faan} tai", faan=faan)


def describe(
    event: Scoring | MoveDeal, rules: Rules, remarks: Sequence[Remark], names: Sequence[Name]
) -> Phrase:
    details: list[object] = [_remark(remark, names) for remark in remarks]
    return mahjong.with_details(_event(event, rules, names), details)


def _event(event: Scoring | MoveDeal, rules: Rules, names: Sequence[Name]) -> Phrase:
    match event:
        case SelfDraw(winner=winner, faan=faan):
            return say(
                "{name} self-draws {worth}",
                name=names[winner],
                worth=in_faan(faan, pull=rules.pull),
            )
        case DiscardWin():
            wins = [
                say(
                    "{name} wins {worth}",
                    name=names[win.winner],
                    worth=in_faan(win.faan, pull=rules.pull),
                )
                for win in event.wins
            ]
            return say("{wins}, {name} discarded", wins=wins, name=names[event.discarder])
        case Draw():
            return mahjong.DRAWN_HAND
        case FalseWin():
            return mahjong.false_win(names[event.player], event.amount)
        case Instant():
            values = {"name": names[event.player], "amount": points(event.amount)}
            if event.kind == "followed":
                return say("{name} is followed, pays {amount} each", **values)
            what = INSTANT_KINDS[event.kind]
            return say("{name} has {what}, collects {amount} each", what=what, **values)
        case Cut(debtor=debtor, creditor=creditor):
            return say("{name} cuts the debt to {other}", name=names[debtor], other=names[creditor])
        case MoveDeal():
            return mahjong.moved_deal(event, names)


def _remark(remark: Remark, names: Sequence[Name]) -> Phrase:
    if remark["kind"] == "nothing_to_cut":
        return say("no such debt by then")
    values = {"name": names[remark["debtor"]], "amount": points(remark["amount"])}
    if remark["kind"] == "kick":
        return say("{name} halves the debt and saves {amount}", **values)
    return say("{name} is pulled {amount} more on loss {count}", count=remark["count"], **values)


def stakes(rules: Rules) -> Phrase | str:
    amounts = f"{points(rules.base)}/{points(rules.unit)}"
    return say("{stakes} with pull", stakes=amounts) if rules.pull else amounts


def describe_changes(before: Rules, after: Rules) -> list[Phrase]:
    phrases = {
        "base": say("base {amount}", amount=points(after.base)),
        "unit": say(
            "{amount} for {worth}", amount=points(after.unit), worth=in_faan(1, pull=after.pull)
        ),
        "dealer_bonus": mahjong.switch(say("the dealer’s extra"), after.dealer_bonus),
        "pull": mahjong.switch(say("pull"), after.pull),
    }
    return mahjong.changed(before, after, phrases)
