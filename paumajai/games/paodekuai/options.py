"""A table's options, and which of them exist together."""

from collections.abc import Mapping
from typing import Any, Literal, TypeVar, get_args

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, field_validator

from paumajai.ledger.parsing import parse
from paumajai.ledger.phrases import say
from paumajai.ledger.refusals import Invalid

Bombs = Literal["three_and_four", "four_only", "none"]
FirstLead = Literal["spade_five", "random", "winner", "in_turn"]
BonusTick = Literal[
    "all_black",
    "all_red",
    "all_high",
    "all_low",
    "all_singles",
    "all_pairs",
    "four_5",
    "four_A",
    "four_6_to_K",
]

PLAYER_COUNTS = (3, 2, 4)
BONUS_TICKS: tuple[BonusTick, ...] = get_args(BonusTick)
WHOLE_HAND_BONUSES = BONUS_TICKS[:6]
BOMB_STAKES = ((500, 1000), (1000, 2000))
BONUS_STAKES = (1000, 2000)
MATCH_LENGTHS = (8, 10, 20, None)


class Rules(BaseModel):
    """The options of a score table. Amounts are hundredths of a point."""

    model_config = ConfigDict(strict=True, frozen=True, extra="forbid", title="PaodekuaiRules")

    bombs: Bombs = "three_and_four"
    bomb3: int = Field(500, description="500, or 1000 with a bomb4 of 2000")
    bomb4: int = Field(1000, description="1000, or 2000 with a bomb3 of 1000")
    bonus: int = Field(1000, description="1000 or 2000")
    bonuses: list[BonusTick] = Field(list(WHOLE_HAND_BONUSES), max_length=len(BONUS_TICKS))
    bird: bool = True
    bird_doubles_bonuses: bool = True
    pair_runs: bool = True
    planes: bool = False

    @field_validator("bonuses")
    @classmethod
    def _once_each_in_order(cls, ticked: list[BonusTick]) -> list[BonusTick]:
        return [tick for tick in BONUS_TICKS if tick in ticked]

    def bomb_sizes(self, players: int) -> tuple[int, ...]:
        sizes = {"three_and_four": (3, 4), "four_only": (4,), "none": ()}[self.bombs]
        return tuple(size for size in sizes if size == 3 or players == 4)

    def bomb_stake(self, size: int) -> int:
        return self.bomb3 if size == 3 else self.bomb4

    def check(self, players: int) -> None:
        """Refuses options that do not exist together, or not for this many players."""
        if self.bombs not in bomb_choices(players):
            raise Invalid(
                say("4-card bombs only (仅4张算炸弹) needs four players."), field="rules.bombs"
            )
        if self.bomb3 not in dict(BOMB_STAKES):
            raise Invalid(say("A 3-card bomb (炸弹) is worth 5 or 10 points."), field="rules.bomb3")
        if self.bomb4 not in dict(BOMB_STAKES).values():
            raise Invalid(
                say("A 4-card bomb (炸弹) is worth 10 or 20 points."), field="rules.bomb4"
            )
        if self.bombs == "three_and_four" and (self.bomb3, self.bomb4) not in BOMB_STAKES:
            raise Invalid(
                say("Bombs (炸弹) are worth 5 and 10 points, or 10 and 20."), field="rules.bomb4"
            )
        if self.bonus not in BONUS_STAKES:
            raise Invalid(say("A bonus (名堂) is worth 10 or 20 points."), field="rules.bonus")
        if not set(self.bonuses) <= set(bonus_choices(players, self.bombs)):
            cause = (
                say("Four of 6 to K (4个6~K) counts only with no bombs (不带炸弹).")
                if players == 4
                else say("5555, AAAA and four of 6 to K (4个6~K) need four players.")
            )
            raise Invalid(cause, field="rules.bonuses")


class OnlineRules(Rules):
    """The options of a table where the app deals."""

    model_config = ConfigDict(title="PaodekuaiOnlineRules")

    first_lead: FirstLead = Field("spade_five", description="At two players the default is random")
    hands: int | None = Field(8, description="8, 10, 20, or null for no limit")
    show_counts: bool = True
    auto_hint: bool = False
    auto_play: bool = False
    anonymous: bool = False
    face_down: bool = False
    distinct_addresses: bool = False

    def check(self, players: int) -> None:
        super().check(players)
        if self.first_lead not in first_lead_choices(players):
            cause = (
                say("At two players ♠5 may be undealt, so it cannot decide who leads.")
                if players == 2
                else say("At random (随机先出) and in turn (轮庄) are for two players.")
            )
            raise Invalid(cause, field="rules.first_lead")
        if self.hands not in MATCH_LENGTHS:
            raise Invalid(say("A match is 8, 10 or 20 hands, or unlimited."), field="rules.hands")


RulesT = TypeVar("RulesT", bound=Rules)


def bomb_choices(players: int) -> tuple[Bombs, ...]:
    return get_args(Bombs) if players == 4 else ("three_and_four", "none")


def bonus_choices(players: int, bombs: Bombs) -> tuple[BonusTick, ...]:
    if players < 4:
        return WHOLE_HAND_BONUSES
    return BONUS_TICKS if bombs == "none" else BONUS_TICKS[:-1]


def first_lead_choices(players: int) -> tuple[FirstLead, ...]:
    return ("random", "winner", "in_turn") if players == 2 else ("spade_five", "winner")


def _with_both_bomb_stakes(given: Mapping[str, Any]) -> dict[str, Any]:
    """The two stakes are one choice, so naming either names the other."""
    for bomb3, bomb4 in BOMB_STAKES:
        if given.get("bomb3") == bomb3 or given.get("bomb4") == bomb4:
            return {"bomb3": bomb3, "bomb4": bomb4, **given}
    return dict(given)


def read_rules(
    kind: type[RulesT], changes: Mapping[str, Any], current: RulesT | None, players: int
) -> RulesT:
    """`current`, or the defaults for this many players, with these changes."""
    if current:
        known = current.model_dump()
    else:
        known = {"first_lead": first_lead_choices(players)[0]} if kind is OnlineRules else {}
    rules = parse(TypeAdapter(kind), known | _with_both_bomb_stakes(changes), "rules")
    rules.check(players)
    return rules
