"""Sizing a character up, once for each state that it is in: what it can deal, and what it can take.

The board keeps the answers for the request. Each follows from its key alone, so none can change a choice.
"""

from functools import partial
from itertools import groupby
from operator import attrgetter
from typing import Any, Final

from wasteland_engine.core import work
from wasteland_engine.core.envelope import Request
from wasteland_engine.core.model import evolve
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.character.afflictions import Condition
from wasteland_engine.fallout.character.combatant import STATE_FIELDS, Combatant
from wasteland_engine.fallout.character.loading import load_one
from wasteland_engine.fallout.character.types import Character, DailyUse, Task
from wasteland_engine.fallout.combat.attempt import BURST, UNAIMED, Setting
from wasteland_engine.fallout.combat.influence import INFLUENCES
from wasteland_engine.fallout.fight.arsenal import Arm, Profile, arms_of, profile_of
from wasteland_engine.fallout.fight.battle import Battle
from wasteland_engine.fallout.fight.estimates import threat_of
from wasteland_engine.fallout.gear.types import Weapon
from wasteland_engine.fallout.gear.weapons import kind_of, resolve_weapon
from wasteland_engine.fallout.odds.ranking import WayToAttack
from wasteland_engine.fallout.types import Skill

_NO_DICE: Final = Request()
_OUTCLASSED: Final = 1.5
_BUSY: Final = Task(skill=Skill.FIRST_AID)
# A double lacks these, and has the next in a simpler form. Any other field, even a new one, is copied.
_LEFT_OUT: Final = (
    "hit_points", "action_points", "position", "turn", "hidden_from", "temperament", "radiation", "pet",
    "experience", "unspent_skill_points", "rounds_rested", "revivals_used", "money", "karma", "fame",
)  # fmt: skip
_SIMPLIFIED: Final = (
    "weapon", "offhand_weapon", "backpack_weapon", "mounted_weapon", "inventory", "conditions", "task",
    "advances", "daily_uses",
)  # fmt: skip
_COPIED: Final = tuple([field for field in STATE_FIELDS if field not in _LEFT_OUT + _SIMPLIFIED])
_copied_from: Final = attrgetter(*_COPIED)


class Arsenal:
    """A character's arms, its full pool of AP, and its `threat`: about the damage that it deals in a turn.

    The `contenders` are the arms that are worth comparing, as bare hands are not beside a loaded gun.
    """

    def __init__(self, arms: list[Arm], pool: int) -> None:
        self.arms = self.contenders = arms
        self.pool = max(pool, 1)
        threats = [threat_of(arm, self.pool) for arm in arms]
        self.threat = max([1.0, *threats])
        self.best = best = arms[threats.index(max(threats))] if arms else None
        if best and not (best.chores or best.explodes):
            last = arms[-1]
            if (
                last.slot is None
                and last.damage_type is best.damage_type
                and _OUTCLASSED * threats[-1] < self.threat
            ):
                self.contenders = arms[:-1] or arms
        self._unaimed: Arsenal | None = None

    def unaimed(self) -> "Arsenal":
        """The same, for one who aims at no part of the body."""
        if self._unaimed is None:
            arms = [
                Arm(arm.slot, arm.chores, [each for each in arm.profiles if each.attempt.aim is UNAIMED])
                for arm in self.arms
            ]
            self._unaimed = Arsenal(arms, self.pool)
        return self._unaimed


class Measure:
    """What a character can deal, and its `guard`: a double with its AC and DT."""

    def __init__(self, arsenal: Arsenal, guard: Combatant) -> None:
        self.arsenal = arsenal
        self.guard = guard


class _LastSeen:
    """How a character was when it was last sized up. `build` stands in keys for its sheet and the setting."""

    def __init__(
        self, battle: Battle, actor: Combatant, state: object, build: object, measure: Measure
    ) -> None:
        self.sheet = actor.sheet
        self.setting = battle.setting
        self.state = state
        self.build = build
        self.measure = measure


def size_up(battle: Battle, actor: Combatant) -> Measure:
    # Comparing with how it was last seen is far quicker than hashing it.
    board, state = battle.board, _state_of(actor)
    last: _LastSeen | None = board.kept.get(actor.ref)
    if last and (last.sheet is not actor.sheet or last.setting is not battle.setting):
        if last.sheet == actor.sheet and last.setting == battle.setting:
            last.sheet, last.setting = actor.sheet, battle.setting
        else:
            last = None
    if last and last.state == state:
        return last.measure
    battle.trace.budget.spend_work(work.TACTIC_STATE)
    build = last.build if last else _build_of(battle, actor)
    measure: Measure | None = board.kept.get((build, state))
    if measure is None:
        battle.trace.budget.spend_work(2 * work.TACTIC_STATE)
        measure = Measure(_arsenal_of(battle, actor, build), _guard_of(battle, actor, build))
        board.keep((build, state), measure)
    return board.keep(actor.ref, _LastSeen(battle, actor, state, build, measure), 0).measure


def _state_of(actor: Combatant) -> tuple[object, ...]:
    """The fields that a double has, be they copied or simplified."""
    return (
        _copied_from(actor), actor.weapon, actor.offhand_weapon, actor.backpack_weapon, actor.mounted_weapon,
        actor.inventory, actor.conditions, actor.task, actor.advances, actor.daily_uses,
    )  # fmt: skip


