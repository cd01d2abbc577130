"""Which backgrounds and traits go together, and what each asks of a character."""

from collections.abc import Iterator, Sequence
from typing import Final

from wasteland_engine.core import work
from wasteland_engine.core.text import Text, listing, named, say, term, title, verbatim
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.formulas import Scores
from wasteland_engine.fallout.character.traits import Taken
from wasteland_engine.fallout.progression.flaws import Flaw
from wasteland_engine.fallout.tables.traits import TraitChoice, TraitChoiceKind
from wasteland_engine.fallout.types import Attribute, Race, Skill

MOST_BACKGROUNDS: Final = 2


def trait_total(taken: Sequence[Taken]) -> int:
    return sum([each.level.cost for each in taken])


def flaws_of_the_mix(actor: Combatant) -> Iterator[Flaw]:
    """What is wrong with the backgrounds and traits, whatever the attributes and skills."""
    taken = actor.figures.traits
    actor.trace.budget.spend_work(work.BUILD_PICK * len(taken))
    yield from misread(actor)
    for each in taken:
        yield from closed_to(actor.sheet.race, each)
    for place, each in enumerate(taken):
        yield from conflicts(each, taken[:place])
    yield from overspent(trait_total(taken))


def too_many_backgrounds(number: int) -> Iterator[Flaw]:
    if number > MOST_BACKGROUNDS:
        text = say("{number} backgrounds are more than {most}", number=number, most=MOST_BACKGROUNDS)
        yield Flaw("too-many-backgrounds", "/backgrounds", text)


def closed_to(race: Race, taken: Taken) -> Iterator[Flaw]:
    if taken.row.races and race not in taken.row.races:
        yield Flaw(
            "race", taken.pointer, say("{cause} is open to no {race}", cause=taken.name, race=term(race))
        )


def conflicts(taken: Taken, others: Sequence[Taken]) -> Iterator[Flaw]:
    for other in others:
        if other.key in taken.row.conflicts or taken.key in other.row.conflicts:
            text = say("{cause} conflicts with {other}", cause=taken.name, other=other.name)
            yield Flaw("conflict", taken.pointer, text)


def overspent(total: int) -> Iterator[Flaw]:
    if total > 0:
        yield Flaw("trait-total", "/traits", say("the traits total {amount:+}, above 0", amount=total))


def open_choices(actor: Combatant, taken: Taken, choice: TraitChoice) -> list[str]:
    """What may be named. A weapon must also be bought, which only a build can tell."""
    if choice.kind is TraitChoiceKind.SKILL:
        return [each.value for each in choice.skills or tuple(Skill) if each in actor.figures.known_skills]
    if choice.kind is TraitChoiceKind.CHEM:
        actor.content.pay_to_read("chems", actor.trace.budget, float(work.NAME))
        return [key for key, row in actor.content.chems.items() if row.addiction_rate > 0]
    if choice.kind is TraitChoiceKind.WEAPON:
        actor.content.pay_to_read("weapons", actor.trace.budget, 1.0)
        return list(actor.content.weapons)
    others = [each for each in actor.figures.traits if each.rule is not taken.rule]
    spoken_for = {name for each in others for name in each.choices}
    return [each.value for each in Attribute if each.value not in spoken_for]


def choices_due(choice: TraitChoice, options: Sequence[str]) -> int:
    return min(choice.count, len(options)) if choice.kind is TraitChoiceKind.SKILL else choice.count


def wrong_choices(actor: Combatant, taken: Taken, *, has_learnt: bool = False) -> Iterator[Flaw]:
    """A character that `has_learnt` skills since it was made may have had fewer to choose among."""
    choice, pointer, made = taken.level.choice, f"{taken.pointer}/choices", len(taken.choices)
    if choice is None:
        if made:
            yield Flaw("choice", pointer, say("{cause} takes no choice", cause=taken.name))
        return
    options = open_choices(actor, taken, choice)
    for place, chosen in enumerate(taken.choices):
        facts = {"cause": taken.name, "item": verbatim(chosen)}
        if chosen in taken.choices[:place]:
            yield Flaw("choice", f"{pointer}/{place}", say("{cause} names {item!r} twice", **facts))
        elif chosen not in options:
            text = say("{cause} cannot be taken for {item!r}: it takes {kind}", kind=_wanted(choice), **facts)
            yield Flaw("choice", f"{pointer}/{place}", text)
    due = choices_due(choice, options)
    may_lack = choice.optional or (has_learnt and choice.kind is TraitChoiceKind.SKILL)
    if made > choice.count or (made < due and not may_lack):
        counts = {"cause": taken.name, "required": due, "available": made, "kind": _wanted(choice)}
        text = say("{cause} needs {required} chosen, and has {available}: it takes {kind}", **counts)
        yield Flaw("choice", pointer, text)


