"""What wounds do in a fight to a character whose trait has a breaking point."""

from wasteland_engine.core.model import evolve
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.conditions import cure, inflict, write_condition


def try_nerve(actor: Combatant) -> None:
    """Bring the condition on below the breaking point, and start its countdown above."""
    for taken in actor.steady_figures.traits:
        if (point := taken.level.breaking_point) is None:
            continue
        held = actor.condition(point.condition)
        if 100 * actor.hit_points < point.below_percent * actor.max_hit_points:
            if actor.is_conscious and (held is None or held.rounds):
                inflict(actor, point.condition, taken.rule)
        elif held and held.rounds is None and point.lingers:
            write_condition(actor, evolve(held, rounds=point.lingers))
        elif point.lingers == 0:
            cure(actor, point.condition, taken.rule)
