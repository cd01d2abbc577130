"""A fight as one character sees it: its foes, and what an attack on each is worth from any square.

Worth is the share of a foe that is brought down, times its threat. So the weak and the dangerous go first.
"""

from math import hypot
from operator import attrgetter
from typing import Final

from wasteland_engine.core import work
from wasteland_engine.core.errors import Refusal
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.conditions import causes_of
from wasteland_engine.fallout.character.hiding import is_hidden_from
from wasteland_engine.fallout.combat.influence import rage_in, require_willing
from wasteland_engine.fallout.combat.leaps import swept, why_no_way
from wasteland_engine.fallout.combat.line_of_fire import covering, stray_table
from wasteland_engine.fallout.combat.scene import Scene, where
from wasteland_engine.fallout.combat.slaying import chance_to_slay_silently
from wasteland_engine.fallout.combat.stealth import silent_attack
from wasteland_engine.fallout.fight.arsenal import NO_LIMIT, Arm
from wasteland_engine.fallout.fight.battle import Battle
from wasteland_engine.fallout.fight.doubles import size_up
from wasteland_engine.fallout.fight.estimates import (
    NO_COVER,
    Shot,
    best_use,
    blast_damage,
    charge_damage,
    matchup,
    shots_of,
    turn_share,
)
from wasteland_engine.fallout.geometry import ORIGIN, Line, distance
from wasteland_engine.fallout.map.board import Square, place_of
from wasteland_engine.fallout.tables.tactics import Temperament
from wasteland_engine.fallout.turn.movement import free_metres
from wasteland_engine.fallout.types import Position

# Of a crowd it attends only to the nearest, and first to those in sight.
_MOST_FOES: Final = 8
_MOST_IN_SIGHT: Final = 6
# A throw that misses is taken to land this much nearer to a bystander, this often.
_SCATTER_METRES: Final = 2
_SCATTER_CHANCE: Final = 0.3
_gap_of: Final = attrgetter("gap")


class Foe:
    """An enemy, sized up. `health` is the damage that brings it down, and `lines` are those known so far."""

    def __init__(self, battle: Battle, actor: Combatant, seen_from: Position = ORIGIN) -> None:
        measure, place = size_up(battle, actor), where(actor)
        self.actor = actor
        self.x = place.x
        self.y = place.y
        self.gap = hypot(self.x - seen_from.x, self.y - seen_from.y)
        self.square, self.lines = battle.board.mark(place)
        self._board = battle.board
        self.guard = measure.guard
        self.arsenal = measure.arsenal
        self.threat = measure.arsenal.threat
        self.health = health_of(actor)

    @property
    def fights_up_close(self) -> bool:
        return self.arsenal.best is not None and self.arsenal.best.melee

    def metres_from(self, square: Square) -> int:
        return int(hypot(self.x - square[0], self.y - square[1]) + 0.5)

    def line_from(self, square: Square, reach: int = NO_LIMIT) -> tuple[int, tuple[int, int] | None]:
        """The metres and the cover, for a square that is not among its `lines`. Past `reach` it is unseen."""
        metres = self.metres_from(square)
        if metres > reach:
            return metres, None
        line = self.lines[square] = metres, self._board.obstacles_between(square, self.square)
        return line


class Opening:
    """The attack to begin with from a square, and the `worth` of all that some AP then buy.

    `spill` is the share that it takes of others, and `held_back` whether a better one would risk a friend.
    """

    def __init__(self, foe: Foe, square: Square, points: int, shot: Shot, worth: float) -> None:
        self.foe = foe
        self.square = square
        self.points = points
        self.shot = shot
        self.worth = worth
        self.spill = 0.0
        self.held_back = False


