"""About what an attack will do, in a few steps of arithmetic. Exact odds would cost many attacks each."""

from math import sqrt
from typing import Final

from wasteland_engine.core import work
from wasteland_engine.core.notation import Dice, parse_dice
from wasteland_engine.core.parts import total_of
from wasteland_engine.fallout.character.checks import USUAL_DC
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.effects import Situation
from wasteland_engine.fallout.combat import to_hit
from wasteland_engine.fallout.combat.attempt import UNAIMED
from wasteland_engine.fallout.combat.damage import NO_TWIST, Blow, Impact, Warhead, stages
from wasteland_engine.fallout.combat.fitted_hits import charges_of, tearing_strikes
from wasteland_engine.fallout.combat.glossary import ATTACK_DAMAGE
from wasteland_engine.fallout.combat.plan import HIT_DIE, can_be_aimed_at
from wasteland_engine.fallout.combat.scene import Scene
from wasteland_engine.fallout.combat.slaying import chance_to_fail
from wasteland_engine.fallout.combat.techniques import check_against
from wasteland_engine.fallout.combat.weapon_use import WeaponUse, situation_against
from wasteland_engine.fallout.fight.arsenal import Arm, Profile
from wasteland_engine.fallout.map.board import Board
from wasteland_engine.fallout.tables.combat import Aim
from wasteland_engine.fallout.tables.skills import TechniqueCheck

NO_COVER: Final = (0, 0)
# A burst's rounds are counted at these places among the faces that hit, best first.
_SOME_HITS: Final = (0.1, 0.3, 0.5, 0.7, 0.9)
# What each further round that is fired takes off an attack's worth, for the reloading that it brings on.
_COST_OF_A_ROUND: Final = 0.01
# Damage that a weapon leaves to come, or a fall that it forces, is worth about this much a hit.
_AFTERMATH: Final = 3.0
# The share of a victim that it is worth to knock it out, and to hinder it in any other way.
_KNOCKED_OUT: Final = 0.6
_HINDERED: Final = 0.15
_ORDINARY_ARMOR_CLASS: Final = 20
# One who must first close in is less of a threat.
_THREAT_UP_CLOSE: Final = 0.7


class Shot:
    """An attack on someone: its chance to hit, the damage if it does, and the rounds that will miss."""

    def __init__(
        self, profile: Profile, chance: float, damage: float, misses: float, disabling: float = 0.0
    ) -> None:
        self.profile = profile
        self.cost = profile.cost
        self.chance = chance
        self.damage = damage
        self.misses = misses
        # The share of a victim that the checks of its techniques take with a hit.
        self.disabling = disabling
        # What range and cover add to the total.
        self.modifier = 0
        self.thrift = 1 / (1 + _COST_OF_A_ROUND * (profile.plan.rounds_fired - 1))

    def share_of(self, health: int) -> float:
        """How much of a victim it takes, on average, where 1 is to bring it down."""
        share = self.damage / health if self.damage < health else 1.0
        return self.chance * self.thrift * (share + (1 - share) * self.disabling)


