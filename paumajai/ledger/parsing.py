"""Reads untrusted JSON into models, and words the first thing that is wrong with it."""

from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails, from_json

from paumajai.ledger.amounts import MAX_AMOUNT, points
from paumajai.ledger.phrases import Phrase, say
from paumajai.ledger.refusals import Invalid, Malformed

ParsedT = TypeVar("ParsedT")

UNION_MEMBER = "union member: "
"""Starts the tag of a member of a union, which is no part of a field's name."""
_MAX_QUOTED = 40


def read_json(text: bytes | str) -> Any:
    try:
        return from_json(text, allow_inf_nan=False)
    except ValueError as error:
        if "recursion limit" in str(error):
            raise Malformed(say("This JSON is nested too deeply."), code="too_deep") from None
        raise Malformed(say("This is not complete JSON ({cause}).", cause=error)) from None


def parse(adapter: TypeAdapter[ParsedT], data: object, within: str = "") -> ParsedT:
    """`within` is the path of `data` in the request, for naming a field."""
    try:
        return adapter.validate_python(data)
    except ValidationError as error:
        first = error.errors(include_url=False)[0]
        field = ".".join(filter(None, [within, *_path(first, data)]))
        raise Invalid(_cause(first, field or "JSON"), field=field or None) from None


def _path(error: ErrorDetails, data: object) -> list[str]:
    """Where the error is, without the tags that pydantic adds for the members of a union."""
    path = []
    for part in error["loc"]:
        if str(part).startswith(UNION_MEMBER):
            continue
        if isinstance(data, dict):
            if part not in data and part == data.get("type"):
                continue
            data = data.get(part)
        elif isinstance(data, list) and isinstance(part, int) and part < len(data):
            data = data[part]
        path.append(str(part)[:_MAX_QUOTED])
    if error["type"].startswith("union_tag"):
        path.append("type")
    return path


def _cause(error: ErrorDetails, field: str) -> Phrase:
    bounds = error.get("ctx", {})
    match error["type"]:
        case "missing" | "union_tag_not_found":
            return say("“{field}” is missing.", field=field)
        case "extra_forbidden":
            return say("“{field}” is not a known field.", field=field)
        case "union_tag_invalid" | "literal_error":
            choices = bounds.get("expected_tags") or bounds["expected"].replace(" or ", ", ")
            return say("“{field}” must be one of {choices}.", field=field, choices=choices)
        case "less_than_equal" if bounds["le"] == MAX_AMOUNT:
            limit = points(MAX_AMOUNT)
            return say("“{field}” can be at most {limit} points.", field=field, limit=limit)
        case "less_than_equal" | "less_than":
            limit = bounds["le"] if "le" in bounds else bounds["lt"] - 1
            return say("“{field}” can be at most {limit}.", field=field, limit=limit)
        case "greater_than_equal" | "greater_than":
            limit = bounds["ge"] if "ge" in bounds else bounds["gt"] + 1
            return say("“{field}” must be at least {limit}.", field=field, limit=limit)
        case "too_long" | "string_too_long":
            limit = bounds["max_length"]
            return say("“{field}” is too long: the limit is {limit}.", field=field, limit=limit)
        case "too_short" | "string_too_short":
            limit = bounds["min_length"]
            return say("“{field}” is too short: it needs {limit}.", field=field, limit=limit)
        case kind:
            return _wrong_kind(kind, field)


def _wrong_kind(kind: str, field: str) -> Phrase:
    if kind.startswith("int_"):
        return say("“{field}” must be a whole number.", field=field)
    if kind.startswith("bool_"):
        return say("“{field}” must be true or false.", field=field)
    if kind.startswith("string_"):
        return say("“{field}” must be text.", field=field)
    if kind.startswith(("list_", "tuple_")):
        return say("“{field}” must be a list.", field=field)
    if kind.startswith(("dict_", "model_")):
        return say("“{field}” must be an object.", field=field)
    if kind.startswith(("datetime_", "timezone_")):
        return say("“{field}” must be a time with an offset.", field=field)
    return say("“{field}” has an impossible value.", field=field)
