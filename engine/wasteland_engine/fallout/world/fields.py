"""Fields that several operations here share, and what each of them means to the rules."""

from typing import Annotated

from wasteland_engine.core.glossary import Rule
from wasteland_engine.core.model import Among, Limited, Range
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.character import Character
from wasteland_engine.fallout.character.actor import Actor
from wasteland_engine.fallout.character.cast import enlist, enlist_one, role, roles
from wasteland_engine.fallout.character.parts import Part

Dc = Annotated[int, Range(-1_000, 10_000)]
GmModifier = Annotated[int, Range(-1_000, 1_000), "What the GM adds to the check; negative for a penalty."]
ToolId = Annotated[str | None, Among(("items",))]
Load = Annotated[
    int | None, Range(0, 1_000_000), "The pounds carried. Left out, the weight of the sheet's gear."
]
Party = Annotated[tuple[Character, ...], Limited("combatants", minimum=1)]
Others = Annotated[tuple[Character, ...], Limited("combatants")]


def gm_parts(modifier: int, rule: Rule) -> list[Part]:
    return [Part(rule, "GM's modifier", modifier)] if modifier else []


def enlist_party(trace: Trace, characters: tuple[Character, ...]) -> list[Actor]:
    return enlist(trace, *roles(characters, "characters", "character"))


def enlist_among(trace: Trace, character: Character, bystanders: tuple[Character, ...]) -> list[Actor]:
    """The character, and then the bystanders."""
    if not bystanders:
        return [enlist_one(trace, character)]
    return enlist(trace, role(character, "character"), *roles(bystanders, "bystanders", "bystander"))


def sheets(actors: list[Actor]) -> tuple[Character, ...]:
    return tuple(actor.sheet for actor in actors)