class Matchup:
    """One way to attack against one guard, at close range and with nothing in the way."""

    def __init__(self, profile: Profile, guard: Combatant) -> None:
        plan = profile.plan
        self.profile = profile
        self._guard = guard
        self.to_hit = self._to_hit(plan.attempt.aim, plan.situation)
        self._unaimed_to_hit: int | None = None
        self._blow = Impact(guard, profile.warhead, ATTACK_DAMAGE, profile.twist).blow
        self._damage: dict[int, float] = {}
        self._critical_damage: dict[int, float] = {}
        self._disabling = _disabling(plan.use, guard) if plan.use.techniques else 0.0
        # What barbs add to a hit that wounds, and a lashed charge to any hit.
        self._torn = self._blasted = 0.0
        if plan.use.fitted:
            self._torn = sum([mean_of(strike.dice) for strike in tearing_strikes(plan, guard)], 0.0)
            self._blasted = charge_damage(profile, guard, 0)

    def _to_hit(self, aim: Aim, situation: Situation) -> int:
        plan, scene, guard = self.profile.plan, self.profile.plan.scene, self._guard
        against = Scene(plan.attacker, guard, [], scene.setting, scene.line, scene.distance, [])
        return total_of(to_hit.hit_parts(against, plan.use, aim, situation_against(guard, situation), None))

    def is_harder_for_aiming(self, shot: Shot) -> bool:
        if self._unaimed_to_hit is None:
            self._unaimed_to_hit = self._to_hit(UNAIMED, self.profile.plan.use.situation(UNAIMED))
        return shot.chance < _chance_to_hit(self.profile, self._unaimed_to_hit + shot.modifier)

    def damage(self, rounds: int) -> float:
        if rounds not in self._damage:
            self._damage[rounds] = _mean_damage(self.profile.warhead.dice.times(rounds), self._blow)
        return self._damage[rounds]

    def critical_damage(self, rounds: int) -> float:
        """The mean of the table's rows, each on a middling roll."""
        if rounds not in self._critical_damage:
            rolled = round(mean_of(self.profile.warhead.dice) * rounds)
            _, _, potent, through, _ = stages(self._blow, rolled)
            rows, ignoring, heeding = self.profile.criticals()
            self._critical_damage[rounds] = (potent * ignoring + through * heeding) / rows / 100
        return self._critical_damage[rounds]

    def shot(self, modifier: int) -> Shot:
        """With this much more on the total, for range and cover."""
        profile, plan, total = self.profile, self.profile.plan, self.to_hit + modifier
        fired, chance = plan.rounds_fired, _chance_to_hit(profile, total)
        rounds = [fired]
        if plan.use.sprays:
            if plan.rounds_hit(USUAL_DC):  # a large burst lands some rounds on a total that would miss
                chance = _chance_to_hit(profile, total + USUAL_DC)
            faces = [round(HIT_DIE * (1 - chance * share)) for share in _SOME_HITS]
            rounds = [max(1, plan.rounds_hit(face + total)) for face in faces]
        if profile.warhead.harmless or not chance:
            return Shot(profile, chance, 0.0, fired)
        damage = sum([self.damage(hits) for hits in rounds]) / len(rounds)
        criticals = min(1.0, (plan.lucky_faces + plan.added_faces) / HIT_DIE / chance)
        after = self._torn + (_AFTERMATH if _has_aftermath(profile) else 0.0) if damage >= 1 else 0.0
        damage += criticals * max(0.0, self.critical_damage(rounds[0]) - damage) + after + self._blasted
        return Shot(profile, chance, damage, fired - chance * sum(rounds) / len(rounds), self._disabling)


def matchup(board: Board, profile: Profile, guard: Combatant) -> Matchup:
    known: Matchup | None = board.kept.get((profile, guard))
    if known is None:
        board.budget.spend_work(work.TACTIC_MATCHUP)
        known = board.keep((profile, guard), Matchup(profile, guard), 3)
    return known


def shot_of(
    board: Board, profile: Profile, guard: Combatant, metres: int, cover: tuple[int, int]
) -> Shot | None:
    """An attack from this far, through this much full and half cover. None if it cannot get there."""
    use, rules = profile.plan.use, profile.plan.scene.setting.rules
    if metres > profile.reach or (use.sprays and cover[0]):
        return None
    if profile.attempt.aim is not UNAIMED and not can_be_aimed_at(guard):
        return None
    modifier = max(0, metres - profile.accurate) * to_hit.PER_METRE_PAST_ACCURATE_RANGE
    if not (use.figures.melee or use.sprays):
        modifier += cover[0] * to_hit.PER_FULL_COVER if rules.cover else 0
        modifier += cover[1] * to_hit.PER_HALF_COVER if rules.half_cover else 0
    shot: Shot | None = board.kept.get((profile, guard, modifier))
    if shot is None:
        board.budget.spend_work(work.TACTIC_SHOT)
        shot = board.keep((profile, guard, modifier), matchup(board, profile, guard).shot(modifier))
        shot.modifier = modifier
    return shot


def shots_of(board: Board, arm: Arm, guard: Combatant, metres: int, cover: tuple[int, int]) -> list[Shot]:
    """The same for each of an arm's attacks, but for those that another betters in every way."""
    key = (arm, guard, metres if metres > arm.sure_range else 1, cover)
    shots: list[Shot] | None = board.kept.get(key)
    if shots is None:
        board.budget.spend_work(work.TACTIC_SQUARE * len(arm.profiles))
        found = [shot_of(board, profile, guard, metres, cover) for profile in arm.profiles]
        useful = [shot for shot in found if shot and shot.chance * (shot.damage + shot.disabling) > 0]
        shots = board.keep(key, [one for one in useful if not _is_bettered(one, useful)])
    return shots


def turn_share(
    board: Board, arm: Arm, guard: Combatant, health: int, metres: int, cover: tuple[int, int], points: int
) -> float:
    """How much of a victim some AP can take, with the best of an arm's attacks."""
    if metres > arm.reach:
        return 0.0
    key = (arm, guard, health, metres if metres > arm.sure_range else 1, cover[0], cover[1], points)
    share: float | None = board.kept.get(key)
    if share is None:
        board.budget.spend_work(work.TACTIC_SHOT)
        shots = shots_of(board, arm, guard, metres, cover)
        share = board.keep(key, best_use(shots, [shot.share_of(health) for shot in shots], points)[0])
    return share


