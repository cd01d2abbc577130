"""Whom a character will attack, once it has been enraged, talked round, bought, tempted or frightened."""

from typing import Final

from wasteland_engine.core.glossary import CANNOT_ACT, INVALID_TARGET, Rule
from wasteland_engine.core.text import verbatim
from wasteland_engine.fallout.character.afflictions import Condition, ConditionCause
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.conditions import causes_of, cure, keep_causes, state_of
from wasteland_engine.fallout.character.glossary import CONDITION_EFFECTS
from wasteland_engine.fallout.combat.scene import Scene

# Each condition that one character can put on another's mind.
INFLUENCES: Final = ("reviled", "parleying", "bribed", "turncoat", "lured", "fleeing")
_TRUCES: Final = ("parleying", "bribed", "calmed")


def require_willing(attacker: Combatant, target: Combatant | None) -> None:
    """Refuse an attack, on a target or on a spot, that the attacker has been turned away from."""
    for held in attacker.conditions:
        if held.kind not in INFLUENCES and held.kind not in _TRUCES:
            continue
        rule, facts = _rule_of(attacker, held.kind), {"condition": state_of(attacker, held.kind)}
        if held.kind in _TRUCES or held.kind == "fleeing":
            raise attacker.refusal(
                CANNOT_ACT, "condition", rule, "{subject} is {condition}, and will not attack", **facts
            )
        if target and _spares(held, target):
            raise attacker.refusal(
                INVALID_TARGET,
                "spared",
                rule,
                "{subject} is {condition}, and will not attack {target}",
                target=target.name,
                **facts,
            )


def rage_in(scene: Scene) -> ConditionCause | None:
    """The latest cause of the attacker's rage whose provoker does not lie dead here."""
    return next(iter(_live_rages(scene)), None) if scene.attacker.has("reviled") else None


def require_provoker(scene: Scene, rage: ConditionCause) -> None:
    """Refuse an enraged attacker any target but whoever enraged it."""
    attacker, target = scene.attacker, scene.target
    if rage.source and not (target and target.ref == rage.source):
        raise attacker.refusal(
            INVALID_TARGET,
            "not-provoker",
            _rule_of(attacker, "reviled"),
            "{subject} is {condition}, and attacks nobody but '{target}'",
            condition=state_of(attacker, "reviled"),
            target=verbatim(rage.source),
        )


def calm_down(scene: Scene) -> None:
    """End the attacker's rage at each provoker who lies dead."""
    if scene.attacker.has("reviled"):
        keep_causes(scene.attacker, "reviled", _live_rages(scene), _rule_of(scene.attacker, "reviled"))


def break_truce(target: Combatant) -> None:
    """Being attacked ends a truce, hit or miss."""
    if target.conditions:
        for kind in _TRUCES:
            if target.has(kind):
                cure(target, kind, _rule_of(target, kind))


def _live_rages(scene: Scene) -> list[ConditionCause]:
    dead = {actor.ref for actor in scene.everyone + scene.company if actor.is_dead}
    return [cause for cause in causes_of(scene.attacker.condition("reviled")) if cause.source not in dead]


def _rule_of(actor: Combatant, kind: str) -> Rule:
    perk = actor.content.conditions[kind].perk
    return actor.content.perk_rules[perk] if perk else CONDITION_EFFECTS


def _spares(condition: Condition, target: Combatant) -> bool:
    sources, allies = [cause.source for cause in causes_of(condition)], target.allies or [target]
    if condition.kind == "turncoat":
        return any(ally.ref in sources for ally in allies)
    if condition.kind == "lured" and target.ref in sources and target.team:
        # Teammates who are not in the request are taken to be still fighting.
        teammates = [ally for ally in allies if ally is not target]
        return not teammates or any(ally.is_conscious for ally in teammates)
    return False
