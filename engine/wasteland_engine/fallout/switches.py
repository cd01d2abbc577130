"""The optional rules and the rulings that a table can switch, as a request's `rules`."""

from enum import auto
from typing import Annotated

from wasteland_engine.core.model import Choice, model


class ExcellentDamage(Choice):
    """What a weapon in Excellent condition adds: the book's rule, or its worked example."""

    HALF = auto()
    QUARTER = auto()


class AimedDamage(Choice):
    """Which aimed hits get the body part's damage multiplier."""

    ALL_HITS = auto()
    CRITICALS_ONLY = auto()


class Level25Experience(Choice):
    """What level 25 needs: the 290,000 XP that the book prints, or its formula's 300,000."""

    PRINTED = auto()
    FORMULA = auto()


@model
class RuleSwitches:
    """The optional rules, which are all on by default, and the rulings that have a second reading."""

    beyond_accurate_range: Annotated[
        bool, "Shots past accurate range are at -10 a metre. Off, they are out of range."
    ] = True
    lighting: Annotated[bool, "Poor light makes attacks harder."] = True
    cover: Annotated[bool, "Each full cover is -20 to hit."] = True
    half_cover: Annotated[bool, "Each half cover is -10 to hit."] = True
    stances: Annotated[bool, "Crouching and lying prone change attacks by and on a character."] = True
    stray_rounds: Annotated[bool, "The rounds of a burst that miss can hit those near its target."] = True
    excellent_damage: Annotated[
        ExcellentDamage, "The share of its printed damage bonus that an Excellent weapon adds."
    ] = ExcellentDamage.HALF
    aimed_damage: Annotated[AimedDamage, "Which aimed hits get the body part's multiplier."] = (
        AimedDamage.ALL_HITS
    )
    level25_experience: Annotated[Level25Experience, "The experience that level 25 needs."] = (
        Level25Experience.PRINTED
    )


DEFAULT_SWITCHES = RuleSwitches()
