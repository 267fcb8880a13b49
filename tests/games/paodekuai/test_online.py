import pytest

from tests.games.paodekuai.online import (
    BOMB_FIRST,
    names,
    open_online,
    play_hand,
    seated,
)
from tests.phones import refusal


def test_a_device_sits_once_and_a_full_table_seats_nobody(phone):
    host = open_online(phone, 2)
    friend, late = phone().at(host.token), phone().at(host.token)
    assert refusal(host.send(type="deal")) == (409, "empty_seat")
    first, again = (friend.post("/seats", {"name": name, "avatar": "👵🏻"}) for name in "AB")
    assert (first.status_code, again.status_code, again.json) == (201, 200, first.json)
    assert (names(again.json), again.json["play"]["you"]) == (["阿明", "A"], 1)
    assert [seat["avatar"] for seat in host.view["play"]["seats"]] == ["🐯", "👵🏻"]
    assert refusal(late.post("/seats", {"name": "C"})) == (409, "full")
    assert refusal(host.send(type="add_bot", level="basic")) == (409, "full")
    assert late.view["play"]["you"] is None


def test_a_seat_is_refused_by_its_field(phone):
    friend = phone().at(open_online(phone).token)
    for body, field in [
        ({"name": "阿明　"}, "name"),
        ({"name": "Bot 3"}, "name"),
        ({"name": "玩家3"}, "name"),
        ({"name": "x" * 21}, "name"),
        ({"avatar": "AB"}, "avatar"),
        ({"device": "mine"}, "device"),
    ]:
        reply = friend.post("/seats", body)
        assert (reply.status_code, reply.json["error"]["field"]) == (422, field)


def test_a_score_table_has_no_seats_to_take(table):
    assert refusal(table.post("/seats", {"name": "A"})) == (422, "invalid")


def test_two_seats_cannot_share_a_network_by_option(phone):
    for addresses, option, status in [
        (["192.0.2.1", "192.0.2.1"], False, 201),
        (["192.0.2.1", "192.0.2.2"], True, 201),
        (["192.0.2.1", "192.0.2.1"], True, 409),
        (["192.0.2.1", "::ffff:192.0.2.1"], True, 409),
        (["2001:db8::1", "2001:db8::2"], True, 409),
        (["2001:db8::1", "2001:db8:0:1::1"], True, 201),
    ]:
        host, friend = phone(), phone()
        for device, address in zip((host, friend), addresses, strict=True):
            device.client.environ_base["REMOTE_ADDR"] = address
        table = open_online(lambda host=host: host, distinct_addresses=option)
        assert friend.at(table.token).post("/seats", {}).status_code == status


def test_only_the_host_deals_and_only_the_seat_on_turn_plays(after_a_bomb, phone):
    host, second, _ = after_a_bomb
    watcher = phone().at(host.token)
    assert refusal(second.send(type="abandon")) == (403, "not_host")
    assert refusal(second.send(type="play", cards=["6H"])) == (409, "not_your_turn")
    assert refusal(watcher.send(type="play", cards=["6S"], base=0)) == (403, "not_seated")
    assert refusal(host.send(type="deal")) == (409, "hand_in_play")
    assert refusal(host.send(type="play", cards=["6S", "8S"])) == (422, "not_a_shape")
    assert refusal(host.send(type="auto_play", on=True)) == (422, "invalid")


def test_no_client_supplies_a_deal_a_score_a_correction_or_a_seats_holder(phone):
    host = seated(phone)[0]
    for event in [
        {"type": "move_seat", "seat": 1, "device": "mine", "network": ""},
        {"type": "keep_seat", "note": "", "device": "mine"},
        {"type": "adjustment", "payers": [1], "payees": [0], "amount": 100},
        {"type": "deal", "hands": BOMB_FIRST, "leader": 0},
        {"type": "play", "cards": ["5S"], "player": 1},
        {"type": "play", "cards": ["4S"]},
        {"type": "hand", "cards_left": [0, 2, 3]},
        {"type": "undo"},
        {"type": "amend", "target": 1, "event": None},
        {"type": "reseat", "seats": [1, 0, 2]},
    ]:
        assert refusal(host.send(event)) == (422, "invalid")


def test_a_bomb_moves_points_at_once_and_is_announced_with_its_passes(after_a_bomb):
    view = after_a_bomb[1].view
    assert after_a_bomb[1].totals == [1000, -500, -500]
    assert view["play"]["moves"] == [
        {
            "number": 1,
            "player": 0,
            "cards": ["5S", "5H", "5C"],
            "shape": "bomb",
            "passed": [1, 2],
            "takes_trick": True,
            "last_card": False,
            "bomb": [1000, -500, -500],
        }
    ]
    assert (view["play"]["counts"], view["play"]["to_beat"]) == ([7, 10, 10], None)


