"""Only a table's host decides which circle may settle the night."""

import pytest

from tests.circles import (
    agree,
    asked_at,
    hand_over,
    listing_path,
    listings,
    open_circle,
    owing,
    played,
    tick_at,
)
from tests.phones import refusal

WHOLE = [("Ann", "Bob", 100), ("Cat", "Dan", 50)]


@pytest.fixture
def host(phone):
    return phone()


@pytest.fixture
def night(host):
    return played(host, *WHOLE)


@pytest.fixture
def theirs(phone, night):
    """A watcher's circle."""
    return open_circle(phone(), night, name="B")


def test_a_watchers_ticks_change_nothing_until_the_host_agrees(host, night, theirs):
    ours = open_circle(host, night, name="A")
    before = night.view, night.get("/settlement").json, ours.view
    assert theirs.transfers == WHOLE
    view = theirs.pay("Ann", "Bob", 100)
    assert (night.view, night.get("/settlement").json, ours.view) == before
    assert (view["waiting"], view["nights"][0]["agreed"], view["nights"][0]["covered"]) == (
        1,
        False,
        False,
    )
    assert listings(night) == [("A", True), ("B", False)]

    path = listing_path(night, "B")
    for method in (theirs.phone.client.get, theirs.phone.client.put, theirs.phone.client.delete):
        assert refusal(method(path)) == (403, "not_host")
    preview = host.client.get(path).json
    assert preview["paid"] == [{"from": 0, "to": 1, "amount": 100}]
    assert preview["transfers"] == [{"from": 2, "to": 3, "amount": 50}]
    assert [host.client.put(path).status_code for _ in range(2)] == [204, 204]
    assert asked_at(night) == theirs.transfers == [("Cat", "Dan", 50)]
    assert (ours.transfers, ours.view["nights"][0]["settled_elsewhere"]) == ([], True)
    assert refusal(host.client.put(f"{night.path}/circles/{10**30}")) == (404, "not_found")


def test_a_circles_page_and_text_say_which_nights_are_not_its_own_to_settle(host, night, theirs):
    def told():
        page = host.client.get(f"/c/{theirs.token}?lang=en").text
        remarks = ("has not agreed", "1 night is settled in another circle")
        return [[remark in shown for remark in remarks] for shown in (page, theirs.view["text"])]

    assert told() == [[True, False]] * 2
    open_circle(host, night).pay("Ann", "Bob", 100)
    assert told() == [[False, True]] * 2


def test_agreeing_is_refused_if_more_was_ticked_since_the_preview(host, night, theirs):
    path = listing_path(night, "B")
    seen = {"revision": host.client.get(path).json["revision"]}
    theirs.pay_all()
    assert refusal(host.client.put(path, json=seen)) == (409, "stale")
    assert asked_at(night) == WHOLE


def test_the_table_sends_people_to_the_first_circle_that_was_agreed(host, night, theirs):
    assert "“B”" not in night.get("/settlement?lang=en").json["text"]
    open_circle(host, night, name="Friday")
    agree(night, "B")
    assert listings(night) == [("Friday", True), ("B", True)]
    assert "Friday" in night.get("/settlement?lang=en").json["text"]
    assert asked_at(night) == WHOLE


@pytest.mark.both_databases
def test_agreed_ticks_wait_while_another_circle_covers_the_night(host, night, theirs):
    theirs.pay("Ann", "Bob", 100)
    ours = open_circle(host, night, name="A")
    (payment,) = ours.pay("Cat", "Dan", 50)["payments"]
    assert theirs.transfers == []
    preview = host.client.get(listing_path(night, "B")).json
    assert (preview["settled_elsewhere"], preview["paid"]) == (True, [])
    agree(night, "B")
    assert asked_at(night) == ours.transfers == [("Ann", "Bob", 100)]
    assert ours.record(type="cancel_payment", target=payment["id"])["transfers"] == []
    assert asked_at(night) == theirs.transfers == [("Cat", "Dan", 50)]


