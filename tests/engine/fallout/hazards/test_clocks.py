"""However a span of time is cut up, the same things happen; and its cost follows its events."""

from collections import defaultdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wasteland_engine.core.errors import LimitExceeded
from wasteland_engine.core.limits import Budget, Limits
from wasteland_engine.fallout.character.afflictions import Addiction, ChemDose, Condition, Radiation
from wasteland_engine.fallout.character.types import Character, Stats
from wasteland_engine.fallout.content import BASE_GAME
from wasteland_engine.fallout.hazards.operations import pass_time
from wasteland_engine.fallout.hazards.types import PassTimeInput
from wasteland_engine.fallout.tables.hazards import RadiationZone
from wasteland_engine.fallout.types import MAX_ROUNDS, Race
from wasteland_schema import call

HOUR, DAY = 360, 8640
WEEK = 7 * DAY

# Counts just short of the moments at which something is due, and at the edge of what a sheet holds.
moments = st.builds(
    lambda moment, early: max(0, moment - early),
    st.sampled_from(
        [10, 50, HOUR, 3 * HOUR, 4 * HOUR, 8 * HOUR, DAY, 2 * DAY, 3 * DAY, 30 * DAY, MAX_ROUNDS]
    ),
    st.integers(0, 12),
)
countdowns = st.none() | st.integers(1, 12) | st.integers(1, DAY)
chems = st.sampled_from(sorted(BASE_GAME.chems))
zones = st.sampled_from([zone.value for zone in RadiationZone])
kinds = st.sampled_from(
    ["stunned", "unconscious", "stabilized", "burning", "acid-d", "breathed-tk-bmi", "crippled-left-leg"]
)


def record(**fields):
    return st.fixed_dictionaries(fields)


characters = st.fixed_dictionaries(
    {"stats": record(maxHitPoints=st.just(300)), "hitPoints": st.sampled_from([-3, 30, 250])},
    optional={
        "race": st.sampled_from(["GHOUL", "AI_ROBOT"]),
        "perks": st.just([{"perk": "cancerous-growth"}, {"perk": "flower-child"}]),
        "conditions": st.lists(
            record(
                kind=kinds, rounds=countdowns, otherCauses=st.lists(record(rounds=countdowns), max_size=1)
            ),
            max_size=3,
            unique_by=lambda c: c["kind"],
        ),
        "poison": record(
            kind=st.sampled_from(["ORDINARY", "NEUROTOXIN"]), points=st.integers(0, 31), roundsElapsed=moments
        ),
        "radiation": record(points=st.integers(0, 42), roundsSinceLoss=moments, roundsCritical=moments),
        "chems": st.lists(
            record(
                chem=chems, phase=st.sampled_from(["WORKING", "WAITING", "AFTER_EFFECTS"]), rounds=countdowns
            ),
            max_size=3,
        ),
        "addictions": st.lists(
            record(chem=chems, roundsSinceDose=moments), max_size=2, unique_by=lambda a: a["chem"]
        ),
        "fruitRounds": countdowns,
        "roundsRested": moments,
        "dailyUses": st.lists(record(rule=st.just("rest"), rounds=st.integers(1, DAY)), max_size=1),
    },
)


def on_its_feet(character):
    """Only time out of a fight stands a character up, and only the end of a span finds one just woken."""
    conditions = [held for held in character["conditions"] if held["kind"] != "knocked-down"]
    return without_pool(character) | {"conditions": conditions}


def but_getting_up(events):
    return [event for event in events if event.get("condition") != "knocked-down"]


def replay(operation, whole, character, steps):
    """Make several calls with the dice of one. Return the last character, and all the events."""
    faces = defaultdict(list)
    for roll in whole["rolls"]:
        faces[roll["purpose"]].append(roll["face"])
    dice, events = [{"purpose": purpose, "faces": shown} for purpose, shown in faces.items()], []
    for step in steps:
        result = call(operation, {"character": character, "dice": dice, "askFor": ["all"], **step})
        character, dice = result["character"], result["unusedDice"]
        events += result["events"]
    assert dice == []
    return character, events


