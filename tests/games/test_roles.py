"""The phone renumbers newcomers in unsent entries, so it must know which fields name a player."""

import re
from pathlib import Path

from paumajai.ledger.events import Adjustment, Reseat, Substitute
from paumajai.ledger.roles import roles_of
from tests.games.nights import SCORE_TABLES

SCRIPT = Path(__file__).parents[2] / "static/js/sync/renumbering.js"


def models_in(schema):
    if isinstance(schema, dict):
        if schema.get("type") == "model":
            yield schema["cls"]
        schema = list(schema.values())
    if isinstance(schema, list):
        for part in schema:
            yield from models_in(part)


def test_the_phone_knows_the_fields_that_name_a_player_and_changes_no_other_number():
    listed = re.search(r"ROLES = \[(.*?)\]", SCRIPT.read_text(), re.DOTALL)[1]
    on_the_phone = set(re.findall(r"\w+", listed))
    own = {
        model
        for game in SCORE_TABLES.values()
        for model in models_in(game.events.core_schema)
        if model.__module__.startswith("paumajai.games.")
    }
    models = own | {Adjustment, Reseat, Substitute}
    assert on_the_phone == set().union(*map(roles_of, models))
    for model in models:
        namesakes = on_the_phone & set(model.model_fields) - roles_of(model)
        assert all(model.model_fields[name].annotation is bool for name in namesakes), model
