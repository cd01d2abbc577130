"""Seeded fights with random gear, perks, conditions and walls, played by the tactics and by random options.

`FIGHTS=5000 pytest tests/schema/fight/test_whole_fights.py` plays more of them.
"""

import os
from collections import Counter
from contextlib import contextmanager
from random import Random

import orjson

from tests.support.content import decoded
from tests.support.fighters import kinds
from tests.support.fights import sheet
from tests.support.maps import at
from tests.support.watching import Watcher, as_input, random_setup
from wasteland_engine.core.envelope import RollingRequest
from wasteland_engine.core.limits import Budget, Limits
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.content import BASE_GAME
from wasteland_engine.fallout.fight import upkeep
from wasteland_engine.fallout.fight.actions import plan_route
from wasteland_engine.fallout.fight.battle import Battle
from wasteland_engine.fallout.fight.simulation.runs import Simulator
from wasteland_engine.fallout.fight.tactics import decide
from wasteland_schema import call
from wasteland_schema.batch.types import character_fields
from wasteland_schema.encoding import to_json
from wasteland_schema.names import camel
from wasteland_schema.registry import OPERATIONS
from wasteland_schema.shapes import fields_by_json_name

FIGHTS = int(os.environ.get("FIGHTS", "200"))
AMPLE = Limits(work=10**9, batch_steps=10**6, request_dice=10**7)
LAST_ROUND = 6
MOST_STEPS_IN_A_TURN = 60


@contextmanager
def begun(seed):
    random = Random(seed)
    try:
        yield random, call("startFight", random_setup(random) | {"seed": str(seed)})["fight"]
    except Exception as error:
        error.add_note(f"in the fight of seed {seed}")
        raise


def as_json(fight):
    return orjson.loads(to_json(fight))


def play_by_tactics(watcher, random, turns):
    """On a lasting battle and with no words, as a simulation does."""
    budget = Budget(AMPLE)

    def trace():
        return Trace(RollingRequest(seed=str(random.random())), budget)

    battle, steps = Battle(trace(), BASE_GAME, watcher.fight), 0
    while turns and not battle.over:
        battle.join(trace())
        action = decide(battle).action
        fields = action.fields
        path = (
            plan_route(battle, battle.current, fields["to"], fields["gait"]).path if "to" in fields else None
        )
        action.play(battle)
        upkeep.keep_up(battle)
        events = [(each.kind.kind, each.subject, each.amount) for each in battle.trace.events]
        name = camel(action.operation.__name__)
        watcher.see(name, events, battle.to_fight(), path=path, target=fields.get("target"))
        turns, steps = (turns - 1, 0) if action.ends_turn else (turns, steps + 1)
        assert steps < MOST_STEPS_IN_A_TURN, "the turn never ends"


def play_an_option(watcher, random):
    """Of a random kind, since most options are attacks."""
    options = call("fightOptions", {"fight": as_json(watcher.fight)})["options"]
    kind = random.choice(sorted({option["kind"] for option in options}))
    for step in random.choice([each for each in options if each["kind"] == kind])["steps"]:
        fight, seed = as_json(watcher.fight), str(random.random())
        result = call("act", {"fight": fight, "steps": [step], "seed": seed})
        ((name, fields),) = step.items()
        outcome = result["steps"][0][name]
        check_same(name, outcome, on_its_own(name, fields, fight, seed), fight)
        events = [(each["kind"], each["subject"], each["amount"]) for each in result["events"]]
        path = [at(**corner) for corner in outcome.get("path", ())]
        watcher.see(name, events, as_input(result["fight"]), path=path, target=fields.get("target"))


def on_its_own(name, step, fight, seed):
    """The step's operation, sent all that a client with no fight would have to send it."""
    sheets, model = {sheet["ref"]: sheet for sheet in fight["characters"]}, OPERATIONS[name].input
    roles = {
        each.json_name: step[each.json_name] for each in character_fields(model) if each.json_name in step
    }
    known = {key: fight[key] for key in ("map", "lighting", "rules", "order")} | {
        "seed": seed,
        "inCombat": True,
    }
    known["bystanders"] = [sheet for ref, sheet in sheets.items() if ref not in roles.values()]
    supplied = {key: held for key, held in known.items() if key in fields_by_json_name(model)}
    return call(name, step | {role: sheets[ref] for role, ref in roles.items()} | supplied)


def check_same(name, in_the_fight, alone, fight):
    if name == "delayTurn":  # which on its own knows no names
        in_the_fight, alone = in_the_fight["order"], alone["order"]
    elif alone.get("bystanders"):
        alone["bystanders"] = [each for each in alone["bystanders"] if each not in fight["characters"]]
    assert in_the_fight == alone


def test_no_fight_comes_to_an_impossible_state_and_each_step_is_its_operation():
    seen = Counter()
    for seed in range(FIGHTS):
        with begun(seed) as (random, fight):
            watcher = Watcher(as_input(fight))
            while not watcher.fight.over and watcher.fight.round <= LAST_ROUND:
                if random.random() < 0.2:
                    play_an_option(watcher, random)
                else:
                    play_by_tactics(watcher, random, random.randint(1, 8))
                watcher.check_valid_input()
            seen += watcher.seen
    often = {"attack", "burst", "throw", "walked", "knocked back", "reload", "takeChem", "heal", "delayTurn"}
    assert often - set(seen) == set()


def test_every_option_is_accepted_at_the_cost_that_it_names():
    for seed in range(FIGHTS // 20):
        with begun(-seed) as (random, fight):
            fight = call("autoPlay", {"fight": fight, "turns": random.randint(1, 6), "seed": "s"})["fight"]
            for option in call("fightOptions", {"fight": fight})["options"]:
                result = call("act", {"fight": fight, "steps": option["steps"], "seed": "s"})
                spent = [each["amount"] for each in result["events"] if each["kind"] == "action-points-spent"]
                unspent = option["actionPointCost"] - sum(spent)
                in_glue = "stuck" in kinds(sheet(fight, fight["turn"])) and "to" in option
                assert unspent == 0 or (in_glue and unspent > 0), option


def test_auto_play_its_steps_in_act_and_a_simulated_run_are_one_fight():
    for seed in range(FIGHTS // 20):
        setup = random_setup(Random(seed)) | {"seed": str(seed)}
        start = call("startFight", setup)
        given = {"fight": start["fight"], "seed": start["nextSeed"]}
        played = call("autoPlay", given, Budget(AMPLE))
        replayed = call("act", given | {"steps": [each["step"] for each in played["steps"]]}, Budget(AMPLE))
        assert (replayed["fight"], replayed["rolls"]) == (played["fight"], played["rolls"]), seed
        battle, _ = Simulator(decoded("simulateFight", setup), Budget(AMPLE), BASE_GAME).play(str(seed))
        # A simulation has no steps to keep.
        assert as_json(battle.to_fight()) == played["fight"] | {"unfinished": []}, seed
