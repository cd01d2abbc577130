"""Setting a party and its opponents face to face, so that a fight can start as they stand."""

from collections.abc import Iterator, Sequence
from typing import Final

from wasteland_engine.core import work
from wasteland_engine.core.errors import LimitExceeded
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.model import evolve
from wasteland_engine.core.text import say
from wasteland_engine.fallout.character.types import Character
from wasteland_engine.fallout.geometry import ORIGIN, on_map
from wasteland_engine.fallout.map.board import Board
from wasteland_engine.fallout.types import MAP_EDGE, Position

_PARTY: Final = "party"
_BETWEEN_ALLIES: Final = 2
_ABREAST: Final = 7
_ROOM_FOR_RANKS: Final = 1_000


class Formation:
    """It begins with the party, and gives a team and a position to whoever has none."""

    def __init__(self, party: Sequence[Character], board: Board, budget: Budget) -> None:
        self._board = board
        self._budget = budget
        self._taken = {board.square_of(each.position) for each in party if each.position}
        self.everyone = list(party)
        self.party_team = next((each.team for each in party if each.team), None) or self.free_team(_PARTY)
        places = self._places(next((each.position for each in party if each.position), ORIGIN), -1)
        self.everyone = [
            evolve(each, team=each.team or self.party_team, position=each.position or next(places))
            for each in party
        ]

    def free_team(self, wanted: str) -> str:
        """A name for a new team, which is no other team's and nobody's ref."""
        taken = {label for each in self.everyone for label in (each.team, each.ref)}
        team, number = wanted, 1
        while team in taken:
            number += 1
            team = f"{wanted}-{number}"
        return team

    def require_room(self, number: int) -> None:
        if (total := len(self.everyone) + number) > (most := self._budget.limits.combatants):
            detail = say(
                "the party and those whom it meets would be {total:,}, and a fight holds {most:,}",
                total=total,
                most=most,
            )
            raise LimitExceeded("combatants", most, detail)

    def add(self, band: Sequence[Character], metres: int) -> None:
        """Draw up a band in ranks, the first of them this far to the right of everyone so far."""
        placed = [each.position for each in self.everyone if each.position]
        front, side = max(placed, key=_how_far_right), 1
        if front.x + metres > MAP_EDGE - _ROOM_FOR_RANKS:
            front, side = min(placed, key=_how_far_right), -1
        places = self._places(Position(x=front.x + side * metres, y=front.y), side)
        self.everyone += [evolve(each, position=next(places)) for each in band]

    def _places(self, middle: Position, behind: int) -> Iterator[Position]:
        """Free squares, from the middle of the first rank outwards, and then rank after rank behind it."""
        if abs(middle.x) > MAP_EDGE - _ROOM_FOR_RANKS:
            behind = -1 if middle.x > 0 else 1
        place = -1
        while True:
            place += 1
            self._budget.spend_work(work.PLACING)
            rank, file = divmod(place, _ABREAST)
            aside = (file + 1) // 2 * (1 if file % 2 else -1)
            x, y = middle.x + behind * _BETWEEN_ALLIES * rank, middle.y + _BETWEEN_ALLIES * aside
            spot = on_map(Position(x=float(round(x)), y=float(round(y))))
            square = round(spot.x), round(spot.y)
            if square not in self._taken and self._board.is_open(square):
                self._taken.add(square)
                yield spot


def _how_far_right(place: Position) -> float:
    return place.x
