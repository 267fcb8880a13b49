"""The options that exist together, as data, so that a form can offer them and hold no rule."""

from typing import Any

from paumajai.games.paodekuai.options import (
    BOMB_STAKES,
    BONUS_STAKES,
    MATCH_LENGTHS,
    PLAYER_COUNTS,
    Bombs,
    OnlineRules,
    Rules,
    bomb_choices,
    bonus_choices,
    first_lead_choices,
)
from paumajai.games.paodekuai.shapes import shape_book


def option_choices() -> dict[str, Any]:
    """Every list has its default first."""
    return {
        "defaults": Rules().model_dump(),
        "online_defaults": OnlineRules().model_dump(exclude={*Rules.model_fields, "first_lead"}),
        "bomb_stakes": [{"bomb3": bomb3, "bomb4": bomb4} for bomb3, bomb4 in BOMB_STAKES],
        "bonus": list(BONUS_STAKES),
        "hands": list(MATCH_LENGTHS),
        "tables": [
            {
                "players": players,
                "first_lead": list(first_lead_choices(players)),
                "bombs": [_bomb_choice(players, bombs) for bombs in bomb_choices(players)],
            }
            for players in PLAYER_COUNTS
        ],
    }


def _bomb_choice(players: int, bombs: Bombs) -> dict[str, Any]:
    rules = Rules(bombs=bombs, planes=True)
    shapes = shape_book(rules, players).shapes
    return {
        "value": bombs,
        "sizes": list(rules.bomb_sizes(players)),
        "bonuses": list(bonus_choices(players, bombs)),
        "planes_have_effect": any(shape.kind == "plane" for shape in shapes),
    }
