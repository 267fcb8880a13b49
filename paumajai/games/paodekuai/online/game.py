"""The online 跑得快 table as the core sees it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from pydantic import Field

from paumajai.games import closing
from paumajai.games.paodekuai import story
from paumajai.games.paodekuai.choices import option_choices
from paumajai.games.paodekuai.online import events, joining, playing, sheet, views, wording
from paumajai.games.paodekuai.online.events import EVENTS, REQUESTS
from paumajai.games.paodekuai.online.match import Match
from paumajai.games.paodekuai.options import OnlineRules, Rules, read_rules
from paumajai.games.paodekuai.score_table.entries import Abandon
from paumajai.games.paodekuai.seating import SEATING
from paumajai.games.protocol import Due, GameView, Reader, ScoreSheet, Sender, Start
from paumajai.games.score_table import require_host
from paumajai.ledger.entries import Entry, Line, Score
from paumajai.ledger.events import Close, Event, Reopen, Settings
from paumajai.ledger.names import table_name
from paumajai.ledger.phrases import Phrase, say
from paumajai.ledger.refusals import Conflict, Forbidden, Invalid
from paumajai.ledger.roster import Name


class Rematch(Start):
    """Bots come along. People take their seats again by the new link."""

    bots: list[events.Level] = Field(exclude=True)


class PaodekuaiOnline:
    name = "paodekuai"
    mode = "online"
    title = story.TITLE
    requests = REQUESTS
    events = EVENTS
    count_labels: Mapping[str, Phrase] = story.COUNT_LABELS
    titles: Mapping[str, Phrase] = story.TITLES

    @property
    def online(self) -> "PaodekuaiOnline":
        return self

    def option_choices(self) -> dict[str, Any]:
        return option_choices()

    def set_up(self, start: Start) -> Match:
        unnamed = None if start.players is None else [""] * len(start.players)
        players, seats = SEATING.seat(Start(players=unnamed))
        rules = read_rules(OnlineRules, start.rules, None, len(seats))
        return Match(table_name(start.name), rules, players, seats)

    def first_events(self, start: Start, opener: Sender) -> list[Event]:
        name = start.players[0] if start.players else ""
        request = events.TakeSeat(type="seat", name=name, avatar=start.avatar)
        levels = start.bots if isinstance(start, Rematch) else []
        bots = [events.AddBot(type="add_bot", level=level) for level in levels]
        return [joining.claim(self.set_up(start), request, opener), *bots]

    def player_of(self, setup: Match, device: str) -> int | None:
        return setup.seat_of(device)

    def authorise(self, setup: Match, reader: Reader, request_type: object) -> None:
        if request_type in ("play", "auto_play"):
            _own_seat(reader)
        elif request_type != "seat":
            require_host(reader.is_host)

    def decide(
        self, setup: Match, request: Event, reader: Reader, sender: Sender, chance: Random
    ) -> Event:
        match request:
            case events.TakeSeat():
                return joining.claim(setup, request, sender)
            case events.Deal():
                return playing.shuffle(setup, chance)
            case events.Play():
                return events.Played(type="play", cards=request.cards, player=_own_seat(reader))
            case events.AutoPlay():
                return events.AutoPlaySet(type="auto_play", on=request.on, player=_own_seat(reader))
        return request

    def apply(self, setup: Match, event: Event, seq: int) -> tuple[Match, Score | None]:
        after = _after(setup, event, seq)
        return after, sheet.score(setup, after)

    def due(self, setup: Match) -> Due | None:
        return playing.due(setup)

    def first_marks(self, setup: Match) -> None:
        return None

    def mark(self, marks: None, entry: Entry) -> None:
        return None

    def names(self, setup: Match, reader: Reader) -> Sequence[Name]:
        return [player.name for player in views.known_players(setup, reader.player)]

    def notes(self, setup: Match, reader: Reader) -> Sequence[str]:
        return [player.note for player in views.known_players(setup, reader.player)]

    def describe(self, entry: Entry, names: Sequence[Name]) -> Phrase:
        return wording.describe(entry, names)

    def shown(self, event: Event, setup: Match, reader: Reader) -> dict[str, Any]:
        return views.public_part(event)

    def payouts(self, setup: Match) -> None:
        return None

    def view(self, setup: Match, marks: None, reader: Reader) -> GameView:
        known = views.known_players(setup, reader.player)
        play = views.play_view(setup, reader.player)
        return GameView({"play": play}, [{"named": player.named} for player in known])

    def replay(self, setup: Match) -> dict[str, Any] | None:
        return views.replay(setup)

    def rematch(self, setup: Match, reader: Reader) -> Start:
        you = None if reader.player is None else setup.occupants[reader.player]
        name = you.as_chosen.as_typed() if you and you.as_chosen.named else ""
        return Rematch(
            game=self.name,
            mode="online",
            name=setup.name,
            players=[name] + [""] * (len(setup.seats) - 1),
            avatar=you.avatar if you else "",
            rules=setup.rules.model_dump(),
            bots=[occupant.bot for occupant in setup.occupants if occupant.bot],
        )

    def score_sheet(self, setup: Match, lines: Iterable[Line], reader: Reader) -> ScoreSheet:
        known = views.known_players(setup, reader.player)
        start = Start(
            game=self.name,
            name=setup.name,
            players=[player.as_typed() for player in known],
            rules=setup.rules.model_dump(include=set(Rules.model_fields)),
            notes=[player.note for player in known],
        )
        return ScoreSheet(start, sheet.finished_hands(setup, lines))


def _own_seat(reader: Reader) -> int:
    if reader.player is None:
        raise Forbidden(say("This phone has no seat; it is watching."), code="not_seated")
    return reader.player


def _after(before: Match, event: Any, seq: int) -> Match:
    match event:
        case events.SeatTaken():
            return joining.seat_person(before, event)
        case events.AddBot():
            return joining.seat_bot(before, event)
        case events.Dealt():
            return playing.deal(before, event, seq)
        case events.Played():
            return playing.play(before, event, seq)
        case events.AutoPlaySet():
            return playing.set_auto_play(before, event)
        case Abandon():
            return playing.abandon(before)
        case Settings():
            return _with_settings(before, event)
        case Close() if before.hand_in_play:
            before = playing.abandon(before)
        case Reopen() if before.closed and before.rules.anonymous:
            shown = say("Closing showed everyone’s name, so a 游戏匿名 table cannot reopen.")
            raise Conflict(shown, code="closed")
    return closing.apply(before, event, seq)


def _with_settings(before: Match, event: Settings) -> Match:
    old = before.rules
    rules = read_rules(OnlineRules, event.rules or {}, old, len(before.seats))
    # People took their seats trusting these two.
    if (rules.anonymous, rules.distinct_addresses) != (old.anonymous, old.distinct_addresses):
        fixed = say("游戏匿名 and 同IP禁止同赛 are fixed when the table opens.")
        raise Invalid(fixed, field="rules")
    if before.deals and rules != old:
        raise Invalid(say("The rules are fixed once the first hand is dealt."), field="rules")
    name = before.name if event.name is None else table_name(event.name)
    return replace(before, name=name, rules=rules)
