"""The operations of experience, levels and reputation."""

from wasteland_engine.core.limits import Budget
from wasteland_engine.core.model import evolve
from wasteland_engine.core.text import Text, count, listing, named, say, title
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.creatures import level_for_experience
from wasteland_engine.fallout.character.loading import characters_of, load, load_one, load_party, role
from wasteland_engine.fallout.content import BASE_GAME, Content
from wasteland_engine.fallout.hazards.report import retell
from wasteland_engine.fallout.progression import experience, glossary, pets, revision, types
from wasteland_engine.fallout.progression.advances import advance_counts, advance_options, spend_advances
from wasteland_engine.fallout.progression.level_up import advance, perk_option, skill_option
from wasteland_engine.fallout.progression.reputation import weigh_deeds
from wasteland_engine.fallout.progression.requirements import free_slots
from wasteland_engine.fallout.progression.skill_points import count_skill_points
from wasteland_engine.fallout.types import Skill


def level_up(
    request: types.LevelUpInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.LevelUpResult:
    """Add experience, gain every level that it allows, and buy skills, perks and advances. All or nothing."""
    trace = Trace(request, budget)
    actor, pet, raised, taken = _level_up(trace, content, request)
    gained, rules = request.experience_gained, request.rules
    to_next = experience.experience_to_next(actor, rules)
    return types.LevelUpResult(
        **trace.close(_level_up_summary(actor, gained, raised, taken, to_next)),
        character=actor.to_character(),
        levels_gained=actor.sheet.level - request.character.level,
        perk_slots=free_slots(actor),
        experience_to_next=to_next,
        pet=pet.to_character() if pet else None,
    )


def level_up_options(
    request: types.LevelUpOptionsInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.LevelUpOptionsResult:
    """List each skill's next cost, and each perk and advance with what bars it.

    It takes what `levelUp` takes, and answers for the character that `levelUp` would return. Send the
    choices made so far to redraw a level-up screen; nothing is changed.
    """
    trace = Trace(request, budget)
    actor, _, _, _ = _level_up(trace, content, request)
    skills = tuple(skill_option(actor, skill, request.rules) for skill in Skill)
    perks = tuple(perk_option(actor, row, request.rules) for row in content.perks.values())
    return types.LevelUpOptionsResult(
        **trace.close(_options_summary(actor, perks)),
        level=actor.sheet.level,
        levels_gained=actor.sheet.level - request.character.level,
        experience=experience.experience_of(actor, request.rules),
        experience_to_next=experience.experience_to_next(actor, request.rules),
        unspent_skill_points=actor.unspent_skill_points,
        perk_slots=free_slots(actor),
        skills=skills,
        perks=perks,
        advance_counts=advance_counts(actor),
        advances=advance_options(actor),
    )


def revise_character(
    request: types.ReviseCharacterInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.ReviseCharacterResult:
    """Give or take away a perk, backgrounds or traits by the GM's word, with all that they do to a sheet."""
    trace = Trace(request, budget)
    actor = load_one(trace, content, request.character)
    if request.backgrounds is not None or request.traits is not None:
        revision.replace_traits(actor, request.backgrounds, request.traits)
    if request.remove_perk:
        revision.remove_perk(actor, request.remove_perk)
    if request.give_perk:
        revision.give_perk(actor, request.give_perk, request.rules)
    actor.action_points = min(actor.action_points, actor.max_action_points)
    summary = retell(trace) if trace.events else say("{subject} is unchanged.", subject=actor.name)
    return types.ReviseCharacterResult(**trace.close(summary), character=actor.to_character())


def award_experience(
    request: types.AwardExperienceInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.AwardExperienceResult:
    """Share out the experience for a fight and a mission, and add what each player's reports earn."""
    trace = Trace(request, budget)
    party = load_party(trace, content, request.characters)
    levels = [level_for_experience(content, enemy) for enemy in request.slain]
    awards = experience.share_experience(
        party, levels, request.mission_experience, request.reports, request.rules
    )
    common = trace.close(_award_summary(party, awards))
    return types.AwardExperienceResult(**common, awards=tuple(awards), characters=characters_of(party))


def change_reputation(
    request: types.ChangeReputationInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.ChangeReputationResult:
    """Change a character's karma and fame, holding karma to what its fame allows, and name both ranks."""
    trace = Trace(request, budget)
    actor = load_one(trace, content, request.character)
    karma, fame = weigh_deeds(actor, request.karma_change, request.fame_change)
    karma_rank, fame_rank = named(karma.rank, karma.name), named(fame.rank, fame.name)
    summary = say(
        "{subject} has karma {karma} ({karma_rank}) and fame {fame} ({fame_rank}).",
        subject=actor.name,
        karma=actor.karma,
        karma_rank=karma_rank,
        fame=actor.fame,
        fame_rank=fame_rank,
    )
    common, character = trace.close(summary), actor.to_character()
    return types.ChangeReputationResult(
        **common,
        character=character,
        karma_rank=evolve(karma, name=karma_rank.worded()),
        fame_rank=evolve(fame, name=fame_rank.worded()),
    )


def _level_up(
    trace: Trace, content: Content, request: types.LevelUpInput
) -> tuple[Combatant, Combatant | None, list[Skill], list[Text]]:
    """The character and its pet afterwards, the skills raised, and the perks and advances taken."""
    gained, rules, pet = request.experience_gained, request.rules, None
    if request.pet:
        actor, pet = load(trace, content, role(request.character, "character"), role(request.pet, "pet"))
        pets.require_own_pet(actor, pet)
    else:
        actor = load_one(trace, content, request.character)
    level = actor.sheet.level
    if pet and request.give_level_to_pet:
        experience.change_experience(actor, gained, rules, glossary.EXPERIENCE_LEVELS)
        pets.give_level(actor, pet, rules)
        gained = 0
    raised, taken = advance(actor, gained, request.skill_points, request.perks, rules, request.traits)
    if request.advances:
        taken += spend_advances(actor, request.advances)
    if pet:
        pets.keep_pace(actor, pet, actor.sheet.level - level, rules)
    return actor, pet, raised, taken


def _level_up_summary(
    actor: Combatant, gained: int, raised: list[Skill], taken: list[Text], to_next: int | None
) -> Text:
    level, deeds = actor.sheet.level, []
    if gained:
        deeds.append(say("gains {points:,} XP", points=gained))
    if level > actor.sent.level:
        deeds.append(say("reaches level {level}", level=level))
    if raised:
        value_of = actor.figures.lasting_skill
        values = [say("{skill} to {value}", skill=title(skill), value=value_of(skill)) for skill in raised]
        deeds.append(say("raises {skills}", skills=listing(values)))
    if taken:
        deeds.append(say("takes {perks}", perks=listing(taken)))
    facts = {"subject": actor.name, "deeds": listing(deeds or [say("stays at level {level}", level=level)])}
    if to_next is None:
        return say("{subject} {deeds}.", **facts)
    return say("{subject} {deeds}; {points:,} XP to level {level}.", points=to_next, level=level + 1, **facts)


def _options_summary(actor: Combatant, perks: tuple[types.PerkOption, ...]) -> Text:
    return say(
        "At level {level}, {subject} has {points} and {slots}, with {perks} on offer.",
        level=actor.sheet.level,
        subject=actor.name,
        points=count_skill_points(actor.unspent_skill_points),
        slots=count(free_slots(actor), "{n} perk slot", "{n} perk slots"),
        perks=count(sum(perk.available for perk in perks), "{n} perk", "{n} perks"),
    )


def _award_summary(party: list[Combatant], awards: list[types.ExperienceAward]) -> Text:
    least, most = min(award.experience for award in awards), max(award.experience for award in awards)
    if len(party) == 1:
        return say("{subject} earns {most:,} XP.", subject=party[0].name, most=most)
    if least == most:
        return say("{n:,} characters earn {most:,} XP each.", n=len(party), most=most)
    return say("{n:,} characters earn {least:,} to {most:,} XP each.", n=len(party), least=least, most=most)
