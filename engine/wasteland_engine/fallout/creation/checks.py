"""The checks that a build and a finished sheet have in common."""

from collections.abc import Iterator, Sequence
from typing import Final

from wasteland_engine.core import work
from wasteland_engine.core.text import count, named, say, term, title
from wasteland_engine.fallout.character.advances import Training, name_of_advance, why_not_allowed
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.progression.flaws import Flaw
from wasteland_engine.fallout.progression.known_skills import empty_places
from wasteland_engine.fallout.progression.scores import range_of
from wasteland_engine.fallout.tables.character import RaceTraits, RaceVariant
from wasteland_engine.fallout.types import Attribute, Race, Skill

_TAGS: Final = 3


def unplayable(race: RaceTraits) -> Iterator[Flaw]:
    if race.creation is None:
        yield Flaw("race", "/race", say("no {race} can be made as a character", race=term(race.race)))


def foreign_variant(race: Race, row: RaceVariant) -> Iterator[Flaw]:
    if row.race is not race:
        text = say("{cause} is open to no {race}", cause=named(row.variant, row.name), race=term(race))
        yield Flaw("race", "/variant", text)


def attribute_points(actor: Combatant) -> int:
    rules = actor.figures.race.creation
    return (rules.points if rules else 0) + sum(
        [each.level.start.attribute_points for each in actor.figures.traits]
    )


def wrong_total(actor: Combatant, spent: int) -> Iterator[Flaw]:
    if actor.figures.race.creation and spent != (due := attribute_points(actor)):
        text = say("{available} attribute points are spent, not {required}", available=spent, required=due)
        yield Flaw("attribute-points", "/attributes", text)


def out_of_range(actor: Combatant, attribute: Attribute, bought: int) -> Iterator[Flaw]:
    least, most = range_of(actor.figures.race, attribute)
    if not least <= bought <= most:
        facts = {"attribute": title(attribute), "value": bought, "least": least, "most": most}
        text = say("{attribute} is bought at {value}, outside the race's {least} to {most}", **facts)
        yield Flaw("attribute-range", f"/attributes/{attribute.lower()}", text)


def too_many_skills(actor: Combatant) -> Iterator[Flaw]:
    if (places := empty_places(actor)) < 0:
        known = len(actor.sheet.skills)
        text = say(
            "{available} skills are known, and the limit is {required}",
            available=known,
            required=known + places,
        )
        yield Flaw("too-many-skills", "/skills", text)


def free_tags(actor: Combatant) -> list[Skill]:
    return [skill for each in actor.figures.traits for skill in each.level.start.free_tags]


def tags_left(actor: Combatant, tagged: Sequence[Skill]) -> int:
    """Below 0 if too many are tagged. A free tag is none of them."""
    due = max(0, _TAGS + sum([each.level.start.tags for each in actor.figures.traits]))
    return due - len(set(tagged) - set(free_tags(actor)))


def wrong_tags(actor: Combatant, tagged: Sequence[Skill], gained: int = 0) -> Iterator[Flaw]:
    """`gained` are the tags that perks gave."""
    if left := tags_left(actor, tagged) + gained:
        made = len(set(tagged) - set(free_tags(actor)))
        skills = count(made, "{n} skill is tagged", "{n} skills are tagged")
        yield Flaw(
            "tags", "/skills", say("{available}, not {required}", available=skills, required=made + left)
        )


def lifeless(actor: Combatant, pointer: str) -> Iterator[Flaw]:
    if (most := actor.max_hit_points) < 1:
        yield Flaw("hit-points", pointer, say("maximum hit points come to {value}, below 1", value=most))


def wrong_advances(actor: Combatant) -> Iterator[Flaw]:
    training = Training(actor.content, actor.sheet.race, ())
    for place, each in enumerate(actor.advances or ()):
        actor.trace.budget.spend_work(work.ADVANCE_OPTION)
        if reason := why_not_allowed(actor, training, each):
            text = say("{item}: {reason}", item=name_of_advance(actor.content, each), reason=reason)
            yield Flaw("advance", f"/advances/{place}", text)
        training.take(each)


def approvals_of(actor: Combatant) -> Iterator[Flaw]:
    rules = actor.figures.race.creation
    if rules and rules.gm_approval:
        yield Flaw(
            "gm-approval", "/race", say("{cause} needs the GM's approval", cause=title(actor.sheet.race))
        )
    for each in actor.figures.traits:
        if each.row.requirements.gm_approval:
            yield Flaw("gm-approval", each.pointer, say("{cause} needs the GM's approval", cause=each.name))
