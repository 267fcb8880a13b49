"""What the server draws behind a circle's link. The taps are in tests/browser."""

import operator
import re
from datetime import date, timedelta
from html import unescape

import pytest

from paumajai.web.pages import circles
from tests.circles import finished, open_circle, tick_at
from tests.share.lettered import lettered
from tests.web.circle_pages import page, section

AMOUNT_OWED = ("Bob", "Ann", 12_000)


@pytest.fixture
def owner(phone):
    return phone()


def import_weeks(circle, weeks, header="Date,Ann,Bob,Cat", results="10,-10,0"):
    days = (date(2024, 1, 5) + timedelta(weeks=week) for week in range(weeks))
    rows = "".join(f"\n{day},{results}" for day in days)
    assert circle.phone.client.post(f"{circle.path}/import", data=header + rows).status_code == 201


def test_a_member_is_remembered_for_one_circle_and_sees_their_line_under_any_filter(owner, phone):
    circle = open_circle(owner, finished(owner, AMOUNT_OWED, ("Bob", "Dan", 500)))
    other = open_circle(owner, finished(owner, AMOUNT_OWED))
    import_weeks(circle, 1, "Date,Cat,Eve", "1,-1")
    circle.record(type="note", person=circle.id_of("Ann"), note="<b>FPS 9123")
    member, link = phone(), f"/c/{circle.token}"
    assert section(page(member, link), "own-line").startswith("Which one is you?")
    member.client.get(f"{link}/member?person={circle.id_of('Bob')}")
    for path in (link, f"{link}?year=2024"):
        line = section(page(member, path), "own-line")
        assert "You pay in all 125 You pay Ann 120 <b>FPS 9123 Copy how to pay" in line
    assert "Which one is you?" in page(member, f"/c/{other.token}")
    member.client.get(f"{link}/member?person={circle.id_of('Ann')}")
    assert "Bob pays you 120" in section(page(member, link), "own-line")


def test_a_tick_at_a_table_and_a_deleted_table_each_leave_a_line(owner):
    paid, deleted = finished(owner, AMOUNT_OWED, name="Friday"), finished(owner, name="Saturday")
    circle = open_circle(owner, paid, deleted)
    tick_at(paid, *AMOUNT_OWED)
    owner.client.delete(f"/api/tables/{deleted.token}")
    html = page(owner, f"/c/{circle.token}")
    settle_up = section(html, "settle-up")
    assert re.search(
        r"All paid up Bob pays Ann ✓ paid 120 \S+ · Paid at the table “Friday”", settle_up
    )
    assert "Saturday" in section(html, "nights")
    assert "<h1><bdi>A circle of regulars</bdi></h1>" in html
    assert "“”" not in html


def test_a_night_shows_its_expenses_so_that_a_member_can_check_their_amount(owner):
    table = finished(owner, AMOUNT_OWED)
    table.record(type="join", name="Eve")
    shares = [{"player": player, "weight": 1} for player in (0, 1, 4)]
    table.record(type="expense", label="Dinner", payer=0, amount=9000, shares=shares)
    tick_at(table, "Eve", "Ann", 3000)
    circle = open_circle(owner, table)
    import_weeks(circle, 1)
    nights = section(page(owner, f"/c/{circle.token}"), "nights")
    assert "Bob −120 Expenses Ann +60 Bob −30 Eve −30" in nights
    assert nights.count("Expenses") == 1


def test_the_nights_come_a_part_at_a_time_and_the_page_does_not_grow_with_them(owner):
    few, many = open_circle(owner), open_circle(owner)
    import_weeks(few, 70)
    import_weeks(many, 700)
    assert len(page(owner, f"/c/{many.token}")) < 1.3 * len(page(owner, f"/c/{few.token}"))
    numbers, path = [], f"/c/{few.token}?year=2024"
    while path:
        html = page(owner, path)
        numbers += map(int, re.findall(r'"night-tile">(\d+)<', html))
        earlier = re.search(r'href="([^"#]+)#nights" data-part data-key="earlier"', html)
        path = earlier and unescape(earlier[1])
    assert numbers == list(range(52, 0, -1))


def test_a_persons_page_has_their_record_under_the_filters(owner):
    table = owner.open(players=["Ann", "Bob", "Cat", "Dan"])
    table.record(type="self_draw", winner=0, horses=0)
    circle = open_circle(owner, table)
    import_weeks(circle, 2, results="-5,10,-5")
    link = f"/c/{circle.token}/people/{circle.id_of('Ann')}"
    whole, past = page(owner, link), page(owner, f"{link}?year=2024")
    assert re.fullmatch(
        r".*Nights played 3 won 1 of 3 Best night \+60 .* Worst night −5 .* "
        r"Self-draws 1 in 1 night Discards paid for 0 in 1 night",
        section(whole, "record"),
    )
    assert "Bob 3 nights: ahead 1, behind 2 +50" in section(whole, "rivals")
    assert "Nights played 2 won 0 of 2" in section(past, "record")
    assert "Self-draws" not in past
    assert "No night fits" in page(owner, f"{link}?year=2001")
    assert owner.client.get(f"/c/{circle.token}/people/nobody").status_code == 404


@pytest.fixture
def drawn_here(monkeypatch):
    """`lettered` cannot watch another process."""
    monkeypatch.setattr(circles.picture, "in_pool", operator.call)


@pytest.mark.usefixtures("drawn_here")
def test_the_picture_has_the_standings_and_awards_and_no_debt_or_note(owner):
    circle = open_circle(owner, name="Fridays")
    import_weeks(circle, 3)
    circle.record(type="note", person=circle.id_of("Ann"), note="FPS 9123")
    circle.pay("Cat", "Bob", 77_700)
    with lettered() as written:
        reply = owner.client.get(f"/c/{circle.token}/season.png?lang=en&year=2024")
    assert (reply.mimetype, reply.data[1:4]) == ("image/png", b"PNG")
    texts = [text for text, _ in written]
    assert {"Fridays", "Ann leads", "Bob", "+30", "−30", "won 3 of 3", "Champion"} <= set(texts)
    assert not re.search("9123|777|pays", " ".join(texts))


@pytest.mark.usefixtures("drawn_here")
def test_the_picture_of_a_crowd_says_how_many_it_leaves_out(owner):
    circle = open_circle(owner)
    import_weeks(circle, 1, "Date," + ",".join(f"P{n}" for n in range(20)), ",".join("0" * 20))
    with lettered() as written:
        owner.client.get(f"/c/{circle.token}/season.png?lang=en")
    assert "and 4 more people" in [text for text, _ in written]


def test_a_right_to_left_name_keeps_the_texts_lines_in_order(owner):
    table = finished(owner, ("علي", "Ann", 6000), players=("Ann", "علي", "Cat", "Dan"))
    view = open_circle(owner, table).view
    lines = [*view["text"].splitlines(), *view["standings_text"].splitlines()]
    assert "\u200e👉 \u2068علي\u2069 pays Ann  60" in lines
    assert "\u200e4. \u2068علي\u2069  −60" in lines
