"""`gamble`: staking experience against Hades or Jhvh."""

from enum import auto
from typing import Annotated

from wasteland_engine.core.envelope import RolledResult, RollingRequest
from wasteland_engine.core.errors import Refusal
from wasteland_engine.core.glossary import Rule
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.model import Choice, evolve, model
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.abilities import glossary
from wasteland_engine.fallout.abilities.demands import require_alive, require_perk
from wasteland_engine.fallout.character.actor import Actor
from wasteland_engine.fallout.character.afflictions import Radiation
from wasteland_engine.fallout.character.cast import enlist_one
from wasteland_engine.fallout.character.checks import roll_check, skill_check
from wasteland_engine.fallout.character.daily import use_daily
from wasteland_engine.fallout.character.glossary import NOTHING_TO_DO
from wasteland_engine.fallout.character.harm import cure
from wasteland_engine.fallout.character.sheet import Character
from wasteland_engine.fallout.progression.experience import change_experience, experience_of
from wasteland_engine.fallout.switches import DEFAULT_SWITCHES, RuleSwitches
from wasteland_engine.fallout.terms import Skill
from wasteland_engine.fallout.world.treasure import Treasure, roll_treasure


class Deity(Choice):
    """Who takes the bet: Hades, for a life, or Jhvh, for a reward."""

    HADES = auto()
    JHVH = auto()


_PERKS = {Deity.HADES: "gambler-of-hades", Deity.JHVH: "gambler-of-jhvh"}
_DCS = {Deity.HADES: 150, Deity.JHVH: 50}
_MONEY_PER_LEVEL = 100


@model
class GambleInput(RollingRequest):
    """A gambler, and the god that it plays."""

    character: Annotated[Character, "The gambler: dead for Hades, and alive for Jhvh."]
    against: Annotated[Deity, "Who takes the bet."]
    rules: Annotated[RuleSwitches, "The optional rules."] = DEFAULT_SWITCHES


@model
class GambleResult(RolledResult):
    """How the bet went."""

    success: Annotated[bool, "Whether the gambler won."]
    total: Annotated[int, "The Gambling check's total."]
    stake: Annotated[int, "The experience paid, win or lose."]
    treasure: Annotated[Treasure | None, "What was won from Jhvh."]
    character: Annotated[Character, "The gambler afterwards."]


def gamble(request: GambleInput, budget: Budget | None = None) -> GambleResult:
    """Use Gambler of Hades to rise from the dead, or Gambler of Jhvh to win a reward. Each costs XP."""
    trace = Trace(request, budget)
    actor, god = enlist_one(trace, request.character), request.against
    rule = require_perk(actor, _PERKS[god])
    if god is Deity.JHVH:
        require_alive(actor)
    elif actor.is_dead:
        use_daily(actor, rule, 1)
    else:
        raise Refusal(NOTHING_TO_DO, f"{actor.name} is not dead", rule)
    stake, experience = actor.perk_amount(_PERKS[god]), experience_of(actor, request.rules)
    if experience < stake:
        detail = f"needs {stake:,} XP, has {experience:,}"
        raise Refusal(glossary.NOT_ENOUGH_EXPERIENCE, detail, rule, required=stake, available=experience)
    change_experience(actor, -stake, request.rules, rule)

    check = skill_check(actor, Skill.GAMBLING, _DCS[god])
    verdict = roll_check(actor, check, glossary.GAMBLE, rule, "a Gambling check")
    treasure, ending = None, "loses"
    if verdict.success and god is Deity.HADES:
        _revive(actor, rule)
        ending = f"rises with {actor.hit_points} hit points"
    elif verdict.success:
        treasure = roll_treasure(actor, rule, extra_money=_MONEY_PER_LEVEL * actor.sheet.level)
        ending = f"wins {treasure.kind.label if treasure.money is None else f'${treasure.money:,}'}"
    return GambleResult(
        **trace.close_rolled(f"{actor.name} stakes {stake:,} XP against {god.title()}, and {ending}."),
        success=verdict.success,
        total=verdict.total,
        stake=stake,
        treasure=treasure,
        character=actor.sheet,
    )


def _revive(actor: Actor, rule: Rule) -> None:
    # Whatever dealt the death goes with it, or it would only kill again.
    for condition in actor.sheet.conditions:
        cure(actor, condition.kind, rule)
    if radiation := actor.sheet.radiation:
        actor.update(radiation=Radiation(peak_points=max(radiation.points, radiation.peak_points or 0)))
    addictions = tuple(evolve(addiction, checks_failed=0) for addiction in actor.sheet.addictions)
    actor.update(poison=None, addictions=addictions, hit_points=actor.max_hit_points)
    actor.event(glossary.REVIVED, rule, "rises again, unharmed", actor.hit_points)
