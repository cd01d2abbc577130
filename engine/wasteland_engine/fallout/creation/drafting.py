"""Following a build through the steps of creation, and noting each check that it fails."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wasteland_engine.core import work
from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.text import named, say, title, verbatim
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.formulas import AVERAGE_ATTRIBUTE, Scores
from wasteland_engine.fallout.character.lasting import shift_attribute
from wasteland_engine.fallout.character.types import MAX_PERKS, Character, HeldPerk, KnownSkill
from wasteland_engine.fallout.content import Content
from wasteland_engine.fallout.creation import checks
from wasteland_engine.fallout.creation.shopping import Spending, shop
from wasteland_engine.fallout.creation.types import CharacterBuild, SkillPick
from wasteland_engine.fallout.progression import known_skills, scores, trait_rules
from wasteland_engine.fallout.progression.flaws import Flaw
from wasteland_engine.fallout.progression.level_up import REQUIRED_CHOICES, grant_perk, read_choice
from wasteland_engine.fallout.progression.mutation import start_addictions
from wasteland_engine.fallout.progression.requirements import attribute_gains, unmet_requirements
from wasteland_engine.fallout.progression.trait_choices import read_backgrounds, read_traits
from wasteland_engine.fallout.progression.types import PerkPick
from wasteland_engine.fallout.types import ATTRIBUTE_FIELDS, DEFAULT_SWITCHES, Skill


class Draft(NamedTuple):
    """The character that a build describes, legal or not."""

    actor: Combatant
    bought: Scores
    final: Scores
    tagged: list[Skill]
    spending: Spending
    flaws: list[Flaw]


def draft(trace: Trace, content: Content, build: CharacterBuild) -> Draft:
    trace.budget.spend_work(work.BUILD)
    actor = Combatant(
        trace, content, _blank_sheet(content, build, trace.budget), build.ref or "character", ""
    )
    race, taken = actor.figures.race, actor.figures.traits
    bought = _bought_scores(actor, build)
    final = scores.final_scores(race, bought, scores.shifts_of(actor, taken))
    actor.update(attributes=scores.as_written(final), skills=tuple(actor.figures.known_skills.values()))
    tagged = [each.skill for each in build.skills if each.tagged]

    flaws = list(checks.unplayable(race))
    if build.variant:
        flaws += checks.foreign_variant(build.race, content.race_variants[build.variant])
    flaws += trait_rules.flaws_of_the_mix(actor)
    flaws += [flaw for each in taken for flaw in trait_rules.wrong_choices(actor, each)]
    flaws += checks.wrong_total(actor, sum(bought.values()))
    flaws += [flaw for each, score in bought.items() for flaw in checks.out_of_range(actor, each, score)]
    flaws += scores.too_low(final)
    flaws += [flaw for each in taken for flaw in trait_rules.unmet_by(actor, each, final)]
    flaws += checks.too_many_skills(actor)
    flaws += _wrong_skills(actor, build.skills)
    flaws += checks.wrong_tags(actor, tagged)

    _give_what_is_free(actor)
    for place, pick in enumerate(build.perks):
        flaws += _take(actor, pick, f"/perks/{place}")
    flaws += checks.lifeless(actor, "/traits")
    flaws += checks.wrong_advances(actor)
    spending = shop(actor, build.purchases)
    actor.hit_points, actor.action_points = actor.max_hit_points, actor.max_action_points
    return Draft(actor, bought, final, tagged, spending, flaws + spending.flaws)


def _blank_sheet(content: Content, build: CharacterBuild, budget: Budget) -> Character:
    usual = [row.variant for row in content.race_variants.values() if row.usual and row.race is build.race]
    known = {
        each.skill: KnownSkill(skill=each.skill, tagged=each.tagged) for each in build.skills if each.known
    }
    return Character(
        ref=build.ref,
        name=build.name,
        team=build.team,
        race=build.race,
        variant=build.variant or next(iter(usual), None),
        experience=0,
        skills=tuple(known.values()),
        backgrounds=read_backgrounds(content, build.backgrounds, budget),
        traits=read_traits(content, build.traits, budget),
        advances=tuple(build.advances),
    )


def _bought_scores(actor: Combatant, build: CharacterBuild) -> Scores:
    bought = {}
    for attribute, field in ATTRIBUTE_FIELDS:
        least, most = scores.range_of(actor.figures.race, attribute)
        sent: int | None = getattr(build.attributes, field)
        bought[attribute] = max(least, min(AVERAGE_ATTRIBUTE, most)) if sent is None else sent
    return bought


def _wrong_skills(actor: Combatant, picks: Sequence[SkillPick]) -> Iterator[Flaw]:
    seen = set()
    for place, pick in enumerate(picks):
        skill, pointer = pick.skill, f"/skills/{place}"
        if skill in seen:
            yield Flaw("repeated", pointer, say("{cause} is listed twice", cause=title(skill)))
        elif pick.known:
            for text in (
                *known_skills.closed_to_race(actor, skill),
                *known_skills.beyond_attributes(actor, skill),
            ):
                yield Flaw("skill-closed", pointer, text)
        elif pick.tagged:
            yield Flaw("tags", pointer, say("{skill} is tagged but not known", skill=title(skill)))
        seen.add(skill)


def _give_what_is_free(actor: Combatant) -> None:
    starts = [each.level.start for each in actor.figures.traits]
    actor.karma = max([each.karma or 0 for each in starts], key=abs, default=0)
    actor.fame = max([each.fame or 0 for each in starts], default=0)
    perks = [HeldPerk(perk=gift.perk, choice=gift.choice) for each in starts for gift in each.perks]
    actor.update(perks=tuple(dict.fromkeys(perks))[:MAX_PERKS])
    for held in actor.sheet.perks:
        for attribute, points in attribute_gains(actor.content.perks[held.perk]):
            shift_attribute(actor, attribute, points, actor.content.perk_rules[held.perk])
    start_addictions(actor, actor.figures.traits)


def _take(actor: Combatant, pick: PerkPick, pointer: str) -> list[Flaw]:
    """Take a perk even if it is not allowed, so that later steps see its effects."""
    row, typed = actor.content.perks[pick.perk], (pick.choice or "").strip()
    name, choice, flaws = named(row.perk, row.name), None, []
    try:
        choice = read_choice(actor, row, typed, pointer)
    except InvalidInput:
        text = say("{perk} cannot be taken for {item!r}", perk=name, item=verbatim(typed))
        flaws.append(Flaw("perk", f"{pointer}/choice", text))
    if not (typed or choice) and row.choice in REQUIRED_CHOICES:
        flaws.append(Flaw("perk", f"{pointer}/choice", say("{perk} needs a choice", perk=name)))
    for unmet in unmet_requirements(actor, row, choice):
        flaws.append(Flaw("perk", pointer, say("{perk} {reasons}", perk=name, reasons=unmet.text)))
    grant_perk(actor, row, choice, DEFAULT_SWITCHES)
    return flaws
