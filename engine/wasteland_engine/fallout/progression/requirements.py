"""What stands between a character and a perk, and what Break the Rules waives of it."""

from collections.abc import Iterator
from typing import Final

from wasteland_engine.core import work
from wasteland_engine.core.model import evolve
from wasteland_engine.core.text import Text, count, joined, listing, named, say, term, title, verbatim
from wasteland_engine.fallout.character.choices import is_among
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.formulas import MAX_LUCK, Scores
from wasteland_engine.fallout.character.types import MAX_ATTRIBUTE, MAX_PERKS, MAX_RANK, HeldPerk
from wasteland_engine.fallout.content import Content
from wasteland_engine.fallout.progression import glossary
from wasteland_engine.fallout.progression.skill_points import TAG, skill_entry
from wasteland_engine.fallout.progression.types import RequirementKind
from wasteland_engine.fallout.tables import effects
from wasteland_engine.fallout.tables.character import Perk, PerkRequirements
from wasteland_engine.fallout.tables.effects import EffectMode
from wasteland_engine.fallout.types import Attribute, Skill

HERE_AND_NOW: Final = "here-and-now"
_Kind = RequirementKind
_PERSONAL: Final = (_Kind.LEVEL, _Kind.ATTRIBUTE, _Kind.ATTRIBUTE_BELOW, _Kind.SKILL, _Kind.KARMA, _Kind.PERK)
_WAIVED_BY: Final[dict[str, tuple[RequirementKind, ...]]] = {
    "break-the-rules": _PERSONAL,
    "break-the-rules-real": (*_PERSONAL, _Kind.RACE, _Kind.RACE_CAP, _Kind.TRAIT),
}


class Unmet:
    """A requirement that is not met. Its figures, attribute and perk are the facts of its text."""

    def __init__(self, kind: RequirementKind, text: Text, skills: tuple[Skill, ...] = ()) -> None:
        self.kind = kind
        self.text = text
        self.skills = skills


def unmet_requirements(actor: Combatant, row: Perk, choice: str | None = None) -> list[Unmet]:
    """Everything that bars the perk. With no `choice`, what would bar it whatever was chosen."""
    actor.trace.budget.spend_work(work.PERK_REQUIREMENTS + len(actor.sheet.perks))
    unmet = [
        *_standing(actor, row),
        *_attributes(actor.figures.lasting_scores, row.requirements),
        *_skills(actor, row.requirements),
        *_headroom(actor, row),
        *_prerequisite(actor, row, choice),
        *(clashes(actor, row, choice) if choice else ()),
        *out_of_ranks(actor, row, row.ranks or MAX_RANK),
        *(() if free_slots(actor) else [no_slot()]),
    ]
    if waiver := unspent_waiver(actor):
        unmet = [each for each in unmet if each.kind not in _WAIVED_BY[waiver.perk]]
    if any(each.kind is _Kind.RACE_CAP for each in unmet):  # no cap is above the maximum
        return [each for each in unmet if each.kind is not _Kind.MAXIMUM]
    return unmet


def unmet_by_holder(actor: Combatant, row: Perk, choice: str | None, at_first: Scores) -> list[Unmet]:
    """What a character that has the perk lacks for it. `at_first` are its attributes before any perk."""
    actor.trace.budget.spend_work(work.PERK_REQUIREMENTS + len(actor.sheet.perks))
    needs, race = row.requirements, actor.figures.race
    unmet = [
        *_standing(actor, row),
        *[each for each in _attributes(actor.figures.lasting_scores, needs) if each.kind is _Kind.ATTRIBUTE],
        *[each for each in _attributes(at_first, needs) if each.kind is _Kind.ATTRIBUTE_BELOW],
        *_skills(actor, needs),
        *_prerequisite(actor, row, choice),
    ]
    for attribute, points in attribute_gains(row):
        score = actor.figures.lasting_scores[attribute]
        if points > 0 and race.caps and score > (cap := getattr(race.caps, attribute.lower())):
            facts = {"attribute": title(attribute), "required": cap, "available": score}
            text = say("cannot raise {attribute} past the race's cap of {required}, to {available}", **facts)
            unmet.append(Unmet(_Kind.RACE_CAP, text))
    waivers = [held.perk for held in actor.sheet.perks if held.perk in _WAIVED_BY and held.choice == row.perk]
    return [each for each in unmet if not any(each.kind in _WAIVED_BY[waiver] for waiver in waivers)]


