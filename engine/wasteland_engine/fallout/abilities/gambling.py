"""Tempting fortune: staking experience against a god, and rolling a die again by Divine Favor or by fate."""

from typing import Final

from wasteland_engine.core.glossary import NOTHING_TO_DO
from wasteland_engine.core.parts import Part, total_of
from wasteland_engine.core.text import Text, named, say
from wasteland_engine.fallout.abilities import glossary
from wasteland_engine.fallout.abilities.revival import raise_from_the_dead
from wasteland_engine.fallout.abilities.types import Deity
from wasteland_engine.fallout.character.action_points import require_alive, require_perk
from wasteland_engine.fallout.character.checks import CheckOutcome, roll_check, skill_check
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.daily_uses import use_daily
from wasteland_engine.fallout.character.glossary import NO_USES_LEFT
from wasteland_engine.fallout.loot.looting import roll_treasure
from wasteland_engine.fallout.loot.types import Treasure
from wasteland_engine.fallout.progression.experience import change_experience, experience_of
from wasteland_engine.fallout.types import RuleSwitches, Skill

_GAMBLERS: Final = {Deity.HADES: "gambler-of-hades", Deity.JHVH: "gambler-of-jhvh"}
_DCS: Final = {Deity.HADES: 150, Deity.JHVH: 50}
_MONEY_PER_LEVEL: Final = 100
_DIVINE_FAVOR: Final = "divine-favor"
_CHEATER: Final = "cheater"
_GAMBLING_PER_USE: Final = 50


def bet_against(
    actor: Combatant, god: Deity, rules: RuleSwitches
) -> tuple[int, CheckOutcome, Treasure | None]:
    """Play Hades for a life, or Jhvh for a reward. Return the stake, the check and any reward."""
    rule = require_perk(actor, _GAMBLERS[god])
    if god is Deity.JHVH:
        require_alive(actor)
    elif actor.is_dead:
        use_daily(actor, rule, 1)
    else:
        raise actor.refusal(NOTHING_TO_DO, "not-dead", rule, "{subject} is not dead")
    stake, experience = actor.perk_amount(_GAMBLERS[god]), experience_of(actor, rules)
    if experience < stake:
        code, facts = glossary.NOT_ENOUGH_EXPERIENCE, {"required": stake, "available": experience}
        raise actor.refusal(code, "stake-short", rule, "needs {required:,} XP, has {available:,}", **facts)
    change_experience(actor, -stake, rules, rule)
    outcome = roll_check(actor, skill_check(actor, Skill.GAMBLING, _DCS[god]), glossary.GAMBLE, rule)
    if outcome.success and god is Deity.JHVH:
        return stake, outcome, roll_treasure(actor, rule, _MONEY_PER_LEVEL * actor.sheet.level)
    if outcome.success:
        raise_from_the_dead(actor, rule)
    return stake, outcome, None


def call_on_favor(actor: Combatant, sides: int, face: int, *, lower_is_better: bool) -> tuple[int, int]:
    """Return the better of a die's face and a new one, and the uses left today."""
    require_alive(actor)
    rule = require_perk(actor, _DIVINE_FAVOR)
    uses_left = use_daily(actor, rule, actor.perk_amount(_DIVINE_FAVOR))
    faces = [face, actor.trace.roll(glossary.REROLL, sides, actor.ref)]
    final = min(faces) if lower_is_better else max(faces)
    perk, result = named(_DIVINE_FAVOR, rule.title), _settled(sides, face, final)
    actor.event(glossary.FACE_SETTLED, rule, "{subject} calls on {perk}: {result}.", perk=perk, result=result)
    return final, uses_left


def gamble_with_fate(actor: Combatant, sides: int, face: int, *, lower_is_better: bool) -> tuple[int, int]:
    """Stake a die on a Gambling check. Return the face that stands, and the uses left today."""
    require_alive(actor)
    kind, rule, honesty = glossary.FACE_SETTLED, glossary.GAMBLING_WITH_FATE, _without_cheating(actor)
    gambling = actor.skill(Skill.GAMBLING) + total_of(honesty)
    if gambling < _GAMBLING_PER_USE:
        raise actor.refusal(
            NO_USES_LEFT,
            "skill-too-low",
            rule,
            "gambling with fate needs Gambling {required}; {subject} has {available}",
            required=_GAMBLING_PER_USE,
            available=gambling,
        )
    uses_left = use_daily(actor, rule, gambling // _GAMBLING_PER_USE)
    if roll_check(actor, skill_check(actor, Skill.GAMBLING, extra=honesty), glossary.GAMBLE, rule).success:
        rows = actor.content.fate
        rolled = actor.trace.roll(glossary.FATE, rows[-1].up_to, actor.ref)
        rerolls = next(row.rerolls for row in rows if rolled <= row.up_to)
        faces = actor.trace.roll_each(glossary.REROLL, rerolls, sides, actor.ref) or [face]
        final = min(faces) if lower_is_better else max(faces)
        facts = {"result": _settled(sides, face, final), "state": "won"}
        actor.event(kind, rule, "{subject} gambles with fate and wins: {result}.", **facts)
    else:
        final = sides if lower_is_better else 1
        facts = {"result": _settled(sides, face, final), "state": "lost"}
        actor.event(kind, rule, "{subject} gambles with fate and loses: {result}.", **facts)
    return final, uses_left


def _without_cheating(actor: Combatant) -> list[Part]:
    """What takes Cheater's bonus off again."""
    rule, parts = actor.content.perk_rules[_CHEATER], actor.figures.derived_skill_parts(Skill.GAMBLING)
    return [Part(rule, say("Fate cannot be cheated"), -part.value) for part in parts if part.rule is rule]


def _settled(sides: int, face: int, final: int) -> Text:
    if final == face:
        return say("the {face} on the d{out_of} stands", face=face, out_of=sides, amount=final)
    return say("the {face} on the d{out_of} becomes {amount}", face=face, out_of=sides, amount=final)