def best_use(shots: list[Shot], shares: list[float], points: int) -> tuple[float, int]:
    """The most that some AP can take with these shots, and the place of the one to begin with."""
    most, first, cheapest = 0.0, 0, min([shot.cost for shot in shots]) if shots else 0
    for place, shot in enumerate(shots):
        if shot.cost > points or shares[place] <= 0:
            continue
        left, filler = points % shot.cost, 0.0
        if left >= cheapest:
            for other, share in enumerate(shares):
                if share > filler and shots[other].cost <= left:
                    filler = share
        total = points // shot.cost * shares[place] + filler
        if total > most:
            most, first = total, place
    return most, first


def blast_damage(board: Board, profile: Profile, guard: Combatant, metres: int) -> float:
    """What a blast does to someone this far from where it lands."""
    key = ("blast", profile, guard, metres)
    damage: float | None = board.kept.get(key)
    if damage is None:
        damage = board.keep(key, _blast_damage(profile.warhead, profile.plan.rounds_fired, guard, metres))
    return damage


def charge_damage(profile: Profile, guard: Combatant, metres: int) -> float:
    """What a lashed charge does to someone this far from whoever is hit."""
    return sum([_blast_damage(charge, 1, guard, metres) for charge in charges_of(profile.plan)], 0.0)


def _blast_damage(warhead: Warhead, rounds: int, guard: Combatant, metres: int) -> float:
    damage, rings = 0.0, [ring for ring in warhead.rings if metres <= ring.radius]
    if share := 100 if metres == 0 else rings[0].share if rings else 0:
        blow = Impact(guard, warhead, ATTACK_DAMAGE, NO_TWIST, share).blow
        damage = _mean_damage(warhead.dice.times(rounds), blow)
    elif rings and rings[0].damage:
        blow = Impact(guard, warhead, ATTACK_DAMAGE, bare=True).blow
        damage = _mean_damage(parse_dice(rings[0].damage), blow)
    return damage + (_AFTERMATH if any(ring.status for ring in rings) else 0.0)


def threat_of(arm: Arm, pool: int) -> float:
    """About the damage that an arm deals in a turn, to an ordinary enemy."""
    most = 0.0
    for profile in arm.profiles:
        chance = _chance_to_hit(profile, profile.plan.to_hit - _ORDINARY_ARMOR_CLASS)
        most = max(most, pool // profile.cost * chance * _raw_damage(profile, profile.plan.rounds_fired))
    return most * (_THREAT_UP_CLOSE if arm.melee else 1.0) / (1 + arm.delay / pool)


def mean_of(dice: Dice) -> float:
    return dice.constant + sum([group.sign * group.number * (group.sides + 1) for group in dice.groups]) / 2


def _chance_to_hit(profile: Profile, total: int) -> float:
    plan = profile.plan
    faces = min(max(HIT_DIE + total - USUAL_DC, plan.lucky_faces), HIT_DIE - plan.fumble_faces)
    return max(faces, 0) / HIT_DIE


def _raw_damage(profile: Profile, rounds: float) -> float:
    return max(0.0, mean_of(profile.warhead.dice) * rounds + total_of(list(profile.warhead.bonuses)))


def _mean_damage(dice: Dice, blow: Blow) -> float:
    """From a low, a middling and a high roll, since DT can stop one and not another."""
    mean = mean_of(dice)
    spread = sqrt(sum([group.number * (group.sides**2 - 1) / 8 for group in dice.groups]))
    return sum([stages(blow, round(rolled))[-1] for rolled in (mean - spread, mean, mean + spread)]) / 3


def _has_aftermath(profile: Profile) -> bool:
    figures = profile.plan.use.figures
    return bool(
        figures.doses or figures.acid or figures.knockdown or figures.knockdown_dc or figures.knockout_dc
    )


def _disabling(use: WeaponUse, guard: Combatant) -> float:
    spared = 1.0
    for row in use.techniques:
        if row.check:
            spared *= 1 - float(chance_to_fail(check_against(use, row, row.check, guard))) * _worth_of(
                row.check, guard
            )
    return 1 - spared


def _worth_of(forced: TechniqueCheck, guard: Combatant) -> float:
    if forced.slays:
        return 1.0
    if forced.condition is None or guard.has(forced.condition):
        return _HINDERED if forced.disarms and guard.weapon else 0.0
    return (
        _KNOCKED_OUT
        if forced.duration and guard.content.conditions[forced.condition].stops_actions
        else _HINDERED
    )


def _is_bettered(shot: Shot, others: list[Shot]) -> bool:
    """A burst or a leap betters nothing, since it may have to be held back."""
    if shot.profile.plan.use.sweeps:
        return False
    for other in others:
        if (
            other.chance * other.damage > shot.chance * shot.damage
            and other.chance >= shot.chance
            and other.cost <= shot.cost
            and other.disabling >= shot.disabling
            and not (other.profile.plan.use.sprays or other.profile.plan.use.leaps)
        ):
            return True
    return False
