"""`fightOptions`: the engine chooses the options, and this gives each one its steps."""

from typing import Any

import orjson

from wasteland_engine.core.errors import InvalidInput, Refusal
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.model import evolve
from wasteland_engine.core.text import say
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.fight.battle import Battle
from wasteland_engine.fallout.fight.options import tasks
from wasteland_engine.fallout.fight.options.catching_up import caught_up
from wasteland_engine.fallout.fight.options.menu import Menu
from wasteland_engine.fallout.fight.options.option import Option
from wasteland_engine.fallout.fight.options.types import FightOptionsInput
from wasteland_schema.batch.playing import operation_of
from wasteland_schema.edition import in_use
from wasteland_schema.fight.playing import FightTable
from wasteland_schema.fight.types import FightTypes


def fight_options(types: FightTypes, request: FightOptionsInput, budget: Budget) -> Any:
    """Everything sensible that the one whose turn it is may do, best first, and the squares within reach.

    Each option has its AP, odds and risk to allies, and steps that `act` accepts as they are.
    """
    trace = Trace(request, budget)
    battle = caught_up(trace, in_use().content, request.fight)
    kept = _kept_step(types, battle) if tasks.is_under_way(battle) else None
    menu, options = Menu(battle, kept and _rehearsed(types, battle, kept)), []
    for option in menu.options:
        steps = tuple([types.step_of(action) for action in option.steps]) or (kept,)
        options.append(types.option(**option.fields(), step=steps[0], steps=steps))
    return types.options_result(
        **trace.close(menu.summary), turn=menu.turn, options=tuple(options), squares=menu.squares
    )


def _kept_step(types: FightTypes, battle: Battle) -> Any:
    """The step that began the task in hand, without the dice that were meant for that day."""
    from wasteland_schema.running import request_from  # which needs the table of operations, and so this

    try:
        data = orjson.loads(battle.unfinished[battle.turn or ""])
        name, fields = operation_of(request_from(types.batch.step, data, battle.trace.budget))
    except (orjson.JSONDecodeError, InvalidInput) as error:
        raise tasks.spoilt(battle, say("this is not a step: {why}", why=error)) from None
    tasks.require_own_task(battle, types.batch.endpoints[name].function, fields)
    return types.step(**{name: evolve(fields, dice=(), ask_for=())})


def _rehearsed(types: FightTypes, battle: Battle, step: Any) -> Option | None:
    """Try that step on a scratch table, whose dice are none of the fight's."""
    request = types.act_input(fight=battle.to_fight(), steps=(), seed="rehearsal")
    table, (name, fields) = FightTable(types, request, battle.trace.budget), operation_of(step)
    if any(table.roster.strangers(fields, types.batch.endpoints[name].input, "")):
        return None  # they have left the fight
    try:
        return tasks.carrying_on(battle, table.play(0, step))
    except Refusal:
        return None
    except InvalidInput as error:
        raise tasks.spoilt(
            battle, say("this step cannot be taken: {why}", why=error.problems[0].message)
        ) from None
