import jsonschema_rs
import pytest
import schemathesis
from flask import request
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from paumajai.games.catalog import GAMES, PROFILES
from tests.circles import open_circle
from tests.games.paodekuai.online import claim_seat, play_hand, seat_code, seated

CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]
OPENINGS = [
    {"rules": {"chase": True, "multi_win": True}},
    *({"game": game.name, "mode": game.mode} for game in GAMES[1:]),
]


def use_a_score_table(phone):
    host, guest = phone(), phone()
    table = host.open(resting=["Amy"])
    table.record(type="self_draw", winner=0, horses=1)
    table.record(type="substitute", seat=1, player=4)
    table.record(type="amend", target=1, event={"type": "draw"})
    table.record(type="expense", label="房", payer=0, amount=9, shares=[{"player": 1, "weight": 1}])
    for path in ("steps", "history", "history/1/setup", "history/2/moves", "qr.svg", "export.csv"):
        table.get(f"/{path}", buffered=True)
    table.get("/changes")
    host.client.put(f"{table.path}/scorers", json={"anyone": True})
    host.client.post("/api/import", data=table.get("/export.json").data)
    circle = open_circle(guest, table)
    consent = f"{table.path}/circles/{table.get('/settlement').json['listings'][0]['id']}"
    for method in ("PUT", "DELETE"):
        host.client.open(consent, method=method)
    host.client.delete(f"{table.path}/home")
    guest.client.delete(circle.path)
    for path in ("result", "rematch"):
        table.post(f"/{path}")
    table.post("/follow", {"table": table.post("/fork", {"announce": True}).json["token"]})
    table.get()
    for path in ("follow", "continued"):
        host.client.delete(f"{table.path}/{path}")
    use_a_code(host, guest, f"{table.path}/handoff", f"{table.path}/handoff/claim")
    guest.client.delete(guest.at(guest.at(table.token).post("/rotate").json["token"]).path)


def use_a_code(giver, taker, path, claim):
    giver.client.delete(path)
    code = giver.client.post(path).json["code"]
    giver.client.get(path)
    taker.client.post(claim, json={"code": code})


def use_a_circle(phone):
    organiser = phone()
    circle, client = open_circle(organiser), organiser.client
    fork = organiser.took(
        organiser.took(circle.post("/nights", {"game": "hongkong"})).post("/fork")
    )
    circle.post("/nights/preview", {"table": fork.token})
    circle.post("/nights/1/host")
    client.post(f"{circle.path}/import", data="Date,Ann,Bob\n2025-03-07,10,-10\n")
    ends = {"from": circle.id_of("Ann"), "to": circle.id_of("Bob"), "amount": 1}
    circle.post("/claims", {"id": "paid", **ends})
    circle.record(ends, type="payment")
    for path in ("revision", "export.csv", "book.csv", f"people/{circle.id_of('Ann')}"):
        client.get(f"{circle.path}/{path}", buffered=True)
    organisers = f"{circle.path}/organisers"
    use_a_code(organiser, phone(), f"{organisers}/code", f"{organisers}/claim")
    client.post(f"{circle.path}/rotate")
    client.get("/api/mine")
    use_a_key(organiser, phone())


def use_a_key(giver, taker):
    giver.client.delete("/api/keys")
    key = giver.client.post("/api/keys").json["key"]
    giver.client.get("/api/keys")
    taker.client.post("/api/keys/claim", json={"key": key})


def use_an_online_table(phone):
    tables = seated(phone, 2)
    host = tables[0]
    play_hand(tables)
    host.get("/hands/1")
    host.post("/host")
    claim_seat(phone().at(host.token), seat_code(host, 1))
    host.get("/seats/1/code")
    host.phone.client.delete(f"{host.path}/seats/1/code")
    host.record(type="close")
    host.post("/next")


def test_every_route_is_documented_and_accepts_a_request_with_the_documented_answer(app, phone):
    accepted = []

    @app.after_request
    def note(response):
        if response.status_code < 300:
            body = None if response.is_streamed else response.get_json(silent=True)
            accepted.append((request.endpoint, str(response.status_code), body))
        return response

    client = phone().client
    document = client.get("/api/openapi.json").json
    client.get("/healthz")
    for game, profile in PROFILES.items():
        client.get(f"/api/games/{game}/options")
        for mode in profile.modes:
            phone().open(game=game, mode=mode.mode)
        for tool in profile.tools:
            client.post(f"/api/games/{game}/{tool.name}", json=tool.example)
    for use in (use_a_score_table, use_a_circle, use_an_online_table):
        use(phone)

    operations = {
        operation["operationId"]: operation
        for path in document["paths"].values()
        for operation in path.values()
    }
    routes = {
        rule.endpoint
        for rule in app.url_map.iter_rules()
        if rule.rule.startswith(("/api/", "/healthz")) and not rule.websocket
    }
    assert {endpoint for endpoint, _, _ in accepted} == routes == operations.keys()
    for name in ("View", "PlayerView", "RecentRow", "History", "HistoryEntry", "SettleUp"):
        document["components"]["schemas"][name]["additionalProperties"] = False
    for endpoint, status, body in accepted:
        described = operations[endpoint]["responses"][status]
        if body is not None:
            schema = described["content"]["application/json"]["schema"]
            jsonschema_rs.validate(schema | {"components": document["components"]}, body)


@pytest.mark.parametrize("mode", list(GenerationMode))
def test_generated_requests_get_documented_answers_and_never_a_500(app, phone, mode):
    host = phone()
    schema = schemathesis.openapi.from_wsgi("/api/openapi.json", app)
    for operation in (found.ok() for found in schema.get_all_operations()):
        if operation.body or mode is GenerationMode.POSITIVE:
            try_operation(operation, mode, host)


def try_operation(operation, mode, host):
    """Sent as the host of a real table at its current version, so that the rules are reached."""

    @settings(
        max_examples=60 if operation.path.endswith("/events") else 4,
        derandomize=True,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(case=operation.as_strategy(generation_mode=mode), opening=st.sampled_from(OPENINGS))
    def send(case, opening):
        if operation.path.startswith("/api/circles/"):
            view = host.client.post("/api/circles", json={"name": "雀友"}).json
        else:
            view = host.open(**opening).view
        if "token" in (case.path_parameters or {}):
            case.path_parameters["token"] = view["token"]
        if isinstance(case.body, dict) and isinstance(case.body.get("base"), int):
            case.body["base"] = view["version"]
        cookies = {"device": host.client.get_cookie("device").value}
        uncompressed = {"Accept-Encoding": "identity"}  # The WSGI transport would not unpack it.
        case.call_and_validate(checks=CHECKS, cookies=cookies, headers=uncompressed)

    send()
