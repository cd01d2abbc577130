"""The skill check, of which every a|state roll to succeed is made."""

from collections.abc import Sequence
from typing import Final

from wasteland_engine.astate import glossary
from wasteland_engine.astate.referee import Person, Referee
from wasteland_engine.astate.shock import has_collapsed, shock_parts
from wasteland_engine.astate.types.character import Held
from wasteland_engine.astate.types.checks import AstateTask, Checked
from wasteland_engine.core import work
from wasteland_engine.core.errors import InvalidInput, no_such
from wasteland_engine.core.glossary import CANNOT_ACT, CHECK, Purpose
from wasteland_engine.core.parts import Part
from wasteland_engine.core.spelling import name_key
from wasteland_engine.core.text import Text, caption, say, verbatim

CHECK_SIDES: Final = 100


def make_check(referee: Referee, task: AstateTask, actor: Person, parts: Sequence[Part] = ()) -> Checked:
    """`parts` are the modifiers of the table that this kind of check has."""
    target = check_target(referee, task, actor, parts)
    margin = roll_check(referee, task, actor, target)
    return Checked(target=target, success=succeeds(margin), margin=margin)


def check_target(
    referee: Referee,
    task: AstateTask,
    actor: Person,
    parts: Sequence[Part],
    applies_to: str = "target",
    *,
    pointer: str = "",
    is_action: bool = True,
) -> int:
    """Add up and record what the task at `pointer` must roll. An action by one who cannot act is refused."""
    every = _skill_parts(referee, task, actor, pointer)
    if task.difficulty:
        modifier = referee.content.difficulties[task.difficulty].modifier
        every.append(Part(glossary.DIFFICULTY, caption(task.difficulty), modifier))
    every += parts
    if is_action:
        if actor.sheet.dead:
            raise actor.refusal(CANNOT_ACT, "dead", glossary.SKILL, "{subject} is dead")
        if has_collapsed(referee, actor):
            raise actor.refusal(CANNOT_ACT, "collapsed", glossary.SKILL, "{subject} has collapsed")
        every += shock_parts(referee, actor)
    if task.modifier:
        every.append(Part(glossary.SKILL, say("The GM's modifier"), task.modifier))
    return referee.explain(every, applies_to)


def roll_check(referee: Referee, task: AstateTask, actor: Person, target: int, die: Purpose = CHECK) -> int:
    """The margin of a check, rolled unless the table gave it."""
    face, margin = None, task.margin
    if margin is None:
        face = referee.roll(die, CHECK_SIDES, actor.ref)
        margin = margin_of(referee, target, face)
    kind = glossary.SUCCEEDED if succeeds(margin) else glossary.FAILED
    rule = glossary.SKILL if face is None else glossary.ASSUMED_SUCCESS
    referee.record(kind, rule, _outcome(actor, target, face, margin))
    return margin


def margin_of(referee: Referee, target: int, face: int) -> int:
    referee.assume(glossary.ASSUMED_SUCCESS)
    return target - face


def succeeds(margin: int) -> bool:
    return margin >= 0


def can_act(referee: Referee, person: Person) -> bool:
    return not (person.sheet.dead or has_collapsed(referee, person))


def find(held: Sequence[Held], name: str) -> Held | None:
    """The skill or attribute of this name, whatever its case, spacing or punctuation."""
    key = name_key(name)
    return next((each for each in held if name_key(each.name) == key), None)


def _outcome(actor: Person, target: int, face: int | None, margin: int) -> Text:
    amount = verbatim(str(abs(margin)), margin)  # a sentence says "fails by 5", and its event's amount is -5
    if face is None:
        decided = {"subject": actor.name, "amount": amount, "state": "table-decided"}
        if succeeds(margin):
            return say("{subject} succeeds by {amount}, as the table decided.", **decided)
        return say("{subject} fails by {amount}, as the table decided.", **decided)
    rolled = {"subject": actor.name, "face": face, "out_of": target, "amount": amount}
    if succeeds(margin):
        return say("{subject} rolls {face} against {out_of}, and succeeds by {amount}.", **rolled)
    return say("{subject} rolls {face} against {out_of}, and fails by {amount}.", **rolled)


def _skill_parts(referee: Referee, task: AstateTask, actor: Person, pointer: str) -> list[Part]:
    """The skill and a tenth of its attribute, each given as a figure or by its name."""
    attribute_name = task.attribute_name
    if task.skill_name is None:
        parts = [Part(glossary.SKILL, say("Skill"), task.skill or 0)]
    else:
        skill = _held(referee, actor, "skill", actor.sheet.skills, task.skill_name, pointer)
        parts = [Part(glossary.SKILL, verbatim(skill.name), skill.value)]
        if attribute_name is None and not task.attribute:
            attribute_name = skill.attribute_name
    label, score = say("A tenth of the attribute"), task.attribute
    if attribute_name is not None:
        attribute = _held(referee, actor, "attribute", actor.sheet.attributes, attribute_name, pointer)
        label, score = say("A tenth of {attribute}", attribute=verbatim(attribute.name)), attribute.value
    if score:
        parts.append(Part(glossary.SKILL, label, score // 10))
    return parts


def _held(
    referee: Referee, actor: Person, what: str, held: tuple[Held, ...] | None, name: str, pointer: str
) -> Held:
    """The actor's skill or attribute of this name."""
    at = f"{pointer}/{what}Name"
    if not held:
        why = say(
            "{name} has no `{field}s`: give the character some, or send `{field}`",
            name=actor.name,
            field=what,
        )
        raise InvalidInput.at(at, why)
    referee.budget.spend_work(work.ASTATE_SKILL * len(held))
    if found := find(held, name):
        return found
    referee.budget.spend_work(work.ASTATE_SUGGESTION * len(held))
    why = no_such(say("skill") if what == "skill" else say("attribute"), name, [each.name for each in held])
    raise InvalidInput.at(at, say("for {name}, {why}", name=actor.name, why=why))
