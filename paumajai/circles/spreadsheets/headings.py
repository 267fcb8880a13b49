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
    """Remarks, and figures that are nobody's result."""


_TOTALS = (
    "總數|总数|合計|合计|總計|总计|總和|总和|總共|总共|合共|小計|小计|累計|累计|總分|总分"
    "|總輸贏|总输赢|總成績|总成绩|總額|总额|總結|总结|結餘|结余|(?:grand |sub-?)?totals?"
)
_STATISTICS = (
    "平均|average|場數|场数|次數|次数|排名|名次|勝率|胜率|最高|最低|rank(?:ing)?|count|max|min"
)
_WORDS = {
    Heading.DATE: r".{0,4}日期.{0,2}|日子|(?:\w+ )?dates?(?: ?/? ?time| played)?",
    Heading.NAME: "名|名字|姓名|人名|名稱|名称|玩家|雀友|成員|成员|邊個|參加者|参加者"
    "|(?:player ?)?names?|players?|person|who|member",
    Heading.AMOUNT: "輸贏|输赢|贏輸|赢输|輸/贏|输/赢|盈虧|盈亏|金額|金额|分數|分数|得分|積分|积分"
    r"|成績|成绩|結果|结果|scores?|amounts?|results?|points?|net|profit|winnings|win ?/? ?los[se]"
    r"|w/l|p/l|p&l|\+/-",
    Heading.TOTAL: f"{_TOTALS}|平均|average|總|总|核對|核对|對數|对数|差額|差额|check"
    "|checksum|balance|diff(?:erence)?",
    Heading.OTHER: "備註|备注|備注|附註|附注|地點|地点|序號|序号|編號|编号|場次|场次|局數|局数|圈數"
    "|圈数|人數|人数|年份|月份|星期|時間|时间|remarks?|notes?|comments?|venue|place|location"
    r"|#|no\.?|id|hands|games?|rounds?|year|month|week|time"
    "|贏|赢|輸|输|[枱檯台場场房]租|買入|买入|rent|buy[- ]?ins?|cash[- ]?outs?",
}
_PATTERNS = {kind: re.compile(words) for kind, words in _WORDS.items()}
_UNIT = re.compile(r" ?(?:\([^()]*\)|:|(?<=.)(?:hk\$|hkd|\$))$")
_BETWEEN_LANGUAGES = re.compile(r"(?<=[一-鿿])[ /]*(?=[a-z])|(?<=[a-z])[ /]*(?=[一-鿿])")
_TOTAL_LABEL = re.compile(rf"(?<![a-z])(?:{_TOTALS}|平均|average)(?![a-z])")
_STATISTIC_LABEL = re.compile(rf"(?<![a-z])(?:{_STATISTICS})(?![a-z])")
_ROW_LABEL = re.compile(rf"(?<![a-z])(?:{_TOTALS}|{_STATISTICS}|sum)(?![a-z])")
_LONGEST = 40


def heading(cell: str) -> Heading | None:
    """None for a name. An apostrophe in front makes any word a name."""
    if len(cell) > _LONGEST or cell.startswith("'"):
        return None
    words = _UNIT.sub("", likeness(cell))
    # 「姓名 Name」 says one thing twice.
    kinds = set(map(_kind, _BETWEEN_LANGUAGES.split(words)))
    return _kind(words) or (kinds.pop() if len(kinds) == 1 else None)


def _kind(word: str) -> Heading | None:
    return next((kind for kind, words in _PATTERNS.items() if words.fullmatch(word)), None)


def labels_totals(cell: str, *, among_dates: bool) -> bool:
    """More words count among the dates, where Sum or Max is nobody's name."""
    label = _ROW_LABEL if among_dates else _TOTAL_LABEL
    return len(cell) <= _LONGEST and bool(label.search(likeness(cell)))


def labels_statistic(cell: str) -> bool:
    """Such as an average or a rank, which is no sum of its column."""
    return bool(_STATISTIC_LABEL.search(likeness(cell)))


def may_be_totals(cell: str) -> bool:
    """Sum is also a common name in Hong Kong, so its figures must decide."""
    return likeness(cell) in ("", "sum")
