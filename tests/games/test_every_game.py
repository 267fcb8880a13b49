"""What holds for every score table in the catalog. A new game needs only its `samples.py`."""

import re
from functools import cache

import pytest

from paumajai.config import Config, sqlite_url
from paumajai.games.catalog import PROFILES
from paumajai.store.migrate import migrate
from paumajai.web.app import create_app
from tests.games.nights import ISOLATES, SCORE_TABLES, on_the_phone, play
from tests.phones import Phone

pytestmark = pytest.mark.parametrize("game", SCORE_TABLES)

LANGUAGES = ("yue", "en", "zh-Hans")
OF_THE_LOG = {"version", "revision", "recent", "can_undo", "can_redo", "latest"}
OF_THE_STEPS = {"undo_steps", "undo_count", "redo_steps", "redo_count", "adjustment_labels"}
OF_THE_LINK = {"token", "url", "revision"}


@pytest.fixture(scope="module")
def nights(tmp_path_factory):
    """Each game's are played once, one in each language. A test changes only a copy."""
    folder = tmp_path_factory.mktemp("nights")
    config = Config(folder, sqlite_url(folder / "test.sqlite3"), rate_limits=False)
    migrate(config.database_url)
    app = create_app(config)
    yield cache(lambda game: {each: play(Phone(app), game, each, each) for each in LANGUAGES})
    app.extensions["paumajai"].store.database.engine.dispose()


def without(view, *fields):
    return {name: value for name, value in view.items() if name not in set().union(*fields)}


def lines_of(table):
    return table.get("/history?limit=500").json["entries"][::-1]


def imported(table, file):
    return table.phone.took(table.phone.client.post("/api/import", json=file))


def test_entries_sum_to_zero_and_add_up_to_the_totals(nights, game):
    for table, turns in nights(game).values():
        lines = lines_of(table)
        assert {sum(line["deltas"]) for line in lines} == {0}
        assert list(map(sum, zip(*(line["deltas"] for line in lines), strict=True))) == table.totals
        for before, _, after in filter(lambda turn: turn.after, turns):
            was = [player["total"] for player in before["players"]] + [0]
            gains = [player["total"] - was[at] for at, player in enumerate(after["players"])]
            assert after["recent"][-1]["deltas"] == gains


def test_undo_then_redo_changes_nothing(nights, game):
    for table, _ in nights(game).values():
        copy = table.phone.took(table.post("/fork"))
        view, lines = copy.view, lines_of(copy)
        for way in ("undo", "redo"):
            for _ in range(min(12, view["undo_count"])):
                copy.record(type=way)
        assert lines_of(copy) == lines
        assert without(copy.view, OF_THE_LOG) == without(view, OF_THE_LOG)


def test_a_corrected_night_equals_the_same_night_entered_rightly(nights, game):
    corrected = 0
    for table, _ in nights(game).values():
        lines, file = lines_of(table), table.get("/export.json").json
        rows = [
            {"seq": seq, "id": str(seq), "at": line["at"], "event": line["event"]}
            for seq, line in enumerate(lines, start=1)
        ]
        right = imported(table, file | {"version": len(rows), "events": rows})
        for field in ("hand", "deltas", "totals", "text"):
            assert [line[field] for line in lines_of(right)] == [line[field] for line in lines]
        ignored = OF_THE_LOG, OF_THE_STEPS, OF_THE_LINK
        assert without(right.view, *ignored) == without(table.view, *ignored)
        corrected += sum(line["inserted"] or bool(line["corrections"]) for line in lines)
    assert corrected >= 3


def test_export_then_import_is_the_same(nights, game):
    for table, _ in nights(game).values():
        copy = imported(table, table.get("/export.json").json)
        assert lines_of(copy) == lines_of(table)
        assert without(copy.get("/steps").json, OF_THE_LINK) == without(
            table.get("/steps").json, OF_THE_LINK
        )


def test_with_no_signal_the_phone_shows_what_the_server_will(nights, game):
    taken, refused = [], 0
    for language, (_, turns) in nights(game).items():
        for (_, event, after), answer in zip(
            turns, on_the_phone(game, language, turns), strict=True
        ):
            if answer is None:
                continue
            assert ("refused" in answer) == (after is None), (event, answer.get("refused"))
            if after is None:
                refused += 1
                continue
            taken.append(event["type"])
            ignored = {"revision", "recent", "latest", "undo_steps", "redo_steps"}
            ignored.add("adjustment_labels")
            assert without(answer["shown"], ignored) == without(after, ignored), event
            row = after["recent"][-1]
            assert ISOLATES.sub("", row["text"]).endswith(ISOLATES.sub("", answer["step"]["text"]))
            if answer["call"] is not None:
                assert answer["step"]["remarks"] == row.get("remarks", [])
                assert re.fullmatch(r"((?!undefined|NaN|null).)+", answer["call"]), event
    assert {"undo", "redo", "substitute", "reseat", "adjustment"} < set(taken)
    assert len(taken) > 120
    assert refused > 10


def test_every_word_is_translated(nights, game):
    """tests/translations holds the catalogues to the source. This finds what is never looked up."""
    for table, _ in nights(game).values():
        for language in ("yue", "zh-Hans"):
            lines = table.get(f"/history?limit=500&lang={language}").json["entries"]
            settlement = table.get(f"/settlement?lang={language}").json["report"]
            texts = [line["text"] for line in lines] + settlement["count_labels"]
            texts.append(table.get(f"?lang={language}").json["stakes"])
            assert [text for text in texts if re.search("[a-z]{2}", text)] == []


def test_its_helps_examples_come_from_its_own_scoring(phone, monkeypatch, game):
    def figures():
        pages = [phone().client.get(f"/help/{topic}") for topic in PROFILES[game].help_templates]
        assert {page.status_code for page in pages} == {200}
        return [re.findall(r"[+−][\d,.]+", page.text) for page in pages]

    def doubled(table, state, event, step=SCORE_TABLES[game].step):
        state, score = step(table, state, event)
        return state, score._replace(deltas=tuple(2 * delta for delta in score.deltas))

    shown = figures()
    monkeypatch.setattr(SCORE_TABLES[game], "step", doubled)
    assert figures() != shown