@pytest.mark.parametrize("how", ["refusal", "new link"])
def test_shaking_a_circle_off_asks_nobody_for_a_refund(host, night, theirs, how):
    ours = open_circle(host, night, name="A")
    theirs.pay("Ann", "Bob", 60)
    if how == "refusal":
        path = listing_path(night, "B")
        assert [host.client.delete(path).status_code for _ in range(2)] == [204, 204]
    else:
        night = host.at(night.post("/rotate").json["token"])
    night.record(type="rename", player=0, name="Secret")
    assert listings(night) == [("A", True)]
    view = theirs.view
    assert view["nights"] == view["transfers"] == []
    assert [line["reason"] for line in view["departures"]] == ["detached"]
    assert "Secret" not in theirs.get().text
    assert asked_at(night) == ours.transfers == [("Secret", "Bob", 100), ("Cat", "Dan", 50)]


def test_the_host_can_take_back_a_night_that_a_circle_covers(host, night, theirs):
    agree(night, "B")
    theirs.pay_all()
    assert asked_at(night) == []
    assert host.client.delete(listing_path(night, "B")).status_code == 204
    assert (asked_at(night), theirs.transfers) == (WHOLE, [])


def test_a_debt_ticked_both_at_the_table_and_in_a_waiting_circle_counts_once(night, theirs):
    (payment,) = theirs.pay("Ann", "Bob", 100)["payments"]
    tick_at(night, "Ann", "Bob", 100)
    assert theirs.transfers == [("Cat", "Dan", 50)]
    agree(night, "B")
    theirs.pay("Cat", "Dan", 20)
    night.record(owing(0, 1, 5))
    left = [("Cat", "Dan", 30), ("Ann", "Bob", 5)]
    assert theirs.transfers == asked_at(night) == left
    theirs.record(type="cancel_payment", target=payment["id"])
    assert theirs.transfers == asked_at(night) == left


def test_a_debt_ticked_in_both_counts_once_while_its_payee_is_owed_more(host, phone):
    other = ("Cat", "Bob", 70)
    night = played(host, ("Ann", "Bob", 100), other)
    theirs = open_circle(phone(), night, name="B")
    theirs.pay("Ann", "Bob", 100)
    tick_at(night, "Ann", "Bob", 100)
    assert theirs.transfers == [other]
    agree(night, "B")
    assert theirs.transfers == asked_at(night) == [other]


def test_a_waiting_nights_debt_is_never_asked_for_at_an_agreed_table(host, phone):
    waiting, agreed = played(phone(), ("Ann", "Bob", 100)), played(host, ("Ann", "Bob", 100))
    circle = open_circle(host, waiting, agreed)
    circle.pay("Ann", "Bob", 100)
    assert (asked_at(waiting), asked_at(agreed)) == ([("Ann", "Bob", 100)], [])


def test_consent_stays_with_a_table_and_is_judged_afresh_for_a_copy(host, phone, night):
    ours = open_circle(host, night, name="A")
    ours.pay("Ann", "Bob", 100)
    night = hand_over(night, phone())
    assert ours.add(night)["nights"][0]["agreed"]
    stranger = phone()
    fork = stranger.took(stranger.at(night.token).post("/fork"))
    assert not ours.add(fork)["nights"][0]["agreed"]
    assert (listings(night), listings(fork), asked_at(fork)) == ([], [("A", False)], WHOLE)
    assert ours.transfers == [("Cat", "Dan", 50)]
    assert not ours.add(night)["nights"][0]["agreed"]
    own = host.took(host.at(night.token).post("/fork"))
    assert ours.add(own)["nights"][0]["covered"]
    assert asked_at(own) == [("Cat", "Dan", 50)]


def test_a_new_host_agrees_by_adding_the_night_again(night, theirs):
    night = hand_over(night, theirs.phone)
    assert listings(night) == [("B", False)]
    assert theirs.add(night)["outcome"] == "already_added"
    assert listings(night) == [("B", True)]


def test_a_watchers_own_copy_settles_nothing_at_the_hosts_table(host, night, theirs):
    ours = open_circle(host, night)
    theirs.add(theirs.phone.took(theirs.phone.at(night.token).post("/fork")))
    theirs.pay_all()
    assert asked_at(night) == ours.transfers == WHOLE
