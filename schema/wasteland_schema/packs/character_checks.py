"""The checks that span the columns of a creature, a perk, a trait, a background or a condition.

A row that they name is not in the content if it has problems of its own, and is then passed over.
"""

from collections import Counter
from collections.abc import Iterator

from wasteland_engine.core.limits import DEFAULT_LIMITS
from wasteland_engine.core.text import say
from wasteland_engine.fallout.character.types import MAX_ATTRIBUTE
from wasteland_engine.fallout.content import Content
from wasteland_engine.fallout.progression.level_up import REQUIRED_CHOICES
from wasteland_engine.fallout.tables.character import ConditionKind, Perk
from wasteland_engine.fallout.tables.creatures import Creature, GearOption
from wasteland_engine.fallout.tables.traits import Background, Trait, TraitChoiceKind, TraitLevel
from wasteland_engine.fallout.tables.weapons import WeaponKind
from wasteland_engine.fallout.types import AttributeAmounts
from wasteland_schema.packs.effect_checks import Holder, effect_faults
from wasteland_schema.packs.faults import Fault, numbered, repeats, within
from wasteland_schema.packs.gear_checks import needs, span_of

LONGEST_PERK_CHAIN = 50


def creature_faults(row: Creature, content: Content) -> Iterator[Fault]:
    yield from _scores(row.attributes, "/attributes")
    yield from repeats(row.skills, "/skills", "skill")
    yield from repeats(row.attacks, "/attacks", "attack")
    for at, attack in numbered(row.attacks, "/attacks"):
        yield from within(at, needs(attack, knockback="knockback_dc"))
        if ":" in attack.attack:
            yield Fault(f"{at}/attack", say("must be a plain label, such as `bite`, with no colon"))
    if span_of(row.number_appearing)[1] > DEFAULT_LIMITS.combatants:
        why = say("must be at most {most}, which is all that a fight holds", most=DEFAULT_LIMITS.combatants)
        yield Fault("/numberAppearing", why)
    for at, option in numbered(row.weapon_options, "/weaponOptions"):
        yield from within(at, _weapon_option_faults(row, option, content))
    for at, option in numbered(row.item_options, "/itemOptions"):
        if option.ammunition:
            yield Fault(f"{at}/ammunition", say("only a weapon option is loaded"))
    yield from _unchosen(row, content)
    for key, ranks in Counter(row.perks).items():
        if (perk := content.perks.get(key)) and perk.ranks == 1 < ranks:
            yield Fault("/perks", say("{key} has only one rank", key=repr(key)))


def _weapon_option_faults(row: Creature, option: GearOption, content: Content) -> Iterator[Fault]:
    key, weapon = repr(option.catalog_id), content.weapons.get(option.catalog_id)
    if weapon is None:
        if option.catalog_id in content.catalog:
            yield Fault("/catalogId", say("{key} is no weapon: list it in `itemOptions`", key=key))
        return
    if (rounds := content.ammunition.get(option.ammunition or "")) and rounds.caliber != weapon.caliber:
        yield Fault("/ammunition", say("is the wrong calibre for {key}", key=key))
    if option.quantity and weapon.kind is not WeaponKind.THROWN:
        yield Fault("/quantity", say("only weapons that are thrown come several together"))


def _unchosen(row: Creature, content: Content) -> Iterator[Fault]:
    """A stat block has nowhere to say what is chosen."""
    why = say("calls for a choice, which a creature cannot make")
    for at, key in numbered(row.perks, "/perks"):
        if (perk := content.perks.get(key)) and perk.choice in REQUIRED_CHOICES:
            yield Fault(at, why)
    for at, key in numbered(row.backgrounds, "/backgrounds"):
        if (past := content.backgrounds.get(key)) and past.choice and not past.choice.optional:
            yield Fault(at, why)
    for at, key in numbered(row.traits, "/traits"):
        if trait := content.traits.get(key):
            level = trait.level_at(None)
            if level is None or (level.choice and not level.choice.optional):
                yield Fault(at, why)


def perk_faults(row: Perk, content: Content) -> Iterator[Fault]:
    needed = row.requirements
    yield from effect_faults(row.effects, "/effects", Holder("perks", row.choice))
    yield from needs(row, ranks_per_choice="choice")
    yield from _scores(needed.attributes, "/requirements/attributes")
    yield from _scores(needed.attributes_below, "/requirements/attributesBelow")
    if needed.attributes and needed.attributes_below:
        yield from _no_room(needed.attributes, needed.attributes_below, "/requirements/attributesBelow", 1)
    if both := set(needed.races) & set(needed.barred_races) - {None}:
        yield Fault(
            "/requirements/barredRaces", say("{race} is also among the `races`", race=min(both).value)
        )
    first = needed.perk
    for _ in range(LONGEST_PERK_CHAIN):
        if first == row.perk:
            yield Fault("/requirements/perk", say("needs this perk in turn, so neither could be taken"))
            return
        if first is None or first not in content.perks:
            return
        first = content.perks[first].requirements.perk
    why = say("leads into a circle, or through more than {most} perks", most=LONGEST_PERK_CHAIN)
    yield Fault("/requirements/perk", why)


