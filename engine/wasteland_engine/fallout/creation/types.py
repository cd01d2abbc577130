"""The public types of making a character, and of checking one."""

from typing import Annotated

from wasteland_engine.core.envelope import Name, Ref, Request, Result
from wasteland_engine.core.errors import Problem
from wasteland_engine.core.model import Length, Range, model
from wasteland_engine.fallout.character.types import (
    MAX_TRAITS,
    Advances,
    Attributes,
    Character,
    HeldBackground,
    HeldTrait,
    Variant,
)
from wasteland_engine.fallout.gear.types import GearId, GearPlace
from wasteland_engine.fallout.progression.types import PerkPick
from wasteland_engine.fallout.types import Race, Skill

Approvals = Annotated[tuple[Problem, ...], "What the GM must agree to. None of it makes a character illegal."]
StartingMoney = Annotated[int, "The money before anything is bought."]


@model
class SkillPick:
    """A skill that a new character knows."""

    skill: Annotated[Skill, "The skill."]
    tagged: Annotated[bool, "Whether it is tagged. A trait's free tag comes either way."] = False
    known: Annotated[bool, "False for a form's row that is not ticked. Only a known skill can be tagged."] = (
        True
    )


@model
class Purchase:
    """Something that a new character buys."""

    catalog_id: Annotated[GearId, "Its row of the catalogue."]
    quantity: Annotated[int, Range(1, 1_000), "How many. Of ammunition, packs and not rounds."] = 1
    place: Annotated[
        GearPlace | None,
        "Where one of them goes. Left out, the first suit and the first weapon that the character can use "
        "are worn and held, and the rest is packed.",
    ] = None


@model
class CharacterBuild:
    """All that a player chooses for a new character."""

    ref: Annotated[Ref | None, "The character's `ref`."] = None
    name: Annotated[Name | None, "Its name."] = None
    team: Annotated[Name | None, "Its team."] = None
    race: Annotated[Race, "Its race."] = Race.HUMAN
    variant: Variant = None
    attributes: Annotated[
        Attributes,
        "As bought, before backgrounds and traits. One left out is 5, or the nearest that the race allows.",
    ] = Attributes()
    backgrounds: Annotated[tuple[HeldBackground, ...], Length(0, MAX_TRAITS), "Up to two backgrounds."] = ()
    traits: Annotated[tuple[HeldTrait, ...], Length(0, MAX_TRAITS), "Traits that cost 0 or less in all."] = ()
    skills: Annotated[tuple[SkillPick, ...], Length(0, 100), "The known skills, and the tags."] = ()
    perks: Annotated[tuple[PerkPick, ...], Length(0, 20), "Starting perks, in order, one rank an entry."] = ()
    advances: Annotated[Advances, "Advances to spend after the perks, in order. They may be saved."] = ()
    purchases: Annotated[tuple[Purchase, ...], Length(0, 100), "What it buys with its starting money."] = ()


@model
class CreateCharacterInput(CharacterBuild, Request):
    """A finished build."""


@model
class CreateCharacterResult(Result):
    """A new character."""

    character: Annotated[
        Character, "Ready to play, with its final attributes and its change. Its guns are empty."
    ]
    starting_money: StartingMoney
    approvals: Approvals
