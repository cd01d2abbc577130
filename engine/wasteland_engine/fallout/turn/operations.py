"""The operations of turns, movement and handling weapons."""

from collections.abc import Sequence

from wasteland_engine.core.errors import Refusal
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.text import Text, joined, listing, say, verbatim
from wasteland_engine.core.trace import ResultFields, Trace
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.glossary import DAMAGED
from wasteland_engine.fallout.character.loading import (
    characters_of,
    load,
    load_one,
    load_to_read,
    load_to_read_among,
    role,
    roles,
)
from wasteland_engine.fallout.character.types import Character, WeaponSlot
from wasteland_engine.fallout.content import BASE_GAME, Content
from wasteland_engine.fallout.hazards.report import retell, total
from wasteland_engine.fallout.hazards.time import how_time_left
from wasteland_engine.fallout.hazards.types import EndTurnResult
from wasteland_engine.fallout.map.board import board_of
from wasteland_engine.fallout.turn import glossary, hands, types
from wasteland_engine.fallout.turn.movement import make_move
from wasteland_engine.fallout.turn.reload import reload_weapon, set_up, unjam
from wasteland_engine.fallout.turn.routes import carry_out, plan_move
from wasteland_engine.fallout.turn.stances import take_stance
from wasteland_engine.fallout.turn.turns import begin_turn, delay, finish_turn, improvise, roll_initiative
from wasteland_engine.fallout.types import Stance


