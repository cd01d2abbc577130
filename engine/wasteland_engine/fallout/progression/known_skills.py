"""Which skills a character can know, and how many."""

from collections.abc import Iterator

from wasteland_engine.core.text import Text, listing, say, term, title
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.progression import glossary
from wasteland_engine.fallout.progression.flaws import Flaw
from wasteland_engine.fallout.types import RuleSwitches, Skill


def empty_places(actor: Combatant) -> int:
    """Below 0 if it knows too many."""
    rules = actor.figures.race.creation
    return (rules.known_skills if rules else len(Skill)) - len(actor.sheet.skills)


def closed_to_race(actor: Combatant, skill: Skill) -> Iterator[Text]:
    rules = actor.figures.race.creation
    needed = any(skill in each.row.requirements.knows for each in actor.figures.traits)
    if rules and rules.skills and skill not in rules.skills and not needed:
        yield say("no {race} can know {skill}", race=term(actor.sheet.race), skill=title(skill))


def beyond_attributes(actor: Combatant, skill: Skill) -> Iterator[Text]:
    needs, scores = actor.content.skills[skill].needs, actor.figures.lasting_scores
    if needs is None or any(skill in each.level.start.open_skills for each in actor.figures.traits):
        return
    short = [
        say(
            "{attribute} {required} (has {available})",
            attribute=title(each),
            required=least,
            available=scores[each],
        )
        for each, least in needs.nonzero()
        if scores[each] < least
    ]
    if short:
        yield say("{skill} needs {attributes}", skill=title(skill), attributes=listing(short))


def bars_to_learning(actor: Combatant, skill: Skill, *, at_creation: bool = False) -> Iterator[Flaw]:
    """All that keeps a character from knowing a skill beside its others."""
    known = actor.figures.known_skills
    for text in (*closed_to_race(actor, skill), *beyond_attributes(actor, skill)):
        yield Flaw("skill-closed", "/skills", text)
    for taken in actor.figures.traits:
        needs, quota = taken.row.requirements, taken.row.requirements.quota
        if skill in needs.never_knows or (at_creation and skill in needs.starts_without):
            text = say("{cause} rules out {skill}", cause=taken.name, skill=title(skill))
            yield Flaw("skill-requirement", taken.pointer, text)
        elif quota and quota.at_most is not None and skill in quota.skills:
            others = [title(each) for each in quota.skills if each in known and each is not skill]
            if len(others) >= quota.at_most:
                facts = {"cause": taken.name, "skill": title(skill), "skills": listing(others)}
                yield Flaw(
                    "skill-requirement",
                    taken.pointer,
                    say("{cause} rules out {skill} beside {skills}", **facts),
                )
    if skill not in known and empty_places(actor) < 1:
        text = say("there is no empty place for {skill}", skill=title(skill))
        yield Flaw("too-many-skills", "/skills", text)


def bar_in_play(actor: Combatant, skill: Skill, rules: RuleSwitches) -> Flaw | None:
    """The first thing that keeps points, a book or a tag from a skill."""
    if skill in actor.figures.known_skills:
        return None
    if actor.has("tamed"):
        return Flaw("skill-closed", "/skills", say("a pet learns no new skill"))
    return next(bars_to_learning(actor, skill), None) if rules.known_skill_limit else None


def require_learnable(actor: Combatant, skill: Skill, rules: RuleSwitches) -> None:
    if bar := bar_in_play(actor, skill, rules):
        raise actor.refusal(
            glossary.SKILL_UNAVAILABLE,
            "no-place" if bar.cause == "too-many-skills" else "closed",
            glossary.KNOWN_SKILLS,
            "{subject} cannot learn it: {reason}",
            reason=bar.text,
        )
