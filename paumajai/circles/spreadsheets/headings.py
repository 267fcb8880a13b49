"""The words that head a column, or label a row, without being someone's name."""

import re
from enum import Enum, auto

from paumajai.ledger.names import likeness


class Heading(Enum):
    DATE = auto()
    NAME = auto()
    AMOUNT = auto()
    TOTAL = auto()
    OTHER = auto()
    """Remarks, and counts that are not scores."""


_TOTALS = (
    "總數|总数|合計|合计|總計|总计|總和|总和|總共|总共|合共|小計|小计|累計|累计|總分|总分|平均"
    "|(?:grand |sub-?)?totals?|average"
)
_WORDS = {
    Heading.DATE: r".{0,4}日期.{0,2}|日子|(?:\w+ )?dates?(?: ?/? ?time| played)?",
    Heading.NAME: "名|名字|姓名|人名|名稱|名称|玩家|雀友|成員|成员|邊個|(?:player ?)?names?"
    "|players?|person|who|member",
    Heading.AMOUNT: "輸贏|输赢|贏輸|赢输|輸/贏|输/赢|盈虧|盈亏|金額|金额|分數|分数|得分|積分|积分"
    r"|成績|成绩|結果|结果|scores?|amounts?|results?|points?|net|profit|winnings|win ?/? ?los[se]"
    r"|w/l|p/l|p&l|\+/-",
    Heading.TOTAL: f"{_TOTALS}|核對|核对|對數|对数|差額|差额|check|checksum|balance",
    Heading.OTHER: "備註|备注|備注|附註|附注|地點|地点|序號|序号|編號|编号|場次|场次|局數|局数|圈數"
    "|圈数|人數|人数|年份|月份|星期|時間|时间|remarks?|notes?|comments?|venue|place|location"
    r"|#|no\.|id|hands|rounds?|year|month|week|time",
}
_PATTERNS = {kind: re.compile(words) for kind, words in _WORDS.items()}
_UNIT = re.compile(r" ?(?:\([^()]*\)|:)$")
_TOTAL_LABEL = re.compile(rf"(?<![a-z])(?:{_TOTALS}|sum)(?![a-z])")
_LONGEST = 40


def heading(cell: str) -> Heading | None:
    """None for a name. An apostrophe in front makes any word a name."""
    if len(cell) > _LONGEST or cell.startswith("'"):
        return None
    word = _UNIT.sub("", likeness(cell))
    return next((kind for kind, words in _PATTERNS.items() if words.fullmatch(word)), None)


def labels_totals(cell: str) -> bool:
    return len(cell) <= _LONGEST and bool(_TOTAL_LABEL.search(likeness(cell)))


def may_be_totals(cell: str) -> bool:
    """Sum is also a common name in Hong Kong, so its figures must decide."""
    return likeness(cell) in ("", "sum")
