"""How a roll of damage dice becomes a victim's loss. It is all worked out before anyone is harmed."""

from collections.abc import Iterable, Mapping
from typing import Final

from wasteland_engine.core import work
from wasteland_engine.core.glossary import Purpose, Rule
from wasteland_engine.core.notation import Dice, parse_dice
from wasteland_engine.core.parts import Part, total_of
from wasteland_engine.core.text import Text, say, title
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.defense import threshold_parts
from wasteland_engine.fallout.character.effects import ANYWHERE, Situation
from wasteland_engine.fallout.character.glossary import SIDE_BONUSES
from wasteland_engine.fallout.combat import glossary
from wasteland_engine.fallout.combat.scene import where
from wasteland_engine.fallout.combat.weapon_use import situation_against
from wasteland_engine.fallout.geometry import distance
from wasteland_engine.fallout.map.board import Board
from wasteland_engine.fallout.tables import effects
from wasteland_engine.fallout.tables.character import Body
from wasteland_engine.fallout.tables.gear import CatalogTrap
from wasteland_engine.fallout.tables.weapons import BlastRing
from wasteland_engine.fallout.types import DamageType, Position, Skill

_PERCENT_AGAINST_THE_LIVING: Final = {DamageType.PULSE: 50, DamageType.EMP: 0}
_TAKING: Final = {kind: Situation(damage_types=(kind,)) for kind in DamageType}
_MOST_POTENT: Final = 100_000_000  # so that a frailty takes no figure past what a result can hold
_KNOWLEDGE_OF: Final = {Body.HUMANOID: Skill.DOCTOR, Body.ROBOT: Skill.REPAIR, Body.BEAST: Skill.OUTDOORSMAN}

# The arithmetic from the dice to the damage: the bonus, the ring's share, the potency of its type, the DT
# and the multiplier. Shares, potencies and multipliers are percentages.
Blow = tuple[int, int, int, int, int]


class Warhead:
    """Whatever does the harm: a bullet, a blow, a grenade or a mine. It is never changed."""

    def __init__(
        self,
        dice: Dice,
        damage_type: DamageType,
        bonuses: tuple[Part, ...] = (),
        rings: tuple[BlastRing, ...] = (),
        wielder: Combatant | None = None,
        situation: Situation = ANYWHERE,
        piercing: bool = False,
        rounds: int = 1,
        bare: bool = False,
    ) -> None:
        self.dice = dice
        self.damage_type = damage_type
        self.bonuses = bonuses
        self.rings = rings
        self.wielder = wielder
        self.situation = situation
        self.piercing = piercing
        # How many go off as one. Every set of dice is rolled that many times, and the bonuses count once.
        self.rounds = rounds
        # What it came from, if that is a weapon.
        self.weapon = weapon = situation.weapon
        self.gas = weapon.gas if weapon else None
        self.harmless = weapon is not None and weapon.harmless
        # Whether its dice get no bonus.
        self.bare = bare or self.gas is not None

    def times(self, rounds: int, *, bare: bool = False) -> "Warhead":
        same = self.dice, self.damage_type, self.bonuses, self.rings, self.wielder, self.situation
        return Warhead(*same, self.piercing, rounds, bare)


class Twist:
    """What sets one victim apart, such as an aimed or a critical hit. The multiplier comes after DT."""

    def __init__(
        self,
        percent: int = 100,
        percent_rule: Rule = glossary.ATTACK_DAMAGE,
        ignores_threshold: Rule | None = None,
        head: bool = False,
    ) -> None:
        self.percent = percent
        self.percent_rule = percent_rule
        self.ignores_threshold = ignores_threshold
        self.head = head


NO_TWIST: Final = Twist()


class Impact:
    """What a warhead's dice will do to one victim, as it now stands. `bare` dice get no bonus."""

    def __init__(
        self,
        victim: Combatant,
        warhead: Warhead,
        rule: Rule,
        twist: Twist = NO_TWIST,
        share: int = 100,
        bare: bool = False,
    ) -> None:
        victim.trace.budget.spend_work(work.IMPACT)
        self.victim = victim
        self.rule = rule
        self.twist = twist
        self.bonuses = [] if bare or warhead.bare else _bonuses(victim, warhead)
        self.thresholds = [] if warhead.gas else _thresholds(victim, warhead, twist)
        potency = _PERCENT_AGAINST_THE_LIVING.get(warhead.damage_type, 100)
        if potency != 100 and victim.is_robot:
            potency = 100
        self.frailties = victim.effects(effects.DAMAGE_TAKEN, _TAKING[warhead.damage_type], potency)
        if self.frailties:
            potency = max(0, potency + total_of(self.frailties))
        self.blow: Blow = (total_of(self.bonuses), share, potency, total_of(self.thresholds), twist.percent)


