"""A simulation is its runs, each of which the public operations replay, and sums that can be checked."""

import gc
import json
import re
import sys
from collections import Counter
from itertools import chain, islice
from pathlib import Path
from random import Random
from statistics import NormalDist

import pytest

from tests.support.fighters import fighter
from wasteland_engine import Budget, InvalidInput, LimitExceeded, Limits, fallout
from wasteland_engine.core.model import evolve
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.content import BASE_GAME
from wasteland_engine.fallout.fight.simulation.counts import Subject, read_tally, sealed
from wasteland_engine.fallout.fight.simulation.runs import (
    DEAD,
    DOWN,
    FLED,
    STANDING,
    Fate,
    Outcome,
    Simulator,
)
from wasteland_engine.fallout.fight.simulation.tally import Tally, rate, wilson
from wasteland_schema import call
from wasteland_schema.encoding import to_json
from wasteland_schema.running import request_from

AMBUSH = json.loads((Path(__file__).parents[4] / "examples" / "ambush.json").read_text())
PISTOL = {"catalogId": "colt-10mm-pistol", "loaded": 8}
SHOT = {"skills": [{"skill": "SMALL_GUNS", "value": 90}], "weapon": PISTOL}
DUEL = {"characters": [SHOT | {"ref": "ian"}, SHOT | {"ref": "raider"}], "seed": "duel"}
AMPLE = Limits(work=10**9)


def request_of(data):
    return request_from(fallout.SimulateFightInput, data, Budget())


def varied_fight(number):
    """Random gear, perks and walls, and on each side what only shows among allies or over time."""
    random = Random(number)
    sides = [[fighter(random, f"{team}-{n}", team, x) for n in range(3)] for team, x in (("a", 0), ("b", 9))]
    for leader, loner, bomber in sides:
        leader["perks"] = [{"perk": "leader"}]
        leader["hitPoints"] = 9
        loner["perks"] = [{"perk": "loner"}]
        loner["poison"] = {"points": random.randint(3, 15)}
        bomber["weapon"] = {"catalogId": "frag-grenade", "quantity": 2}
        for each in (leader, loner, bomber):
            each["level"] = 2
    del sides[1][1]["position"]
    walls = [
        {"from": {"x": x, "y": y}, "to": {"x": x, "y": y + 3}, "kind": kind}
        for x, kind in ((3.5, "HALF_COVER"), (4.5, "SOLID"), (5.5, "FULL_COVER"))
        for y in [random.randint(-6, 3)]
    ]
    mud = {"from": {"x": 3, "y": -2}, "to": {"x": 6, "y": 0}, "terrain": "MUD"}
    return {"characters": [*chain(*sides)], "map": {"walls": walls, "ground": [mud]}}


def watch(setup, seed):
    """A run as a client would play it: the fight at its end, and every step."""
    reply, steps = call("startFight", setup | {"seed": seed}), []
    while reply.get("stop", "BUDGET") == "BUDGET":
        reply = call("autoPlay", {"fight": reply["fight"], "seed": reply["nextSeed"]})
        steps += reply["steps"]
    return reply["fight"], steps


def test_a_run_is_start_fight_and_then_auto_play():
    played = Counter()
    for number, setup in enumerate([AMBUSH, *map(varied_fight, range(5))]):
        simulator = Simulator(request_of(setup | {"seed": "s"}), Budget(AMPLE), BASE_GAME)
        simulator.outcome(number + 1)  # what an earlier run leaves on the board must change nothing
        battle, ammunition = simulator.play(f"s:{number}")
        fight, steps = watch(setup, f"s:{number}")
        simulated = json.loads(to_json(battle.to_fight()))
        assert simulated | {"unfinished": None} == fight | {"unfinished": None}, f"in fight {number}"
        used = Counter()
        for event in chain.from_iterable(step[step["operation"]]["events"] for step in steps):
            if event["kind"] == "ammunition-used":
                used[event["subject"]] += event["amount"]
        assert ammunition == used
        played.update(step["operation"] for step in steps)
    assert set(played) >= {"attack", "burst", "throw", "move", "reload", "takeChem", "endTurn"}


def test_the_figures_are_those_of_the_runs_when_watched():
    result = call("simulateFight", DUEL | {"runs": 8, "firstRun": 3})
    fights = {run: watch(DUEL, f"duel:{run}")[0] for run in range(3, 11)}
    winners = Counter(fight.get("winner") for fight in fights.values())
    assert {team["team"]: team["wins"] for team in result["teams"]} == winners
    rounds = [fight["round"] for fight in fights.values()]
    assert result["rounds"] == {
        "mean": sum(rounds) / 8, "least": min(rounds), "most": max(rounds), "total": sum(rounds),
    }  # fmt: skip
    for place, each in enumerate(result["characters"]):
        left = [fight["characters"][place]["hitPoints"] for fight in fights.values()]
        dead = sum(points < -10 for points in left)
        assert each["dead"] == {"runs": dead, "share": dead / 8}
        assert sum(each[end]["runs"] for end in ("down", "dead", "fled")) == 8 - winners[each["ref"]]
    for sample in result["samples"]:
        fight = fights[sample["run"]]
        assert (sample["seed"], sample["winner"]) == (f"duel:{sample['run']}", fight["winner"])
    assert [(each["kind"], each["winner"]) for each in result["samples"][1:]] == [
        ("WORST", "raider"),
        ("BEST", "ian"),
    ]


