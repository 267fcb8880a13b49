"""Serves the document."""

import re
from collections.abc import Iterator
from importlib.metadata import version
from typing import Any, Literal

from flask import Blueprint, Flask, Response, current_app
from pydantic import BaseModel, TypeAdapter
from werkzeug.routing import Rule

from paumajai.circles.circles import REQUESTS, CircleEnvelope
from paumajai.games.catalog import GAMES
from paumajai.tables.tables import Envelope
from paumajai.translations import LANGUAGES
from paumajai.web.http.bodies import json_reply
from paumajai.web.openapi.operations import Operation, documented
from paumajai.web.openapi.replies import AnyObject, Error

Json = dict[str, Any]

_ARGUMENT = re.compile(r"<(?:(\w+):)?(\w+)>")
_REF = "#/components/schemas/"
_MODE: Literal["validation"] = "validation"
_LANGUAGE = {"name": "lang", "in": "query", "schema": {"enum": list(LANGUAGES)}}

blueprint = Blueprint("openapi", __name__)


@blueprint.get("/api/openapi.json")
@documented("This document", AnyObject)
def document() -> Response:
    return json_reply(current_app.extensions.get("openapi") or _remembered(current_app))


def _remembered(app: Flask) -> Json:
    app.extensions["openapi"] = made = _document(list(_routes(app)))
    return made


def _document(routes: list[tuple[Rule, Operation]]) -> Json:
    models = {Error} | {
        model
        for _, operation in routes
        for model in (operation.reply, operation.body)
        if isinstance(model, type)
    }
    adapters: dict[object, TypeAdapter[Any]] = {model: TypeAdapter(model) for model in models}
    adapters |= {game: game.requests for game in GAMES}
    adapters[CircleEnvelope] = REQUESTS
    by_key, shared = TypeAdapter.json_schemas(
        [(key, _MODE, adapter) for key, adapter in adapters.items()], ref_template=_REF + "{model}"
    )
    schemas = {key: schema for (key, _), schema in by_key.items()}
    schemas[Envelope] = _events([schemas[game] for game in GAMES], shared["$defs"])
    schemas[CircleEnvelope] = _events([schemas[CircleEnvelope]], shared["$defs"])
    paths: dict[str, Json] = {}
    for rule, operation in routes:
        (method,) = (rule.methods or set()) - {"HEAD", "OPTIONS"}
        path = paths.setdefault(_ARGUMENT.sub(r"{\2}", rule.rule), {})
        path[method.lower()] = _operation(rule, operation, schemas)
    return {
        "openapi": "3.1.0",
        "info": {"title": "paumajai", "version": version("paumajai")},
        "paths": paths,
        "components": {"schemas": shared["$defs"]},
    }


def _routes(app: Flask) -> Iterator[tuple[Rule, Operation]]:
    for rule in app.url_map.iter_rules():
        if operation := getattr(app.view_functions[rule.endpoint], "operation", None):
            yield rule, operation


def _events(unions: list[Json], definitions: Json) -> Json:
    """The events of these unions, each with the envelope's fields beside its own."""
    envelope = Envelope.model_json_schema()
    names = {member["$ref"].removeprefix(_REF) for union in unions for member in union["oneOf"]}
    return {
        "anyOf": [
            {
                **definitions[name],
                "properties": envelope["properties"] | definitions[name]["properties"],
                "required": envelope["required"] + definitions[name]["required"],
            }
            for name in sorted(names)
        ]
    }


def _operation(rule: Rule, operation: Operation, schemas: dict[object, Json]) -> Json:
    def content(shape: type[BaseModel] | str | None) -> Json:
        if isinstance(shape, type):
            return {"content": {"application/json": {"schema": schemas[shape]}}}
        return {"content": {shape: {}}} if shape else {}

    success = {"description": "Done", **content(operation.reply)}
    described = {
        "operationId": rule.endpoint,
        "summary": operation.summary,
        "parameters": [*_parameters(rule, operation), _LANGUAGE],
        "responses": {
            **{str(status): success for status in operation.statuses},
            "4XX": {"description": "Refused; nothing has changed", **content(Error)},
            "503": {"description": "No database just now; send it again", **content(Error)},
        },
    }
    if operation.body:
        described["requestBody"] = {"required": True, **content(operation.body)}
    return described


def _parameters(rule: Rule, operation: Operation) -> Iterator[Json]:
    for kind, name in _ARGUMENT.findall(rule.rule):
        schema = {"type": "integer" if kind == "int" else "string"}
        yield {"name": name, "in": "path", "required": True, "schema": schema}
    if operation.query:
        for name, schema in operation.query.model_json_schema()["properties"].items():
            yield {"name": name, "in": "query", "schema": schema}