class Strike:
    """One roll of damage dice, and everyone whom it harms."""

    def __init__(self, warhead: Warhead, purpose: Purpose, dice: Dice, impacts: list[Impact]) -> None:
        self.warhead = warhead
        self.purpose = purpose
        self.dice = dice.times(warhead.rounds)
        self.impacts = impacts


def warhead_of_trap(row: CatalogTrap, name: Text, rule: Rule) -> Warhead:
    return Warhead(
        parse_dice(row.damage or "0"),
        row.damage_type or DamageType.NORMAL,
        bonuses=(Part(rule, name, row.damage_bonus),) if row.damage_bonus else (),
        rings=tuple(sorted(row.blast, key=lambda ring: ring.radius)),
    )


def stages(blow: Blow, rolled: int) -> tuple[int, int, int, int, int]:
    """The damage after its bonus, its ring, its type, DT and its multiplier."""
    bonus, share, potency, threshold, multiplier = blow
    raw = max(rolled + bonus, 0)
    shared = raw * share // 100
    potent = shared * potency // 100
    if potent > _MOST_POTENT:
        potent = min(potent, max(shared, _MOST_POTENT))
    through = max(potent - threshold, 0)
    return raw, shared, potent, through, through * multiplier // 100


def direct_strikes(
    warhead: Warhead, victim: Combatant, purpose: Purpose, rule: Rule, twist: Twist = NO_TWIST
) -> list[Strike]:
    """A warhead's main dice on one victim."""
    if warhead.harmless:
        return []
    return [Strike(warhead, purpose, warhead.dice, [Impact(victim, warhead, rule, twist)])]


def blast_strikes(
    warhead: Warhead,
    point: Position,
    actors: Iterable[Combatant],
    twists: Mapping[Combatant, Twist],
    purpose: Purpose = glossary.DAMAGE,
    rule: Rule = glossary.BLASTS,
    board: Board | None = None,
) -> list[Strike]:
    """A blast on those who have a place: its main dice, then the own dice of each ring that holds someone."""
    main: list[Impact] = []
    by_ring: dict[BlastRing, list[Impact]] = {ring: [] for ring in warhead.rings if ring.damage}
    for actor in actors:
        actor.trace.budget.spend_work(work.BLAST_DISTANCE)
        if actor.is_dead:
            continue
        metres, twist = distance(point, where(actor)), twists.get(actor, NO_TWIST)
        ring = next((each for each in warhead.rings if metres <= each.radius), None)
        if board and (ring or metres == 0) and not board.sees(point, where(actor)):
            continue
        if share := 100 if metres == 0 else ring.share if ring else 0:
            main.append(Impact(actor, warhead, rule, twist, share))
        elif ring and ring.damage:
            by_ring[ring].append(Impact(actor, warhead, rule, twist, bare=True))
    strikes = [] if warhead.harmless else [Strike(warhead, purpose, warhead.dice, main)]
    return strikes + [
        Strike(warhead, glossary.BLAST_DAMAGE, parse_dice(each.damage), impacts)
        for each, impacts in by_ring.items()
        if impacts and each.damage
    ]


def _bonuses(victim: Combatant, warhead: Warhead) -> list[Part]:
    """The warhead's own, and what its wielder knows of this victim."""
    parts, wielder = list(warhead.bonuses), warhead.wielder
    if wielder:
        situation = situation_against(victim, warhead.situation)
        parts = wielder.with_effects(parts, effects.VICTIM_DAMAGE, situation)
        skill = _KNOWLEDGE_OF[victim.figures.race.body]
        if steps := wielder.figures.steps(skill):
            parts.append(Part(SIDE_BONUSES, title(skill), steps))
    return parts


def _thresholds(victim: Combatant, warhead: Warhead, twist: Twist) -> list[Part]:
    parts = threshold_parts(victim, warhead.damage_type, head=twist.head)
    threshold = total_of(parts)
    if threshold and twist.ignores_threshold:
        parts.append(Part(twist.ignores_threshold, say("Ignored"), -threshold))
    elif threshold and warhead.piercing:
        left = threshold // 2 if _resists_piercing(victim, warhead, twist) else 0
        parts.append(Part(glossary.ARMOR_PIERCING, say("Pierced"), left - threshold))
    return parts


def _resists_piercing(victim: Combatant, warhead: Warhead, twist: Twist) -> bool:
    armor, worn = victim.figures.armor, victim.sheet.armor
    if not (armor and worn and armor.resists_piercing) or (warhead.weapon and warhead.weapon.anti_tank):
        return False
    return not (twist.head and worn.helmet_destroyed)
