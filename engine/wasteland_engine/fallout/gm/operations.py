"""The operations of the GM's hand."""

from wasteland_engine.core.limits import Budget
from wasteland_engine.core.notation import parse_dice
from wasteland_engine.core.text import Text, say, verbatim
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.conditions import state_of
from wasteland_engine.fallout.character.loading import load_one
from wasteland_engine.fallout.content import BASE_GAME, Content
from wasteland_engine.fallout.gm import types
from wasteland_engine.fallout.gm.conditions import impose, lift
from wasteland_engine.fallout.gm.damage import harm
from wasteland_engine.fallout.hazards.report import retell


def apply_damage(
    request: types.ApplyDamageInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.ApplyDamageResult:
    """Deal damage that comes from no attack, such as a fall. It meets DT, ignites and kills as a hit does."""
    trace = Trace(request, budget)
    actor = load_one(trace, content, request.character)
    dice = parse_dice(request.damage)
    lost = harm(actor, dice, request.damage_type, ignore_threshold=request.ignore_threshold)
    common = trace.close_rolled(retell(trace))
    return types.ApplyDamageResult(**common, damage=lost, character=actor.to_character())


def set_condition(
    request: types.SetConditionInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.SetConditionResult:
    """Put a character under a condition, or with `remove` lift one. A second such call changes nothing.

    Of a condition already held, the longer time stays: to shorten one, lift it first.
    """
    trace = Trace(request, budget)
    actor = load_one(trace, content, request.character)
    if request.remove:
        changed = lift(actor, request.kind, request.source)
    else:
        changed = impose(
            actor,
            request.kind,
            request.rounds,
            amount=request.amount,
            source=request.source,
            damage=request.damage,
            cloud=request.cloud,
        )
    summary = retell(trace) if trace.events else _as_it_stands(actor, request)
    return types.SetConditionResult(**trace.close(summary), changed=changed, character=actor.to_character())


def _as_it_stands(actor: Combatant, request: types.SetConditionInput) -> Text:
    facts = {"subject": actor.name, "condition": state_of(actor, request.kind)}
    if not request.remove:
        return say("{subject} is already {condition}.", **facts)
    if request.source and actor.has(request.kind):
        return say(
            "{subject} is {condition}, but not by '{target}'.", target=verbatim(request.source), **facts
        )
    return say("{subject} is not {condition}.", **facts)
