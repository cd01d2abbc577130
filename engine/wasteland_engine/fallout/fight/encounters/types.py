"""The public types of an encounter that is built to measure."""

from typing import Annotated

from wasteland_engine.core.envelope import Name, RolledResult, SeededRequest
from wasteland_engine.core.model import Among, Length, Limited, Range, model
from wasteland_engine.fallout.bestiary.types import Band, Lineup
from wasteland_engine.fallout.character.types import Character, CreatureId, Party
from wasteland_engine.fallout.fight.simulation.types import SimulateFightResult
from wasteland_engine.fallout.map.types import BattleMap
from wasteland_engine.fallout.tables.travel import EncounterKind
from wasteland_engine.fallout.types import DEFAULT_SWITCHES, Lighting, RuleSwitches


@model
class BuildEncounterInput(SeededRequest):
    """A party, a difficulty, and what may appear. With no list of that, anything hostile may."""

    party: Annotated[Party, "The party as it now is, wounds and ammunition included. It is one team."]
    difficulty: Annotated[str, Among(("fight-difficulties",)), "How hard the fight is to be for it."] = (
        "moderate"
    )
    creatures: Annotated[tuple[CreatureId, ...], Length(0, 1_000), "These may appear."] = ()
    families: Annotated[
        tuple[Name, ...], Length(0, 100), "So may any creature of one of these families, such as `raider`."
    ] = ()
    kinds: Annotated[
        tuple[EncounterKind, ...],
        Length(0, len(EncounterKind)),
        "So may any that is met in one of these kinds of encounter.",
    ] = ()
    most_opponents: Annotated[
        int | None, Limited("combatants", minimum=1), "Left out, twice the party's number and two more."
    ] = None
    distance: Annotated[
        int, Range(1, 100), "The metres from the party at which they stand, to its right."
    ] = 10
    map: Annotated[BattleMap, "Its walls, cover and rough ground. Left out, open ground."] = BattleMap()
    lighting: Annotated[Lighting, "How well everyone can see."] = Lighting.FULL
    rules: Annotated[RuleSwitches, "The optional rules and rulings in force."] = DEFAULT_SWITCHES


@model
class BuildEncounterResult(RolledResult):
    """Opponents, and how the party fared against them. It lists no dice."""

    reached: Annotated[
        bool, "Whether at least 10 runs gave the difficulty asked for. If not, these are the nearest found."
    ]
    bands: Annotated[tuple[Band, ...], "What they are: one kind of creature, or two of one family."]
    opponents: Annotated[tuple[Character, ...], "Each with its gear, its team and its position."]
    characters: Lineup
    odds: Annotated[
        SimulateFightResult, "What `simulateFight` gives for `characters`, with this one's `seed` and `runs`."
    ]