def initiative(
    request: types.InitiativeInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.InitiativeResult:
    """Roll initiative for a fight, or for those who join one, and return the order of action."""
    trace = Trace(request, budget)
    actors = load(trace, content, *roles(request.combatants, "combatants", "combatant"))
    order = roll_initiative(trace, actors, request.order)
    common = trace.close_rolled(_order_summary(order, actors))
    return types.InitiativeResult(**common, order=order, combatants=characters_of(actors))


def delay_turn(
    request: types.DelayTurnInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.DelayTurnResult:
    """Delay a combatant's turn: move it to a later place in the initiative order."""
    trace = Trace(request, budget)
    names = {each.ref: (each.name or "").strip() for each in request.combatants}
    order = delay(
        trace, request.order, request.ref, request.after, lambda ref: verbatim(names.get(ref) or ref, ref)
    )
    return types.DelayTurnResult(**trace.close(trace.events[-1].text), order=order)


def start_turn(
    request: types.StartTurnInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.StartTurnResult:
    """Start a character's turn: refill its AP, and end what lasted until its next turn."""
    trace = Trace(request, budget)
    actor = load_to_read_among(trace, content, request.character, request.bystanders)
    actor.fill_in()
    hindrance = begin_turn(actor)
    common = trace.close(_start_summary(actor, hindrance))
    return types.StartTurnResult(**common, character=actor.to_character(), loses_turn=hindrance is not None)


def end_turn(
    request: types.EndTurnInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> EndTurnResult:
    """End a character's turn: bleeding, burning, acid, gas, poison and death, and then durations count down.

    Every other clock, of chems, withdrawal and radiation, advances by one round too.
    """
    trace = Trace(request, budget)
    actor = load_one(trace, content, request.character)
    hit_points = actor.hit_points
    finish_turn(actor, request.radiation_zone)
    outcome = how_time_left(actor, hit_points)
    common = trace.close_rolled(say("At the end of the turn, {outcome}.", outcome=outcome))
    return EndTurnResult(**common, character=actor.to_character(), damage=total(trace, DAMAGED))


def spend_action_points(
    request: types.SpendActionPointsInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.SpendActionPointsResult:
    """Spend AP, or take an all-AP action, for anything that has no operation of its own."""
    actor = load_one(Trace(request, budget), content, request.character)
    cost = improvise(actor, request.action_points)
    return types.SpendActionPointsResult(**_outcome(actor, cost, say("{subject} acts.", subject=actor.name)))


def move(
    request: types.MoveInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.MoveResult:
    """Move a character in a fight: walk, crawl, swim, run or charge. Dice are rolled only in glue."""
    trace = Trace(request, budget)
    actor = load_one(trace, content, request.character)
    if request.map and request.to:
        # The mover is loaded apart, so that nobody's perks reach it and a map changes only the way.
        cast = [role(request.character, "character"), *roles(request.bystanders, "bystanders", "bystander")]
        others = load_to_read(trace, content, *cast)[1:]
        plan = plan_move(actor, board_of(request.map, trace.budget), others, request.to, request.gait)
        metres, cost = carry_out(plan)
        path = plan.path_for(metres)
    else:
        metres, cost = make_move(actor, request.to, request.distance, request.terrain, request.gait)
        path = None
    in_vain = say("{subject} strains at the glue in vain.", subject=actor.name)
    deed = next((event.text for event in trace.events if event.kind is glossary.MOVED), in_vain)
    common = trace.close_rolled(_with_cost(deed, cost))
    return types.MoveResult(
        **common, character=actor.to_character(), distance=metres, action_point_cost=cost, path=path
    )


def stand_up(
    request: types.StandUpInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.StandUpResult:
    """Stand up after a knockdown, or from prone or a crouch."""
    actor = load_one(Trace(request, budget), content, request.character)
    return types.StandUpResult(**_outcome(actor, take_stance(actor, Stance.STANDING)))


def change_stance(
    request: types.ChangeStanceInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.ChangeStanceResult:
    """Change stance: stand, crouch or go prone."""
    actor = load_one(Trace(request, budget), content, request.character)
    return types.ChangeStanceResult(**_outcome(actor, take_stance(actor, request.stance)))


def reload(
    request: types.ReloadInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.ReloadResult:
    """Reload a weapon, or change its ammunition. Rounds come from the inventory, if one is kept."""
    actor = load_one(Trace(request, budget), content, request.character)
    cost, shots = reload_weapon(
        actor, request.slot, request.ammunition, request.shots, sunlight=request.sunlight
    )
    return types.ReloadResult(**_outcome(actor, cost), shots_loaded=shots)


def clear_jam(
    request: types.ClearJamInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.ClearJamResult:
    """Clear a jammed weapon, as an all-AP action."""
    actor = load_one(Trace(request, budget), content, request.character)
    return types.ClearJamResult(**_outcome(actor, unjam(actor, request.slot)))


def set_up_weapon(
    request: types.SetUpWeaponInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.SetUpWeaponResult:
    """Set up (deploy) a machine gun, mortar or launcher to fire. Each round of it takes all AP."""
    actor = load_one(Trace(request, budget), content, request.character)
    cost, left = set_up(actor, request.slot)
    return types.SetUpWeaponResult(**_outcome(actor, cost), rounds_left=left)


def swap_weapon(
    request: types.SwapWeaponInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.SwapWeaponResult:
    """Swap the main weapon with the one in the off hand (free), or with the spare in the backpack (2 AP)."""
    actor = load_one(Trace(request, budget), content, request.character)
    slot = request.slot or (WeaponSlot.BACKPACK if actor.backpack_weapon else WeaponSlot.OFFHAND)
    return types.SwapWeaponResult(**_outcome(actor, hands.swap_weapons(actor, slot)))


def stow_weapon(
    request: types.StowWeaponInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.StowWeaponResult:
    """Stow a weapon in the inventory, or as the backpack weapon of a character who keeps no inventory."""
    actor = load_one(Trace(request, budget), content, request.character)
    return types.StowWeaponResult(**_outcome(actor, hands.stow(actor, request.slot)))


def drop_weapon(
    request: types.DropWeaponInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.DropWeaponResult:
    """Drop a weapon, at no cost. It stays on the sheet, marked `dropped`."""
    actor = load_one(Trace(request, budget), content, request.character)
    hands.drop(actor, request.slot)
    return types.DropWeaponResult(**_outcome(actor, 0))


def pick_up(
    request: types.PickUpInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.PickUpResult:
    """Pick up a dropped weapon, somebody else's weapon, or an item."""
    actor = load_one(Trace(request, budget), content, request.character)
    if request.item:
        return types.PickUpResult(
            **_outcome(actor, hands.pick_up_item(actor, request.item)), left_behind=None
        )
    cost, left_behind = hands.pick_up_weapon(actor, request.slot, request.weapon)
    return types.PickUpResult(**_outcome(actor, cost), left_behind=left_behind)


def use_item(
    request: types.UseItemInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.UseItemResult:
    """Use an item in a fight: pay its AP and spend a use. A chem takes effect; the rest is for the GM."""
    trace = Trace(request, budget)
    actor = load_one(trace, content, request.character)
    cost = hands.use_carried(actor, request.catalog_id, request.name or "", fruit=request.fruit)
    common = trace.close_rolled(retell(trace))
    return types.UseItemResult(**common, character=actor.to_character(), action_point_cost=cost)


class _ActionFields(ResultFields):
    character: Character
    action_point_cost: int


def _outcome(actor: Combatant, cost: int, deed: Text | None = None) -> _ActionFields:
    """The fields of an `ActionOutcome`. Unless it is given, the deed is the last thing that happened."""
    summary = _with_cost(deed or actor.trace.events[-1].text, cost)
    return {**actor.trace.close(summary), "character": actor.to_character(), "action_point_cost": cost}


def _with_cost(deed: Text, cost: int) -> Text:
    return joined([deed, say("It costs {amount} AP.", amount=cost) if cost else say("It costs no AP.")])


def _order_summary(order: Sequence[types.InitiativeEntry], actors: list[Combatant]) -> Text:
    if not order:
        return say("Nobody is alive to fight.")
    names = {entry.ref: verbatim(entry.ref) for entry in order} | {actor.ref: actor.name for actor in actors}
    places = [say("{subject} ({amount})", subject=names[each.ref], amount=each.initiative) for each in order]
    return say("The order is {places}.", places=listing(places))


def _start_summary(actor: Combatant, hindrance: Refusal | None) -> Text:
    if hindrance:
        return say("{reason}, and cannot act.", reason=hindrance.text)
    facts = {"subject": actor.name, "amount": actor.action_points}
    if actor.has("knocked-down"):
        return say("{subject} starts the turn with {amount} AP, and must stand up first.", **facts)
    return say("{subject} starts the turn with {amount} AP.", **facts)
