"""What the story of a 跑得快 night counts."""

from types import MappingProxyType

from paumajai.ledger.phrases import say

TITLE = say("Sichuan Run Fast")
COUNT_LABELS = MappingProxyType(
    {
        "wins": say("Hands won"),
        "bombs": say("Bombs (炸弹)"),
        "bonuses": say("Bonuses (名堂)"),
        "shut_out": say("Shut out (春天)"),
    }
)
TITLES = MappingProxyType(
    {
        "wins": say("Fastest Runner"),
        "bombs": say("Bomb King (炸弹王)"),
        "bonuses": say("Bonus King (名堂王)"),
        "shut_out": say("Shut-out Regular (春天常客)"),
    }
)