def unmet_attributes(taken: Taken, scores: Scores) -> Iterator[Flaw]:
    needs = taken.row.requirements
    least = dict(needs.attributes.nonzero()) if needs.attributes else {}
    most = dict(needs.attributes_at_most.nonzero()) if needs.attributes_at_most else {}
    for attribute in least | most:
        score, low, high = scores[attribute], least.get(attribute), most.get(attribute)
        facts = {"cause": taken.name, "attribute": title(attribute), "available": score}
        if low == high != score:
            text = say("{cause} needs {attribute} exactly {required}, has {available}", required=low, **facts)
        elif low is not None and score < low:
            text = say("{cause} needs {attribute} {required}, has {available}", required=low, **facts)
        elif high is not None and score > high:
            text = say(
                "{cause} needs {attribute} {required} or less, has {available}", required=high, **facts
            )
        else:
            continue
        yield Flaw("attribute-requirement", taken.pointer, text)


def missing_skills(actor: Combatant, taken: Taken) -> Iterator[Flaw]:
    needs, known, race = taken.row.requirements, actor.figures.known_skills, actor.figures.race.creation
    for skill in needs.knows:
        if skill not in known:
            text = say("{cause} needs {skill} known", cause=taken.name, skill=title(skill))
            yield Flaw("skill-requirement", taken.pointer, text)
    if (quota := needs.quota) and quota.at_least:
        within_reach = [each for each in quota.skills if not (race and race.skills) or each in race.skills]
        least, had = min(quota.at_least, len(within_reach)), len(known.keys() & set(quota.skills))
        if had < least:
            facts = {"cause": taken.name, "required": least, "skills": _names(within_reach), "available": had}
            text = say("{cause} needs {required} known of {skills}, has {available}", **facts)
            yield Flaw("skill-requirement", taken.pointer, text)


def forbidden_skills(actor: Combatant, taken: Taken, *, at_creation: bool) -> Iterator[Flaw]:
    needs, known = taken.row.requirements, actor.figures.known_skills
    for skill in needs.never_knows + (needs.starts_without if at_creation else ()):
        if skill in known:
            text = say("{cause} rules out {skill}", cause=taken.name, skill=title(skill))
            yield Flaw("skill-requirement", taken.pointer, text)
    quota = needs.quota
    if quota and quota.at_most is not None and (had := len(known.keys() & set(quota.skills))) > quota.at_most:
        facts = {
            "cause": taken.name,
            "required": quota.at_most,
            "skills": _names(quota.skills),
            "available": had,
        }
        text = say("{cause} allows {required} known of {skills}, has {available}", **facts)
        yield Flaw("skill-requirement", taken.pointer, text)


def unmet_by(actor: Combatant, taken: Taken, scores: Scores) -> list[Flaw]:
    """Every requirement that is not met by someone who takes it now, with these final attributes."""
    return [
        *unmet_attributes(taken, scores),
        *missing_skills(actor, taken),
        *forbidden_skills(actor, taken, at_creation=True),
    ]


def misread(actor: Combatant) -> Iterator[Flaw]:
    """Too many backgrounds, repeats, and costs that are no level."""
    content, backgrounds, traits = actor.content, actor.sheet.backgrounds or (), actor.sheet.traits or ()
    yield from too_many_backgrounds(len({held.background for held in backgrounds}))
    listed = [
        (f"/backgrounds/{place}", content.backgrounds[held.background].name, held.background)
        for place, held in enumerate(backgrounds)
    ] + [
        (f"/traits/{place}", content.traits[held.trait].name, held.trait) for place, held in enumerate(traits)
    ]
    counted = {each.pointer for each in actor.figures.traits}
    for pointer, name, key in listed:
        if pointer not in counted:
            yield Flaw("repeated", pointer, say("{cause} is listed twice", cause=named(key, name)))
    for place, held in enumerate(traits):
        row = content.traits[held.trait]
        if row.level_at(held.cost) is None:
            costs = ", ".join([str(level.cost) for level in row.levels])
            text = say(
                "{cause} needs one of its costs: {costs}", cause=named(row.trait, row.name), costs=costs
            )
            yield Flaw("cost", f"/traits/{place}/cost", text)


def _wanted(choice: TraitChoice) -> Text:
    if choice.kind is TraitChoiceKind.SKILL:
        return say("known skills among {skills}", skills=_names(choice.skills or tuple(Skill)))
    if choice.kind is TraitChoiceKind.ATTRIBUTE:
        return say("attributes, such as STRENGTH, that no other trait names")
    return (
        say("an addictive chem's id") if choice.kind is TraitChoiceKind.CHEM else say("a bought weapon's id")
    )


def _names(skills: Sequence[Skill]) -> Text:
    return listing([title(each) for each in skills])