class Outlook:
    """It is good until the battle changes. `in_character`, it has only the attacks that it would use."""

    def __init__(self, battle: Battle, actor: Combatant, in_character: bool = False) -> None:
        battle.trace.budget.spend_work(work.TACTIC_CHOICE + work.TACTIC_BYSTANDER * len(battle.actors))
        measure = size_up(battle, actor)
        self.battle = battle
        self.board = battle.board
        self.actor = actor
        self.square = battle.board.square_of(where(actor))
        self.points = actor.action_points
        self.temperament = temperament_of(actor)
        self.health = health_of(actor)
        self.guard = measure.guard
        self.arsenal = (
            measure.arsenal.unaimed() if in_character and not self.temperament.aims else measure.arsenal
        )
        self.arms = self.arsenal.arms
        self.pool = measure.arsenal.pool
        self.enemies = battle.enemies_of(actor)
        # The nearest of those whom it is willing to attack.
        self.foes = self._nearest(self.targets())
        self.free_metres = free_metres(actor)

    def rough_worth(self, arm: Arm, foe: Foe, square: Square, points: int) -> float:
        """What some AP are worth from a square, were nobody else there."""
        metres, cover = foe.lines.get(square) or foe.line_from(square, arm.reach)
        if cover is None or metres > arm.reach:
            return 0.0
        return foe.threat * turn_share(self.board, arm, foe.guard, foe.health, metres, cover, points)

    def ideal_worth(self, arm: Arm, foe: Foe, points: int) -> float:
        """The same from close by, with nothing in the way."""
        return foe.threat * turn_share(self.board, arm, foe.guard, foe.health, 1, NO_COVER, points)

    def opening(self, arm: Arm, foe: Foe, square: Square, points: int) -> Opening | None:
        """The best attack from a square, with everyone who is in the way or could also be hit."""
        scene = self.scene(foe, square)
        if not scene.in_sight:
            return None
        shots = shots_of(
            self.board, arm, foe.guard, scene.distance, NO_COVER if arm.melee else cover_in(scene)
        )
        shots = [shot for shot in shots if shot.cost <= points]
        if arm.leaps:
            shots = [shot for shot in shots if _has_a_way(shot, scene)]
        alone = [shot.share_of(foe.health) for shot in shots]
        if self.actor.hidden_from:
            alone = [self.share_of(shot, foe) for shot in shots]
        shares = alone
        if arm.spills:
            shares = [alone[place] + self.spill(shot, scene) for place, shot in enumerate(shots)]
        total, first = best_use(shots, shares, points)
        if total <= 0:
            return None
        opening = Opening(foe, square, points, shots[first], total * foe.threat)
        if shares != alone:
            opening.spill = shares[first] - alone[first]
            heedless = best_use(shots, alone, points)[1]
            opening.held_back = heedless != first and shares[heedless] < alone[heedless]
        return opening

    def share_of(self, shot: Shot, foe: Foe) -> float:
        """How much of a foe an attack takes, now that it may come from hiding."""
        silent = silent_attack(self.actor, shot.profile.plan.use, foe.actor)
        if silent is None or shot.damage < 1:
            return shot.share_of(foe.health)
        damage = shot.damage * max(1.0, silent.damage_percent / shot.profile.twist.percent)
        disabling = 1 - (1 - shot.disabling) * (1 - float(chance_to_slay_silently(foe.guard, silent)))
        return Shot(shot.profile, shot.chance, damage, shot.misses, disabling).share_of(foe.health)

    def danger(self, foe: Foe, square: Square) -> float:
        """What it is worth to a foe to attack it on a square, for a turn and without moving."""
        arm = foe.arsenal.best
        if arm is None:
            return 0.0
        metres, cover = foe.lines.get(square) or foe.line_from(square, arm.reach)
        if cover is None or metres > arm.reach:
            return 0.0
        return self.arsenal.threat * turn_share(
            self.board, arm, self.guard, self.health, metres, cover, foe.arsenal.pool
        )

    def scene(self, foe: Foe, square: Square) -> Scene:
        """The scene of an attack, were it made from a square."""
        battle, actor, target = self.battle, self.actor, foe.actor
        battle.trace.budget.spend_work(work.TACTIC_SCENE + work.TACTIC_BYSTANDER * len(battle.actors))
        line = Line(where(actor) if square == self.square else place_of(square), where(target))
        others = battle.others(actor, target)
        return Scene(actor, target, others, battle.setting, line, distance(line.start, line.end), others)

    def spill(self, shot: Shot, scene: Scene) -> float:
        """The shares that it takes of other enemies, less what it weighs to hit anyone else."""
        if not shot.profile.spills:
            return 0.0
        total = 0.0
        for victim, damage in self._also_hit(shot, scene):
            share = min(1.0, damage / health_of(victim))
            if victim is self.actor:
                total -= share * max(self.temperament.caution, self.temperament.loyalty) / 100
            elif victim in self.enemies and not self._is_in_talks(victim):
                total += share
            elif self.battle.side_of(victim) == self.battle.side_of(self.actor) or victim.is_conscious:
                total -= share * self.temperament.loyalty / 100
        return total

    def _also_hit(self, shot: Shot, scene: Scene) -> list[tuple[Combatant, float]]:
        """Who else may be hit, and the damage that each can expect."""
        use = shot.profile.plan.use
        if use.explodes:
            return self._in_the_blast(shot, scene)
        if use.fitted and any(row.charge for row in use.fitted):
            return self._near_the_charge(shot, scene)
        if use.sweeps:
            victims, hits = [each for each in swept(scene) if each is not scene.target], shot.chance
        elif use.figures.line:
            victims, hits = scene.in_the_path(shot.profile.reach), shot.chance
        elif use.sprays and scene.setting.rules.stray_rounds and (faces := stray_table(scene)):
            victims, hits = (
                [each for each in faces if each and each is not scene.target],
                shot.misses / len(faces),
            )
        else:
            return []
        guards = [size_up(self.battle, victim).guard for victim in victims]
        damages = [hits * matchup(self.board, shot.profile, guard).damage(1) for guard in guards]
        return list(zip(victims, damages, strict=True))

    def _near_the_charge(self, shot: Shot, scene: Scene) -> list[tuple[Combatant, float]]:
        found = []
        for victim in [self.actor, *scene.bystanders]:
            place = scene.line.start if victim is self.actor else where(victim)
            if not victim.is_dead and self.board.sees(scene.line.end, place):
                guard, metres = size_up(self.battle, victim).guard, distance(scene.line.end, place)
                found.append((victim, shot.chance * charge_damage(shot.profile, guard, metres)))
        return found

    def _in_the_blast(self, shot: Shot, scene: Scene) -> list[tuple[Combatant, float]]:
        board, profile, landing, found = self.board, shot.profile, scene.line.end, []
        furthest = max([0, *[ring.radius for ring in profile.warhead.rings]]) + _SCATTER_METRES
        for victim in [self.actor, *scene.bystanders]:
            place = scene.line.start if victim is self.actor else where(victim)
            if (
                (metres := distance(landing, place)) <= furthest
                and not victim.is_dead
                and board.sees(landing, place)
            ):
                board.budget.spend_work(work.TACTIC_ENEMY)
                guard = size_up(self.battle, victim).guard
                on_target = blast_damage(board, profile, guard, metres)
                wide = blast_damage(board, profile, guard, max(0, metres - _SCATTER_METRES))
                found.append((victim, shot.chance * on_target + (1 - shot.chance) * _SCATTER_CHANCE * wide))
        return found

    # Whom it will attack

    def targets(self) -> list[Combatant]:
        battle, actor = self.battle, self.actor
        targets = [
            each
            for each in self.enemies
            if not (each.has_conditions and self._is_in_talks(each))
            and not (each.hidden_from and is_hidden_from(each, actor))
        ]
        if not actor.has_conditions:
            return targets
        if (
            actor.has("reviled")
            and (rage := rage_in(battle.scene(actor, None, where(actor))))
            and rage.source
        ):
            targets = [each for each in battle.others(actor) if each.ref == rage.source]
        return [each for each in targets if _is_willing(actor, each)]

    def _is_in_talks(self, enemy: Combatant) -> bool:
        """Whether its own side holds this enemy in a parley, which an attack would end."""
        if not enemy.has("parleying"):
            return False
        battle = self.battle
        talkers = [battle.by_ref.get(cause.source or "") for cause in causes_of(enemy.condition("parleying"))]
        return any(each is None or battle.side_of(each) == battle.side_of(self.actor) for each in talkers)

    def _nearest(self, targets: list[Combatant]) -> list[Foe]:
        board, here = self.board, where(self.actor)
        if len(targets) > _MOST_FOES:
            board.budget.spend_work(work.TACTIC_SQUARE * len(targets))
            targets = sorted(targets, key=lambda each: hypot(where(each).x - here.x, where(each).y - here.y))
            in_sight: list[Combatant] = []
            for each in targets:
                if len(in_sight) < _MOST_IN_SIGHT and board.sees(here, where(each)):
                    in_sight.append(each)
            targets = [*in_sight, *[each for each in targets if each not in in_sight]][:_MOST_FOES]
        board.budget.spend_work(work.TACTIC_ENEMY * len(targets))
        return sorted([Foe(self.battle, each, here) for each in targets], key=_gap_of)


def temperament_of(actor: Combatant) -> Temperament:
    """Its own, or else its race's. A race that no row names has the first."""
    rows = actor.content.temperaments
    for held in actor.conditions:
        if imposed := actor.content.conditions[held.kind].temperament:
            return rows[imposed]
    if actor.temperament:
        return rows[actor.temperament]
    for row in rows.values():
        if actor.sheet.race in row.races:
            return row
    return next(iter(rows.values()))


def health_of(actor: Combatant) -> int:
    """The damage that brings a character down, or that kills one who is down already."""
    left = actor.hit_points
    return left + 1 if left >= 0 else max(1, left + 1 - actor.dies_below)


def cover_in(scene: Scene) -> tuple[int, int]:
    """The full and the half cover, be it walls or people."""
    full, half = covering(scene)
    return scene.full_obstacles + len(full), scene.half_obstacles + len(half)


def _has_a_way(shot: Shot, scene: Scene) -> bool:
    use = shot.profile.plan.use
    return not use.leaps or why_no_way(scene, use) is None


def _is_willing(actor: Combatant, target: Combatant) -> bool:
    try:
        require_willing(actor, target)
    except Refusal:
        return False
    return True
