"""Clocks: how time passes for a character, at a cost that follows what happens and not how long it is."""

from abc import ABC, abstractmethod
from typing import Any, Final

from wasteland_engine.core import work
from wasteland_engine.core.text import Text, count, listing, standing_for
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.conditions import time_to_rise
from wasteland_engine.fallout.types import MAX_ROUNDS, ROUNDS_PER_DAY, ROUNDS_PER_HOUR, ROUNDS_PER_MINUTE

_LONGEST_IN_ROUNDS: Final = 60


class Clock(ABC):
    """Something that happens to a character as time goes by. The character holds all of its state."""

    @abstractmethod
    def due(self, actor: Combatant) -> int | None:
        """The rounds until it next does anything, or None while it is not running.

        None must be cheap. No clock is asked unless `_may_have_a_clock` in `time.py` sees some state.
        """

    @abstractmethod
    def advance(self, actor: Combatant, rounds: int) -> None:
        """Move it on by some rounds, never past `due`, and do what falls in the last of them."""


def run_clocks(actor: Combatant, clocks: list[Clock], rounds: int, *, at_leisure: bool = False) -> int:
    """Run the clocks, in the order given within a round. Return the rounds that the character lived."""
    passed = 0
    while passed < rounds and not actor.is_dead:
        step, running = rounds - passed, []
        for clock in clocks:
            if (due := clock.due(actor)) is not None:
                step = min(step, max(due, 1))
                running.append(clock)
        if not running:
            return rounds
        actor.trace.budget.spend_work(work.CLOCK * len(running) + work.CLOCK_ENTRY * _entries(actor))
        # The quiet rounds go first, for every clock. Then the eventful one is the same as if it had been
        # reached a round at a time, whatever one clock does to another's state.
        passed += step
        with time_to_rise(actor, at_leisure and passed < rounds):
            for stretch in [step - 1, 1] if step > 1 else [1]:
                for clock in running:
                    if not actor.is_dead:
                        clock.advance(actor, stretch)
    return passed


def move_countdown(actor: Combatant, **changes: Any) -> None:
    """`actor.update` for a change of clocks alone. No figure can tell, so all of them are kept."""
    actor.sheet = actor.sheet._replace(**changes)


def sooner(one: int | None, other: int | None) -> int | None:
    """The fewer of two counts of rounds, where None is never."""
    return other if one is None or (other is not None and other < one) else one


def until_multiple(elapsed: int, interval: int) -> int:
    """The rounds until a count next reaches a multiple of the interval."""
    return interval - elapsed % interval


def counted_on(elapsed: int, rounds: int) -> int:
    """A count, some rounds later. One that outgrows the sheet drops whole days, which keeps its rhythm."""
    total = elapsed + rounds
    return total if total <= MAX_ROUNDS else MAX_ROUNDS - (MAX_ROUNDS - total) % ROUNDS_PER_DAY


def _entries(actor: Combatant) -> int:
    """How many things the clocks go through at each step."""
    entries = len(actor.sheet.chems) + len(actor.sheet.addictions) + len(actor.daily_uses)
    for held in actor.conditions:
        entries += 1 + len(held.other_causes or ())
    return entries


def span(rounds: int) -> Text:
    """`3 rounds`, `1 day and 2 hours`. Its fact is the rounds."""
    if rounds <= _LONGEST_IN_ROUNDS:
        return count(rounds, "{n} round", "{n} rounds")
    units = [
        count(rounds // ROUNDS_PER_DAY, "{n} day", "{n} days"),
        count(rounds % ROUNDS_PER_DAY // ROUNDS_PER_HOUR, "{n} hour", "{n} hours"),
        count(rounds % ROUNDS_PER_HOUR // ROUNDS_PER_MINUTE, "{n} minute", "{n} minutes"),
        count(rounds % ROUNDS_PER_MINUTE, "{n} round", "{n} rounds"),
    ]
    return standing_for(rounds, listing([unit for unit in units if unit.fact], context="duration"))
