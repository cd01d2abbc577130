"""What a character could attack with, and what it must do first. The rules work it out, on a double.

A double has only what bears on its figures, so that one arsenal serves for many states of many characters.
"""

from collections.abc import Callable
from functools import partial
from typing import Final, NamedTuple

from wasteland_engine.core.errors import Refusal
from wasteland_engine.core.text import Text, say
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.equipment import weapon_in
from wasteland_engine.fallout.character.types import WeaponSlot
from wasteland_engine.fallout.combat.attempt import BURST, UNAIMED, Setting
from wasteland_engine.fallout.combat.plan import Plan, plan_attack
from wasteland_engine.fallout.combat.ranges import accurate_range, reach_of
from wasteland_engine.fallout.combat.scene import set_scene
from wasteland_engine.fallout.combat.strikes import twist_of, warheads_of
from wasteland_engine.fallout.combat.weapon_use import WeaponUse, slot_in_use
from wasteland_engine.fallout.fight import actions
from wasteland_engine.fallout.fight.actions import Action, rehearse
from wasteland_engine.fallout.gear.types import Weapon
from wasteland_engine.fallout.gear.weapons import figures_and_name, resolve_weapon
from wasteland_engine.fallout.odds.ranking import WayToAttack, options_of
from wasteland_engine.fallout.tables.effects import FIRES_UNBRACED
from wasteland_engine.fallout.tables.weapons import GearCondition
from wasteland_engine.fallout.types import MAP_EDGE, Position

NO_LIMIT: Final = 4 * MAP_EDGE
_MOST_CHORES: Final = 8


class Profile:
    """One way to attack, against nobody in particular. `plan` is the double's, and is only to be read."""

    def __init__(self, label: Text, plan: Plan) -> None:
        double, use = plan.attacker, plan.use
        accurate = accurate_range(double, use, plan.situation)
        reach, _ = reach_of(double, use, plan.situation, plan.scene.setting.rules, accurate)
        self.label = label
        self.plan = plan
        self.attempt = plan.attempt
        self.cost = plan.cost.points
        self.reach = NO_LIMIT if reach is None else reach
        self.accurate = self.reach if accurate is None else accurate
        # Whether it can hit anyone but its target.
        self.spills = bool(use.explodes or use.figures.line or use.sprays or use.fitted or use.sweeps)
        self.warhead = warheads_of(plan)[0]
        self.twist = twist_of(plan, None)
        self._criticals: tuple[int, int, int] | None = None

    def criticals(self) -> tuple[int, int, int]:
        """How many rows its table has, and the summed percents of those that ignore DT, and of the rest."""
        if self._criticals is None:
            rows = self.plan.attacker.content.criticals[self.attempt.aim]
            twists = [twist_of(self.plan, row) for row in rows]
            ignoring = sum([each.percent for each in twists if each.ignores_threshold])
            self._criticals = len(twists), ignoring, sum([each.percent for each in twists]) - ignoring
        return self._criticals


class Chore(NamedTuple):
    """A step towards making a weapon ready, such as reloading it. `action` is given whoever takes it."""

    action: Callable[[Combatant], Action]
    reason: Text
    cost: int = 0


class Arm:
    """The weapon in a slot, or with no slot the natural attacks: its chores in order, and its attacks."""

    def __init__(self, slot: WeaponSlot | None, chores: list[Chore], profiles: list[Profile]) -> None:
        self.slot = slot
        self.chores = chores
        self.profiles = profiles
        self.delay = sum([chore.cost for chore in chores])
        self.least_cost = min([profile.cost for profile in profiles])
        self.reach = max([profile.reach for profile in profiles])
        # How far some attack goes with no penalty, and how far they all do.
        # A leap can be blocked, so it is no reason to stay back.
        self.range = max([1 if each.plan.use.leaps else min(each.reach, each.accurate) for each in profiles])
        self.sure_range = min([min(profile.reach, profile.accurate) for profile in profiles])
        # A creature's attacks can be of several kinds.
        uses = [profile.plan.use for profile in profiles]
        self.melee = all(use.figures.melee for use in uses)
        self.explodes = any(use.explodes for use in uses)
        self.spills = any(profile.spills for profile in profiles)
        self.leaps = any(use.leaps for use in uses)
        self.gun = uses[0].figures.gun
        self.damage_type = uses[0].figures.damage_type
        # Whether moving would undo its setting up.
        self.mounted = bool(uses[0].figures.set_up_rounds) and uses[0].unbraced is None


