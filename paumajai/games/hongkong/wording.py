"""Entries and changes of rules, in words."""

from collections import Counter
from collections.abc import Sequence

from paumajai.games.hongkong.events import DiscardWin, Scoring, SelfDraw, Win
from paumajai.games.hongkong.patterns import PATTERNS, faan_values
from paumajai.games.hongkong.rules import NAMED_BASES, Rules
from paumajai.games.mahjong import wording as mahjong
from paumajai.games.mahjong.events import Draw, FalseWin, MoveDeal
from paumajai.ledger.amounts import points
from paumajai.ledger.phrases import Phrase, say
from paumajai.ledger.roster import Name


def describe(entry: Scoring | MoveDeal, names: Sequence[Name]) -> Phrase:
    match entry:
        case SelfDraw():
            phrase = describe_win(entry, names)
            return (
                phrase if entry.payer is None else mahjong.with_liable(phrase, names[entry.payer])
            )
        case DiscardWin():
            wins = [describe_win(win, names) for win in entry.wins]
            discarder = names[entry.discarder]
            if entry.liable:
                return say("{wins}, {name} discarded and pays for all", wins=wins, name=discarder)
            return say("{wins}, {name} discarded", wins=wins, name=discarder)
        case Draw():
            return mahjong.DRAWN_HAND
        case FalseWin():
            return mahjong.false_win(names[entry.player], entry.amount)
        case MoveDeal():
            return mahjong.moved_deal(entry, names)


def describe_win(win: SelfDraw | Win, names: Sequence[Name]) -> Phrase:
    name = names[win.winner]
    if isinstance(win, SelfDraw):
        phrase = say("{name} self-draws {faan} faan", name=name, faan=win.faan)
    else:
        phrase = say("{name} wins {faan} faan", name=name, faan=win.faan)
    unsaid = [key for key in win.patterns if key != "self_draw"]
    return mahjong.with_details(phrase, _patterns(unsaid))


def describe_hand(win: SelfDraw | Win) -> Phrase:
    """Without its winner, for the story."""
    return mahjong.with_details(say("{faan} faan", faan=win.faan), _patterns(win.patterns))


def _patterns(keys: Sequence[str]) -> list[object]:
    return [
        mahjong.times(PATTERNS[key].label, count) if count > 1 else PATTERNS[key].label
        for key, count in Counter(keys).items()
    ]


def stakes(rules: Rules) -> Phrase:
    base = NAMED_BASES.get(rules.base, points(rules.base))
    return say(
        "{base}, {least}–{most} faan",
        base=base if rules.portions is None else say("Custom"),
        least=rules.min_faan,
        most=rules.max_faan,
    )


def describe_changes(before: Rules, after: Rules) -> list[Phrase]:
    own = [points(portion) for portion in (after.portions or [])[after.min_faan :]]
    phrases = {
        "base": say("stakes {base}", base=NAMED_BASES.get(after.base, points(after.base))),
        "rise": say("slow doubling") if after.rise == "half" else say("full doubling"),
        "portions": say("portions {amounts}", amounts=own) if own else say("usual portions"),
        "min_faan": say("at least {faan} faan", faan=after.min_faan),
        "max_faan": say("at most {faan} faan", faan=after.max_faan),
        "discarder_pays": (
            say("discarder pays all")
            if after.discarder_pays == "all"
            else say("discarder pays half")
        ),
        "draw_keeps_dealer": mahjong.switch(say("a draw keeps the deal"), after.draw_keeps_dealer),
        "flowers": mahjong.switch(say("flowers"), after.flowers),
        "multi_win": mahjong.switch(mahjong.SEVERAL_WINNERS, after.multi_win),
    }
    was = faan_values(before.patterns)
    return mahjong.changed(before, after, phrases) + [
        say("{pattern} {faan} faan", pattern=PATTERNS[key].label, faan=faan)
        for key, faan in faan_values(after.patterns).items()
        if faan != was[key]
    ]
