def column(view, field):
    return [player[field] for player in view["players"]]


def win(table, winner, discarder):
    return table.record(type="discard_win", winners=[winner], discarder=discarder)


def test_the_last_hand_includes_its_kongs_and_waits_for_the_next_to_finish(table):
    table.record(type="kong", player=2, kind="added")
    win(table, 0, 1)
    view = table.record(type="kong", player=3, kind="concealed")
    assert column(view, "last") == [1000, -3000, 3000, -1000]
    assert column(view, "this_hand") == [-2000, -2000, -2000, 6000]


def test_a_drawn_hand_clears_the_badges_and_leaves_a_streak(table):
    win(table, 0, 1)
    view = win(table, 0, 2)
    assert column(view, "won_last") == [True, False, False, False]
    assert column(view, "discarded_last") == [False, False, True, False]
    view = table.record(type="draw")
    assert not any(column(view, "won_last") + column(view, "discarded_last"))
    assert column(view, "streak") == [2, 0, 0, 0]


def test_another_players_win_ends_a_streak_unless_it_is_shared(phone):
    table = phone().open(rules={"multi_win": True})
    win(table, 0, 1)
    view = table.record(type="discard_win", winners=[0, 2], discarder=3)
    assert column(view, "streak") == [2, 0, 1, 0]
    assert column(win(table, 2, 1), "streak") == [0, 0, 2, 0]


def test_the_dealer_marker_follows_the_house_rule(phone):
    table = phone().open(rules={"multi_win": True})
    assert table.view["dealer"] == 0
    assert win(table, 2, 1)["dealer"] == 2
    assert table.record(type="draw")["dealer"] == 2
    assert table.record(type="false_win", player=2, amount=100)["dealer"] == 2
    assert table.record(type="discard_win", winners=[0, 1], discarder=3)["dealer"] == 3
    assert table.record(type="dealer", player=1)["dealer"] == 1
    assert table.record(type="substitute", seat=1, name="阿強")["dealer"] == 4
    assert table.record(type="undo")["dealer"] == 1


def test_the_first_seat_deals_after_a_draw_of_seats(table):
    for _ in range(4):
        win(table, table.view["seats"][2], table.view["seats"][1])
        view = table.record(type="draw_seats")
        assert view["dealer"] == view["seats"][0]
