"""Writing a creature's stat block onto a sheet. From then on its figures are a sheet's like any other."""

from math import ceil
from typing import Any, Final, TypeVar

from wasteland_engine.core.model import evolve, overwritten
from wasteland_engine.core.text import say
from wasteland_engine.fallout.character.types import (
    Attributes,
    Character,
    HeldBackground,
    HeldPerk,
    HeldTrait,
    KnownSkill,
    Stats,
)
from wasteland_engine.fallout.content import Content
from wasteland_engine.fallout.gear.creature_attacks import attack_skills
from wasteland_engine.fallout.gear.lookup import look_up
from wasteland_engine.fallout.gear.types import Armor, Weapon
from wasteland_engine.fallout.tables.creatures import NO_ARMOR, Creature, GearOption
from wasteland_engine.fallout.tables.weapons import Grip
from wasteland_engine.fallout.types import Race

T = TypeVar("T")
_STATS: Final = tuple(Stats.__annotations__.keys() & Creature.__annotations__.keys())
# An empty one of these may be meant, as on a body that was looted. So they, like the level, the
# perks and the inventory, are given only once.
_GIVEN_ONCE: Final = ("backgrounds", "traits", "karma", "fame", "armor", "weapon", "temperament")


def written_out(content: Content, sent: Character, pointer: str = "") -> Character:
    """A creature with its block's figures wherever it has none of its own."""
    block = _sheet_of(
        content, look_up(content.creatures, sent.creature or "", say("creature"), f"{pointer}/creature")
    )
    stats = _over(block.stats, sent.stats)
    if stats and sent.stats and block.stats:
        stats = evolve(stats, thresholds=_over(block.stats.thresholds, sent.stats.thresholds))
    changes: dict[str, Any] = {
        "race": block.race if sent.race is Race.HUMAN else sent.race,
        "attributes": _over(block.attributes, sent.attributes),
        "stats": stats,
        "skills": _skills_over(block.skills, sent.skills),
    }
    if sent.experience is None:  # no result has held it yet
        level = block.level if sent.level == 1 else sent.level
        changes |= {field: getattr(block, field) for field in _GIVEN_ONCE if getattr(sent, field) is None}
        changes["perks"] = sent.perks or block.perks
        changes |= {"level": level, "experience": content.least_experience(level)}
        changes["inventory"] = sent.inventory or ()  # left out, a rat would have every chem to hand
    return overwritten(sent, changes)


def level_for_experience(content: Content, enemy: Character) -> float:
    """The level by which an enemy is worth XP, which alone can be a half."""
    if not enemy.creature:
        return float(enemy.level)
    level, printed = written_out(content, enemy).level, content.creatures[enemy.creature].level
    return float(printed if ceil(printed) == level else level)


def usable_weapons(content: Content, row: Creature) -> list[GearOption]:
    """The weapon options that are not too heavy for it."""
    strength = row.attributes.strength
    return [
        each
        for each in row.weapon_options
        if not strength or (content.weapons[each.catalog_id].min_strength or 0) <= strength
    ]


def as_weapon(content: Content, option: GearOption) -> Weapon | None:
    """None for an option of bare hands."""
    if content.weapons[option.catalog_id].grip is Grip.NATURAL:
        return None
    return Weapon(catalog_id=option.catalog_id, ammunition=option.ammunition)


def as_armor(option: str) -> Armor | None:
    return None if option == NO_ARMOR else Armor(catalog_id=option)


def _sheet_of(content: Content, row: Creature) -> Character:
    """The block as a character, with the first of its armour and weapon options."""
    key = ("creature", row.creature)
    known: Character | None = content.cache.get(key)
    if known:
        return known
    skills = {
        each.skill: KnownSkill(skill=each.skill, value=each.value, tagged=each.tagged) for each in row.skills
    }
    for skill, value in attack_skills(row).items():
        skills[skill] = evolve(skills.get(skill) or KnownSkill(skill=skill), value=value)
    weapons = usable_weapons(content, row)
    sheet = Character(
        race=row.race,
        level=max(1, ceil(row.level)),
        attributes=Attributes(**{each.lower(): score for each, score in row.attributes.nonzero()}),
        stats=Stats(**{field: getattr(row, field) for field in _STATS}),
        skills=tuple(skills.values()),
        perks=tuple([HeldPerk(perk=perk, rank=row.perks.count(perk)) for perk in dict.fromkeys(row.perks)]),
        backgrounds=tuple([HeldBackground(background=key) for key in row.backgrounds]) or None,
        traits=tuple([HeldTrait(trait=key) for key in row.traits]) or None,
        karma=row.karma,
        fame=row.fame,
        temperament=row.temperament,
        armor=as_armor(row.armor_options[0]) if row.armor_options else None,
        weapon=as_weapon(content, weapons[0]) if weapons else None,
    )
    return content.remember(key, sheet)


def _over(block: T | None, sent: T | None) -> T | None:
    if block is None or sent is None:
        return sent or block
    return overwritten(block, {field: value for field, value in vars(sent).items() if value is not None})


def _skills_over(block: tuple[KnownSkill, ...], sent: tuple[KnownSkill, ...]) -> tuple[KnownSkill, ...]:
    skills = {each.skill: each for each in block}
    for each in sent:
        listed = skills.get(each.skill)
        skills[each.skill] = evolve(each, value=listed.value) if listed and each.value is None else each
    return tuple(skills.values())
