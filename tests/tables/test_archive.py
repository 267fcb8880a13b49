import csv
import io
import json
from datetime import datetime

import openpyxl
import pytest
from PIL import Image
from sqlalchemy import exc
from sqlalchemy.event import listen
from werkzeug.http import parse_options_header

from paumajai.store import log
from paumajai.tables import clock
from tests.phones import refusal


@pytest.fixture
def night(phone):
    table = phone().open(name="*星期五/枱*", players=["𨋢仔", "=1+1", '阿"明",', "＠ken"])
    for event in (
        {"type": "self_draw", "winner": 1, "horses": 1},
        {"type": "settings", "rules": {"win": 123450}},
        {"type": "discard_win", "winners": [0], "discarder": 2},
        {"type": "draw"},
        {"type": "undo"},
    ):
        table.record(event)
    return table


def restore(phone, file):
    return phone().client.post("/api/import", data=file)


def tables_stored(app):
    with app.extensions["paumajai"].store.database.engine.connect() as connection:
        return connection.exec_driver_sql(
            "SELECT count(*) FROM tables WHERE host != 'deleted'"
        ).scalar()


def comparable(table):
    view = {name: value for name, value in table.view.items() if name not in ("token", "url")}
    return view, table.history


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode(),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: json.dumps(json.loads(text), indent="\t", sort_keys=True).encode(),
    ],
    ids=["as it was", "BOM", "UTF-16", "UTF-16 without BOM", "CRLF", "indented and sorted"],
)
def test_a_resaved_export_restores_everything(night, phone, save):
    importer = phone()
    copy = importer.took(
        importer.client.post("/api/import", data=save(night.get("/export.json").text))
    )
    assert comparable(copy) == comparable(night)
    assert copy.record(type="redo")["hand"] == 4


def test_an_export_carries_no_secret(night, app):
    code = night.post("/handoff").json["code"]
    head = app.extensions["paumajai"].store.heads.by_token(night.token)
    text = night.get("/export.json").text
    for secret in (
        night.token,
        head.host,
        night.phone.client.get_cookie("device").value,
        f'"{code}',
    ):
        assert secret not in text


def edited(change):
    def damage(text):
        file = json.loads(text)
        change(file)
        return json.dumps(file).encode()

    return damage


@pytest.mark.parametrize(
    ("damage", "expected"),
    [
        (lambda text: b"", (400, "wrong_file")),
        (lambda text: text.encode()[:-40], (400, "malformed")),
        (lambda text: text.encode("big5hkscs"), (400, "encoding")),
        (lambda text: b"[" * 100_000, (400, "too_deep")),
        (lambda text: b"[" + b"[]," * 3_000_000 + b"[]]", (413, "too_large")),
        (lambda text: b" " * (32 * 2**20 + 1), (413, "too_large")),
        (lambda text: b"[" + b"[]," * 600_000 + b"[]]", (413, "too_large")),
        (edited(lambda file: file["table"].update(name="\ud800")), (400, "encoding")),
        (edited(lambda file: file.update({"\ud800": 1})), (400, "encoding")),
        (edited(lambda file: file["events"][0].update({"\ud800": 1})), (422, "damaged")),
        (edited(lambda file: file["events"][0].update(id="\ud800")), (422, "damaged")),
        (edited(lambda file: file["events"][1]["event"].update(name="\ud800")), (422, "damaged")),
        (edited(lambda file: file["events"][0]["event"].update(horses=1e999)), (422, "damaged")),
        (lambda text: b'{"name": "a package"}', (422, "foreign")),
        (edited(lambda file: file.update(format_version=2)), (422, "newer_format")),
        (edited(lambda file: file["table"].update(mode="online")), (422, "foreign")),
        (edited(lambda file: file["table"].update(players=["a", "A", "b"])), (422, "name_clash")),
        (edited(lambda file: file["events"].pop(1)), (422, "damaged")),
        (edited(lambda file: file["events"].pop()), (422, "damaged")),
        (edited(lambda file: file["events"][0]["event"].update(horses=5)), (422, "damaged")),
        (
            edited(lambda file: file["events"][0].update(at="9999-12-31T23:59:59Z")),
            (422, "damaged"),
        ),
        (
            edited(lambda file: file["events"][1].update(id=file["events"][0]["id"])),
            (422, "damaged"),
        ),
    ],
)
def test_a_bad_file_is_refused_with_its_cause_and_creates_nothing(
    night, phone, app, damage, expected
):
    assert refusal(restore(phone, damage(night.get("/export.json").text))) == expected
    assert tables_stored(app) == 1


