"""An operation as a step of a fight: who may take it, what the fight supplies, and what follows from it."""

from collections.abc import Iterable
from dataclasses import fields
from typing import Any, Final

from wasteland_engine.core.errors import InvalidInput, Refusal, refusal, unknown
from wasteland_engine.core.free_roll.operations import roll_dice
from wasteland_engine.core.glossary import CANNOT_ACT
from wasteland_engine.core.model import camel
from wasteland_engine.core.text import say, verbatim
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.abilities import operations as abilities
from wasteland_engine.fallout.bestiary import operations as bestiary
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.glossary import (
    ACTION_POINTS_SPENT,
    NOT_ENOUGH_ACTION_POINTS,
    TASK_CONTINUES,
)
from wasteland_engine.fallout.checks import operations as checks
from wasteland_engine.fallout.combat import operations as combat
from wasteland_engine.fallout.combat.scene import where
from wasteland_engine.fallout.creation import operations as creation
from wasteland_engine.fallout.fight import glossary
from wasteland_engine.fallout.fight.battle import Battle
from wasteland_engine.fallout.fight.upkeep import turn_delayed, turn_ended
from wasteland_engine.fallout.gm import operations as gm
from wasteland_engine.fallout.hazards import operations as hazards
from wasteland_engine.fallout.hazards.treatment import require_near
from wasteland_engine.fallout.healing import operations as healing
from wasteland_engine.fallout.loot import operations as looting
from wasteland_engine.fallout.loot.glossary import LOOT_QUALITY
from wasteland_engine.fallout.map.glossary import NO_LINE_OF_SIGHT, WALLS
from wasteland_engine.fallout.map.types import MapInPlay
from wasteland_engine.fallout.skills import operations as skills
from wasteland_engine.fallout.trade import operations as trade
from wasteland_engine.fallout.traps import operations as traps
from wasteland_engine.fallout.travel import operations as travel
from wasteland_engine.fallout.turn import operations as turn
from wasteland_engine.fallout.turn.turns import delay
from wasteland_engine.fallout.turn.types import DelayTurnInput, DelayTurnResult

# The field that names who acts, in each step that is taken in one's own turn. The rest are the GM's.
_ACTING: Final[dict[Any, str]] = {
    **dict.fromkeys((combat.attack, combat.burst, combat.throw), "attacker"),
    **dict.fromkeys(
        (
            *(turn.move, turn.stand_up, turn.change_stance, turn.spend_action_points, turn.end_turn),
            *(turn.reload, turn.clear_jam, turn.set_up_weapon, turn.use_item),
            *(turn.swap_weapon, turn.stow_weapon, turn.drop_weapon, turn.pick_up, trade.equip),
            *(hazards.take_chem, hazards.eat_fruit, hazards.put_out_fire, hazards.treat_acid),
            *(abilities.influence, abilities.defend, traps.set_trap, traps.disarm_trap),
            *(skills.ready_technique, skills.sneak, skills.spot, skills.steal, skills.train_animal),
        ),
        "character",
    ),
    healing.heal: "healer",
    trade.give_item: "giver",
    turn.delay_turn: "ref",
}
# Each of these would give a turn or AP that nobody is due, or make someone who never enters the fight.
_NOT_IN_A_FIGHT: Final[tuple[Any, ...]] = (
    *(turn.initiative, turn.start_turn, hazards.pass_time, hazards.rest, abilities.read_book),
    *(travel.travel, travel.rest_party, travel.forage, trade.trade, trade.repair, trade.modify_weapon),
    abilities.write_book,
    *(creation.create_character, bestiary.spawn),
)
# What an option or a tactic can be.
OFFERED: Final[tuple[Any, ...]] = (
    *(combat.attack, combat.burst, combat.throw, turn.move, turn.stand_up, turn.change_stance),
    *(turn.reload, turn.clear_jam, turn.set_up_weapon, turn.swap_weapon, turn.drop_weapon, turn.pick_up),
    *(hazards.take_chem, hazards.put_out_fire, healing.heal, checks.check, abilities.defend),
    *(skills.ready_technique, gm.set_condition, turn.delay_turn, turn.end_turn),
)
# The map stands in for these.
_MEASURED: Final = ("cover", "terrain", "distance")


