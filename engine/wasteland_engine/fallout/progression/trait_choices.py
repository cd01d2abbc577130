"""Reading the `choices` of a background or a trait as a player typed them."""

from collections.abc import Sequence
from typing import Final

from wasteland_engine.core import work
from wasteland_engine.core.errors import InvalidInput, needs_pack
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.model import evolve
from wasteland_engine.core.packs import pack_of
from wasteland_engine.core.spelling import name_key
from wasteland_engine.fallout.character.types import HeldBackground, HeldTrait
from wasteland_engine.fallout.content import Content
from wasteland_engine.fallout.tables.traits import TraitChoice, TraitChoiceKind
from wasteland_engine.fallout.types import Attribute, Skill

_OF_GEAR: Final = {TraitChoiceKind.CHEM: "chems", TraitChoiceKind.WEAPON: "weapons"}


def read_backgrounds(
    content: Content, picks: Sequence[HeldBackground], budget: Budget
) -> tuple[HeldBackground, ...]:
    """The picks as a sheet holds them, with ids for their choices."""
    held = []
    for place, each in enumerate(picks):
        choice = content.backgrounds[each.background].choice
        held.append(
            evolve(each, choices=_ids(content, choice, each.choices, f"/backgrounds/{place}", budget))
        )
    return tuple(held)


def read_traits(content: Content, picks: Sequence[HeldTrait], budget: Budget) -> tuple[HeldTrait, ...]:
    """The picks as a sheet holds them, with their costs, and ids for their choices."""
    held = []
    for place, each in enumerate(picks):
        row = content.traits[each.trait]
        level = row.level_at(each.cost)
        choices = _ids(content, (level or row.levels[0]).choice, each.choices, f"/traits/{place}", budget)
        held.append(evolve(each, cost=level.cost if level else each.cost, choices=choices))
    return tuple(held)


def _ids(
    content: Content, choice: TraitChoice | None, typed: tuple[str, ...], pointer: str, budget: Budget
) -> tuple[str, ...]:
    """What names nothing is kept, to be refused with the other reasons."""
    if choice is None or not typed:
        return typed
    if choice.kind in _OF_GEAR:
        for place, each in enumerate(typed):
            if content.lacks_pack_of(each):
                raise InvalidInput(needs_pack(f"{pointer}/choices/{place}", each))
        content.pay_to_read(_OF_GEAR[choice.kind], budget, 4.0 * work.NAME)
    # Of two rows with one name the earlier is meant, which is the base game's before any pack's.
    names = _names(content, choice.kind)[::-1]
    ids = {name_key(name): key for key, others in names for name in (*others, key)}
    return tuple([each if pack_of(each) else ids.get(name_key(each), each) for each in typed])


def _names(content: Content, kind: TraitChoiceKind) -> list[tuple[str, list[str]]]:
    """Each id, and what else it goes by. The book calls an attribute by its first two letters."""
    if kind is TraitChoiceKind.SKILL:
        return [(each.value, []) for each in Skill]
    if kind is TraitChoiceKind.ATTRIBUTE:
        return [(each.value, [each.value[:2]]) for each in Attribute]
    keys = list(content.chems) if kind is TraitChoiceKind.CHEM else list(content.weapons)
    return [(key, [content.catalog[key].name]) for key in keys]
