"""Techniques that are not used at once: a guard, and the preparation of a strike."""

from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.core.text import say
from wasteland_engine.fallout.character.action_points import require_able, spend
from wasteland_engine.fallout.character.advances import name_of_technique
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.conditions import inflict, state_of
from wasteland_engine.fallout.character.equipment import HANDS, held_in
from wasteland_engine.fallout.character.glossary import NOTHING_TO_DO, TECHNIQUE_UNAVAILABLE
from wasteland_engine.fallout.character.techniques import count_use, require_technique
from wasteland_engine.fallout.combat.techniques import PREPARED, PREPARED_ROUNDS
from wasteland_engine.fallout.tables.skills import TechniqueRow


def ready(actor: Combatant, technique: str) -> int:
    """Return the AP taken."""
    row = actor.content.techniques[technique]
    rule, name = actor.content.technique_rules[technique], name_of_technique(row)
    if not can_be_readied(row):
        raise InvalidInput.at(
            "/technique",
            say("{name} needs no readying: use `{operation}`", name=name, operation=row.use.label),
        )
    require_able(actor)
    require_technique(actor, row)
    if row.condition is None:
        cost = spend(actor, name, None, rule)
        inflict(actor, PREPARED, rule, rounds=PREPARED_ROUNDS)
        return cost
    if any(held_in(actor, hand) for hand in HANDS):
        raise actor.refusal(TECHNIQUE_UNAVAILABLE, "hands-full", rule, "{item} needs empty hands", item=name)
    if actor.has(row.condition):
        state = state_of(actor, row.condition)
        raise actor.refusal(
            NOTHING_TO_DO, "already-on-guard", rule, "{subject} is {condition} already", condition=state
        )
    cost = spend(actor, name, row.action_points, rule)
    count_use(actor, row)
    inflict(actor, row.condition, rule)
    return cost


def can_be_readied(row: TechniqueRow) -> bool:
    return row.prepared or row.condition is not None
