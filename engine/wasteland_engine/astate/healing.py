"""First aid, and the days of care that take shock away."""

from typing import Final

from wasteland_engine.astate import glossary
from wasteland_engine.astate.checks import can_act, check_target, make_check, roll_check, succeeds
from wasteland_engine.astate.content import AstateContent
from wasteland_engine.astate.referee import Person, Referee, require_living
from wasteland_engine.astate.shock import change_shock, rank, shock_parts
from wasteland_engine.astate.types.character import AstateInjury
from wasteland_engine.astate.types.checks import AstateTask, Checked
from wasteland_engine.astate.types.choices import AstateCare, AstateConditions
from wasteland_engine.astate.types.healing import AstateTreatment
from wasteland_engine.core.glossary import NOTHING_TO_DO
from wasteland_engine.core.model import evolve
from wasteland_engine.core.parts import Part
from wasteland_engine.core.text import Text, by_key, caption, count, listing, named, say, standing_for, term

_SITUATIONS: Final = by_key(
    named("light-wound", "Light wound"),
    named("moderate-wound", "Moderate wound"),
    named("serious-wound", "Serious wound"),
    named("extemporized-materials", "Extemporized materials"),
    named("poor-conditions", "Poor conditions"),
    named("terrible-conditions", "Terrible conditions"),
)


def who_treats(referee: Referee, given: Person, treatment: AstateTreatment) -> Person:
    """The medic, who is the patient if named by the patient's ref alone."""
    if not given.is_bare_ref or given.ref != treatment.patient.ref:
        return given
    patient = Person(treatment.patient, given.role)
    wound_to_treat(patient, treatment.wound_index)  # with nothing to treat, it matters not who tries
    hindered = not can_act(referee, patient) or shock_parts(referee, patient)
    if hindered or glossary.ASSUMED_SHOCK_EFFECT.rule in referee.assumptions:
        referee.corrected(glossary.OWN_MEDIC)
    return patient


def give_first_aid(
    referee: Referee, medic: Person, patient: Person, task: AstateTask, treatment: AstateTreatment
) -> tuple[Checked, int]:
    """How the check went, and which of the patient's wounds it was for."""
    index = wound_to_treat(patient, treatment.wound_index)
    wounds = list(patient.sheet.wounds)
    check = make_check(referee, task, medic, treatment_parts(referee.content, treatment, wounds[index]))
    if check.success:
        referee.holds(glossary.ASSUMED_FIRST_AID, referee.rules.first_aid_stops_shock)
        referee.record(glossary.TREATED, glossary.FIRST_AID, attempt(medic, patient, wounds[index], check))
        wounds[index] = _treated(wounds[index])
        patient.update(wounds=tuple(wounds))
    return check, index


def attempt(medic: Person, patient: Person, wound: AstateInjury, check: Checked) -> Text:
    """How first aid went, for its event and its summary."""
    who = {"target": medic.name, "subject": patient.name}
    what = {"state": term(wound.severity), "location": term(wound.location)}
    if check.success:
        return say("{target} treats the {state} wound to {subject}'s {location}.", amount=1, **who, **what)
    return say("{target} fails to treat the {state} wound to {subject}'s {location}.", **who, **what)


def wound_to_treat(patient: Person, index: int | None) -> int:
    """The one that is named, or else the worst that is untreated."""
    require_living(patient)
    wounds, rule = patient.sheet.wounds, glossary.FIRST_AID
    if index is not None:
        if wounds[index].treated:
            raise patient.refusal(
                NOTHING_TO_DO, "already-treated", rule, "{subject} has had that wound treated"
            )
        return index
    untreated = [place for place, wound in enumerate(wounds) if not wound.treated]
    if not untreated:
        raise patient.refusal(NOTHING_TO_DO, "no-untreated-wound", rule, "{subject} has no untreated wound")
    return max(untreated, key=lambda place: rank(wounds[place].severity))


def treatment_parts(content: AstateContent, treatment: AstateTreatment, wound: AstateInjury) -> list[Part]:
    keys = [f"{wound.severity.label}-wound"]
    if treatment.extemporized_materials:
        keys.append("extemporized-materials")
    if treatment.conditions is not AstateConditions.NORMAL:
        keys.append(f"{treatment.conditions.label}-conditions")
    return [Part(glossary.FIRST_AID, _SITUATIONS[key], content.first_aid[key].modifier) for key in keys]


def recover(
    referee: Referee, patient: Person, care: AstateCare, hours: int, task: AstateTask | None
) -> tuple[int | None, int]:
    """What each interval's check had to roll, if there is a task, and the shock points that were shed."""
    require_living(patient)
    facts = {"subject": patient.name, "amount": days_and_hours(hours), "state": term(care)}
    stay = say("{subject} spends {amount} in {state} care.", **facts)
    referee.record(glossary.TIME_PASSED, glossary.RECOVERY, stay)
    before, table = patient.sheet, referee.content.recovery
    days = table[care].days_per_point
    # Earlier hours count as the same share of an interval of this care.
    earlier = before.hours_toward_recovery * days // table[before.care or care].days_per_point
    intervals, kept = divmod(earlier + hours, days * 24)
    target, shed = None, min(intervals, before.shock_points)
    if task:
        target, shed = check_target(referee, task, patient, care_parts(referee, care), is_action=False), 0
        for _ in range(intervals):
            if shed < before.shock_points and succeeds(roll_check(referee, task, patient, target)):
                shed += 1
    change_shock(referee, patient, -shed, glossary.RECOVERY)
    if hours and before.wounds and referee.holds(glossary.ASSUMED_HEALING, referee.rules.care_heals_wounds):
        _tend(referee, patient, heal=intervals > 0 and not patient.sheet.shock_points)
    if patient.sheet.shock_points or patient.sheet.wounds:
        patient.update(care=care, hours_toward_recovery=kept)
    else:  # the healthy cannot bank time against a later wound
        patient.update(care=None, hours_toward_recovery=0, minutes_toward_shock=0)
    return target, shed


def care_parts(referee: Referee, care: AstateCare) -> list[Part]:
    referee.assume(glossary.ASSUMED_RECOVERY)
    label = say("{care} care", care=caption(care))
    return [Part(glossary.RECOVERY, label, referee.content.recovery[care].modifier)]


def days_and_hours(hours: int) -> Text:
    """Its fact is the minutes."""
    spans = [count(hours // 24, "{n} day", "{n} days"), count(hours % 24, "{n} hour", "{n} hours")]
    words = listing([span for span in spans if span.fact], context="duration") if hours else say("no time")
    return standing_for(hours * 60, words)


def _tend(referee: Referee, patient: Person, *, heal: bool) -> None:
    wounds, rule = patient.sheet.wounds, glossary.ASSUMED_HEALING
    if heal:
        referee.event(glossary.HEALED, rule, "{subject} is healed.", subject=patient.name, amount=len(wounds))
        patient.update(wounds=())
        return
    if untreated := sum(not wound.treated for wound in wounds):
        facts = {"subject": patient.name, "amount": count(untreated, "{n} wound", "{n} wounds")}
        referee.event(glossary.TREATED, rule, "{subject} has {amount} treated.", **facts)
    patient.update(wounds=tuple([_treated(wound) for wound in wounds]))


def _treated(wound: AstateInjury) -> AstateInjury:
    return evolve(wound, treated=True, bleeding=False)
