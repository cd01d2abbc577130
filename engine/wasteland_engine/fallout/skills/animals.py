"""Calming a wild animal, and making a pet of one."""

from typing import Final

from wasteland_engine.core.glossary import CANNOT_ACT, INVALID_TARGET, NOTHING_TO_DO, Rule
from wasteland_engine.core.text import title, verbatim
from wasteland_engine.fallout.character import checks
from wasteland_engine.fallout.character.advances import is_trainable
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.conditions import cure, inflict
from wasteland_engine.fallout.character.lasting import write_stat
from wasteland_engine.fallout.hazards.treatment import require_able_to_treat, require_living
from wasteland_engine.fallout.progression.pets import LEAST_TAMING_SKILL
from wasteland_engine.fallout.skills import glossary
from wasteland_engine.fallout.skills.effort import take_time
from wasteland_engine.fallout.skills.glossary import CALMING, TAMING
from wasteland_engine.fallout.types import Race, Skill, Stat

_SKILL: Final = Skill.ANIMAL_TRAINING


def calm(
    trainer: Combatant, animal: Combatant, dc: int | None, modifier: int, *, in_combat: bool
) -> tuple[checks.CheckOutcome, int, int]:
    """Return how the check came out, its DC, and the AP taken."""
    _require_pair(trainer, animal, CALMING, in_combat=in_combat)
    if animal.has("calmed"):
        raise animal.refusal(NOTHING_TO_DO, "already-calm", CALMING, "{subject} is calm already")
    cost = take_time(trainer, CALMING, in_combat=in_combat)
    dc = checks.USUAL_DC if dc is None else dc
    outcome = _roll(trainer, animal, dc, modifier, CALMING)
    if outcome.success:
        inflict(animal, "calmed", CALMING)
    return outcome, dc, cost


def tame(
    trainer: Combatant, animal: Combatant, dc: int | None, modifier: int, *, rescued: bool, in_combat: bool
) -> tuple[checks.CheckOutcome, int, int]:
    """The same."""
    _require_pair(trainer, animal, TAMING, in_combat=in_combat)
    _require_tamer(trainer, in_combat=in_combat)
    if dc is None and (creature := animal.figures.creature):
        dc = creature.taming_dc
    if dc is None:
        raise animal.refusal(
            INVALID_TARGET, "no-taming-dc", TAMING, "{subject} cannot be tamed, unless the GM sets a DC"
        )
    if animal.has("untamable"):
        raise animal.refusal(
            INVALID_TARGET, "already-tried", TAMING, "the one try at taming {subject} has been made"
        )
    if not rescued:
        raise animal.refusal(
            INVALID_TARGET, "not-rescued", TAMING, "{subject} must first be saved from dying"
        )
    if animal.is_dying:
        raise animal.refusal(INVALID_TARGET, "dying", TAMING, "{subject} must first be healed")
    outcome = _roll(trainer, animal, dc, modifier, TAMING)
    if outcome.success:
        _adopt(trainer, animal)
    else:
        inflict(animal, "untamable", TAMING)
    return outcome, dc, 0


def _adopt(trainer: Combatant, animal: Combatant) -> None:
    write_stat(animal, Stat.MAX_HIT_POINTS, animal.max_hit_points)  # it keeps them at level 1
    animal.update(level=1)
    animal.experience, animal.team, trainer.pet = 0, trainer.team, animal.ref
    cure(animal, "calmed", TAMING)
    inflict(animal, "tamed", TAMING)


def _require_pair(trainer: Combatant, animal: Combatant, rule: Rule, *, in_combat: bool) -> None:
    require_able_to_treat(trainer, in_combat=in_combat)
    if _SKILL not in trainer.figures.known_skills:
        raise trainer.refusal(
            CANNOT_ACT, "unknown-skill", rule, "{subject} does not know {skill}", skill=title(_SKILL)
        )
    require_living(animal)
    if animal.sheet.race is not Race.ANIMAL and is_trainable(animal):
        raise animal.refusal(INVALID_TARGET, "intelligent", rule, "{subject} is no wild animal")
    if animal.has("tamed"):
        raise animal.refusal(INVALID_TARGET, "owned", rule, "{subject} is someone's pet")


def _require_tamer(trainer: Combatant, *, in_combat: bool) -> None:
    if in_combat:
        raise trainer.refusal(CANNOT_ACT, "in-combat", TAMING, "no animal is tamed in a fight")
    if (value := trainer.skill(_SKILL)) < LEAST_TAMING_SKILL:
        facts = {"skill": title(_SKILL), "required": LEAST_TAMING_SKILL, "available": value}
        raise trainer.refusal(
            CANNOT_ACT,
            "skill-too-low",
            TAMING,
            "taming needs {skill} {required}; {subject} has {available}",
            **facts,
        )
    if trainer.pet:
        raise trainer.refusal(
            CANNOT_ACT,
            "has-pet",
            TAMING,
            "{subject} has a pet already: '{target}'",
            target=verbatim(trainer.pet),
        )


def _roll(trainer: Combatant, animal: Combatant, dc: int, modifier: int, rule: Rule) -> checks.CheckOutcome:
    check = checks.skill_check(trainer, _SKILL, dc, checks.gm_parts(modifier, rule), opponent=animal)
    return checks.roll_check(trainer, check, glossary.ANIMAL_TRAINING, rule)
