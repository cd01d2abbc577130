"""The end of a fight: what is cleared from the sheets, who was slain, and the experience for it."""

from wasteland_engine.fallout.character.action_points import drop_task
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.conditions import cure
from wasteland_engine.fallout.character.creatures import level_for_experience
from wasteland_engine.fallout.character.hiding import reveal_to_all
from wasteland_engine.fallout.fight.battle import Battle
from wasteland_engine.fallout.fight.glossary import AFTER_A_FIGHT
from wasteland_engine.fallout.progression.experience import share_experience
from wasteland_engine.fallout.progression.types import ExperienceAward
from wasteland_engine.fallout.types import Stance


def settle_up(battle: Battle, winner: str | None) -> tuple[list[Combatant], list[ExperienceAward]]:
    """Return the slain, and what each living winner earned."""
    losers = [actor for actor in battle.actors if winner and battle.side_of(actor) != winner]
    slain = [actor for actor in battle.actors if actor.is_dead or (actor.is_dying and actor in losers)]
    # A turncoat helped to win, but was paid for it.
    winners = [
        each
        for each in battle.actors
        if winner and not (each in losers or each.is_dead or each.has("turncoat"))
    ]
    for actor in battle.actors:
        _stand_down(battle, actor)
    if not winners:
        return slain, []
    levels = [level_for_experience(battle.content, each.to_character()) for each in slain if each in losers]
    return slain, share_experience(winners, levels, 0, (), battle.sent.rules)


def _stand_down(battle: Battle, actor: Combatant) -> None:
    for held in actor.conditions:
        if actor.content.conditions[held.kind].ends_with_fight:
            cure(actor, held.kind, AFTER_A_FIGHT)
    reveal_to_all(actor, AFTER_A_FIGHT)
    drop_task(actor)
    actor.turn = None
    if actor.is_conscious:
        actor.stance = Stance.STANDING
    battle.narrow_to([actor])  # an ally's perk helps only in the fight
    actor.action_points = actor.max_action_points