def clashes(actor: Combatant, row: Perk, choice: str) -> Iterator[Unmet]:
    """What bars this choice in particular."""
    if row.ranks_per_choice and is_among(actor.trace, choice, choices_made(actor, row.perk)):
        yield Unmet(_Kind.CHOICE, say("is held for {item!r} already", item=verbatim(choice)))
    if row.perk == TAG and skill_entry(actor, skill := Skill(choice)).tagged:
        text = say("needs an untagged skill, and {skill} is tagged", skill=title(skill))
        yield Unmet(_Kind.CHOICE, text, (skill,))


def spend_waiver(actor: Combatant, row: Perk) -> None:
    """Use up Break the Rules, if it is unspent, on the perk that is about to be taken."""
    if waiver := unspent_waiver(actor):
        actor.update(perks=(*actor.sheet.perks[:-1], evolve(waiver, choice=row.perk)))
        rule = actor.content.perk_rules[waiver.perk]
        facts = {"cause": named(waiver.perk, rule.title), "perk": named(row.perk, row.name)}
        actor.event(glossary.REQUIREMENTS_WAIVED, rule, "{subject} spends {cause} on {perk}.", **facts)


def free_slots(actor: Combatant) -> int:
    if actor.has("tamed"):
        return 0
    perks = actor.sheet.perks
    return max(0, min(perk_slots(actor) - sum([held.rank for held in perks]), MAX_PERKS - len(perks)))


