"""The operation that builds an encounter."""

from collections import Counter

from wasteland_engine.core.envelope import RollingRequest
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.model import evolve
from wasteland_engine.core.text import Text, count, joined, listing, named, say
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.bestiary.glossary import APPEARED
from wasteland_engine.fallout.bestiary.groups import band_of, names_of_bands
from wasteland_engine.fallout.character.loading import characters_of, load, roles
from wasteland_engine.fallout.content import BASE_GAME, Content
from wasteland_engine.fallout.fight.encounters.search import ENOUGH_RUNS, Search
from wasteland_engine.fallout.fight.encounters.trials import Trial
from wasteland_engine.fallout.fight.encounters.types import BuildEncounterInput, BuildEncounterResult
from wasteland_engine.fallout.fight.glossary import BUILT_ENCOUNTERS
from wasteland_engine.fallout.tables.fight_difficulties import FightDifficulty


def build_encounter(
    request: BuildEncounterInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> BuildEncounterResult:
    """Pick opponents from the bestiary for a party and a difficulty, and check them by simulation.

    If the difficulty cannot be reached, it says so, and gives the nearest that it found.
    """
    trace = Trace(request, budget)
    party = load(trace, content, *roles(request.party, "party", "character"))
    request = evolve(request, party=characters_of(party))
    scratch = Trace(RollingRequest(seed=trace.seed, rules_version=request.rules_version), trace.budget)
    search = Search(scratch, content, request)
    trial = search.best()
    opponents = trial.setup.characters[len(request.party) :]
    numbers = Counter(each.creature or "" for each in opponents)
    bands = [band_of(content.creatures[key], number, search.team) for key, number in numbers.items()]
    names = names_of_bands(content, bands)
    for name in names:
        trace.event(APPEARED, BUILT_ENCOUNTERS, "Enter {band}.", band=name)
    return BuildEncounterResult(
        **trace.close_rolled(_summary(listing(names), trial, search.wanted)),
        reached=search.is_reached_by(trial),
        bands=tuple(bands),
        opponents=opponents,
        characters=trial.setup.characters,
        odds=trial.result(),
    )


def _summary(bands: Text, trial: Trial, wanted: FightDifficulty) -> Text:
    rating, runs = trial.rating, count(trial.runs, "{n} run", "{n} runs")
    line = say(
        "{difficulty}: {bands}. The party won {wins} of {runs}.",
        difficulty=named(rating.difficulty, rating.name),
        bands=bands,
        wins=trial.wins,
        runs=runs,
    )
    if rating is not wanted:
        name = named(wanted.difficulty, wanted.name)
        return joined(
            [say("Nothing was found that is {difficulty}, and this is the nearest.", difficulty=name), line]
        )
    return line if trial.runs >= ENOUGH_RUNS else joined([line, say("That is too few runs to judge by.")])
