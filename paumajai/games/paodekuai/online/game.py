"""The online 跑得快 table as the core sees it."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any

from paumajai.games.paodekuai import story
from paumajai.games.paodekuai.choices import option_choices
from paumajai.games.paodekuai.online import (
    again,
    events,
    joining,
    playing,
    rights,
    sheet,
    steps,
    views,
    wording,
)
from paumajai.games.paodekuai.online.events import EVENTS, REQUESTS
from paumajai.games.paodekuai.online.match import Match
from paumajai.games.paodekuai.options import OnlineRules, Rules, read_rules
from paumajai.games.paodekuai.seating import SEATING
from paumajai.games.protocol import Due, GameView, Reader, ScoreSheet, Sender, Start, Takeover, Wait
from paumajai.ledger.entries import Entry, Line, Score
from paumajai.ledger.events import Event, Rename
from paumajai.ledger.names import table_name
from paumajai.ledger.phrases import Phrase, say
from paumajai.ledger.refusals import Invalid
from paumajai.ledger.roster import Name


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
        if start.resting:
            nobody = say("At an online table, people without a seat watch by the link.")
            raise Invalid(nobody, field="resting")
        unnamed = None if start.players is None else [""] * len(start.players)
        players, seats = SEATING.seat(Start(players=unnamed))
        rules = read_rules(OnlineRules, start.rules, None, len(seats))
        return Match(table_name(start.name), rules, players, seats, occupants=(None,) * len(seats))

    def first_events(self, start: Start, opener: Sender) -> list[Event]:
        return again.first_events(self.set_up(start), start, opener)

    def player_of(self, setup: Match, device: str) -> int | None:
        return setup.seat_of(device)

    def is_seated(self, setup: Match, reader: Reader) -> bool:
        return setup.sits(reader.player)

    def is_over(self, setup: Match) -> bool:
        return setup.is_over

    def authorise(self, setup: Match, reader: Reader, request_type: object) -> None:
        rights.authorise(setup, reader, request_type)

    def wait(self, setup: Match, host: str) -> Wait | None:
        return rights.wait(setup, host)

    def takeover(self, setup: Match, reader: Reader, host: str) -> Takeover | None:
        return rights.takeover(setup, reader, host)

    def authorise_ending_link(self, setup: Match, host: str) -> None:
        rights.authorise_ending_link(setup, host)

    def seat_code_basis(self, setup: Match, reader: Reader, seat: int) -> int:
        return rights.seat_code_basis(setup, reader, seat)

    def seat_move(self, setup: Match, seat: int, basis: int, sender: Sender) -> Event | None:
        return joining.move(setup, seat, basis, sender)

    def decide(
        self, setup: Match, request: Event, reader: Reader, sender: Sender, chance: Random
    ) -> Event:
        match request:
            case events.TakeSeat():
                return joining.claim(setup, request, sender)
            case events.Deal():
                return playing.shuffle(setup, chance)
            case events.Play():
                you = rights.own_seat(setup, reader)
                return events.Played(type="play", cards=request.cards, player=you)
            case events.AutoPlay():
                you = rights.own_seat(setup, reader)
                return events.AutoPlaySet(type="auto_play", on=request.on, player=you)
            case events.PlayFor():
                you = rights.own_seat(setup, reader)
                return events.PlayedFor(type="play_for", seat=request.seat, by=you)
            case events.FreeSeat() | Rename():
                rights.authorise_change(reader, request)
        return request

    def apply(self, setup: Match, event: Event, seq: int) -> tuple[Match, bool]:
        after = steps.after(setup, event, seq)
        return after, bool(sheet.scoring_entries(setup, after))

    def due(self, setup: Match) -> Due | None:
        return playing.due(setup)

    def first_state(self, setup: Match) -> None:
        return None

    def follow(self, state: None, entry: Entry) -> tuple[None, Score]:
        return None, sheet.score(entry)

    def check_new_rules(self, new: OnlineRules) -> None:
        pass

    def check_live(self, state: None, entry: Entry) -> None:
        """The match holds all that a move depends on, so `apply` has checked it."""

    def names(self, setup: Match, reader: Reader) -> Sequence[Name]:
        return [player.name for player in views.known_players(setup, reader.player)]

    def notes(self, setup: Match, reader: Reader) -> Sequence[str]:
        return [player.note for player in views.known_players(setup, reader.player)]

    def describe(self, entry: Entry, score: Score, names: Sequence[Name]) -> Phrase:
        return wording.describe(entry, names)

    def shown(self, event: Event, setup: Match, reader: Reader) -> dict[str, Any]:
        return views.public_part(event)

    def view(self, setup: Match, state: None, reader: Reader) -> GameView:
        known = views.known_players(setup, reader.player)
        table = views.table_view(setup, reader)
        return GameView(table, [{"named": player.named} for player in known])

    def replay(self, setup: Match) -> dict[str, Any] | None:
        return views.replay(setup)

    def rematch(self, setup: Match, reader: Reader) -> Start:
        return again.rematch(setup, reader)

    def next_match(self, setup: Match, reader: Reader, sender: Sender, chance: Random) -> Start:
        rights.authorise_next(setup, reader)
        return again.next_match(setup, sender, chance)

    def score_sheet(self, setup: Match, lines: Iterable[Line], reader: Reader) -> ScoreSheet:
        known = views.known_players(setup, reader.player)
        start = Start(
            game=self.name,
            name=setup.name,
            players=[player.as_typed() for player in known],
            rules=setup.rules.model_dump(include=set(Rules.model_fields)),
            time_zone=setup.time_zone,
            notes=[player.note for player in known],
        )
        return ScoreSheet(start, sheet.finished_hands(setup, lines))
