"""Being splashed with acid, and treating it."""

from wasteland_engine.core.glossary import NOTHING_TO_DO
from wasteland_engine.core.notation import parse_dice
from wasteland_engine.core.text import Text, either, say, standing_for, term
from wasteland_engine.fallout.character.action_points import pay, price, require_able
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.conditions import cure, inflict
from wasteland_engine.fallout.character.supplies import stand_in_for
from wasteland_engine.fallout.hazards.glossary import ACID, ACID_DURATION, REMEDY_APPLIED, WRONG_REMEDY
from wasteland_engine.fallout.hazards.treatment import require_reach, use_up
from wasteland_engine.fallout.tables.hazards import Acid, AcidCure, AcidRemedy
from wasteland_engine.fallout.tables.weapons import AcidType


def coat_in_acid(actor: Combatant, acid: AcidType) -> None:
    """Leave acid on a character, to burn at the end of each of its turns."""
    row = actor.content.acids[acid]
    rounds = actor.trace.roll_total(ACID_DURATION, parse_dice(row.rounds), actor.ref) if row.rounds else None
    inflict(actor, row.condition, ACID, rounds=rounds)


def apply_remedy(giver: Combatant, patient: Combatant, remedy: AcidRemedy, acid: AcidType | None) -> int:
    """Stop this acid, or with None the first that the remedy can. Return the AP spent."""
    require_able(giver)
    require_reach(giver, patient, ACID)
    row, way = _cure_for(patient, remedy, acid)
    due = price(giver, None)
    used = way.catalog_id and stand_in_for(giver, way.catalog_id)
    if used:
        use_up(giver, used, way.quantity, ACID)
    cost = pay(giver, due, ACID)
    item = standing_for(used or remedy.label, term(remedy))
    target = None if patient is giver else patient.ref
    facts = {"condition": name_of_acid(row), "item": item, "amount": way.quantity, "target": target}
    giver.event(REMEDY_APPLIED, ACID, "{subject} treats {condition} with {item}.", **facts)
    cure(patient, row.condition, ACID)
    return cost


def neutralize_acid(actor: Combatant) -> None:
    """Stop every acid that can be stopped."""
    for row in actor.content.acids.values():
        if row.cures:
            cure(actor, row.condition, ACID)


def name_of_acid(row: Acid) -> Text:
    return standing_for(row.condition, say("acid {letter}", letter=row.acid.value))


def _cure_for(patient: Combatant, remedy: AcidRemedy, acid: AcidType | None) -> tuple[Acid, AcidCure]:
    acids = patient.content.acids
    present = [row for row in acids.values() if patient.has(row.condition) and acid in (None, row.acid)]
    if not present:
        which = name_of_acid(acids[acid]) if acid else say("acid")
        raise patient.refusal(
            NOTHING_TO_DO, "no-acid", ACID, "{subject} is not covered in {condition}", condition=which
        )
    for row in present:
        for way in row.cures:
            if way.remedy is remedy:
                return row, way
    row = present[0]
    facts = {"remedy": term(remedy), "condition": name_of_acid(row)}
    if not row.cures:
        raise patient.refusal(
            WRONG_REMEDY, "no-cure", ACID, "{remedy} does not stop {condition}; nothing would", **facts
        )
    facts = {**facts, "remedies": either([term(way.remedy) for way in row.cures])}
    raise patient.refusal(
        WRONG_REMEDY,
        "needs-other-remedy",
        ACID,
        "{remedy} does not stop {condition}; {remedies} would",
        **facts,
    )