def _build_of(battle: Battle, actor: Combatant) -> object:
    """One object for all equal sheets in one setting, which are slow to hash and seldom change."""
    key = ("build", battle.setting, actor.sheet)
    return battle.board.kept.get(key) or battle.board.keep(key, object())


def _arsenal_of(battle: Battle, actor: Combatant, build: object) -> Arsenal:
    fields = _fields_of(actor, bursts=True)
    key = ("arsenal", *_key_of(actor, build, fields))
    arsenal: Arsenal | None = battle.board.kept.get(key)
    if arsenal is None:
        double = _double_of(actor, fields)
        arms = arms_of(double, partial(_profiles_of, battle))
        size = sum([len(arm.profiles) for arm in arms])
        arsenal = battle.board.keep(key, Arsenal(arms, double.max_action_points), size)
    return arsenal


def _profiles_of(battle: Battle, actor: Combatant, options: list[WayToAttack]) -> list[Profile]:
    """Arsenals share them, so a magazine that runs low changes only the bursts."""
    board, setting = battle.board, Setting(battle.setting.rules, lighting=battle.setting.lighting)
    profiles: list[Profile] = []
    for bursts, grouped in groupby(options, _is_burst):
        group, fields = list(grouped), _fields_of(actor, bursts)
        attempts = tuple([option.attempt for option in group])
        key = ("profiles", attempts, *_key_of(actor, _build_of(battle, actor), fields))
        known: list[Profile] | None = board.kept.get(key)
        if known is None:
            double = _double_of(actor, fields)
            found = [profile_of(double, option, setting) for option in group]
            known = board.keep(key, [each for each in found if each], 10 * len(found))
        profiles += known
    return profiles


def _is_burst(option: WayToAttack) -> bool:
    return option.attempt.operation == BURST


def _fields_of(actor: Combatant, bursts: bool) -> dict[str, Any]:
    """What bears on its attacks, beside its sheet."""
    rows = actor.content.conditions
    weapons = [
        _as_stocked(actor, each, bursts)
        for each in (actor.weapon, actor.offhand_weapon, actor.backpack_weapon, actor.mounted_weapon)
    ]
    is_empty = any(weapon and weapon.loaded == 0 for weapon in weapons)
    fields: dict[str, Any] = {
        "weapon": weapons[0],
        "offhand_weapon": weapons[1],
        "backpack_weapon": weapons[2],
        "mounted_weapon": weapons[3],
        "inventory": actor.inventory if is_empty else None,
        # It is sized up for when it is back on its feet, and willing.
        "conditions": _timeless([each for each in actor.conditions if not rows[each.kind].stops_actions]),
    }
    if actor.advances is not None:
        fields["advances"] = tuple(actor.advances)
        fields["daily_uses"] = tuple([DailyUse(rule=use.rule, used=use.used) for use in actor.daily_uses])
    return fields


def _guard_of(battle: Battle, actor: Combatant, build: object) -> Combatant:
    held = [each for each in (actor.weapon, actor.offhand_weapon) if each and each.in_hand]
    kinds = tuple([kind_of(actor.content, weapon) for weapon in held])  # all that parrying asks of them
    fields: dict[str, Any] = {"conditions": _timeless(list(actor.conditions)), "task": actor.task and _BUSY}
    key = ("guard", kinds, *_key_of(actor, build, fields))
    guard: Combatant | None = battle.board.kept.get(key)
    if guard is None:
        fields |= zip(("weapon", "offhand_weapon"), [Weapon(kind=kind) for kind in kinds], strict=False)
        guard = battle.board.keep(key, _double_of(actor, fields), 10)
    return guard


def _as_stocked(actor: Combatant, weapon: Weapon | None, bursts: bool) -> Weapon | None:
    """The weapon with no more in it than one attack can use."""
    if weapon is None:
        return None
    burst = resolve_weapon(actor.content, weapon).burst if bursts else None
    loaded = weapon.loaded and min(weapon.loaded, burst.rounds if burst else 1)
    # One that was once jammed or dropped is like one that never was.
    return evolve(weapon, loaded=loaded, jammed=weapon.jammed or None, dropped=weapon.dropped or None)


def _timeless(conditions: list[Condition]) -> tuple[Condition, ...]:
    return tuple(
        [Condition(kind=held.kind, amount=held.amount) for held in conditions if held.kind not in INFLUENCES]
    )


def _key_of(actor: Combatant, build: object, fields: dict[str, Any]) -> tuple[object, ...]:
    return build, _copied_from(actor), *fields.values()


def _double_of(actor: Combatant, fields: dict[str, Any]) -> Combatant:
    """A character in good health and off the map, with only what `_key_of` names."""
    sheet = Character(**dict(zip(_COPIED, _copied_from(actor), strict=True)), **fields)
    double = load_one(Trace(_NO_DICE, actor.trace.budget), actor.content, sheet)
    double.update(**actor.sheet._asdict())
    double.hit_points, double.action_points = double.max_hit_points, double.max_action_points
    return double
