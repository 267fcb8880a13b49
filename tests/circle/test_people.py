"""Who is who across nights: merges, renames, and what follows each."""

import pytest

from tests.circles import finished, open_circle
from tests.phones import refusal


def losing(phone, name, amount=100, **options):
    """A night at which the first seat lost to Ann."""
    return finished(phone, (name, "Ann", amount), players=(name, "Ann", "Cat"), **options)


def questions(circle):
    view = circle.view
    return [
        (view["names"][each["person"]], view["names"][each["into"]]) for each in view["same_person"]
    ]


def person(circle, name):
    return next(each for each in circle.view["people"] if each["name"] == name)


def test_a_merge_joins_two_spellings_on_later_nights_too_until_it_is_undone(owner):
    circle = open_circle(owner, losing(owner, "Ken"), losing(owner, "Kenny", 30))
    ken, kenny = circle.id_of("Ken"), circle.id_of("Kenny")
    (merge,) = circle.merge("Kenny", into="Ken").json["merges"]
    assert (merge["name"], merge["into"], merge["applies"]) == ("Kenny", "Ken", True)
    assert circle.add(losing(owner, "Kenny", 30))["last_time"]["players"] == ["Ken", "Ann", "Cat"]
    assert circle.balances == {"Ken": -160, "Ann": 160}
    assert circle.get(f"/people/{kenny}").json["person"]["id"] == ken
    circle.record(type="cancel_merge", target=merge["id"])
    assert circle.balances == {"Ken": -100, "Kenny": -60, "Ann": 160}


@pytest.mark.parametrize("names", [("East (night 2)", "Ken"), ("Ken", "East (night 2)")])
def test_an_unnamed_player_can_be_given_to_a_person(owner, names):
    circle = open_circle(owner, losing(owner, "Ken"), losing(owner, "", 20))
    circle.merge(*names)
    assert circle.balances == {"Ken": -120, "Ann": 120}


def test_two_players_of_one_night_never_become_one_person(owner):
    circle = open_circle(owner, losing(owner, "Ken"), losing(owner, "Kenny"))
    assert refusal(circle.merge("Ken", into="Ann")) == (422, "same_night")
    assert refusal(circle.merge("Ken", into="Ken")) == (422, "invalid")
    circle.merge("Kenny", into="Ken")
    both = finished(owner, ("Ken", "Cat", 1), players=("Ken", "Kenny", "Cat"))
    assert [merge["applies"] for merge in circle.add(both)["merges"]] == [False]
    assert {"Ken", "Kenny"} <= circle.totals.keys()


def test_someone_who_did_not_play_a_night_does_not_stop_a_merge(owner):
    night = losing(owner, "Ken", resting=["Kenny"])
    night.record(type="expense", payer=3, amount=30, shares=[{"player": 1, "weight": 1}])
    circle = open_circle(owner, night)
    assert circle.merge("Kenny", into="Ken").json["merges"][0]["applies"]
    [line] = circle.statement("Ken")
    assert (line["score"], line["expenses"], line["running"]) == (-100, 30, -70)


def test_a_rename_moves_that_one_night_and_a_merge_does_not_follow_it(owner):
    tonight = losing(owner, "Ming", 30)
    circle = open_circle(owner, losing(owner, "阿明"), tonight)
    circle.merge("Ming", into="阿明")
    tonight.record(type="rename", player=0, name="Peter")
    circle.add(losing(owner, "Peter", 5))
    circle.add(losing(owner, "Ming", 1))
    assert (circle.balances, questions(circle)) == ({"阿明": -101, "Peter": -35, "Ann": 136}, [])


@pytest.fixture
def corrected(owner):
    """Jon has paid and has a note, and is then corrected to John at his only table."""
    night = losing(owner, "Jon")
    circle = open_circle(owner, night)
    circle.pay("Jon", "Ann", 100)
    circle.record(type="note", person=circle.id_of("Jon"), note="FPS 9123")
    night.record(type="rename", player=0, name="Joh")
    circle.get()
    night.record(type="rename", player=0, name="John")
    return circle


@pytest.mark.both_databases
def test_one_tap_joins_a_corrected_name_with_its_payments_and_note(corrected):
    assert (corrected.balances, questions(corrected)) == (
        {"Jon": 100, "John": -100},
        [("Jon", "John")],
    )
    assert {each["name"] for each in corrected.view["people"] if each["waiting"]} == {"Jon", "John"}
    view = corrected.record(corrected.view["same_person"][0], type="merge")
    assert (view["same_person"], view["transfers"]) == ([], [])
    assert person(corrected, "John")["note"] == "FPS 9123"


def test_two_who_are_not_the_same_keep_their_own_amounts_and_are_not_asked_again(corrected):
    view = corrected.record(corrected.view["same_person"][0], type="keep_apart")
    assert (view["same_person"], {each["waiting"] for each in view["people"]}) == ([], {False})
    assert corrected.transfers == [("John", "Jon", 100)]


def test_a_name_with_nothing_of_its_own_goes_and_one_with_only_a_note_stays(owner):
    night = losing(owner, "Jon")
    circle = open_circle(owner, night)
    circle.record(type="note", person=circle.id_of("Cat"), note="PayMe")
    night.record(type="rename", player=0, name="John")
    night.record(type="rename", player=2, name="Kat")
    assert set(circle.view["names"].values()) == {"John", "Ann", "Kat", "Cat"}
    assert questions(circle) == [("Cat", "Kat")]
    night.record(type="undo")
    assert (questions(circle), "Kat" in circle.totals) == ([], False)


@pytest.mark.parametrize("is_opened_between", [True, False])
def test_what_was_recorded_for_an_unnamed_seat_follows_its_name(owner, is_opened_between):
    night = losing(owner, "")
    circle = open_circle(owner, night)
    circle.pay("East (night 1)", "Ann", 60)
    circle.record(type="note", person=circle.id_of("East (night 1)"), note="PayMe")
    night.record(type="rename", player=0, name="Pete")
    if is_opened_between:
        circle.get()
    night.record(type="rename", player=0, name="Peter")
    assert (circle.balances, questions(circle)) == ({"Peter": -40, "Ann": 40}, [])
    assert person(circle, "Peter")["note"] == "PayMe"
    circle.remove()
    assert circle.balances == {"Peter": 60, "Ann": -60}


def test_someone_who_paid_stays_when_an_undo_takes_them_off_the_roster(owner):
    night = losing(owner, "Ken")
    night.record(type="reopen")
    night.record(type="join", name="Eve")
    circle = open_circle(owner, night)
    circle.pay("Eve", "Ann", 10)
    night.record(type="undo")
    assert (circle.balances["Eve"], questions(circle)) == (10, [])
