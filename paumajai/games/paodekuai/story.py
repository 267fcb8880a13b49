"""What the story of a 跑得快 night counts."""

from types import MappingProxyType

from paumajai.ledger.phrases import say

TITLE = say("四川跑得快")
COUNT_LABELS = MappingProxyType(
    {
        "wins": say("Hands won"),
        "bombs": say("炸弹"),
        "bonuses": say("名堂"),
        "shut_out": say("Caught by 春天"),
    }
)
TITLES = MappingProxyType(
    {
        "wins": say("Fastest Runner"),
        "bombs": say("炸弹 King"),
        "bonuses": say("名堂 King"),
        "shut_out": say("春天 Regular"),
    }
)
