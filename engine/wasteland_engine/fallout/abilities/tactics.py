"""The five ways of changing an enemy's mind."""

from enum import auto
from typing import Annotated

from wasteland_engine.core.model import Choice, model
from wasteland_engine.fallout.character.races import MUTANTS
from wasteland_engine.fallout.terms import Race, Skill


class Tactic(Choice):
    """A perk's way with enemies: Reviler, Diplomat, Briber, Kama Sutra Master and Deathclaw's Roar."""

    REVILE = auto()
    PARLEY = auto()
    BRIBE = auto()
    LURE = auto()
    ROAR = auto()


@model
class TacticRow:
    """Whom a tactic works on, and what decides it."""

    tactic: Annotated[Tactic, "The tactic."]
    perk: Annotated[str, "The perk that it takes."]
    condition: Annotated[str, "The condition that it puts on an enemy."]
    races: Annotated[tuple[Race, ...], "The races that it works on."]
    reach: Annotated[int | None, "How far it carries, in metres; null for no limit."] = None
    most_targets: Annotated[int | None, "How many it works on at once; null for no limit."] = None
    skill: Annotated[Skill | None, "The skill checked for each target; null if the user makes no check."] = (
        None
    )
    turncoat_above: Annotated[int | None, "A passed check above this total wins the enemy over."] = None
    endurance_dc: Annotated[int | None, "The Endurance DC that each target must beat to resist it."] = None


_PEOPLE = (Race.HUMAN, Race.GHOUL, *MUTANTS)

TACTICS = {
    row.tactic: row
    for row in (
        TacticRow(
            tactic=Tactic.REVILE,
            perk="reviler",
            condition="reviled",
            races=(*_PEOPLE, Race.DEATHCLAW),
            reach=10,
            most_targets=1,
        ),
        TacticRow(
            tactic=Tactic.PARLEY,
            perk="diplomat",
            condition="parleying",
            races=_PEOPLE,
            reach=10,
            most_targets=3,
            skill=Skill.SPEECH,
        ),
        TacticRow(
            tactic=Tactic.BRIBE,
            perk="briber",
            condition="bribed",
            races=(*_PEOPLE, Race.DEATHCLAW, Race.AI_ROBOT),
            reach=10,
            skill=Skill.BARTER,
            turncoat_above=150,
        ),
        TacticRow(
            tactic=Tactic.LURE,
            perk="kama-sutra-master",
            condition="lured",
            races=(*_PEOPLE, Race.DEATHCLAW, Race.DOG, Race.ANIMAL),
        ),
        TacticRow(
            tactic=Tactic.ROAR,
            perk="deathclaws-roar",
            condition="fleeing",
            races=tuple(Race),
            reach=8,
            endurance_dc=18,
        ),
    )
}
