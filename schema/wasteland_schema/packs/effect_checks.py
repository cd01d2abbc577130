"""Refuses an effect that could never work, which the rules would pass over without a word."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wasteland_engine.core.text import say
from wasteland_engine.fallout.tables import effects
from wasteland_engine.fallout.tables.effects import (
    CONDITION_AMOUNT,
    SHEET_TARGETS,
    WEAPON_BONUS,
    Effect,
    EffectMode,
)
from wasteland_engine.fallout.tables.scopes import (
    FOR_GOOD,
    HAD_OR_LACKED,
    ONLY_ADDED_TO,
    SCOPES,
)
from wasteland_engine.fallout.types import Attribute, DamageType, Skill
from wasteland_schema.names import camel
from wasteland_schema.packs.faults import Fault, numbered, within

_LIMITS = ("skills", "attributes", "weapon_kinds", "damage_types", "chem", "condition", "attributes_below")
_ON_ATTRIBUTES = {effects.ATTRIBUTES, *(SHEET_TARGETS[each] for each in Attribute)}
_ON_SKILLS = {SHEET_TARGETS[each] for each in Skill}
_OPPOSITES = ((effects.MELEE, effects.RANGED), (effects.CROUCHING, effects.PRONE))
# What a rule must know in order to tell whether each kind of thing was chosen.
_TOLD_BY = {"WEAPON": "weapon_kinds", "SKILL": "skills", "CHEM": "chem", "ANIMAL": effects.BEAST_OPPONENT}


class Holder(NamedTuple):
    """The row that has some effects: its table, and the kind of thing that is chosen with it."""

    table: str
    choice: str | None = None

    @property
    def lasts(self) -> bool:
        return self.table in ("perks", "traits", "backgrounds")


def effect_faults(listed: Sequence[Effect | None], pointer: str, holder: Holder) -> Iterator[Fault]:
    for at, effect in numbered(listed, pointer):
        for check in (_amount, _percentage, _limits, _circumstances, _holder):
            yield from within(at, check(effect, holder))


def _amount(effect: Effect, holder: Holder) -> Iterator[Fault]:
    target, adds = effect.target, effect.mode is EffectMode.ADD
    if target in HAD_OR_LACKED:
        given = {"amount": effect.amount is not None, "mode": not adds, "percentOf": effect.percent_of}
        why = say("{target} is only had or lacked, so leave this out", target=target)
        yield from [Fault(f"/{field}", why) for field in given if given[field]]
    elif effect.amount is None and (
        effect.percent_of or effect.mode not in (EffectMode.SET, EffectMode.FIXED)
    ):
        yield Fault("/amount", say("is required, to say by how much {target} changes", target=target))
    if target in ONLY_ADDED_TO and not adds:
        yield Fault("/mode", say("{target} can only be added to", target=target))
    if target in _ON_ATTRIBUTES and _is_for_good(effect, holder):
        if effect.mode not in (EffectMode.ADD, EffectMode.FIXED):
            yield Fault("/mode", say("must be ADD or FIXED, to change an attribute for good"))
        if effect.percent_of:
            yield Fault("/percentOf", say("an attribute changes for good only by a plain number"))


def _percentage(effect: Effect, holder: Holder) -> Iterator[Fault]:
    if effect.percent_of == WEAPON_BONUS and WEAPON_BONUS not in SCOPES[effect.target]:
        yield Fault("/percentOf", say("{target} is no figure of an attack", target=effect.target))
    if effect.percent_of == CONDITION_AMOUNT and holder.table != "conditions":
        yield Fault("/percentOf", say("only a condition's own effects know its amount"))


def _limits(effect: Effect, holder: Holder) -> Iterator[Fault]:
    target = effect.target
    for field in _LIMITS:
        if getattr(effect, field) and field not in SCOPES[target]:
            yield Fault(f"/{camel(field)}", say("{target} does not depend on this", target=target))
    if target == effects.THRESHOLD and DamageType.ACID in effect.damage_types:
        yield Fault("/damageTypes", say("acid meets no DT, but damage-taken can lessen it"))
    if effect.chem and target in _ON_ATTRIBUTES:
        also_limited = effect.when or effect.condition or effect.attributes_below or effect.for_allies
        if also_limited or not holder.lasts:
            why = say(
                "only a perk, a trait or a background changes what a chem does to an attribute, and always"
            )
            yield Fault("/chem", why)


def _circumstances(effect: Effect, holder: Holder) -> Iterator[Fault]:
    scope = SCOPES[effect.target]
    for at, word in numbered(effect.when, "/when"):
        if word != effects.CHOSEN:
            if word not in scope:
                known = ", ".join(
                    row.circumstance for row in effects.CIRCUMSTANCES if row.circumstance in scope
                )
                facts = {"target": effect.target, "word": repr(word), "known": known or say("nothing")}
                yield Fault(at, say("{target} cannot depend on {word}, but on {known}", **facts))
        elif holder.choice is None or effect.for_allies:
            yield Fault(at, say("nothing is chosen: that takes a `choice`, and holds for its chooser alone"))
        elif not _can_be_chosen(effect.target, holder.choice):
            why = say(
                "{target} cannot depend on a `choice` of {kind}", target=effect.target, kind=holder.choice
            )
            yield Fault(at, why)
    for one, other in _OPPOSITES:
        if one in effect.when and other in effect.when:
            why = say(
                "all must be so at once: write one effect for {one}, and one for {other}",
                one=one,
                other=other,
            )
            yield Fault("/when", why)


def _can_be_chosen(target: str, kind: str) -> bool:
    if target in _ON_ATTRIBUTES:
        return target == effects.ATTRIBUTES and kind == "ATTRIBUTE"
    return kind == "SKILL" if target in _ON_SKILLS else _TOLD_BY.get(kind) in SCOPES[target]


def _holder(effect: Effect, holder: Holder) -> Iterator[Fault]:
    if effect.for_allies and holder.table != "perks":
        yield Fault("/forAllies", say("only a perk can help allies"))
    elif effect.target in FOR_GOOD and (effect.for_allies or not holder.lasts):
        why = say("only one's own perks, traits and backgrounds change {target}", target=effect.target)
        yield Fault("/target", why)


def _is_for_good(effect: Effect, holder: Holder) -> bool:
    passing = (
        set(effect.when) - {effects.CHOSEN} or effect.condition or effect.attributes_below or effect.chem
    )
    return holder.lasts and not (passing or effect.for_allies)
