"""A night goes on at a copy or a rematch, and nobody is left on the wrong table."""

import pytest

from tests.circles import (
    agree,
    asked_at,
    finished,
    home_of,
    listings,
    open_circle,
    owing,
    played,
    put_listing,
    tick_at,
)
from tests.phones import refusal

ANN_OWES = ("Ann", "Bob", 100)


@pytest.fixture
def night(phone):
    return played(phone(), ANN_OWES)


@pytest.fixture
def circle(owner, night):
    circle = open_circle(owner, night, name="Fri")
    agree(night, "Fri")
    return circle


def carried_on(table, phone, route="/fork", *, announce=True):
    return phone.took(phone.at(table.token).post(route, {"announce": announce}))


def notices(table):
    return [
        (each["kind"], each["url"].rpartition("/")[2], each["by_host"])
        for each in table.view["continued"]
    ]


def follow(table, fork):
    return table.post("/follow", {"table": fork.token})


def delete(table, route=""):
    return table.phone.client.delete(table.path + route)


@pytest.mark.both_databases
def test_an_announcement_is_only_a_notice_and_says_whether_the_host_made_it(night, phone, new_app):
    carried_on(night, phone(), announce=False)
    before = night.view
    assert (before["continued"], before["moved_to"]) == ([], None)
    fork, again = carried_on(night, phone()), carried_on(night, night.phone, "/rematch")
    elsewhere = night.phone.through(new_app()).at(night.token)
    assert notices(elsewhere) == [("copy", fork.token, False), ("rematch", again.token, True)]
    assert (night.view["version"], asked_at(night)) == (before["version"], [ANN_OWES])
    assert night.view["revision"] > before["revision"]
    assert notices(fork) == []
    night.record(owing(0, 1, 5))


def test_a_device_has_one_notice_and_watchers_cannot_push_out_the_hosts(night, phone):
    hosts, watcher = carried_on(night, night.phone, "/rematch"), phone()
    forks = [carried_on(night, each) for each in (*(phone() for _ in range(5)), watcher, watcher)]
    kept = [hosts, *forks[1:5], forks[6]]
    assert [token for _, token, _ in notices(night)] == [each.token for each in kept]


@pytest.mark.both_databases
def test_a_notice_ends_with_either_link_or_when_the_host_clears_it(night, phone):
    forks = [carried_on(night, phone()) for _ in range(3)]
    replacement = forks[0].post("/rotate").json["token"]
    delete(forks[1])
    assert notices(night) == [("copy", forks[2].token, False)]
    assert replacement not in night.get().text
    assert refusal(delete(phone().at(night.token), "/continued")) == (403, "not_host")
    assert (delete(night, "/continued").status_code, notices(night)) == (204, [])
    carried_on(night, phone())
    assert night.post("/rotate").json["continued"] == []


def test_only_organisers_are_shown_a_copy_and_only_while_the_table_has_its_link(
    circle, night, phone
):
    carried_on(night, phone(), "/rematch")
    fork = carried_on(night, phone())
    [shown] = circle.view["continued"]
    assert (shown["night"], shown["by_host"]) == (circle.view["nights"][0]["id"], False)
    assert [shown["url"]] == circle.get("/revision").json["continued"] == [fork.view["url"]]
    member = circle.on(phone())
    assert fork.token not in member.get().text + member.phone.client.get(f"/c/{circle.token}").text
    carried_on(night.phone.at(night.post("/rotate").json["token"]), phone())
    assert circle.view["continued"] == []


@pytest.mark.both_databases
def test_a_table_that_follows_its_fork_takes_its_circles_and_payments_along(circle, night, phone):
    open_circle(night.phone, night, name="Sat")
    unagreed = open_circle(phone(), night)
    fork = carried_on(night, phone())
    fork.record(owing(0, 1, 50))
    fork.record(type="close")
    landed = {"id": "once", "base": night.view["version"]}
    night.record({"from": 0, "to": 1, **landed}, type="payment", amount=30)
    for watcher in (fork.phone, circle.phone):
        assert refusal(follow(watcher.at(night.token), fork)) == (403, "not_host")
    assert [follow(night, fork).status_code for _ in range(2)] == [204, 204]

    assert (listings(fork), home_of(fork)) == ([("Fri", True), ("Sat", True)], ("Fri", None))
    assert (circle.balances, unagreed.totals["Bob"]) == ({"Ann": -120, "Bob": 120}, 100)
    view = night.view
    assert (view["moved_to"], view["can_score"], asked_at(night)) == (fork.view["url"], False, [])
    assert refusal(night.send(owing(0, 1, 5))) == refusal(night.send(type="undo")) == (409, "moved")
    assert night.send(type="undo", **landed).status_code == 200
    assert fork.post("/rotate").json["token"] not in night.get().text