def trait_faults(row: Trait, content: Content) -> Iterator[Fault]:
    yield from _requirement_faults(row, row.trait)
    yield from repeats(row.levels, "/levels", "cost")
    for at, level in numbered(row.levels, "/levels"):
        yield from within(at, _level_faults(level, "traits", content))


def background_faults(row: Background, content: Content) -> Iterator[Fault]:
    yield from _requirement_faults(row, row.background)
    level = TraitLevel(cost=0, choice=row.choice, start=row.start, effects=row.effects)
    yield from _level_faults(level, "backgrounds", content)


def _requirement_faults(row: Trait | Background, key: str) -> Iterator[Fault]:
    needed, quota = row.requirements, row.requirements.quota
    if key in row.conflicts:
        yield Fault("/conflicts", say("a row cannot conflict with itself"))
    yield from _scores(needed.attributes, "/requirements/attributes")
    yield from _scores(needed.attributes_at_most, "/requirements/attributesAtMost")
    if needed.attributes and needed.attributes_at_most:
        yield from _no_room(needed.attributes, needed.attributes_at_most, "/requirements/attributesAtMost", 0)
    if both := set(needed.knows) & {*needed.never_knows, *needed.starts_without} - {None}:
        yield Fault("/requirements/knows", say("{skill} is also ruled out", skill=min(both).value))
    if quota and quota.at_least is None and quota.at_most is None:
        yield Fault("/requirements/quota/atLeast", say("a quota needs this, or `atMost`"))
    if quota and quota.at_most is not None and (quota.at_least or 0) > quota.at_most:
        yield Fault("/requirements/quota/atLeast", say("must not be more than `atMost`"))


def _level_faults(level: TraitLevel, table: str, content: Content) -> Iterator[Fault]:
    choice = level.choice
    kind = choice.kind if choice else None
    yield from effect_faults(level.effects, "/effects", Holder(table, kind))
    if choice and choice.skills and kind is not TraitChoiceKind.SKILL:
        yield Fault("/choice/skills", say("does nothing unless the `kind` is SKILL"))
    most = {TraitChoiceKind.WEAPON: 1, TraitChoiceKind.ATTRIBUTE: 7}
    if choice and choice.count > most.get(choice.kind, choice.count):
        yield Fault("/choice/count", say("must be at most {most} for this `kind`", most=most[choice.kind]))
    if kind is TraitChoiceKind.WEAPON and not level.mount:
        yield Fault("/choice/kind", say("a weapon is chosen only for the `mount` of a trait's level"))
    if level.start.addicted and kind is not TraitChoiceKind.CHEM:
        yield Fault("/start/addicted", say("does nothing without a `choice` of CHEM"))
    yield from repeats(level.start.perks, "/start/perks", "perk")
    for at, gift in numbered(level.start.perks, "/start/perks"):
        if perk := content.perks.get(gift.perk):
            if gift.choice and not perk.choice:
                yield Fault(f"{at}/choice", say("{key} takes no choice", key=repr(gift.perk)))
            elif not gift.choice and perk.choice in REQUIRED_CHOICES:
                yield Fault(f"{at}/choice", say("{key} needs a choice", key=repr(gift.perk)))


def condition_faults(row: ConditionKind, content: Content) -> Iterator[Fault]:
    return effect_faults(row.effects, "/effects", Holder("conditions"))


def _scores(scores: AttributeAmounts | None, pointer: str) -> Iterator[Fault]:
    for attribute, score in scores.nonzero() if scores else ():
        if not 0 < score <= MAX_ATTRIBUTE:
            why = say("must be a score from 1 to {most}, not {score}", most=MAX_ATTRIBUTE, score=score)
            yield Fault(f"{pointer}/{attribute.lower()}", why)


def _no_room(least: AttributeAmounts, bounds: AttributeAmounts, pointer: str, gap: int) -> Iterator[Fault]:
    for attribute, bound in bounds.nonzero():
        if 0 < bound < getattr(least, attribute.lower()) + gap:
            yield Fault(f"{pointer}/{attribute.lower()}", say("no score meets both this and `attributes`"))
