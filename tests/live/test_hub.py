import json

import pytest
from sqlalchemy import delete, update

from paumajai.live.hub import Viewer
from paumajai.store.models import EventRecord, TableRecord
from paumajai.translations import words_for


@pytest.fixture
def server(app):
    return app.extensions["paumajai"]


@pytest.fixture
def elsewhere(new_app):
    """Puts a table on another server, whose notices never arrive."""
    other = new_app()
    return lambda table: table.phone.through(other).at(table.token)


def watch(server, token):
    head = server.tables.cache.head(token)
    viewer = Viewer(head, "", words_for("en"), "")
    server.hub.join(head.id, viewer)
    return viewer


def version_shown(viewer):
    return json.loads(viewer.take_view())["version"]


def run(server, *statements):
    server.store.database.write(
        lambda connection: [connection.execute(each).close() for each in statements]
    )


def test_a_sweep_gets_past_a_damaged_table(server, phone, elsewhere):
    damaged, sound = phone().open(), phone().open()
    viewers = [watch(server, table.token) for table in (damaged, sound)]
    elsewhere(damaged).record(type="draw")
    run(server, update(EventRecord).where(EventRecord.seq == 1).values(body="{"))
    elsewhere(sound).record(type="draw")
    server.hub.sweep()
    assert [version_shown(viewer) for viewer in viewers] == [0, 1]


def test_a_state_from_before_a_new_link_does_not_send_its_viewer_away(server, table):
    before = server.tables.load(table.token)
    head = server.tables.cache.head(table.post("/rotate").json["token"])
    viewer = Viewer(head, "", words_for("en"), "")
    viewer.show(before)
    assert (viewer.gone, viewer.view) == (False, None)


def test_viewers_start_afresh_when_the_database_goes_back_in_time(server, table):
    table.record(type="draw")
    early = watch(server, table.token)
    run(
        server,
        delete(EventRecord).where(EventRecord.seq == 1),
        update(TableRecord).values(version=0, revision=0),
    )
    assert version_shown(watch(server, table.token)) == 0
    server.hub.sweep()
    assert early.dismissed
    again = watch(server, table.token)
    table.record(type="close")
    assert json.loads(again.take_view())["closed"]