def supplied_to(battle: Battle, operation: Any, fields_sent: Any) -> dict[str, Any]:
    """The fields that the fight gives a step, in which refs stand for characters. Refuses one out of turn."""
    if operation in _NOT_IN_A_FIGHT:
        called = verbatim(camel(operation.__name__))
        raise refusal(
            CANNOT_ACT, "in-combat", glossary.TURN_ORDER, "`{name}` is no step of a fight", name=called
        )
    given: dict[str, Any] = {}
    step = vars(fields_sent)
    if field := _ACTING.get(operation):
        given[field] = step[field] or battle.turn
        if given[field] and given[field] not in battle.by_ref:
            raise InvalidInput.at(f"/{field}", unknown(say("ref"), given[field], battle.by_ref))
        _require_turn(battle, [given[field]])
        patient = step["target"] if operation is skills.steal else step.get("patient") or step.get("receiver")
        if patient in battle.by_ref:
            _require_touch(battle, battle.by_ref[given[field]], battle.by_ref[patient])
    if operation is looting.loot and step["searcher"] in battle.by_ref:
        _require_bodies_at_hand(battle, battle.by_ref[step["searcher"]], step["bodies"] or ())
    # One who has since left may still have a hold to lift.
    source = step["source"] if operation is gm.set_condition and not step["remove"] else None
    if source and source not in battle.by_ref:
        raise InvalidInput.at("/source", unknown(say("ref"), source, battle.by_ref))
    sent, defaults = battle.sent, {each.name: each.default for each in fields(fields_sent)}
    known = {"map": sent.map, "lighting": sent.lighting, "rules": sent.rules, "order": battle.order}
    known |= {"in_combat": True, "bystanders": None, "combatants": None}
    if "map" in step or operation is abilities.influence:
        known |= {name: defaults[name] for name in _MEASURED if name in defaults}
    for name in known.keys() & step.keys():
        if step[name] not in (None, defaults[name], known[name]):
            raise InvalidInput.at(f"/{camel(name)}", say("the fight supplies this, so leave it out"))
        given[name] = known[name]
    if "map" in given:
        given["map"] = MapInPlay(walls=sent.map.walls, ground=sent.map.ground, board=battle.board)
    return given


def take(battle: Battle, operation: Any, request: Any) -> Any:
    """Play a step. One of the GM's is refused if it would spend AP out of turn, as a long `check` can."""
    if operation is turn.delay_turn:
        return _delay(battle, request)
    if operation is roll_dice:  # it belongs to no game, and so takes no content
        return roll_dice(request, battle.trace.budget)
    try:
        result = operation(request, battle.trace.budget, content=battle.content)
    except Refusal as refused:
        if refused.code == NOT_ENOUGH_ACTION_POINTS.code:
            _require_turn(battle, [refused.facts["subject"]])
        raise
    spenders = [event.subject for event in result.events if event.kind == ACTION_POINTS_SPENT.kind]
    _require_turn(battle, spenders)
    if operation is turn.end_turn:
        turn_ended(battle)
    return result


def left_working(result: Any) -> str | None:
    """The ref of whoever a step has left with work to finish in a later turn."""
    return next((event.subject for event in result.events if event.kind == TASK_CONTINUES.kind), None)


def _delay(battle: Battle, request: DelayTurnInput) -> DelayTurnResult:
    """As `delayTurn` does, with the fight's own order and names."""
    trace = Trace(request, battle.trace.budget)
    order = delay(trace, battle.order, request.ref, request.after, lambda ref: battle.by_ref[ref].name)
    turn_delayed(battle, order)
    return DelayTurnResult(**trace.close(trace.events[-1].text), order=order)


def _require_touch(battle: Battle, carer: Combatant, patient: Combatant) -> None:
    if not battle.board.sees(where(carer), where(patient)):
        raise carer.refusal(
            NO_LINE_OF_SIGHT,
            "solid-wall",
            WALLS,
            "a wall is between {subject} and {target}",
            target=patient.name,
        )


def _require_bodies_at_hand(battle: Battle, searcher: Combatant, refs: Iterable[str]) -> None:
    _require_turn(battle, [searcher.ref])
    for body in [battle.by_ref[ref] for ref in refs if ref in battle.by_ref]:
        _require_touch(battle, searcher, body)
        require_near(searcher, body, LOOT_QUALITY)


def _require_turn(battle: Battle, refs: Iterable[str | None]) -> None:
    for ref in refs:
        if ref is None or ref != battle.turn:
            raise _out_of_turn(battle, ref or "")


def _out_of_turn(battle: Battle, ref: str) -> Refusal:
    code, rule, current = glossary.NOT_YOUR_TURN, glossary.TURN_ORDER, battle.current
    if current is None:
        return refusal(code, "nobodys-turn", rule, "nobody in the fight can act")
    name = battle.by_ref[ref].name if ref in battle.by_ref else verbatim(ref)
    return refusal(
        code,
        "out-of-turn",
        rule,
        "it is {target}'s turn, and not {subject}'s",
        subject=name,
        target=current.name,
    )
