"""What each race adds to a character."""

from enum import auto
from typing import Annotated

from wasteland_engine.core.model import Choice, model
from wasteland_engine.fallout.terms import Attribute, AttributeAmounts, Race, Thresholds

IMMUNE = 100
MUTANTS = (Race.ALPHA_MUTANT, Race.SUPER_MUTANT)


class Body(Choice):
    """How a race is built, which decides what heals it and what finds its weak points."""

    HUMANOID = auto()
    ROBOT = auto()
    BEAST = auto()


@model
class RaceTraits:
    """One race's figures."""

    race: Annotated[Race, "The race."]
    body: Annotated[Body, "How it is built. Robots are immune to poison, radiation, gas and chems."]
    caps: Annotated[AttributeAmounts | None, "How far the Gain perks can raise each attribute."]
    levels_per_perk: Annotated[
        int | None, "A perk comes at level 1 and each multiple of this; null for never."
    ]
    hit_points: Annotated[int, "Added to maximum hit points."] = 0
    hit_points_per_level: Annotated[int, "Added to the hit points of each level."] = 0
    skill_rate: Annotated[int, "Added to the skill points of each level."] = 0
    small_guns: Annotated[int, "Added to the starting value of Small Guns."] = 0
    poison_resistance: Annotated[int, "Added to poison resistance."] = 0
    radiation_resistance: Annotated[int, "Added to radiation resistance."] = 0
    gas_contact: Annotated[int, "Resistance to gas on the skin."] = 0
    gas_inhaled: Annotated[int, "Resistance to gas breathed in."] = 0
    thresholds: Annotated[Thresholds, "Its natural damage thresholds."] = Thresholds()


def _caps(*scores: int) -> AttributeAmounts:
    return AttributeAmounts(
        **{attribute.lower(): cap for attribute, cap in zip(Attribute, scores, strict=True)}
    )


def _mutant(
    race: Race, caps: AttributeAmounts, *, hit_points: int, radiation: int, inhaled: int
) -> RaceTraits:
    return RaceTraits(
        race=race,
        body=Body.HUMANOID,
        caps=caps,
        levels_per_perk=4,
        hit_points=hit_points,
        hit_points_per_level=2,
        small_guns=-15,
        poison_resistance=20,
        radiation_resistance=radiation,
        gas_inhaled=inhaled,
        thresholds=Thresholds(normal=6, laser=2, fire=4, plasma=2, explosive=3),
    )


def _robot(race: Race, caps: AttributeAmounts, *, hit_points: int, thresholds: Thresholds) -> RaceTraits:
    return RaceTraits(
        race=race,
        body=Body.ROBOT,
        caps=caps,
        levels_per_perk=None,
        hit_points=hit_points,
        skill_rate=5,
        poison_resistance=IMMUNE,
        radiation_resistance=IMMUNE,
        gas_contact=IMMUNE,
        gas_inhaled=IMMUNE,
        thresholds=thresholds,
    )


RACES = {
    row.race: row
    for row in (
        RaceTraits(
            race=Race.HUMAN, body=Body.HUMANOID, caps=_caps(10, 10, 10, 10, 10, 10, 10), levels_per_perk=3
        ),
        RaceTraits(
            race=Race.GHOUL,
            body=Body.HUMANOID,
            caps=_caps(6, 14, 10, 9, 13, 8, 10),
            levels_per_perk=4,
            hit_points=-5,
            poison_resistance=10,
            radiation_resistance=60,
            thresholds=Thresholds(normal=2),
        ),
        _mutant(Race.ALPHA_MUTANT, _caps(12, 10, 12, 8, 11, 8, 10), hit_points=0, radiation=40, inhaled=50),
        _mutant(Race.SUPER_MUTANT, _caps(13, 10, 12, 8, 8, 8, 10), hit_points=5, radiation=10, inhaled=35),
        RaceTraits(
            race=Race.DEATHCLAW,
            body=Body.BEAST,
            caps=_caps(14, 12, 13, 3, 5, 16, 10),
            levels_per_perk=4,
            hit_points=15,
            hit_points_per_level=2,
            gas_inhaled=30,
            thresholds=Thresholds(normal=8, laser=1, plasma=1, explosive=5),
        ),
        _robot(
            Race.COMBAT_ROBOT,
            _caps(12, 12, 12, 1, 12, 12, 5),
            hit_points=-10,
            thresholds=Thresholds(normal=12, laser=6, fire=20, plasma=6, explosive=6),
        ),
        _robot(
            Race.AI_ROBOT,
            _caps(11, 11, 11, 11, 11, 11, 5),
            hit_points=-15,
            thresholds=Thresholds(normal=10, laser=4, fire=15, plasma=4, explosive=4),
        ),
        RaceTraits(
            race=Race.DOG,
            body=Body.BEAST,
            caps=_caps(7, 14, 6, 5, 3, 15, 10),
            levels_per_perk=2,
            hit_points=-7,
        ),
        RaceTraits(race=Race.ANIMAL, body=Body.BEAST, caps=None, levels_per_perk=None),
    )
}
