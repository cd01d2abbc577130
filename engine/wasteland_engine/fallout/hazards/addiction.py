"""Getting hooked on a chem, and going without it."""

from typing import Final

from wasteland_engine.core.model import evolve
from wasteland_engine.core.parts import Part, floored
from wasteland_engine.core.text import Text, say
from wasteland_engine.fallout.character.afflictions import WITHDRAWAL_CHECKS, Addiction
from wasteland_engine.fallout.character.checks import USUAL_DC, attribute_check, roll_check
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.effects import Situation
from wasteland_engine.fallout.character.glossary import WITHDRAWAL
from wasteland_engine.fallout.character.health import kill
from wasteland_engine.fallout.character.lasting import shift_attribute
from wasteland_engine.fallout.character.sources import WITHDRAWAL_LOSSES, withdrawal_loss
from wasteland_engine.fallout.content import name_of_row
from wasteland_engine.fallout.hazards import glossary
from wasteland_engine.fallout.hazards.clocks import Clock, counted_on, move_countdown, until_multiple
from wasteland_engine.fallout.hazards.durations import fall_into_coma, is_in_coma, wake_from_coma
from wasteland_engine.fallout.tables import effects
from wasteland_engine.fallout.tables.gear import CatalogChem
from wasteland_engine.fallout.types import ROUNDS_PER_HOUR, Attribute

_CHECKS_FROM: Final = 72 * ROUNDS_PER_HOUR
_MILESTONES: Final = [*[hours * ROUNDS_PER_HOUR for hours, _ in WITHDRAWAL_LOSSES], _CHECKS_FROM]
_WITHDRAWAL_DC: Final = 15


def risk_addiction(actor: Combatant, chem: CatalogChem) -> None:
    """What a dose does to the need for it: it feeds an addiction, or may start one."""
    rule, purpose, name = glossary.ADDICTION, glossary.ADDICTION_CHECK, name_of_row(chem)
    for held in actor.sheet.addictions:
        if held.chem == chem.catalog_id:
            _feed(actor, held, name)
            return
    if not chem.addiction_rate:
        return
    if immunities := actor.effects(effects.ADDICTION_IMMUNITY, Situation(chem=chem.catalog_id)):
        actor.event(glossary.ADDICTION_AVOIDED, immunities[0].rule, "{subject} escapes addiction.", item=name)
        return
    parts = [Part(rule, name, chem.addiction_rate)]
    parts += actor.effects(effects.ADDICTION_RATE, Situation(chem=chem.catalog_id), chem.addiction_rate)
    rate = actor.trace.explain(floored(parts, rule), purpose.purpose, actor.ref)
    total = rate + actor.trace.roll(purpose, 100, actor.ref)
    if total > USUAL_DC:
        actor.update(addictions=(*actor.sheet.addictions, Addiction(chem=chem.catalog_id)))
        actor.event(glossary.ADDICTED, rule, "{subject} is addicted to {item}.", item=name, amount=total)
    else:
        actor.event(glossary.ADDICTION_AVOIDED, rule, "{subject} escapes addiction.", item=name, amount=total)


class WithdrawalClock(Clock):
    """The time since each last dose: first the losses of withdrawal, and then its hourly checks."""

    def due(self, actor: Combatant) -> int | None:
        if not actor.sheet.addictions or actor.is_robot or actor.effects(effects.CHEM_IMMUNITY):
            return None
        return min([_until_milestone(held.rounds_since_dose) for held in actor.sheet.addictions])

    def advance(self, actor: Combatant, rounds: int) -> None:
        for before in actor.sheet.addictions:
            elapsed = counted_on(before.rounds_since_dose, rounds)
            addiction = evolve(before, rounds_since_dose=elapsed)
            loss = withdrawal_loss(addiction)
            if worsened := loss != withdrawal_loss(before):
                actor.update(addictions=_with(actor, addiction))
            else:
                move_countdown(actor, addictions=_with(actor, addiction))
            if elapsed % ROUNDS_PER_HOUR or actor.is_dead:
                continue
            name = name_of_row(actor.content.chems[addiction.chem])
            if elapsed >= _CHECKS_FROM:
                _fight_withdrawal(actor, addiction, name)
            elif worsened:
                actor.event(
                    glossary.WITHDRAWAL_CHANGED,
                    WITHDRAWAL,
                    "{subject} is down {amount} Perception and Agility for want of {item}.",
                    amount=loss,
                    item=name,
                )


def _feed(actor: Combatant, held: Addiction, name: Text) -> None:
    actor.update(addictions=_with(actor, Addiction(chem=held.chem)))
    if withdrawal_loss(held):
        kind = glossary.WITHDRAWAL_CHANGED
        actor.event(kind, WITHDRAWAL, "{subject} is out of {item} withdrawal.", item=name, amount=0)
    if held.checks_failed:
        wake_from_coma(actor, WITHDRAWAL)


def _until_milestone(elapsed: int) -> int:
    for milestone in _MILESTONES:
        if milestone > elapsed:
            return milestone - elapsed
    return until_multiple(elapsed, ROUNDS_PER_HOUR)


def _fight_withdrawal(actor: Combatant, addiction: Addiction, name: Text) -> None:
    check = attribute_check(actor, Attribute.ENDURANCE, _WITHDRAWAL_DC)
    called = say("{check} against {item} withdrawal", check=check.name, item=name)
    if not roll_check(actor, check, glossary.WITHDRAWAL_CHECK, WITHDRAWAL, called).success:
        failed, already = min(addiction.checks_failed + 1, WITHDRAWAL_CHECKS), is_in_coma(actor)
        actor.update(addictions=_with(actor, evolve(addiction, checks_passed=0, checks_failed=failed)))
        if failed == WITHDRAWAL_CHECKS:
            kill(actor, WITHDRAWAL)
        else:
            fall_into_coma(actor, WITHDRAWAL, already=already)
        return
    passed = addiction.checks_passed + 1
    needed = actor.adjusted(effects.WITHDRAWAL_PASSES, WITHDRAWAL_CHECKS, Situation(chem=addiction.chem))
    if passed < min(needed, WITHDRAWAL_CHECKS):
        actor.update(addictions=_with(actor, evolve(addiction, checks_passed=passed, checks_failed=0)))
    else:
        left = [held for held in actor.sheet.addictions if held.chem != addiction.chem]
        actor.update(addictions=tuple(left))
        actor.event(glossary.ADDICTION_ENDED, WITHDRAWAL, "{subject} is free of {item}.", item=name)
        shift_attribute(actor, Attribute.ENDURANCE, -1, WITHDRAWAL)
    if addiction.checks_failed:
        wake_from_coma(actor, WITHDRAWAL)


def _with(actor: Combatant, changed: Addiction) -> tuple[Addiction, ...]:
    """The character's addictions, with one of them changed."""
    return tuple([changed if each.chem == changed.chem else each for each in actor.sheet.addictions])