def happenings(events):
    # Each call says once that a zone cannot hurt the character, and refills its AP.
    return [event for event in events if event["kind"] not in ("immune", "action-points-refilled")]


def without_pool(character):
    return character | {"actionPoints": None}


@settings(max_examples=200)
@given(
    characters,
    zones,
    st.sampled_from(["passTime", "rest"]),
    st.integers(1, 30) | st.integers(1, DAY),
    st.integers(1, DAY),
)
def test_splitting_a_span_changes_nothing(character, zone, operation, first, second):
    if zone == "EXTREME":
        first, second = first % 60 + 1, second % 60 + 1
    whole = call(
        operation, {"character": character, "radiationZone": zone, "rounds": first + second, "seed": "x"}
    )
    steps = [{"radiationZone": zone, "rounds": rounds} for rounds in (first, second)]
    after, events = replay(operation, whole, character, steps)
    assert on_its_feet(after) == on_its_feet(whole["character"])
    assert happenings(but_getting_up(events)) == happenings(but_getting_up(whole["events"]))


@settings(max_examples=80)
@given(characters, zones)
def test_passing_time_is_ending_that_many_turns(character, zone):
    whole = call("passTime", {"character": character, "radiationZone": zone, "rounds": 14, "seed": "x"})
    after, events = replay("endTurn", whole, character, [{"radiationZone": zone}] * 14)
    assert on_its_feet(after) == on_its_feet(whole["character"])
    assert but_getting_up(events) == but_getting_up(happenings(whole["events"]))


def test_a_month_is_counted_across_calls():
    character = {"radiation": {"points": 3}}
    seen = []
    for _ in range(10):
        dice = [{"purpose": "radiation-check", "faces": [99]}]
        result = call("passTime", {"character": character, "days": 6, "radiationZone": "TRACE", "dice": dice})
        character = result["character"]
        seen.append((len(result["rolls"]), character["radiation"]["points"]))
    assert seen == [(0, 3)] * 4 + [(1, 2)] + [(0, 2)] * 4 + [(1, 1)]


def work(character, rounds, zone=RadiationZone.NONE):
    budget = Budget()
    pass_time(PassTimeInput(character=character, rounds=rounds, radiation_zone=zone, seed="x"), budget)
    return budget.limits.work - budget.work_left


def test_a_quiet_week_costs_what_a_quiet_minute_does():
    character = Character(
        conditions=(Condition(kind="stunned", rounds=2 * WEEK),),
        chems=(ChemDose(chem="jet", rounds=2 * WEEK),),
        radiation=Radiation(points=9),
    )
    assert work(character, WEEK, RadiationZone.TRACE) == work(character, 6, RadiationZone.TRACE)


def test_a_zone_costs_nothing_to_the_immune():
    robot = Character(race=Race.AI_ROBOT)
    assert work(robot, WEEK, RadiationZone.EXTREME) == work(robot, 6, RadiationZone.EXTREME)


def test_ten_times_the_events_cost_at_most_twelve_times_the_work():
    torch = Character(stats=Stats(max_hit_points=10_000), conditions=(Condition(kind="burning"),))
    assert 5 * work(torch, 50) < work(torch, 500) < 12 * work(torch, 50)


def test_endless_events_run_out_of_budget():
    torch = Character(
        stats=Stats(max_hit_points=1_000_000),
        conditions=(Condition(kind="burning"),),
        addictions=(Addiction(chem="jet"),),
    )
    with pytest.raises(LimitExceeded, match="work"):
        pass_time(PassTimeInput(character=torch, days=7, seed="x"), Budget(Limits(work=50_000)))


@pytest.mark.parametrize("operation", ["passTime", "rest"])
def test_the_units_together_may_not_pass_a_year(operation):
    assert call(operation, {"character": {}, "days": 365, "hours": 24})["roundsPassed"] == 366 * DAY
    with pytest.raises(LimitExceeded) as caught:
        call(operation, {"character": {}, "days": 365, "hours": 24, "rounds": 1})
    assert (caught.value.limit, caught.value.maximum) == ("tick_rounds", 366 * DAY)
