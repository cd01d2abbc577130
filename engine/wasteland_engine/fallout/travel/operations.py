"""The operations of travel, camps and encounters."""

from wasteland_engine.core.limits import Budget
from wasteland_engine.core.text import Text, count, joined, listing, say
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.bestiary.groups import names_of_bands, roll_group
from wasteland_engine.fallout.character.action_points import able_members
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.loading import characters_of, load_party
from wasteland_engine.fallout.content import BASE_GAME, Content
from wasteland_engine.fallout.hazards.clocks import span
from wasteland_engine.fallout.hazards.time import REST_ROUNDS, how_time_left, let_time_pass, require_time
from wasteland_engine.fallout.travel import journeys, types
from wasteland_engine.fallout.types import ROUNDS_PER_DAY


def encounter(
    request: types.EncounterInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.EncounterResult:
    """Roll a party's next encounter in the wild: when it comes, what it is, and whether they see it first."""
    trace = Trace(request, budget)
    party = load_party(trace, content, request.characters)
    met = journeys.meet(able_members(party), journeys.hours_to_encounter(trace), request.dc, request.kind)
    summary = trace.events[-1].text
    group = (
        roll_group(trace, content, characters_of(party), met.kind, met.distance) if request.group else None
    )
    if group and group.bands:
        summary = joined(
            [summary, say("They are {bands}.", bands=listing(names_of_bands(content, group.bands)))]
        )
    return types.EncounterResult(**trace.close_rolled(summary), encounter=met, group=group)


def rest_party(
    request: types.RestPartyInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.RestPartyResult:
    """Rest a whole party for a night or longer: each member in turn, as `rest` does."""
    trace = Trace(request, budget)
    party = load_party(trace, content, request.characters)
    rounds = request.in_rounds(default=REST_ROUNDS)
    outcomes = []
    for actor in party:
        hit_points = actor.hit_points
        let_time_pass(actor, rounds, request.radiation_zone, resting=True)
        outcomes.append(how_time_left(actor, hit_points))
    summary = say("After {time} of rest, {outcomes}.", time=span(rounds), outcomes=joined(outcomes, "; "))
    return types.RestPartyResult(
        **trace.close_rolled(summary), characters=characters_of(party), rounds_passed=rounds
    )


def travel(
    request: types.TravelInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.TravelResult:
    """Walk for some days or kilometres, with the healing or exhaustion, the time passed and what is found."""
    trace = Trace(request, budget)
    pace = content.paces[request.pace]
    distance = request.kilometers or request.days * pace.kilometers
    require_time(journeys.rounds_to_cover(distance, pace), trace.budget.limits.tick_rounds)
    party = load_party(trace, content, request.characters)
    living = [actor for actor in party if not actor.is_dead]
    journey = journeys.walk(party, distance, pace, request.radiation_zone, encounters=request.encounters)
    return types.TravelResult(
        **trace.close_rolled(_with_deaths(_journey_summary(journey), living)),
        days=journey.rounds // ROUNDS_PER_DAY,
        kilometers=int(journey.kilometers),
        encounters=tuple(journey.encounters),
        treasures=tuple(journey.treasures),
        characters=characters_of(party),
        rounds_passed=journey.rounds,
    )


def forage(
    request: types.ForageInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.ForageResult:
    """Spend a day foraging for food, each character with an Outdoorsman check."""
    trace = Trace(request, budget)
    party = load_party(trace, content, request.characters)
    living = [actor for actor in party if not actor.is_dead]
    if food := journeys.forage_for_a_day(party, request.modifier, request.radiation_zone):
        days = count(food, "{n} day", "{n} days")
        summary = say("A day's foraging finds enough to feed one person for {days}.", days=days)
    else:
        summary = say("A day's foraging finds nothing to eat.")
    return types.ForageResult(
        **trace.close_rolled(_with_deaths(summary, living)), food=food, characters=characters_of(party)
    )


def _journey_summary(journey: journeys.Journey) -> Text:
    news = []
    if journey.encounters:
        news.append(count(len(journey.encounters), "{n} encounter", "{n} encounters"))
    if journey.treasures:
        news.append(count(len(journey.treasures), "{n} treasure", "{n} treasures"))
    way = say("{distance} km in {time}", distance=journey.distance, time=span(journey.rounds))
    if news:
        way = say("{way}, with {news}", way=way, news=listing(news))
    if journey.halted:
        return say("The party covers {way}, and can go no further.", way=way)
    return say("The party covers {way}.", way=way)


def _with_deaths(summary: Text, set_out: list[Combatant]) -> Text:
    names = [actor.name for actor in set_out if actor.is_dead]
    if len(names) > 1:
        return joined([summary, say("{names} die on the way.", names=listing(names))])
    return joined([summary, say("{name} dies on the way.", name=names[0])]) if names else summary