def counts(result):
    ends = [each[end]["runs"] for each in result["characters"] for end in ("down", "dead", "fled")]
    totals = [result["rounds"]["total"], *(each["ammunition"]["total"] for each in result["characters"])]
    return [result["runs"], result["draws"], *(team["wins"] for team in result["teams"]), *ends, *totals]


def test_runs_shared_among_requests_add_up():
    whole, early, late = (
        counts(call("simulateFight", DUEL | {"firstRun": first, "runs": runs}))
        for first, runs in ((0, 20), (0, 7), (7, 13))
    )
    assert whole == [one + other for one, other in zip(early, late, strict=True)]


def test_a_tally_carries_earlier_runs_into_the_next_result():
    brawl = DUEL | {"characters": [*DUEL["characters"], SHOT | {"ref": "vic"}], "team": "raider"}
    result = call("simulateFight", brawl | {"runs": 1})
    for runs in (6, 2, 11):
        earlier = {"firstRun": result["nextRun"], "tally": result["tally"]}
        result = call("simulateFight", brawl | {"runs": runs} | earlier)
    assert result == call("simulateFight", brawl | {"runs": 20})


def test_a_tally_of_other_runs_is_refused():
    tally = call("simulateFight", DUEL | {"runs": 2})["tally"]
    for fields, pointer in [
        ({"firstRun": 1}, "/firstRun"),
        ({"seed": "another"}, "/tally"),
        ({"team": "raider"}, "/tally"),
        ({"characters": DUEL["characters"][:1]}, "/tally"),
        ({"tally": tally[:-2]}, "/tally"),
        ({"tally": "☢"}, "/tally"),
    ]:
        with pytest.raises(InvalidInput) as error:
            call("simulateFight", DUEL | {"runs": 1, "firstRun": 2, "tally": tally} | fields)
        assert [problem.pointer for problem in error.value.problems] == [pointer]


@pytest.mark.parametrize(
    ("character", "ending"),
    [
        ("0.0.0.0.0.0", "2.0.0.15.0.1.2"),  # a winner who is not in the fight
        ("0.0.0.0.0.0", "3.0.0.15.0.1.1"),  # more runs than were played
        ("0.0.0.0.0.0", "0.0.0.15.0.1.1"),
        ("0.0.3.0.0.0", "2.0.0.15.0.1.1"),
        ("0.0.0.0.0.0", "2.0.0.15.0.1"),
        ("0.0.0.0.0.-1", "2.0.0.15.0.1.1"),
        ("0.0.0.0.0", "0"),
    ],
)
def test_a_tally_that_cannot_be_is_refused_though_its_seal_is_right(character, ending):
    subject = Subject("s", "us", [("ian", "us")])
    assert (
        read_tally(subject, sealed(subject, "2.1.1.2.0.0.0.0.0.0.2.0.0.15.0.1.1")).endings[0].winner == "us"
    )
    with pytest.raises(InvalidInput, match="not the tally"):
        read_tally(subject, sealed(subject, f"2.1.1.2.{character}.{ending}"))


def test_a_missing_seed_is_drawn_and_replays():
    unseeded = {"characters": DUEL["characters"], "runs": 2}
    first, second = call("simulateFight", unseeded), call("simulateFight", unseeded)
    assert first["seed"] != second["seed"]
    assert call("simulateFight", unseeded | {"seed": first["seed"]}) == first


@pytest.mark.parametrize(
    ("fields", "pointer"),
    [
        ({"dice": []}, "/dice"),
        ({"team": "iann"}, "/team"),
        ({"runs": 0}, "/runs"),
        ({"runs": 10_001}, "/runs"),
        ({"firstRun": -1}, "/firstRun"),
        ({"characters": [{"ref": "a"}, {"ref": "a"}]}, "/characters/1/ref"),
    ],
)
def test_bad_input_names_its_field(fields, pointer):
    with pytest.raises(InvalidInput) as error:
        call("simulateFight", DUEL | fields)
    assert [problem.pointer for problem in error.value.problems] == [pointer]


@pytest.mark.parametrize(
    ("wins", "runs", "low", "high"),
    [(50, 100, 0.4038, 0.5962), (81, 263, 0.2553, 0.3662), (1, 29, 0.0061, 0.1718), (0, 20, 0, 0.1611)],
)
def test_wilsons_interval(wins, runs, low, high):
    chance, against = wilson(wins, runs), wilson(runs - wins, runs)
    assert (chance.value, chance.low, chance.high) == pytest.approx((wins / runs, low, high), abs=5e-5)
    assert (against.low, against.high) == pytest.approx((1 - high, 1 - low), abs=5e-5)
    # By its definition, the share seen is just 1.96 deviations from either end.
    deviation = (chance.high * (1 - chance.high) / runs) ** 0.5
    assert NormalDist(chance.high, deviation).cdf(wins / runs) == pytest.approx(0.025)


