import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]
OPENINGS = [
    {"rules": {"chase": True, "multi_win": True}},
    {"game": "paodekuai"},
    {"game": "paodekuai", "mode": "online"},
]


def test_every_route_of_the_api_is_in_the_document(app):
    paths = app.test_client().get("/api/openapi.json").json["paths"]
    described = {operation["operationId"] for path in paths.values() for operation in path.values()}
    assert described == {
        rule.endpoint
        for rule in app.url_map.iter_rules()
        if rule.rule.startswith(("/api/", "/healthz")) and not rule.websocket
    }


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
        max_examples=150 if operation.path.endswith("/events") else 12,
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