def test_a_finished_hand_is_itemised_and_can_be_replayed(after_a_bomb):
    host = after_a_bomb[0]
    assert host.get("/hands/1").status_code == 404
    view = host.record(type="play", cards=BOMB_FIRST[0][3:])
    result = view["play"]["result"]
    assert [
        (item["term"], item["from"], item["to"], item["amount"]) for item in result["items"]
    ] == [
        ("炸弹", 1, 0, 500),
        ("炸弹", 2, 0, 500),
        ("春天", 1, 0, 4000),
        ("春天", 2, 0, 2000),
        ("全黑", 0, 2, 1000),
        ("全黑", 1, 2, 2000),
    ]
    assert host.totals == result["deltas"] == [6000, -6500, 500]
    assert (view["hand"], view["play"]["phase"], view["play"]["can_deal"]) == (2, "finished", True)
    assert view["play"]["counts"] == [0, 10, 10]
    replay = after_a_bomb[2].get("/hands/1").json
    assert (replay["dealt"], len(replay["moves"]), replay["result"]) == (BOMB_FIRST, 2, result)


@pytest.mark.parametrize("ending", ["abandon", "close"])
def test_breaking_up_keeps_paid_bombs_and_nothing_else(after_a_bomb, ending):
    host = after_a_bomb[0]
    play = host.record(type=ending)["play"]
    assert (play["phase"], play["result"]["left"], play["hands_played"]) == ("finished", None, 0)
    assert host.get("/hands/1").status_code == 404
    assert host.send(type="deal").status_code == 409
    copy = host.phone.took(host.post("/fork"))
    assert copy.totals == host.totals == [1000, -500, -500]
    assert copy.view["hand"] == host.view["hand"] == 2


def test_a_copy_leaves_out_the_hand_in_play(after_a_bomb):
    host = after_a_bomb[0]
    assert host.phone.took(host.post("/fork")).totals == [0, 0, 0]


def test_a_match_ends_after_its_hands_and_exports_as_a_score_table(phone):
    tables = seated(phone, 2)
    host = tables[0]
    assert [play_hand(tables)["play"]["match_over"] for _ in range(8)] == [False] * 7 + [True]
    assert refusal(host.send(type="deal")) == (409, "match_over")
    host.record(type="note", player=1, note="FPS 123")
    host.record({"type": "payment", "from": 0, "to": 1, "amount": 100})
    shares = [{"player": 0, "weight": 1}, {"player": 1, "weight": 2}]
    wrong = host.record(type="expense", label="宵夜", payer=1, amount=100, shares=shares)["version"]
    host.record(type="close")
    host.record(type="expense", label="宵夜", payer=1, amount=30000, shares=shares, replaces=wrong)
    copy = host.phone.took(
        host.phone.client.post("/api/import", data=host.get("/export.json").data)
    )
    assert (copy.view["mode"], copy.view["closed"], copy.view["hand"]) == ("score", True, 9)
    settled, copied = (table.get("/settlement").json for table in (host, copy))
    for settlement in (settled, copied):
        del settlement["report"]["expenses"][0]["seq"]
    assert (settled["report"].pop("copy"), copied["report"].pop("copy")) == (False, True)
    for part in ("transfers", "notes", "report"):
        assert copied[part] == settled[part]
    assert [expense["amount"] for expense in copied["expenses"]] == [30000]


def test_a_match_with_no_limit_goes_on_until_it_is_closed(phone):
    tables = seated(phone, 2, hands=None)
    assert [play_hand(tables)["play"]["match_over"] for _ in range(9)] == [False] * 9
    assert tables[0].record(type="close")["play"]["match_over"]
    assert tables[0].record(type="reopen")["play"]["can_deal"]


def test_rules_change_only_before_the_first_deal(phone):
    host = seated(phone)[0]
    assert host.record(type="settings", rules={"hands": 10})["rules"]["hands"] == 10
    assert host.send(type="settings", rules={"anonymous": True}).status_code == 422
    host.record(type="deal")
    assert host.send(type="settings", rules={"bird": False}).status_code == 422
    assert host.record(type="settings", name="星期五")["name"] == "星期五"


def test_a_handoff_moves_no_seat(after_a_bomb):
    host, second, _ = after_a_bomb
    view = second.post("/handoff/claim", {"code": host.post("/handoff").json["code"]}).json
    assert (view["role"], view["play"]["you"], view["play"]["cards"]) == ("host", 1, BOMB_FIRST[1])
    assert host.record(type="play", cards=["6S"])["role"] == "viewer"


def test_a_rematch_brings_the_bots_and_whoever_asked(phone):
    host = open_online(phone, hands=10)
    host.record(type="add_bot", level="strong")
    view = host.post("/rematch").json
    assert (names(view), view["rules"]["hands"]) == (["阿明", "電腦2", "玩家3"], 10)
    assert [seat["bot"] for seat in view["play"]["seats"]] == [None, "strong", None]
    copy = host.post("/fork?lang=en").json["players"][1]
    assert (copy["name"], copy["named"]) == ("Bot 2", False)


def test_the_seats_of_an_online_table_may_be_given_as_a_number(phone):
    online = {"game": "paodekuai", "mode": "online"}
    assert phone().open(**online, players=4).view["seats"] == [0, 1, 2, 3]
    for seats in (-1, 1, 5, 10**20, True):
        reply = phone().client.post("/api/tables", json={**online, "players": seats})
        assert (reply.status_code, reply.json["error"]["field"]) == (422, "players")