def test_the_interval_holds_the_share_at_the_ends():
    assert {(wilson(0, runs).low, wilson(runs, runs).high) for runs in range(1, 300)} == {(0, 1)}


@pytest.mark.parametrize(
    ("wins", "fallen", "difficulty"),
    [
        *[(99, 20, "trivial"), (98, 20, "easy"), (99, 21, "easy")],
        *[(90, 80, "easy"), (89, 80, "moderate"), (90, 81, "moderate")],
        *[(75, 160, "moderate"), (74, 160, "hard"), (100, 161, "hard")],
        *[(50, 400, "hard"), (49, 0, "deadly"), (10, 400, "deadly"), (9, 0, "hopeless")],
    ],
)
def test_the_rating_of_four_in_a_hundred_runs(wins, fallen, difficulty):
    assert rate(BASE_GAME, 100, wins, fallen, 4).difficulty == difficulty


def test_samples_go_by_the_result_then_the_dead_the_fallen_and_health_in_any_order():
    def outcome(run, winner, state, health):
        fates = [Fate("a", "us", state, health, 0), Fate("b", "them", STANDING, 0.5, 0)]
        return Outcome(run, f"s:{run}", winner, 1, fates)

    worst_first = [
        outcome(5, "them", DEAD, 0),
        outcome(6, "them", DEAD, 0),
        outcome(0, "them", DOWN, 0),
        outcome(4, "them", FLED, 0.9),
        outcome(1, None, DEAD, 0),
        outcome(2, "us", STANDING, 0.2),
        outcome(3, "us", STANDING, 0.9),
    ]
    for first, *rest in (worst_first, worst_first[::-1]):
        tally = Tally(first, "us")
        for each in rest:
            tally.add(each)
        result = tally.result(Trace(request_of(DUEL)), BASE_GAME)
        assert [(each.kind, each.run) for each in result.samples] == [
            ("TYPICAL", 4),
            ("WORST", 5),
            ("BEST", 3),
        ]
        assert result.summary == "Deadly for us, who won 2 of 7 runs. 1 was a draw."


def test_runs_that_cannot_fit_are_refused_early_with_a_number_that_do():
    limits = Limits(work=500_000)
    budget = Budget(limits)
    with pytest.raises(LimitExceeded, match="`firstRun`") as error:
        call("simulateFight", DUEL | {"runs": 10_000}, budget)
    assert error.value.limit == "work"
    assert budget.work_left > 0.8 * limits.work
    fit, budget = int(re.search(r"About (\d+) fit", error.value.detail)[1]), Budget(limits)
    assert call("simulateFight", DUEL | {"runs": fit}, budget)["runs"] == fit
    assert budget.work_left < limits.work / 2


def test_runs_that_just_fit_are_not_refused():
    budget = Budget(AMPLE)
    result = call("simulateFight", DUEL | {"runs": 40}, budget)
    needed = AMPLE.work - budget.work_left
    assert call("simulateFight", DUEL | {"runs": 40}, Budget(Limits(work=needed))) == result
    with pytest.raises(LimitExceeded, match="`firstRun`"):
        call("simulateFight", DUEL | {"runs": 40}, Budget(Limits(work=needed - 100)))


def test_a_fight_too_big_for_one_run_points_at_the_command():
    with pytest.raises(LimitExceeded, match="`wasteland simulate`"):
        call("simulateFight", AMBUSH, Budget(Limits(work=3_000)))


def test_the_library_holds_to_the_limit_of_runs():
    with pytest.raises(LimitExceeded, match="at most 10,000 runs"):
        fallout.simulate_fight(evolve(request_of(DUEL), runs=10_001))


def test_the_limit_of_dice_is_for_each_run():
    assert call("simulateFight", DUEL | {"runs": 30}, Budget(Limits(request_dice=100)))["runs"] == 30


def test_the_example_fits_the_default_budget_a_hundred_times():
    budget = Budget()
    call("simulateFight", AMBUSH | {"runs": 20, "seed": "fit"}, budget)
    assert 5 * (budget.limits.work - budget.work_left) < budget.limits.work


def test_nothing_of_a_run_is_kept():
    def blocks_after(runs):
        for outcome in islice(outcomes, runs):
            tally.add(outcome)
        gc.collect()
        return sys.getallocatedblocks()

    won = {"characters": [{"ref": "a"}, {"ref": "b", "hitPoints": -20}], "seed": "s", "runs": 1_000}
    outcomes = Simulator(request_of(won), None, BASE_GAME).outcomes()
    tally = Tally(next(outcomes), None)
    early = blocks_after(50)
    assert blocks_after(500) < early + 100


@pytest.mark.parametrize(
    ("more", "called"), [({}, "Ian"), ({"ref": "pc-1"}, "Ian"), ({"team": "party"}, "party")]
)
def test_a_team_of_one_is_called_by_its_name(more, called):
    result = call("simulateFight", {"characters": [{"name": "Ian"} | more], "runs": 1})
    assert result["summary"] == f"Trivial for {called}, who won 1 of 1 run."
