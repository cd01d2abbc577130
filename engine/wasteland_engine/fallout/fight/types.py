"""The public types of a fight."""

from enum import auto
from typing import Annotated

from wasteland_engine.core.envelope import Name, Ref, Request, Result, RolledResult, RollingRequest
from wasteland_engine.core.model import Choice, Length, Limited, Range, Stored, model
from wasteland_engine.fallout.character.types import Character
from wasteland_engine.fallout.map.types import BattleMap
from wasteland_engine.fallout.progression.types import ExperienceAward
from wasteland_engine.fallout.turn.types import InitiativeOrder, refuse_repeats
from wasteland_engine.fallout.types import DEFAULT_SWITCHES, MAX_ROUNDS, Lighting, RuleSwitches

Round = Annotated[int, Range(1, MAX_ROUNDS)]


@model
class FightSetup:
    """Who fights, where, and by which rules."""

    characters: Annotated[
        tuple[Character, ...],
        Limited("combatants", minimum=1),
        "Everyone in it. One with no `team` is a team of its own. One with no `position` is given one.",
    ]
    map: Annotated[BattleMap, "Its walls, cover and rough ground. Left out, open ground."] = BattleMap()
    lighting: Annotated[Lighting, "How well everyone can see."] = Lighting.FULL
    rules: Annotated[RuleSwitches, "The optional rules and rulings in force."] = DEFAULT_SWITCHES


@model
class UnfinishedStep:
    """The step that began a character's `task`, kept so that it can be offered again."""

    ref: Annotated[Ref, "Whose task it is."]
    step: Annotated[str, Length(0, 100_000), "The step's snapshot."]


@model
class FightPack:
    """A pack that a fight is played with."""

    pack: Annotated[str, Length(1, 60), "Its name. A request's pack of this name takes its place."]
    hash: Annotated[str, Length(64, 64), "The SHA-256 of its content, in hex."]


@model
class Fight(FightSetup, Stored):
    """A fight under way. Between calls, a client may add, remove or edit `characters`, and change the map."""

    order: Annotated[InitiativeOrder, "Who acts when. Anyone who is not in it rolls at the next call."] = ()
    round: Annotated[Round, "The round, from 1."] = 1
    turn: Annotated[Ref | None, "The ref of the one whose turn it is. Left out if nobody can act."] = None
    over: Annotated[bool, "Whether at most one team can fight on. It is worked out anew at each call."] = (
        False
    )
    winner: Annotated[Name | None, "That team, or the ref of a character who has none."] = None
    delayed: Annotated[
        tuple[Ref, ...], Limited("combatants"), "Those who have put off the rest of this round's turn."
    ] = ()
    unfinished: Annotated[tuple[UnfinishedStep, ...], Limited("combatants"), "Work that spans turns."] = ()
    quiet_since: Annotated[
        Round | None, "The last round in which anyone moved, was hurt or was healed. Left out, this one."
    ] = None
    packs: Annotated[
        tuple[FightPack, ...] | None, Limited("packs"), "Its homebrew, which later calls need not name again."
    ] = None

    def __post_init__(self) -> None:
        refuse_repeats(self.order)


TheFight = Annotated[Fight, "The fight, as the last call gave it."]
FightAfterwards = Annotated[Fight, "The fight afterwards."]


@model
class StartFightInput(RollingRequest, FightSetup):
    """A fight to start."""


@model
class StartFightResult(RolledResult):
    """A fight at its first turn."""

    fight: Annotated[Fight, "The fight, to send to `act`, `fightOptions` or `autoPlay`."]


@model
class Upkeep(Result):
    """What a fight did by itself: who joined, whose turn was lost or began, and whether it ended."""

    round: Annotated[int, "The round afterwards."]
    turn: Annotated[str | None, "The ref of the one whose turn it then was."]


@model
class AutoPlayInput(RollingRequest):
    """A fight, and who in it is to play itself."""

    fight: TheFight
    teams: Annotated[
        tuple[Name, ...] | None,
        Limited("combatants"),
        "The teams to play, or the refs of characters who have none. Left out, all.",
    ] = None
    turns: Annotated[
        int | None,
        Limited("turns", minimum=1),
        "The most turns to play. Left out, as many as the budget allows.",
    ] = None


class AutoPlayStop(Choice):
    """Why `autoPlay` stopped. Unless it is `OVER` or a `STALEMATE`, the fight can go on."""

    OVER = auto()
    STALEMATE = auto()
    OTHER_TEAM = auto()
    TURNS = auto()
    BUDGET = auto()


@model
class EndFightInput(Request):
    """A fight to end, whether or not it is `over`."""

    fight: TheFight
    winner: Annotated[
        Name | None,
        "The team that won, as when the others surrender. Left out, the one that is left, if any.",
    ] = None


@model
class EndFightResult(Result):
    """What a fight left."""

    characters: Annotated[
        tuple[Character, ...], "Everyone, without what lasts only for a fight, and with the XP earned."
    ]
    winner: Annotated[str | None, "The team that won, or null if none did."]
    slain: Annotated[
        tuple[str, ...], "The refs of the dead, and of the dying on the losing teams: the bodies to `loot`."
    ]
    awards: Annotated[tuple[ExperienceAward, ...], "The XP that each living winner earned."]
