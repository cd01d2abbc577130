"""The counts from which a simulation's figures follow, and the `tally` that carries them to the next request.

A tally is a string so that its form is no part of the API: a seal, and then whole numbers, between dots.
"""

import json
import re
from hashlib import sha256
from typing import Final, NamedTuple

from wasteland_engine.core.envelope import RULES_VERSION
from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.core.text import say

_NUMBERS: Final = re.compile(r"[0-9]{1,9}(?:\.[0-9]{1,9})*+")
_FIGURE_SIZE: Final = 3
_CHARACTER_SIZE: Final = 6
_ENDING_SIZE: Final = 7


class Subject(NamedTuple):
    """What a tally is of. `members` has each character's ref and team."""

    seed: str
    team: str
    members: list[tuple[str, str]]


class Spread(NamedTuple):
    """A figure that each run has."""

    least: int
    most: int
    total: int


class CharacterRuns(NamedTuple):
    """How many runs a character ended in each way, and the ammunition that it used."""

    down: int
    dead: int
    fled: int
    ammunition: Spread


class Ending(NamedTuple):
    """Runs that ended alike for the rated team. `rounds` are those of the earliest.

    `health` ranks them by the hit points left on each side.
    """

    runs: int
    down: int
    dead: int
    health: int
    earliest: int
    rounds: int
    winner: str | None


class Counts(NamedTuple):
    next_run: int
    rounds: Spread
    characters: list[CharacterRuns]
    endings: list[Ending]


def write_tally(subject: Subject, counts: Counts) -> str:
    winners = _winners(subject)
    numbers = [counts.next_run, *counts.rounds]
    for each in counts.characters:
        numbers += [each.down, each.dead, each.fled, *each.ammunition]
    for end in counts.endings:
        numbers += [end.runs, end.down, end.dead, end.health, end.earliest, end.rounds]
        numbers.append(winners.index(end.winner))
    return sealed(subject, ".".join([str(number) for number in numbers]))


def sealed(subject: Subject, numbers: str) -> str:
    """The seal shows a tally that was cut short, or is of another fight. It is no secret."""
    seal = sha256(json.dumps([RULES_VERSION, subject, numbers]).encode()).hexdigest()[:16]
    return f"{seal}.{numbers}"


def read_tally(subject: Subject, tally: str) -> Counts:
    text = tally.partition(".")[2]
    if tally != sealed(subject, text) or not _NUMBERS.fullmatch(text):
        raise _foreign()
    numbers, winners = [int(each) for each in text.split(".")], _winners(subject)
    first_character = 1 + _FIGURE_SIZE
    first_ending = first_character + _CHARACTER_SIZE * len(subject.members)
    if len(numbers) <= first_ending or (len(numbers) - first_ending) % _ENDING_SIZE:
        raise _foreign()
    characters = [
        CharacterRuns(row[0], row[1], row[2], _spread(row[3:]))
        for row in _rows(numbers[first_character:first_ending], _CHARACTER_SIZE)
    ]
    endings = []
    for runs, down, dead, health, earliest, rounds, winner in _rows(numbers[first_ending:], _ENDING_SIZE):
        if not runs or winner >= len(winners):
            raise _foreign()
        endings.append(Ending(runs, down, dead, health, earliest, rounds, winners[winner]))
    played = sum([each.runs for each in endings])
    if played > numbers[0] or any(each.down + each.dead + each.fled > played for each in characters):
        raise _foreign()
    return Counts(numbers[0], _spread(numbers[1:first_character]), characters, endings)


def _winners(subject: Subject) -> list[str | None]:
    winners: list[str | None] = [None]
    winners.extend([team for _, team in subject.members])
    return winners


def _rows(numbers: list[int], size: int) -> list[list[int]]:
    return [numbers[start : start + size] for start in range(0, len(numbers), size)]


def _spread(numbers: list[int]) -> Spread:
    return Spread(numbers[0], numbers[1], numbers[2])


def _foreign() -> InvalidInput:
    return InvalidInput.at("/tally", say("it is not the tally of this fight, seed and team"))