@pytest.mark.parametrize("rows_per_write", [1, 2, 4])
def test_a_log_written_in_batches_is_whole_on_any_server(
    night, phone, new_app, monkeypatch, rows_per_write
):
    monkeypatch.setattr(log, "ROWS_PER_WRITE", rows_per_write)
    copy = night.phone.took(night.post("/fork"))
    assert comparable(night.phone.through(new_app()).at(copy.token)) == comparable(night)
    assert copy.record(type="redo")["hand"] == 4


def test_a_long_copy_sets_off_no_checkpoint_of_its_own(night, app, monkeypatch):
    """Checkpoints in quick succession are what SQLite's WAL-reset bug needs."""
    monkeypatch.setattr(log, "ROWS_PER_WRITE", 2)
    copy = night.phone.took(night.post("/fork"))
    assert copy.token.encode() not in app.extensions["paumajai"].store.database.file.read_bytes()


def test_an_import_whose_storage_fails_half_way_creates_nothing(night, phone, app, monkeypatch):
    file = night.get("/export.json").data
    monkeypatch.setattr(log, "ROWS_PER_WRITE", 2)

    def fill_the_disk(_connection, _cursor, statement, *_):
        if statement.startswith("UPDATE tables SET host=?, version"):
            raise exc.OperationalError(statement, None, OSError("The disk is full"))

    engine = app.extensions["paumajai"].store.database.engine
    listen(engine, "before_cursor_execute", fill_the_disk)
    assert refusal(restore(phone, file)) == (503, "unavailable")
    assert tables_stored(app) == 1


def test_a_backup_that_is_cut_anywhere_says_so_in_plain_words(night, phone):
    file = night.get("/export.json").data
    within_a_character = next(at for at, byte in enumerate(file) if byte > 127) + 1
    for end in (1, within_a_character, len(file) - 3):
        reply = phone().client.post("/api/import?lang=yue", data=file[:end])
        assert refusal(reply) == (400, "malformed")
        assert not any(map(str.isascii, reply.json["error"]["message"]))


def test_a_wrong_file_is_called_what_it_seems_to_be(night, phone):
    def saved(document, *kind):
        document.save(file := io.BytesIO(), *kind)
        return file.getvalue()

    sheet, picture = night.get("/export.csv").data, Image.new("RGB", (9, 9))
    text = sheet.decode("utf-8-sig")
    files = {
        "a spreadsheet": [
            sheet,
            text.encode("big5hkscs"),
            text.replace(",", "\t").encode("utf-16"),
            saved(openpyxl.Workbook()),
        ],
        "a picture": [saved(picture, kind) for kind in ("PNG", "JPEG", "WEBP", "GIF")],
        "another kind of document": [saved(picture, "PDF"), b"<!doctype html>"],
    }
    for seems, kind in files.items():
        for file in kind:
            reply = phone().client.post("/api/import?lang=en", data=file)
            assert refusal(reply) == (400, "wrong_file")
            assert seems in reply.json["error"]["message"]
            assert ".json" in reply.json["error"]["message"]


def test_entries_that_read_alike_are_scored_at_the_stakes_of_their_time(table, phone):
    kong = {"type": "kong", "player": 0, "kind": "added"}
    raised = {"type": "settings", "rules": {"kong": 5000}}
    for event in (kong, kong, raised, kong, {"type": "undo"}, {"type": "undo"}, kong, raised, kong):
        table.record(event)
    importer = phone()
    copy = importer.took(importer.client.post("/api/import", data=table.get("/export.json").data))
    assert table.totals == copy.totals == [24000, -8000, -8000, -8000]


