"""The operations of perks and traits that are used on purpose."""

from wasteland_engine.core.limits import Budget
from wasteland_engine.core.text import Text, count, listing, named, say, term, title
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.abilities import types
from wasteland_engine.fallout.abilities.books import (
    CEILING_PER_POINT,
    VALUE_PER_POINT,
    WRITING_HOURS,
    study,
    write,
)
from wasteland_engine.fallout.abilities.defensive_mode import raise_guard
from wasteland_engine.fallout.abilities.gambling import bet_against, call_on_favor, gamble_with_fate
from wasteland_engine.fallout.abilities.influence import explain_theft, let_go, use_tactic
from wasteland_engine.fallout.abilities.revival import spend_life
from wasteland_engine.fallout.character.checks import CheckOutcome
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.conditions import state_of
from wasteland_engine.fallout.character.loading import characters_of, load, load_one, role, roles
from wasteland_engine.fallout.content import BASE_GAME, Content
from wasteland_engine.fallout.loot.types import Treasure
from wasteland_engine.fallout.progression.known_skills import require_learnable


def bluff(
    request: types.BluffInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.BluffResult:
    """Use Bluff Master to talk one's way out of being caught stealing."""
    trace = Trace(request, budget)
    actor = load_one(trace, content, request.character)
    success, total = explain_theft(actor, request.modifier, first=request.first_theft)
    if success:
        summary = say("{subject} explains the theft away.", subject=actor.name)
    else:
        summary = say("{subject} fails to explain the theft away.", subject=actor.name)
    return types.BluffResult(**trace.close_rolled(summary), success=success, total=total)


def defend(
    request: types.DefendInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.DefendResult:
    """Use Defensive Mode: buy 10 AC with each 2 AP, until the character's next turn starts."""
    trace = Trace(request, budget)
    actor = load_one(trace, content, request.character)
    cost, bonus = raise_guard(actor, request.action_points)
    facts = {"subject": actor.name, "cost": cost, "bonus": bonus}
    summary = say("{subject} spends {cost} AP on defence, and has +{bonus} AC until its next turn.", **facts)
    common, character = trace.close(summary), actor.to_character()
    return types.DefendResult(**common, armor_class_bonus=bonus, action_point_cost=cost, character=character)


def gamble(
    request: types.GambleInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.GambleResult:
    """Use Gambler of Hades to rise from the dead, or Gambler of Jhvh to win a reward. Each costs XP."""
    trace = Trace(request, budget)
    actor = load_one(trace, content, request.character)
    stake, outcome, treasure = bet_against(actor, request.against, request.rules)
    return types.GambleResult(
        **trace.close_rolled(_gamble_summary(actor, request.against, stake, outcome, treasure)),
        success=outcome.success,
        total=outcome.total,
        stake=stake,
        treasure=treasure,
        character=actor.to_character(),
    )


def influence(
    request: types.InfluenceInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.InfluenceResult:
    """Revile, parley with, bribe, lure or roar at enemies, as an all-AP action. Later attacks obey it."""
    trace = Trace(request, budget)
    cast = roles(request.targets, "targets", "target") + roles(request.bystanders, "bystanders", "bystander")
    actor, *others = load(trace, content, role(request.character, "character"), *cast)
    targets, bystanders = others[: len(request.targets)], others[len(request.targets) :]
    row = content.tactics[request.tactic]
    cost, swayed = use_tactic(actor, row, targets, bystanders, request.distance, request.modifier)
    return types.InfluenceResult(
        **trace.close_rolled(_influence_summary(actor, row.perk, swayed)),
        outcomes=tuple(
            types.InfluenceOutcome(ref=target.ref, condition=swayed.get(target)) for target in targets
        ),
        action_point_cost=cost,
        character=actor.to_character(),
        targets=characters_of(targets),
        bystanders=characters_of(bystanders),
    )


def end_influence(
    request: types.EndInfluenceInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.EndInfluenceResult:
    """End a character's parley and its hold on these enemies, as when it breaks off or the fight is over."""
    trace = Trace(request, budget)
    cast = roles(request.targets, "targets", "target")
    actor, *targets = load(trace, content, role(request.character, "character"), *cast)
    if freed := [target.name for target in let_go(actor, targets)]:
        summary = say("{subject} no longer sways {names}.", subject=actor.name, names=listing(freed))
    else:
        summary = say("{subject} sways nobody.", subject=actor.name)
    common = trace.close(summary)
    return types.EndInfluenceResult(**common, character=actor.to_character(), targets=characters_of(targets))


def read_book(
    request: types.ReadBookInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.ReadBookResult:
    """Read a book, and put its skill points into its skill. Comprehension doubles them."""
    trace = Trace(request, budget)
    actor = load_one(trace, content, request.character)
    require_learnable(actor, request.skill, request.rules)
    points = study(actor, request.skill, request.points, request.up_to)
    value = actor.figures.lasting_skill(request.skill)
    facts = {"subject": actor.name, "skill": title(request.skill), "value": value}
    common = trace.close(say("{subject} reads a book, and has {skill} {value}.", **facts))
    return types.ReadBookResult(**common, points=points, value=value, character=actor.to_character())


def write_book(
    request: types.WriteBookInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.WriteBookResult:
    """Use Educator to write a book on a known skill."""
    trace = Trace(request, budget)
    points = write(load_one(trace, content, request.character), request.skill, request.points)
    return types.WriteBookResult(
        **trace.close(trace.events[-1].text),
        skill=request.skill,
        points=points,
        up_to=points * CEILING_PER_POINT,
        value=points * VALUE_PER_POINT,
        hours=WRITING_HOURS,
    )


def revive(
    request: types.ReviveInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.ReviveResult:
    """Use Nine Lives to bring a dead character back, unharmed."""
    trace = Trace(request, budget)
    actor = load_one(trace, content, request.character)
    left = spend_life(actor)
    lives = count(left, "{n} life", "{n} lives")
    summary = say("{subject} rises again, with {lives} to spare.", subject=actor.name, lives=lives)
    return types.ReviveResult(**trace.close(summary), revivals_left=left, character=actor.to_character())


def reroll(
    request: types.RerollInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.RerollResult:
    """Roll a die again, by Divine Favor or by gambling with fate.

    Then send the earlier request again with its own seed, the returned character, and the returned face in
    `dice`. Every other die comes up as it did before.
    """
    trace = Trace(request, budget)
    actor = load_one(trace, content, request.character)
    roll_again = call_on_favor if request.source is types.RerollSource.DIVINE_FAVOR else gamble_with_fate
    face, uses_left = roll_again(actor, request.sides, request.face, lower_is_better=request.lower_is_better)
    common = trace.close_rolled(trace.events[-1].text)
    return types.RerollResult(**common, face=face, uses_left=uses_left, character=actor.to_character())


def _gamble_summary(
    actor: Combatant, god: types.Deity, stake: int, outcome: CheckOutcome, treasure: Treasure | None
) -> Text:
    facts = {"subject": actor.name, "stake": stake, "god": title(god)}
    if treasure:
        prize = term(treasure.kind) if treasure.money is None else say("${money:,}", money=treasure.money)
        return say("{subject} stakes {stake:,} XP against {god}, and wins {prize}.", prize=prize, **facts)
    if outcome.success:
        life = count(actor.hit_points, "{n} hit point", "{n} hit points")
        return say("{subject} stakes {stake:,} XP against {god}, and rises with {life}.", life=life, **facts)
    return say("{subject} stakes {stake:,} XP against {god}, and loses.", **facts)


def _influence_summary(actor: Combatant, perk: str, swayed: dict[Combatant, str]) -> Text:
    name = named(perk, actor.content.perks[perk].name)
    states = [
        say("{subject} is {condition}", subject=target.name, condition=state_of(target, kind))
        for target, kind in swayed.items()
    ]
    if not states:
        return say("{subject} uses {perk}: nobody is moved.", subject=actor.name, perk=name)
    return say("{subject} uses {perk}: {states}.", subject=actor.name, perk=name, states=listing(states))
