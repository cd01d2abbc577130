"""The operations of first aid and doctoring."""

from wasteland_engine.core.limits import Budget
from wasteland_engine.core.text import Text, say
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.character.checks import CheckOutcome
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.content import BASE_GAME, Content
from wasteland_engine.fallout.hazards.treatment import load_carer
from wasteland_engine.fallout.healing.first_aid import treat
from wasteland_engine.fallout.healing.types import HealInput, HealResult

_INJURED_PARTS = {
    "blinded": say("sight"),
    "crippled-left-leg": say("left leg"),
    "crippled-right-leg": say("right leg"),
    "crippled-main-arm": say("main arm"),
    "crippled-off-arm": say("off arm"),
}


def heal(request: HealInput, budget: Budget | None = None, *, content: Content = BASE_GAME) -> HealResult:
    """Give first aid or doctoring: heal wounds, stabilise the dying, or mend a limb or blindness."""
    trace = Trace(request, budget)
    healer, patient = load_carer(
        trace, content, request.healer, request.patient, "healer", request.bystanders
    )
    before = patient.hit_points
    outcome = treat(
        healer,
        patient,
        request.treatment,
        injury=request.injury,
        tool=request.tool,
        in_combat=request.in_combat,
        modifier=request.modifier,
        technique=request.technique,
    )
    healed = patient.hit_points - before
    return HealResult(
        **trace.close_rolled(_summary(healer, patient, outcome, healed, request.injury)),
        finished=outcome is not None,
        success=outcome is not None and outcome.success,
        total=outcome.total if outcome else None,
        healed=healed,
        healer=healer.to_character(),
        patient=None if patient is healer else patient.to_character(),
    )


def _summary(
    healer: Combatant, patient: Combatant, outcome: CheckOutcome | None, healed: int, injury: str | None
) -> Text:
    def patients(what: Text) -> Text:
        if patient is healer:
            return say("their own {what}", what=what)
        return say("{target}'s {what}", target=patient.name, what=what)

    name = healer.name
    if outcome is None:
        return healer.trace.events[-1].text
    if injury:
        part = patients(_INJURED_PARTS.get(injury) or say("injury"))
        if outcome.success:
            return say("{subject} mends {part}.", subject=name, part=part)
        return say("{subject} fails to mend {part}.", subject=name, part=part)
    if outcome.success:
        what = patients(say("hit points"))
        deed = say("{subject} restores {amount} of {what}", subject=name, amount=healed, what=what)
    else:
        deed = say("{subject} fails to heal {what}", subject=name, what=patients(say("wounds")))
    if patient.is_dying:
        return say("{deed}, and the bleeding is stopped.", deed=deed)
    return say("{deed}.", deed=deed)
