"""Reading the `choices` of a background or a trait as a player typed them."""

from collections.abc import Sequence

from wasteland_engine.core.model import evolve
from wasteland_engine.core.spelling import name_key
from wasteland_engine.fallout.character.types import HeldBackground, HeldTrait
from wasteland_engine.fallout.content import Content
from wasteland_engine.fallout.tables.traits import TraitChoice, TraitChoiceKind
from wasteland_engine.fallout.types import Attribute, Skill


def read_backgrounds(content: Content, picks: Sequence[HeldBackground]) -> tuple[HeldBackground, ...]:
    """The picks as a sheet holds them, with ids for their choices."""
    return tuple(
        [
            evolve(each, choices=_ids(content, content.backgrounds[each.background].choice, each.choices))
            for each in picks
        ]
    )


def read_traits(content: Content, picks: Sequence[HeldTrait]) -> tuple[HeldTrait, ...]:
    """The picks as a sheet holds them, with their costs, and ids for their choices."""
    held = []
    for each in picks:
        row = content.traits[each.trait]
        level = row.level_at(each.cost)
        choices = _ids(content, (level or row.levels[0]).choice, each.choices)
        held.append(evolve(each, cost=level.cost if level else each.cost, choices=choices))
    return tuple(held)


def _ids(content: Content, choice: TraitChoice | None, typed: tuple[str, ...]) -> tuple[str, ...]:
    """What names nothing is kept, to be refused with the other reasons."""
    if choice is None or not typed:
        return typed
    ids = {name_key(name): key for key, names in _names(content, choice.kind) for name in (*names, key)}
    return tuple([ids.get(name_key(each), each) for each in typed])


def _names(content: Content, kind: TraitChoiceKind) -> list[tuple[str, list[str]]]:
    """Each id, and what else it goes by. The book calls an attribute by its first two letters."""
    if kind is TraitChoiceKind.SKILL:
        return [(each.value, []) for each in Skill]
    if kind is TraitChoiceKind.ATTRIBUTE:
        return [(each.value, [each.value[:2]]) for each in Attribute]
    keys = list(content.chems) if kind is TraitChoiceKind.CHEM else list(content.weapons)
    return [(key, [content.catalog[key].name]) for key in keys]
