"""Coming back from the dead."""

from wasteland_engine.core.glossary import NOTHING_TO_DO, Rule
from wasteland_engine.core.model import evolve
from wasteland_engine.core.parts import total_of
from wasteland_engine.fallout.abilities import glossary
from wasteland_engine.fallout.character.afflictions import Radiation
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.conditions import cure
from wasteland_engine.fallout.character.glossary import NO_USES_LEFT
from wasteland_engine.fallout.tables.effects import REVIVALS


def spend_life(actor: Combatant) -> int:
    """Use one of the revivals that a trait gives, and return how many are left."""
    rule, lives, used = glossary.REVIVALS, actor.effects(REVIVALS), actor.revivals_used or 0
    if not actor.is_dead:
        raise actor.refusal(NOTHING_TO_DO, "not-dead", rule, "{subject} is not dead")
    if used >= total_of(lives):
        raise actor.refusal(
            NO_USES_LEFT, "no-lives", rule, "{subject} has no life to spare", required=1, available=0
        )
    actor.revivals_used = used + 1
    raise_from_the_dead(actor, lives[0].rule)
    return total_of(lives) - used - 1


def raise_from_the_dead(actor: Combatant, rule: Rule) -> None:
    # Whatever dealt the death goes with it, or it would only kill again.
    for condition in actor.conditions:
        cure(actor, condition.kind, rule)
    if radiation := actor.radiation:
        actor.radiation = Radiation(peak_points=max(radiation.points, radiation.peak_points or 0))
    actor.hit_points = actor.max_hit_points
    addictions = [evolve(addiction, checks_failed=0) for addiction in actor.sheet.addictions]
    actor.update(poison=None, addictions=tuple(addictions))
    actor.event(glossary.REVIVED, rule, "{subject} rises again, unharmed.", amount=actor.hit_points)