# It gives the profiles of those of a double's options that the rules allow.
Profiler = Callable[[Combatant, list[WayToAttack]], list[Profile]]


def arms_of(double: Combatant, profiles_of: Profiler) -> list[Arm]:
    """Each weapon that can be made ready, and last the natural attacks."""
    arms = [_arm_in(double, slot, profiles_of) for slot in WeaponSlot if weapon_in(double, slot)]
    natural = profiles_of(double, [each for each in options_of(double) if each.attempt.natural_attack])
    return [arm for arm in arms if arm] + ([Arm(None, [], natural)] if natural else [])


def profile_of(double: Combatant, option: WayToAttack, setting: Setting) -> Profile | None:
    # At one metre, a burst would count as close combat.
    spot = Position(x=2.0 if option.attempt.operation == BURST else 1.0)
    try:
        plan = plan_attack(set_scene(double, None, [], setting, spot=spot), option.attempt)
    except Refusal:
        return None
    return Profile(option.label, plan)


def reloadings(actor: Combatant, slot: WeaponSlot, weapon: Weapon) -> list[Callable[[Combatant], Action]]:
    """Reloading with the same round, and then with each other of its calibre that is carried."""
    figures, rounds = resolve_weapon(actor.content, weapon), actor.content.ammunition
    carried = [rounds.get(item.catalog_id or "") for item in actor.inventory or () if item.quantity]
    fitting = [row.catalog_id for row in carried if row and row.caliber == figures.caliber]
    others = [each for each in dict.fromkeys(fitting) if each != figures.ammunition]
    return [partial(actions.reload, slot=slot, ammunition=each) for each in [None, *others]]


def _arm_in(double: Combatant, slot: WeaponSlot, profiles_of: Profiler) -> Arm | None:
    sheet, held_in = double.sheet, slot
    chores: list[Chore] = []
    while len(chores) < _MOST_CHORES:
        wanted = _next_chores(double, held_in)
        if not wanted:
            is_on_mount = slot is WeaponSlot.MOUNT
            if not is_on_mount and held_in is not slot_in_use(double):
                return None  # its arm is crippled, and the other holds a weapon
            double.update(allied_perks=sheet.allied_perks)  # a rehearsal is made alone
            own = [each for each in options_of(double) if not (each.swap or each.attempt.natural_attack)]
            profiles = profiles_of(double, [each for each in own if each.attempt.from_mount == is_on_mount])
            return Arm(slot, chores, profiles) if profiles else None
        for chore in wanted:
            if done := rehearse(chore.action(double)):
                break
        else:
            return None
        if _must_be_drawn(double, held_in):
            held_in = WeaponSlot.MAIN
        double, cost = done
        double.action_points = double.max_action_points
        chores.append(Chore(chore.action, chore.reason, cost))
    return None


def _next_chores(double: Combatant, slot: WeaponSlot) -> list[Chore]:
    """What a weapon needs next, if anything. Any one of them will do."""
    weapon = weapon_in(double, slot)
    assert weapon is not None
    figures, name = figures_and_name(double.content, weapon)
    is_broken = figures.condition is GearCondition.DAMAGED
    if weapon.dropped:
        reason = say("The {item} fell to the ground.", item=name)
        return [] if is_broken else [Chore(partial(actions.pick_up, slot=slot), reason)]
    if _must_be_drawn(double, slot):
        return [Chore(partial(actions.swap_weapon, slot=slot), say("The {item} will do better.", item=name))]
    if is_broken:
        return []
    if weapon.jammed:
        return [Chore(partial(actions.clear_jam, slot=slot), say("The {item} is jammed.", item=name))]
    if weapon.loaded == 0:
        reason = say("The {item} is empty.", item=name)
        return [Chore(action, reason) for action in reloadings(double, slot, weapon)]
    if figures.set_up_rounds and not weapon.set_up and not _fires_unbraced(double, weapon):
        reason = say("The {item} must be set up to fire.", item=name)
        return [Chore(partial(actions.set_up_weapon, slot=slot), reason)]
    return []


def _must_be_drawn(double: Combatant, slot: WeaponSlot) -> bool:
    weapon = weapon_in(double, slot)
    return (
        weapon is not None
        and not weapon.dropped
        and slot not in (WeaponSlot.MAIN, WeaponSlot.MOUNT, slot_in_use(double))
    )


def _fires_unbraced(double: Combatant, weapon: Weapon) -> bool:
    return bool(double.effects(FIRES_UNBRACED, WeaponUse(double, weapon).situation(UNAIMED)))
