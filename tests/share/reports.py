"""Reports of made-up nights, from an ordinary one to the most crowded."""

import random
from collections.abc import Sequence
from datetime import datetime

from paumajai.ledger.report import (
    BiggestHandLine,
    ExpenseLine,
    ExpensePart,
    Report,
    Standing,
    Transfer,
    TrendPoint,
)
from paumajai.ledger.settle import settle

FRIENDS = ("嫲嫲", "阿明", "Ken", "二家姐")
AWKWARD_NAMES = ("🀄阿婆👵🏻", "𨋢仔", "<b>x", "=1+1", "*肥仔*", "👨‍👩‍👧‍👦🇭🇰", "عمران خان", "लक्ष्मी")
TITLES = ("自摸王", "出銃王", "槓王")


def report_of(names: Sequence[str], *totals_by_hand: Sequence[int], **changes: object) -> Report:
    totals = totals_by_hand[-1]
    report = Report(
        game="跑馬仔",
        name="星期五枱",
        started_at=datetime.fromisoformat("2026-02-20T00:30:00+08:00"),
        hands=len(totals_by_hand),
        players=[
            Standing(
                name=name,
                total=total,
                net=total,
                counts=[],
                best_hand=0,
                titles=list(TITLES[at : at + 1]),
            )
            for at, (name, total) in enumerate(zip(names, totals, strict=True))
        ],
        count_labels=[],
        trend=[
            TrendPoint(hand=hand, totals=list(running))
            for hand, running in enumerate([[0] * len(names), *totals_by_hand])
        ],
        transfers=[Transfer(**transfer._asdict()) for transfer in settle(totals).transfers],
        paid=[],
    )
    return report.model_copy(update=changes)


def night(
    names: Sequence[str] = FRIENDS, hands: int = 16, stake: int = 2000, jitter: int = 0
) -> Report:
    chance = random.Random(8)
    running = [[0] * len(names)]
    for _ in range(hands):
        totals = list(running[-1])
        winner, *payers = chance.sample(range(len(names)), min(4, len(names)))
        for payer in payers[: chance.choice([1, 3])]:
            amount = stake * chance.randint(1, 4) + chance.randint(0, jitter)
            totals[payer] -= amount
            totals[winner] += amount
        running.append(totals)
    return report_of(names, *running[1:])


def with_expenses(report: Report, count: int, label: str = "房租") -> Report:
    """The first player pays for each, the second owes it all. The third has the biggest hand."""
    spent = [
        ExpenseLine(
            seq=seq, label=label, payer=0, amount=900, parts=[ExpensePart(player=1, amount=900)]
        )
        for seq in range(count)
    ]
    players = list(report.players)
    for player, sign in enumerate((1, -1)):
        players[player] = players[player].model_copy(update={"expenses": sign * 900 * count})
    biggest = BiggestHandLine(player=2, hand=1, what="10 番")
    return report.model_copy(
        update={"expenses": spent, "players": players, "biggest_hand": biggest}
    )


def longest_names(players: int) -> list[str]:
    """Twenty characters each, of many strokes and none repeated: the hardest to fit and to pack."""
    return ["".join(chr(0x9B31 + 20 * at + n) for n in range(20)) for at in range(players)]


def crowded_night(players: int = 20) -> Report:
    """The longest names, seven-digit totals and many hands."""
    report = night(longest_names(players), hands=200, stake=15_000_000, jitter=9999)
    return report.model_copy(update={"name": "".join(longest_names(2))})
