"""Making characters of a stat block, each with a ref and a name that nobody else has."""

from collections.abc import Iterable, Iterator
from itertools import islice

from wasteland_engine.core import work
from wasteland_engine.core.glossary import Rule
from wasteland_engine.core.notation import parse_dice
from wasteland_engine.core.text import Text, named, say
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.bestiary import glossary
from wasteland_engine.fallout.bestiary.outfits import outfit
from wasteland_engine.fallout.character.loading import load_one
from wasteland_engine.fallout.character.types import Character
from wasteland_engine.fallout.content import CREATURE, Content
from wasteland_engine.fallout.tables.creatures import Creature


def roll_number(trace: Trace, row: Creature) -> int:
    return max(1, trace.roll_total(glossary.NUMBER_APPEARING, parse_dice(row.number_appearing), None))


def spawn_band(
    trace: Trace,
    content: Content,
    row: Creature,
    number: int,
    team: str,
    present: Iterable[Character],
    armor: str | None = None,
    rule: Rule = glossary.NUMBERS,
) -> list[Character]:
    """`armor` is worn in place of the block's own options."""
    trace.event(glossary.APPEARED, rule, "Enter {band}.", band=name_of_band(row, number))
    band = []
    for ref, name in islice(_free_names(row, present, number, trace.budget.limits.name_length), number):
        trace.budget.spend_work(work.SPAWN)
        actor = load_one(trace, content, Character(ref=ref, name=name, team=team, creature=row.creature))
        outfit(actor, row, armor)
        actor.action_points = actor.max_action_points  # armour can move it
        band.append(actor.to_character())
    return band


def name_of_band(row: Creature, number: int) -> Text:
    """`3 x Giant Rat`."""
    return say("{amount} x {item}", amount=number, item=named(row.creature, row.name, context=CREATURE))


def _free_names(
    row: Creature, present: Iterable[Character], wanted: int, longest: int
) -> Iterator[tuple[str, str]]:
    taken = {label for each in present for label in (each.ref, each.name)}
    last = len(taken) + wanted
    called = named(row.creature, row.name[: longest - len(f" {last}")], context=CREATURE)
    for number in range(1, last + 1):
        ref = f"{row.creature}-{number}"
        name = say("{creature} {n}", creature=called, n=number)
        if ref not in taken and name.english() not in taken:  # so that every language gives the same refs
            yield ref, name.worded()