def test_a_table_in_no_circle_asks_for_nothing_once_it_has_moved(night, phone):
    fork = carried_on(carried_on(night, phone()), phone())
    follow(night, fork)
    settlement = night.get("/settlement?lang=en").json
    assert (settlement["transfers"], settlement["home"], asked_at(fork)) == ([], None, [ANN_OWES])
    assert "went on at another table" in settlement["text"]
    assert not open_circle(night.phone, night, name="Fri").view["nights"][0]["covered"]
    assert refusal(put_listing(night, "Fri", tab=True)) == (409, "moved")
    assert refusal(follow(night, carried_on(night, phone()))) == (409, "moved")


def test_a_host_can_follow_a_fork_that_the_circle_has_switched_to(circle, night, phone):
    fork = carried_on(night, phone())
    circle.add(fork)
    assert (circle.view["continued"], follow(night, fork).status_code) == ([], 204)
    assert (delete(night, "/follow").status_code, home_of(fork)) == (204, ("Fri", None))


def test_only_a_fork_that_is_on_no_other_tab_can_be_followed(circle, night, phone):
    fork, export = carried_on(night, phone()), night.get("/export.json").data
    imported = night.phone.took(night.phone.client.post("/api/import", data=export))
    for other in (night, imported, played(night.phone), carried_on(night, phone(), "/rematch")):
        assert refusal(follow(night, other)) == (422, "invalid")
    assert refusal(follow(fork, night)) == (422, "invalid")
    assert refusal(night.post("/follow", {"table": "x"})) == (422, "no_such_table")
    open_circle(fork.phone, fork, name="Mine")
    agree(fork, "Mine", tab=True)
    assert refusal(follow(night, fork)) == (409, "settled_elsewhere")
    assert (night.view["moved_to"], home_of(night)) == (None, ("Fri", None))


@pytest.mark.parametrize("is_finished", [True, False])
@pytest.mark.parametrize("is_deleted", [True, False])
def test_following_is_taken_back_with_every_amount_as_it_was(
    circle, night, phone, is_finished, is_deleted
):
    fork = carried_on(night, phone())
    tick_at(night, "Ann", "Bob", 30)
    if is_finished:
        night.record(type="close")
    follow(night, fork)
    if is_deleted:
        fork.record(owing(0, 1, 50))
        delete(fork)
    assert refusal(delete(fork.phone.at(night.token), "/follow")) == (403, "not_host")
    assert [delete(night, "/follow").status_code for _ in range(2)] == [204, 204]
    assert (night.view["moved_to"], home_of(night)) == (None, ("Fri", None))
    if not is_finished:
        night.record(type="close")
    assert (circle.balances, circle.view["payments"]) == ({"Ann": -70, "Bob": 70}, [])


def test_following_stands_once_the_fork_has_had_an_event(night, phone):
    fork = carried_on(night, phone())
    follow(night, fork)
    fork.record(owing(0, 1, 5))
    assert refusal(delete(night, "/follow")) == (409, "played_on")


def test_an_entry_that_lands_while_the_host_follows_is_not_left_behind(
    app, new_app, owner, phone, monkeypatch
):
    night = finished(owner, ANN_OWES)
    circle, fork = open_circle(owner, night), carried_on(night, phone())
    circles, other_tab = (
        app.extensions["paumajai"].circles,
        owner.through(new_app()).at(night.token),
    )

    def save_second(*arguments):
        monkeypatch.undo()
        tick_at(other_tab, *ANN_OWES)
        return circles.save(*arguments)

    circle.get()
    monkeypatch.setattr(circles, "save", save_second)
    assert (follow(night, fork).status_code, circle.balances) == (204, {})


@pytest.mark.parametrize("route", ["/fork", "/rematch"])
def test_anyone_may_score_at_the_new_table_only_if_its_maker_asks(phone, route):
    table, friend = phone().open(anyone_scores=True), phone()
    for asked, may_score in (({}, False), ({"anyone_scores": True}, True)):
        new = friend.took(friend.at(table.token).post(route, asked))
        assert phone().at(new.token).view["can_score"] is may_score
