"""The public types of creatures that appear."""

from typing import Annotated

from wasteland_engine.core.envelope import Name, RolledResult, RollingRequest
from wasteland_engine.core.model import Limited, model
from wasteland_engine.fallout.character.types import Character, CreatureId, Others


@model
class SpawnInput(RollingRequest):
    """A creature to bring to the table."""

    creature: Annotated[CreatureId, "Its row of the bestiary."]
    count: Annotated[
        int | None, Limited("combatants", minimum=1), "How many. Left out, its number appearing is rolled."
    ] = None
    team: Annotated[
        Name | None, "Their team. Left out, the creature's `family`, so that they are allies."
    ] = None
    bystanders: Annotated[
        Others, "Who is there already. No newcomer gets one of their refs or names, and nothing else is read."
    ] = ()


@model
class SpawnResult(RolledResult):
    """Creatures that are ready to play."""

    characters: Annotated[
        tuple[Character, ...], "Each with its gear, and a ref and a name such as `giant-rat-1`, Giant Rat 1."
    ]


@model
class Band:
    """Some creatures of one kind."""

    creature: Annotated[str, "Their row of the bestiary."]
    name: Annotated[str, "What one is called."]
    count: Annotated[int, "How many."]
    team: Annotated[str, "Their team."]


Lineup = Annotated[
    tuple[Character, ...],
    "The `characters` for `startFight`: the party, each given a team and a position if it had none, and then "
    "the newcomers.",
]


@model
class EncounterGroup:
    """Who is met, ready to fight."""

    bands: Annotated[tuple[Band, ...], "One band or two; none for a `SPECIAL` encounter, which is the GM's."]
    characters: Lineup
