"""`reroll`: Divine Favor, and gambling with fate."""

from enum import auto
from typing import Annotated

from wasteland_engine.core.envelope import RolledResult, RollingRequest
from wasteland_engine.core.errors import InvalidInput, Refusal
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.model import Choice, Limited, model
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.abilities import glossary
from wasteland_engine.fallout.abilities.demands import require_alive, require_perk
from wasteland_engine.fallout.character.actor import Actor
from wasteland_engine.fallout.character.cast import enlist_one
from wasteland_engine.fallout.character.checks import roll_check, skill_check
from wasteland_engine.fallout.character.daily import use_daily
from wasteland_engine.fallout.character.glossary import NO_USES_LEFT
from wasteland_engine.fallout.character.parts import Part, total_of
from wasteland_engine.fallout.character.perks import PERK_RULES
from wasteland_engine.fallout.character.sheet import Character
from wasteland_engine.fallout.terms import Skill

_GAMBLING_PER_USE = 50


class RerollSource(Choice):
    """What allows a reroll: the perk, or a gamble with fate, which is open to anyone with the skill."""

    DIVINE_FAVOR = auto()
    FATE = auto()


@model
class FateRow:
    """What a win against fate brings."""

    up_to: Annotated[int, "The highest face of the d10 that gives this row."]
    rerolls: Annotated[
        int, "How often the die is rolled again. The best new face stands; with none, the old."
    ]


FATE = (
    FateRow(up_to=3, rerolls=0),
    FateRow(up_to=7, rerolls=1),
    FateRow(up_to=9, rerolls=2),
    FateRow(up_to=10, rerolls=3),
)


@model
class RerollInput(RollingRequest):
    """A die from the `rolls` of an earlier result, and who wants it changed."""

    character: Annotated[Character, "The character as it was before that earlier request."]
    source: Annotated[RerollSource, "What allows the reroll."]
    sides: Annotated[int, Limited("die_sides", minimum=1), "The die's sides."] = 100
    face: Annotated[int, Limited("die_sides", minimum=1), "What it showed."]
    lower_is_better: Annotated[bool, "Whether the character wants it low, as for damage taken."] = False

    def __post_init__(self) -> None:
        if self.face > self.sides:
            raise InvalidInput.at("/face", f"a d{self.sides} has no face {self.face}")


@model
class RerollResult(RolledResult):
    """The face that stands."""

    face: Annotated[int, "The face to supply for that die when the earlier request is sent again."]
    uses_left: Annotated[int, "How many more times this source can be used today."]
    character: Annotated[Character, "The character with the use counted. Send this one in the replay."]


def reroll(request: RerollInput, budget: Budget | None = None) -> RerollResult:
    """Roll a die again, by Divine Favor or by gambling with fate.

    Then send the earlier request again with its own seed, the returned character, and the returned face in
    `dice`. Every other die comes up as it did before.
    """
    trace = Trace(request, budget)
    actor = enlist_one(trace, request.character)
    require_alive(actor)
    if request.source is RerollSource.DIVINE_FAVOR:
        rule = require_perk(actor, "divine-favor")
        uses_left = use_daily(actor, rule, actor.perk_amount("divine-favor"))
        faces = [request.face, trace.roll(glossary.REROLL, request.sides, actor.ref)]
        deed = "calls on Divine Favor"
    else:
        rule = glossary.GAMBLING_WITH_FATE
        uses_left, won = _play_fate(actor)
        faces = _winnings(actor, request) if won else [request.sides if request.lower_is_better else 1]
        deed = f"gambles with fate and {'wins' if won else 'loses'}"
    face = min(faces) if request.lower_is_better else max(faces)
    ending = "stands" if face == request.face else f"becomes {face}"
    text = f"{deed}: the {request.face} on the d{request.sides} {ending}"
    actor.event(glossary.FACE_SETTLED, rule, text, face)
    return RerollResult(
        **trace.close_rolled(f"{actor.name} {text}."), face=face, uses_left=uses_left, character=actor.sheet
    )


def _play_fate(actor: Actor) -> tuple[int, bool]:
    """The uses left today, and whether the check is won."""
    rule = glossary.GAMBLING_WITH_FATE
    honesty = [
        Part(part.rule, "Fate cannot be cheated", -part.value)
        for part in actor.profile.perk_bonuses(Skill.GAMBLING)
        if part.rule is PERK_RULES["cheater"]
    ]
    gambling = actor.profile.skill(Skill.GAMBLING) + total_of(honesty)
    if gambling < _GAMBLING_PER_USE:
        detail = f"gambling with fate needs Gambling {_GAMBLING_PER_USE}; {actor.name} has {gambling}"
        raise Refusal(NO_USES_LEFT, detail, rule, required=_GAMBLING_PER_USE, available=gambling)
    uses_left = use_daily(actor, rule, gambling // _GAMBLING_PER_USE)
    check = skill_check(actor, Skill.GAMBLING, extra=honesty)
    return uses_left, roll_check(actor, check, glossary.GAMBLE, rule, "a Gambling check").success


def _winnings(actor: Actor, request: RerollInput) -> list[int]:
    """The faces to choose from after a win."""
    rolled = actor.trace.roll(glossary.FATE, FATE[-1].up_to, actor.ref)
    rerolls = next(row.rerolls for row in FATE if rolled <= row.up_to)
    return actor.trace.roll_each(glossary.REROLL, rerolls, request.sides, actor.ref) or [request.face]
