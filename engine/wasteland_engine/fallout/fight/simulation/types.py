"""The public types of a simulation."""

from enum import auto
from typing import Annotated

from wasteland_engine.core.envelope import Name, Result, SeededRequest
from wasteland_engine.core.model import Choice, Length, Limited, Range, model
from wasteland_engine.fallout.fight.types import FightSetup

_LAST_RUN = 10**9
_LONGEST_TALLY = 10**6


@model
class SimulateFightInput(SeededRequest, FightSetup):
    """A fight to play many times over. Run k has the seed `<seed>:<k>`."""

    runs: Annotated[int, Limited("runs", minimum=1), "How many times to play it."] = 100
    first_run: Annotated[
        int, Range(0, _LAST_RUN), "The number of the first run, so that requests can share the runs."
    ] = 0
    team: Annotated[
        Name | None, "The team that the `rating` and `samples` are for. Left out, the first character's."
    ] = None
    tally: Annotated[
        str | None,
        Length(1, _LONGEST_TALLY),
        "That of earlier runs of this fight and seed. The result then covers those too.",
    ] = None


@model
class EstimatedChance:
    """A chance from 0 to 1, with its 95% Wilson interval."""

    value: Annotated[float, "The share of the runs."]
    low: Annotated[float, "The interval's lower end."]
    high: Annotated[float, "Its upper end."]


@model
class Frequency:
    """How often something happened."""

    runs: Annotated[int, "In how many runs."]
    share: Annotated[float, "Their share of all the runs, from 0 to 1."]


@model
class PerRun:
    """A figure that each run has."""

    mean: Annotated[float, "Its mean."]
    least: Annotated[int, "The least in any run."]
    most: Annotated[int, "The most in any run."]
    total: Annotated[int, "Its sum over the runs."]


@model
class SimulatedTeam:
    """How a team fared."""

    team: Annotated[str, "Its name, or the ref of a character who has none."]
    wins: Annotated[int, "The runs that it won."]
    win_chance: Annotated[EstimatedChance, "Its chance to win."]


@model
class SimulatedCharacter:
    """How a character fared. It ends a run in at most one of the three ways."""

    ref: Annotated[str, "Its ref."]
    team: Annotated[str, "The team that it began in."]
    down: Annotated[Frequency, "It ended alive, but dying, unconscious or helpless."]
    dead: Annotated[Frequency, "It ended dead."]
    fled: Annotated[Frequency, "It ended on its feet, but out of the fight."]
    ammunition: Annotated[PerRun, "The shots and missiles used, from weapons that keep count of them."]


class SampleKind(Choice):
    """Why a run is worth watching."""

    TYPICAL = auto()
    WORST = auto()
    BEST = auto()


@model
class SampleRun:
    """A run to watch: `startFight` with its seed, and then `autoPlay` with the `nextSeed` of that."""

    kind: Annotated[SampleKind, "How it went for the team, among all the runs."]
    run: Annotated[int, "Its number."]
    seed: Annotated[str, "Its seed."]
    winner: Annotated[str | None, "The team that won, or null for a draw."]
    rounds: Annotated[int, "The round in which it ended."]
    down: Annotated[int, "How many of the team ended down."]
    dead: Annotated[int, "How many of the team ended dead."]


@model
class FightRating:
    """How hard a fight is for a team."""

    team: Annotated[str, "The team."]
    difficulty: Annotated[str, "A key of the table `fight-difficulties`."]
    name: Annotated[str, "What that is called."]
    text: Annotated[str, "What the team can expect."]


@model
class SimulateFightResult(Result):
    """The odds of a fight. It lists none of the runs' dice or events: replay a run for those."""

    seed: Annotated[str, "The seed that was used. Send it again, with a later `firstRun`, for more runs."]
    runs: Annotated[int, "How many runs were played, with those of any `tally` that was sent."]
    draws: Annotated[int, "Those that nobody won, stalemates included."]
    teams: Annotated[tuple[SimulatedTeam, ...], "Every team, in the order of the characters."]
    characters: Annotated[tuple[SimulatedCharacter, ...], "Everyone, in the order sent."]
    rounds: Annotated[PerRun, "The round in which a run ended."]
    rating: Annotated[FightRating, "How hard it is, in a word."]
    samples: Annotated[tuple[SampleRun, ...], "A typical run, the worst and the best. They may be the same."]
    next_run: Annotated[int, "The `firstRun` from which to go on."]
    tally: Annotated[
        str, "Send it as it is with the next runs, for the figures of them all. It lasts for one release."
    ]
