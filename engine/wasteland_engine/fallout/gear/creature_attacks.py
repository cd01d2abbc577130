"""A creature's attacks, as the natural weapons that the rules of combat take."""

from wasteland_engine.core.model import evolve
from wasteland_engine.core.text import Text, named
from wasteland_engine.fallout.content import Content
from wasteland_engine.fallout.gear.types import Weapon
from wasteland_engine.fallout.tables.creatures import Creature, CreatureAttack
from wasteland_engine.fallout.tables.weapons import Grip, WeaponKind
from wasteland_engine.fallout.types import Skill


def creature_weapons(content: Content, creature: str) -> tuple[Weapon, ...]:
    key = ("attacks", creature)
    weapons: tuple[Weapon, ...] | None = content.cache.get(key)
    if weapons is None:
        row = content.creatures[creature]
        weapons = content.remember(key, tuple([_as_weapon(row, each) for each in row.attacks]))
    return weapons


def name_of_attack(creature: str | None, weapon: Weapon) -> Text:
    """Only the creature's id says whose words these are: a pack's attack has no colon in its own."""
    return named(creature, weapon.name or "", fact=weapon.catalog_id)


def attack_skills(row: Creature) -> dict[Skill, int]:
    """The value of each skill that a creature attacks with: as listed, or else its best hit chance."""
    values: dict[Skill, int] = {}
    for each in row.attacks:
        values[each.skill] = max(each.hit_chance, values.get(each.skill, each.hit_chance))
    listed = {each.skill: each.value for each in row.skills if each.value is not None}
    return {skill: listed.get(skill, best) for skill, best in values.items()}


def _as_weapon(row: Creature, attack: CreatureAttack) -> Weapon:
    weapon = Weapon(
        name=attack.name,
        kind=WeaponKind.MELEE if attack.skill is Skill.MELEE_WEAPONS else WeaponKind.UNARMED,
        skill=attack.skill,
        grip=Grip.NATURAL,
        hit_modifier=attack.hit_chance - attack_skills(row)[attack.skill],
        action_points=attack.action_points,
        damage=attack.damage,
        adds_melee_damage=attack.adds_melee_damage,
        damage_type=attack.damage_type,
        range=attack.range,
        ranged=attack.ranged,
        line=attack.line,
        can_aim=attack.can_aim,
        armor_piercing=attack.armor_piercing,
        poison_points=attack.poison_points,
        neurotoxin_points=attack.neurotoxin_points,
        radiation_points=attack.radiation_points,
        knockdown_dc=attack.knockdown_dc,
        knockback_dc=attack.knockback_dc,
        knockback=attack.knockback,
    )
    # A natural attack goes by its `catalog_id`. The constructor would look for this one among the weapons.
    return evolve(weapon, catalog_id=attack.attack)
