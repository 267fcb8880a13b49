"""What a circle's pages and messages say about money. The taps are in tests/browser."""

import json
import re

import pytest

from paumajai.tables import clock
from tests.circles import finished, open_circle, tick_at
from tests.web.circle_pages import page, section

DINNER = {"type": "expense", "label": "*Dinner*", "amount": 9000, "date": "2025-03-08"}


@pytest.fixture
def circle(phone):
    """Bob lost 120 to Ann and shared her dinner, after an older night that he has paid."""
    circle = open_circle(phone(), name="Fridays")
    on_tab(circle, "2025-02-28", Ann=500, Bob=-500)
    circle.record(circle.payment("Bob", "Ann", 500), date="2025-03-01", note="for the cake")
    on_tab(circle, "2025-03-07", Ann=12_000, Bob=-12_000, Cat=0)
    shares = [{"player": circle.id_of(name), "weight": 1} for name in ("Ann", "Bob", "Cat")]
    circle.record(DINNER, payer=circle.id_of("Ann"), shares=shares)
    circle.record(type="note", person=circle.id_of("Ann"), note="FPS 9123")
    return circle


def on_tab(circle, date, **totals):
    results = [{"name": name, "total": total} for name, total in totals.items()]
    circle.record(type="add_past_night", date=date, results=results, tab=True)


def person(circle, name, **query):
    return circle.get(f"/people/{circle.id_of(name)}", **query).json


def statement(circle, name, query=""):
    path = f"/c/{circle.token}/people/{circle.id_of(name)}{query}"
    return section(page(circle.phone, path), "statement")


def test_a_reminder_has_only_what_one_person_still_owes_and_how_to_pay(circle):
    assert person(circle, "Bob")["reminder"].splitlines() == [
        "🀄 *Fridays*",
        "Bob, you pay 150",
        "",
        "7/3 A night’s play  −120",
        "8/3 ＊Dinner＊  −30",
        "",
        "👉 Bob pays Ann  150",
        "📝 To pay Ann: FPS 9123",
    ]
    assert "From before  −120\n8/3" in person(circle, "Bob", limit=1)["reminder"]
    assert person(circle, "Bob", before=4)["reminder"] == person(circle, "Ann")["reminder"] == ""


def test_the_debts_and_the_standings_are_never_in_one_text(circle):
    view = circle.get(**{"from": "2025-03-01", "to": "2025-03-31"}).json
    assert "👉 Bob pays Ann  150\n👉 Cat pays Ann  30" in view["text"]
    assert not any(part in view["text"] for part in ("+120", "🏅", "9123", "cake"))
    standings = view["standings_text"]
    assert "1/3/2025 to 31/3/2025 · 1 night\n\n1. Ann  +120\n2. Cat  0\n3. Bob  −120" in standings
    assert "🏅 Champion  Ann  +120" in standings
    assert not any(part in standings for part in ("pays", "150", "9123"))


def test_a_statement_shows_how_each_line_leads_to_the_balance(circle):
    assert (
        "Received from Bob 1/3/2025 for the cake −5 Balance 0 "
        "A night’s play 7/3/2025 +120 Balance +120 "
        "*Dinner* 8/3/2025 Laid out +90 Own part −30 +60 Balance +180"
    ) in statement(circle, "Ann")


def test_a_long_statement_starts_each_part_with_what_came_before(circle):
    for _ in range(18):
        circle.record(circle.payment("Bob", "Ann", 100), forgiven=True)
    latest = statement(circle, "Bob")
    assert "Earlier lines From before 0 A night’s play" in latest
    assert latest.count("Let off by Ann") == 18
    assert "Balance −132 A balance" in latest
    assert "Balance 0 The latest lines" in statement(circle, "Bob", "?before=3")


def test_a_treasurer_sees_both_those_who_pay_them_and_those_they_pay(circle):
    circle.record(type="settings", treasurer=circle.id_of("Cat"))
    circle.phone.client.get(f"/c/{circle.token}/member?person={circle.id_of('Cat')}")
    line = section(page(circle.phone, f"/c/{circle.token}"), "own-line")
    assert "From your own pocket 30 You pay Ann 180 FPS 9123" in line
    assert "Bob pays you 150" in line


def test_the_question_of_whose_phone_it_is_hides_nobody(phone):
    circle = open_circle(phone())
    on_tab(circle, "2025-03-07", **{f"P{number}": 0 for number in range(16)})
    html = page(circle.phone, f"/c/{circle.token}")
    question = html.split('id="own-line"')[1].split("</section>")[0]
    assert (question.count("data-member"), "<details" in question) == (16, False)


def test_the_form_is_told_of_three_days_of_payments_here_or_at_a_table(phone, monkeypatch):
    night, now = finished(owner := phone(), ("Ann", "Bob", 500)), clock.now()
    circle = open_circle(owner, night)
    for hours_ago in (73, 71):
        monkeypatch.setattr(clock, "now", lambda ago=hours_ago: now - ago * 3_600_000)
        circle.pay("Ann", "Bob", hours_ago, date="2020-01-01")
        tick_at(night, "Ann", "Bob", 100 + hours_ago)
    monkeypatch.setattr(clock, "now", lambda: now)
    since_then = range(31, 0, -1)  # More than the page lists.
    for amount in reversed(since_then):
        circle.pay("Ann", "Bob", amount)
        tick_at(night, "Ann", "Bob", amount)
    state = re.search(r'id="circle"[^>]*>(.*?)</script>', page(owner, f"/c/{circle.token}"))[1]
    between = {"from": circle.id_of("Ann"), "to": circle.id_of("Bob")}
    assert json.loads(state)["recent_payments"] == [
        {**between, "amount": amount} for amount in (*since_then, 71, *since_then, 171)
    ]


def test_a_treasurers_own_amount_is_what_they_pay_out_less_what_they_collect(phone):
    circle = open_circle(owner := phone())
    on_tab(circle, "2025-03-07", Ann=-500, Bob=4500, Cat=-1000, Dan=-1000, Eve=-1000, Fay=-1000)
    circle.record(type="settings", treasurer=circle.id_of("Ann"))
    owner.client.get(f"/c/{circle.token}/member?person={circle.id_of('Ann')}")
    own = section(page(owner, f"/c/{circle.token}"), "own-line")
    assert "From your own pocket 5 4 people, listed below, pay you 40 You pay Bob 45" in own