def perk_slots(actor: Combatant) -> int:
    """The slots that a character has earned, with one for each perk that it was given and has."""
    rate = levels_per_perk(actor)
    starting = max(0, actor.adjusted(effects.STARTING_PERKS, 1 if actor.figures.race.levels_per_perk else 0))
    given = [gift.perk for taken in actor.figures.traits for gift in taken.level.start.perks]
    gifts = len([perk for perk in given if ranks_held(actor, perk)])
    return starting + gifts + (actor.sheet.level // rate if rate else 0)


def levels_per_perk(actor: Combatant) -> int | None:
    """None if no perk comes with levels."""
    rate = actor.figures.race.levels_per_perk
    return max(0, actor.adjusted(effects.LEVELS_PER_PERK, rate)) or None if rate else None


def ranks_held(actor: Combatant, perk: str) -> int:
    return sum([held.rank for held in actor.sheet.perks if held.perk == perk])


def choices_made(actor: Combatant, perk: str) -> list[str]:
    return [held.choice for held in actor.sheet.perks if held.perk == perk and held.choice]


def chosen_with(content: Content, row: Perk) -> str | None:
    """The perk that must be held with the same choice as this one, if there is one."""
    first = row.requirements.perk
    return first if first and row.choice and content.perks[first].choice is row.choice else None


def attribute_gains(row: Perk) -> list[tuple[Attribute, int]]:
    """What a rank adds to attributes for good."""
    gains = []
    for effect in row.effects:
        raised: tuple[Attribute, ...] = ()
        if effect.target == effects.ATTRIBUTES:
            raised, effect = effect.attributes or tuple(Attribute), evolve(effect, attributes=())
        elif effect.target.upper() in Attribute.__members__:
            raised = (Attribute(effect.target.upper()),)
        is_plain = effect.mode is EffectMode.ADD and not (effect.percent_of or effect.for_allies)
        if raised and effect.amount and is_plain and not effect.is_conditional:
            gains += [(attribute, effect.amount) for attribute in raised]
    return gains


def unspent_waiver(actor: Combatant) -> HeldPerk | None:
    """Break the Rules, if no perk has been taken since. Once spent, its `choice` names that perk."""
    last = actor.sheet.perks[-1] if actor.sheet.perks else None
    if last and last.perk in _WAIVED_BY and last.choice is None and ranks_held(actor, last.perk) == 1:
        return last
    return None


def _standing(actor: Combatant, row: Perk) -> Iterator[Unmet]:
    level, race, karma, needs = actor.sheet.level, actor.sheet.race, actor.karma or 0, row.requirements
    if level < row.level:
        text = say("needs level {required}, has {available}", required=row.level, available=level)
        yield Unmet(_Kind.LEVEL, text)
    if needs.races and race not in needs.races:
        races = listing([say("{race}s", race=term(each)) for each in needs.races])
        yield Unmet(_Kind.RACE, say("is for {races} only", races=races))
    if race in needs.barred_races:
        yield Unmet(_Kind.RACE, say("is not for {race}s", race=term(race)))
    for taken in actor.figures.traits:
        if row.perk in taken.row.barred_perks:
            yield Unmet(_Kind.TRAIT, say("is ruled out by {cause}", cause=taken.name))
    if needs.good_karma and karma < 1:
        yield Unmet(_Kind.KARMA, say("needs karma {required}, has {available}", required=1, available=karma))


def _attributes(scores: Scores, needs: PerkRequirements) -> Iterator[Unmet]:
    for attribute, least in needs.attributes.nonzero() if needs.attributes else []:
        if scores[attribute] < least:
            facts = {"attribute": title(attribute), "required": least, "available": scores[attribute]}
            yield Unmet(_Kind.ATTRIBUTE, say("needs {attribute} {required}, has {available}", **facts))
    for attribute, bound in needs.attributes_below.nonzero() if needs.attributes_below else []:
        if scores[attribute] >= bound:
            facts = {"attribute": title(attribute), "required": bound, "available": scores[attribute]}
            text = say("needs {attribute} below {required}, has {available}", **facts)
            yield Unmet(_Kind.ATTRIBUTE_BELOW, text)


def _skills(actor: Combatant, needs: PerkRequirements) -> Iterator[Unmet]:
    for alternatives in [*[(least,) for least in needs.skills], needs.any_skill]:
        gaps = [least.amount - actor.figures.lasting_skill(least.skill) for least in alternatives]
        if gaps and (gap := min(gaps)) > 0:
            required = alternatives[gaps.index(gap)].amount
            skills = tuple([least.skill for least in alternatives])
            names = joined([title(skill) for skill in skills], " or ")
            facts = {"skills": names, "required": required, "available": required - gap}
            yield Unmet(_Kind.SKILL, say("needs {skills} {required}, has {available}", **facts), skills)


def _headroom(actor: Combatant, row: Perk) -> Iterator[Unmet]:
    """Whether what the perk raises can rise."""
    level, highest = actor.sheet.level, actor.trace.budget.limits.level
    if row.perk == HERE_AND_NOW and level >= highest:
        text = say("needs a level below {required}, has {available}", required=highest, available=level)
        yield Unmet(_Kind.MAXIMUM, text)
    for attribute, points in attribute_gains(row):
        score, caps = actor.figures.lasting_scores[attribute], actor.figures.race.caps
        most = MAX_LUCK if attribute is Attribute.LUCK else MAX_ATTRIBUTE
        if points > 0 and caps and score + points > (cap := getattr(caps, attribute.lower())):
            facts = {"attribute": title(attribute), "required": cap, "available": score}
            text = say("needs {attribute} below the race's cap of {required}, has {available}", **facts)
            if score < cap:
                facts["available"] = score + points
                text = say(
                    "cannot raise {attribute} past the race's cap of {required}, to {available}", **facts
                )
            yield Unmet(_Kind.RACE_CAP, text)
        if points > 0 and score >= most:
            facts = {"attribute": title(attribute), "required": most, "available": score}
            text = say("needs {attribute} below the maximum of {required}, has {available}", **facts)
            yield Unmet(_Kind.MAXIMUM, text)


def _prerequisite(actor: Combatant, row: Perk, choice: str | None) -> Iterator[Unmet]:
    if (first := row.requirements.perk) is None:
        return
    name, shares_choice = named(first, actor.content.perks[first].name), chosen_with(actor.content, row)
    if shares_choice and choice:
        if not is_among(actor.trace, choice, choices_made(actor, first)):
            yield Unmet(_Kind.PERK, say("needs {perk} in {item!r}", perk=name, item=verbatim(choice)))
    elif not (choices_made(actor, first) if shares_choice else ranks_held(actor, first)):
        yield Unmet(_Kind.PERK, say("needs {perk}", perk=name))


def out_of_ranks(actor: Combatant, row: Perk, most: int) -> Iterator[Unmet]:
    held = ranks_held(actor, row.perk)
    if held >= most and not row.ranks_per_choice:
        if most == 1:
            yield Unmet(_Kind.RANKS, say("is held already", required=most, available=held))
        else:
            ranks = count(most, "{n} rank", "{n} ranks")
            yield Unmet(_Kind.RANKS, say("has only {required}", required=ranks, available=held))


def no_slot() -> Unmet:
    return Unmet(_Kind.SLOT, say("needs a free perk slot", required=1, available=0))