def test_csv_keeps_chinese_intact_figures_as_numbers_and_names_as_text(night):
    reply = night.get("/export.csv")
    assert reply.data.startswith(b"\xef\xbb\xbf")
    head, *rows = csv.reader(io.StringIO(reply.data.decode("utf-8-sig")))
    assert head == ["局", "時間", "紀錄", "𨋢仔", "'=1+1", '阿"明",', "'＠ken"]
    assert rows[0][2] == "'=1+1自摸，獎馬 1"
    assert [row[3:] for row in rows] == [
        ["-40", "120", "-40", "-40"],
        ["0", "0", "0", "0"],
        ["1234.5", "0", "-1234.5", "0"],
    ]
    assert reply.headers["Content-Disposition"].startswith("attachment")


def test_files_carry_the_nights_own_zone_and_date(phone, monkeypatch):
    evening = clock.from_moment(datetime.fromisoformat("2025-11-30T20:00-08:00"))
    with monkeypatch.context() as then:
        then.setattr(clock, "now", lambda: evening)
        table = phone().open(name="*星期五/枱*", time_zone="America/Vancouver", resting=["阿強"])
    for suffix in ("csv", "json"):
        reply = table.get(f"/export.{suffix}", buffered=True)
        _, named = parse_options_header(reply.headers["Content-Disposition"])
        assert named["filename"] == f"_星期五_枱_ 2025-11-30.{suffix}"
    assert (reply.json["format_version"], reply.json["opened_at"][-6:]) == (1, "-08:00")
    copy = table.phone.took(table.phone.client.post("/api/import", data=reply.data))
    assert copy.get("/export.json").json == reply.json
    assert copy.view["players"][4]["name"] == "阿強"


def test_csv_adds_totals_only_when_asked(night):
    plain, summed = (night.get(f"/export.csv{query}").text for query in ("", "?totals=1"))
    assert summed.removeprefix(plain).strip().endswith(",1194.5,120,-1274.5,-40")
    assert refusal(night.get("/export.csv?totals=many")) == (422, "invalid")


def test_csv_says_who_entered_each_row_only_when_asked(phone):
    table = phone().open(players=["Ann", "=Bob", "Cat", "Dan"], anyone_scores=True)
    guest, win = phone().at(table.token), {"type": "self_draw", "winner": 0, "horses": 0}
    table.record(win)
    guest.record(win, by=1)
    guest.record(win)
    plain, signed = (
        list(csv.reader(table.get(f"/export.csv?totals=1{query}").text.splitlines()))
        for query in ("", "&by=1")
    )
    assert [row[:-1] for row in signed] == plain
    assert [row[-1] for row in signed] == ["邊個記", "主家", "'=Bob", "另一部機", ""]


def test_csv_keeps_a_name_from_turning_into_a_number_or_a_date(phone):
    table = phone().open(players=["007", "1/2", "7", "3姨"])
    head = next(csv.reader(io.StringIO(table.get("/export.csv").data.decode("utf-8-sig"))))
    assert head[3:] == ["'007", "'1/2", "7", "3姨"]


def test_a_viewer_can_carry_on_in_a_copy_and_the_original_is_untouched(night, phone):
    viewer = phone()
    copy = viewer.took(viewer.at(night.token).post("/fork"))
    assert comparable(copy) == comparable(night)
    copy.record(type="undo")
    assert (night.view["version"], viewer.at(night.token).view["role"]) == (5, "viewer")


def test_a_rematch_has_the_same_people_seats_and_rules_at_zero(table):
    table.record(type="substitute", seat=1, name="阿強")
    table.record(type="settings", name="星期五", rules={"kong": 50})
    table.record(type="self_draw", winner=4, horses=0)
    again = table.phone.took(table.post("/rematch"))
    view = again.get("?lang=en").json
    assert [player["name"] for player in view["players"]] == [
        "East",
        "South",
        "West",
        "North",
        "阿強",
    ]
    assert (view["name"], view["seats"], view["rules"]["kong"]) == ("星期五", [0, 4, 2, 3], 50)
    assert (view["version"], again.totals) == (0, [0] * 5)
