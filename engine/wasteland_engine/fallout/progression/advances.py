"""Spending advances, and what a level-up screen offers for them."""

from collections.abc import Sequence

from wasteland_engine.core import work
from wasteland_engine.core.text import Text
from wasteland_engine.fallout.character import advances
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.glossary import ADVANCES
from wasteland_engine.fallout.character.types import MAX_ADVANCES, Advance
from wasteland_engine.fallout.progression import glossary
from wasteland_engine.fallout.progression.types import AdvanceCount, AdvanceOption


def spend_advances(actor: Combatant, picks: Sequence[Advance]) -> list[Text]:
    """Take each in turn, or refuse. Return what they are called."""
    training, names = advances.Training(actor.content, actor.sheet.race, actor.advances or ()), []
    for pick in picks:
        actor.trace.budget.spend_work(work.ADVANCE_OPTION)
        code, name = glossary.ADVANCE_UNAVAILABLE, advances.name_of_advance(actor.content, pick)
        if reason := advances.why_not_allowed(actor, training, pick):
            raise actor.refusal(code, "not-allowed", ADVANCES, "{item}: {reason}", item=name, reason=reason)
        if len(actor.advances or ()) >= MAX_ADVANCES:
            raise actor.refusal(code, "sheet-full", ADVANCES, "a sheet holds {n} advances", n=MAX_ADVANCES)
        training.take(pick)
        actor.advances = (*(actor.advances or ()), pick)
        facts = {"item": name, "skill": training.skill_of(pick)}
        actor.event(glossary.ADVANCE_TAKEN, ADVANCES, "{subject} spends an advance: {item}.", **facts)
        names.append(name)
    return names


def advance_counts(actor: Combatant) -> tuple[AdvanceCount, ...]:
    spent = advances.training_of(actor).spent
    return tuple(
        [
            AdvanceCount(skill=skill, earned=earned, unspent=max(0, earned - spent.get(skill, 0)))
            for skill, earned in advances.advances_earned(actor).items()
        ]
    )


def advance_options(actor: Combatant) -> tuple[AdvanceOption, ...]:
    training, options = advances.training_of(actor), []
    for each in advances.possible_advances(actor):
        actor.trace.budget.spend_work(work.ADVANCE_OPTION)
        reason = advances.why_not_allowed(actor, training, each)
        options.append(
            AdvanceOption(
                advance=each,
                name=advances.name_of_advance(actor.content, each).worded(),
                skill=training.skill_of(each),
                available=reason is None,
                reasons=(reason.worded(),) if reason else (),
            )
        )
    return tuple(options)
