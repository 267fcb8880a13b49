import pytest


@pytest.fixture
def table(phone):
    return phone().open(game="hongkong")


def deal(view):
    return view["dealer"], view["round"], view["dealer_streak"]


def win(table, winner):
    return table.record(type="self_draw", winner=winner, faan=3)


def test_the_deal_stays_for_the_dealers_win_a_draw_and_a_false_win(table):
    assert deal(win(table, 0)) == (0, 0, 1)
    assert deal(table.record(type="draw")) == (0, 0, 2)
    assert deal(table.record(type="false_win", player=0, amount=100)) == (0, 0, 3)
    view = table.record(type="adjustment", label="買馬", payers=[0], payees=[1], amount=100)
    assert deal(view) == (0, 0, 3)
    view = win(table, 3)
    assert deal(view) == (1, 0, 0)
    assert [player["wind"] for player in view["players"]] == [3, 0, 1, 2]


def test_sixteen_passes_go_through_four_rounds_and_start_again(table):
    views = [win(table, (hand + 2) % 4) for hand in range(17)]
    assert [deal(view) for view in views] == [(n % 4, n // 4 % 4, 0) for n in range(1, 18)]
    assert [view["hand"] for view in views if view["after_north"]] == [17]


def test_the_deal_follows_undo_and_corrections(table):
    win(table, 0)
    assert deal(win(table, 0)) == (0, 0, 2)
    event = {"type": "self_draw", "winner": 1, "faan": 3}
    assert deal(table.record(type="amend", target=1, event=event)) == (2, 0, 0)
    assert deal(table.record(type="undo")) == (0, 0, 2)
    assert deal(table.record(type="amend", target=1, event=None)) == (0, 0, 1)
    assert deal(table.record(type="insert", before=2, event=event)) == (2, 0, 0)
    assert deal(table.get("/history/2/setup").json) == (1, 0, 0)


def test_the_deal_belongs_to_the_seat(table):
    win(table, 1)
    win(table, 1)
    view = table.record(type="substitute", seat=1, name="阿強")
    assert deal(view) == (4, 0, 1)
    assert [player["wind"] for player in view["players"]] == [3, None, 1, 2, 0]
    assert deal(table.record(type="reseat", seats=[4, 3, 2, 0])) == (3, 0, 1)


def test_a_swap_moved_back_gives_the_newcomer_the_win_and_keeps_the_deal(table):
    table.record(type="discard_win", discarder=1, wins=[{"winner": 0, "faan": 3}])
    table.record(type="substitute", seat=0, name="阿強")
    assert deal(table.record(type="move_substitute", target=2, before=1)) == (4, 0, 1)
    assert table.totals == [0, -800, 0, 0, 800]


def test_the_host_sets_the_dealer_and_the_round_and_a_draw_of_seats_starts_again(table):
    win(table, 0)
    assert deal(table.record(type="dealer", player=0, round=2)) == (0, 2, 1)
    assert deal(table.record(type="dealer", player=3)) == (3, 2, 0)
    win(table, 3)
    view = table.record(type="draw_seats")
    assert deal(view) == (view["seats"][0], 0, 0)
