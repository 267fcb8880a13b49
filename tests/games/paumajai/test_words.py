from tests.games.nights import call_of

PLAYERS = ["", "阿明", "Ken", ""]
RULES = {"multipliers": [{"name": "無鬼", "times": 2}], "cap": 8000}


def test_the_voice_calls_multipliers_and_adjustments(phone):
    table = phone().open(players=PLAYERS, rules=RULES)
    win = {"type": "self_draw", "winner": 0, "horses": 2, "multipliers": [0]}
    assert call_of(table, win) == "東家自摸，獎馬二，無鬼"
    extra = {"type": "adjustment", "label": "跟莊", "payers": [0], "payees": [1, 2], "amount": 50}
    assert call_of(table, extra) == "跟莊，東家畀阿明、Ken每人0.5分"


def test_a_line_says_that_a_win_was_capped_only_when_the_cap_took_something_off(phone):
    table = phone().open(players=PLAYERS, rules=RULES)
    win = {"type": "self_draw", "winner": 1, "multipliers": [0]}
    assert "封頂" not in table.record(win, horses=1)["latest"]
    assert table.record(win, horses=2)["latest"].endswith("（無鬼 ×2、封頂）")
