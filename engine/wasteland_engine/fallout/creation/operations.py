"""The operations that make a character, and check one."""

from wasteland_engine.core.limits import Budget
from wasteland_engine.core.model import MAX_INT
from wasteland_engine.core.text import Text, count, say
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.homebrew import require_packs
from wasteland_engine.fallout.content import BASE_GAME, Content
from wasteland_engine.fallout.creation import checks, options, types
from wasteland_engine.fallout.creation.auditing import audit
from wasteland_engine.fallout.creation.drafting import draft
from wasteland_engine.fallout.progression.advances import advance_counts, advance_options
from wasteland_engine.fallout.progression.flaws import Flaw, IllegalBuild, problems_of
from wasteland_engine.fallout.progression.known_skills import empty_places
from wasteland_engine.fallout.progression.level_up import perk_option
from wasteland_engine.fallout.progression.requirements import perk_slots
from wasteland_engine.fallout.progression.trait_rules import MOST_BACKGROUNDS, trait_total
from wasteland_engine.fallout.tables.character import StatAmount
from wasteland_engine.fallout.types import DEFAULT_SWITCHES, Attribute, Skill, Stat

_GOODS = ("weapons", "ammunition", "armor", "chems", "traps", "items", "modifications")


def create_character(
    request: types.CreateCharacterInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.CreateCharacterResult:
    """Make a new character from a player's choices, or refuse with every reason against them."""
    trace = Trace(request, budget)
    made = draft(trace, content, request)
    if made.flaws:
        raise IllegalBuild(made.flaws)
    actor = made.actor
    summary = say(
        "{subject} starts out with {hit_points} hit points and {money:,} in money.",
        subject=actor.name,
        hit_points=actor.hit_points,
        money=actor.money,
    )
    return types.CreateCharacterResult(
        **trace.close(summary),
        character=actor.to_character(),
        starting_money=made.spending.money,
        approvals=problems_of(checks.approvals_of(actor)),
    )


def creation_options(
    request: types.CreationOptionsInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.CreationOptionsResult:
    """List what a build has left to spend, its problems so far, and all that is open or barred to it.

    It takes what `createCharacter` takes, at any stage, and never refuses. Send the choices made so far to
    redraw a character builder.
    """
    trace = Trace(request, budget)
    made = draft(trace, content, request)
    actor, spending = made.actor, made.spending
    tables = {name: getattr(content, name).values() for name in _GOODS}
    perks_taken = sum(held.rank for held in actor.sheet.perks)
    return types.CreationOptionsResult(
        **trace.close(_verdict(actor, made.flaws)),
        legal=not made.flaws,
        problems=problems_of(made.flaws),
        approvals=problems_of(checks.approvals_of(actor)),
        attribute_points_left=checks.attribute_points(actor) - sum(made.bought.values()),
        backgrounds_left=MOST_BACKGROUNDS - len({held.background for held in request.backgrounds}),
        trait_points_left=-trait_total(actor.figures.traits),
        skills_left=empty_places(actor),
        tags_left=checks.tags_left(actor, made.tagged),
        perk_slots_left=perk_slots(actor) - perks_taken,
        starting_money=spending.money,
        money_left=max(spending.money - spending.spent, -MAX_INT),
        attributes=tuple(options.attribute_option(made, each) for each in Attribute),
        stats=tuple(StatAmount(stat=each, amount=actor.figures.lasting_stat(each)) for each in Stat),
        races=tuple(options.race_option(actor, row) for row in content.races.values()),
        backgrounds=tuple(options.background_option(made, row) for row in content.backgrounds.values()),
        traits=tuple(options.trait_option(made, row) for row in content.traits.values()),
        skills=tuple(options.skill_option(made, each) for each in Skill),
        perks=tuple(perk_option(actor, row, DEFAULT_SWITCHES) for row in content.perks.values()),
        advance_counts=advance_counts(actor),
        advances=advance_options(actor),
        goods=tuple(options.goods_option(made, row, name) for name, rows in tables.items() for row in rows),
    )


def check_character(
    request: types.CheckCharacterInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.CheckCharacterResult:
    """Say what on a sheet of any level the rules would not allow. It refuses nothing, and changes nothing."""
    trace, sent = Trace(request, budget), request.character
    require_packs(content, sent, "/character")
    # Not loaded as for play, which refuses traits that it would have to guess at.
    actor = Combatant(trace, content, sent, sent.ref or "character", "/character")
    found = audit(actor, request.rules)
    return types.CheckCharacterResult(
        **trace.close(_verdict(actor, found.problems)),
        legal=not found.problems,
        problems=problems_of(found.problems, actor.pointer),
        approvals=problems_of(found.approvals, actor.pointer),
    )


def _verdict(actor: Combatant, flaws: list[Flaw]) -> Text:
    if not flaws:
        return say("{subject} is within the rules.", subject=actor.name)
    problems = count(len(flaws), "{n} problem", "{n} problems")
    return say("{subject} has {problems}.", subject=actor.name, problems=problems)
