"""What is done with a trap, from noticing or setting it to its going off."""

from typing import Final, NamedTuple

from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.core.glossary import Rule
from wasteland_engine.core.model import evolve
from wasteland_engine.core.parts import Part
from wasteland_engine.core.text import count, one_line, say, verbatim
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.character import checks
from wasteland_engine.fallout.character.action_points import is_able, pay, price, require_able
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.supplies import give_up, pocket, require_item
from wasteland_engine.fallout.checks.plain import circumstances_of
from wasteland_engine.fallout.combat.damage import Twist, blast_strikes, warhead_of_trap
from wasteland_engine.fallout.combat.glossary import DAMAGE
from wasteland_engine.fallout.combat.scene import where
from wasteland_engine.fallout.combat.wounds import deal
from wasteland_engine.fallout.content import Content, name_of_row
from wasteland_engine.fallout.gear.lookup import overlay
from wasteland_engine.fallout.geometry import ORIGIN, distance
from wasteland_engine.fallout.hazards.gas import expose_to_gas
from wasteland_engine.fallout.hazards.poison import take_poison
from wasteland_engine.fallout.map.board import Board
from wasteland_engine.fallout.tables.bands import row_for
from wasteland_engine.fallout.tables.gear import TrapKind
from wasteland_engine.fallout.traps import glossary
from wasteland_engine.fallout.traps.glossary import NOTICING, TRAP_SET
from wasteland_engine.fallout.traps.types import Trap, TrapOutcome
from wasteland_engine.fallout.turn.movement import require_legs
from wasteland_engine.fallout.types import Attribute, Lighting, Position, Skill

_OVERRIDES: Final = ("notice_dc", "set_dc", "disarm_dc", "damage", "damage_bonus", "damage_type", "blast")
_DEMOLITION_EXPERT: Final = "demolition-expert"
_HALVED_ABOVE: Final = 150
_AVOIDED_ABOVE: Final = 200
_ACTION_POINTS: Final = 6
_BUNGLE_MARGIN: Final = 50
_SEARCHING: Final = Part(NOTICING, say("Searching"), -5)


class TrapFigures:
    """A trap as the rules take it: its row of the catalogue, under whatever the GM sent, and its map."""

    def __init__(self, content: Content, sent: Trap, board: Board | None = None) -> None:
        listed, own_name = content.traps[sent.catalog_id], one_line(sent.name or "")
        self.content = content
        self.sent = sent
        self.board = board
        self.row = overlay(listed, {field: getattr(sent, field) for field in _OVERRIDES})
        self.name = verbatim(own_name, sent.catalog_id) if own_name else name_of_row(listed)
        self.is_explosive = listed.kind in (TrapKind.MINE, TrapKind.CHARGE)


class TrapAttempt(NamedTuple):
    """What came of dealing with a trap. `total` is its check's, and `armed` the trap that was set."""

    outcome: TrapOutcome
    total: int | None
    losses: dict[Combatant, int] | None = None
    armed: Trap | None = None
    timer: int | None = None


def live_trap(content: Content, sent: Trap, board: Board | None = None) -> TrapFigures:
    """The figures of a trap that may go off, and so must say what it holds."""
    trap = TrapFigures(content, sent, board)
    name = one_line(sent.name or "") or name_of_row(trap.row)
    if trap.row.gas_radius and not sent.gas:
        raise InvalidInput.at("/trap/gas", say("say which `gas` the {name} holds", name=name))
    if trap.row.delivers_poison and not sent.poison:
        raise InvalidInput.at("/trap/poison", say("say which `poison` the {name} holds", name=name))
    return trap


def notice(
    trace: Trace,
    party: list[Combatant],
    trap: TrapFigures,
    lighting: Lighting,
    modifier: int,
    *,
    searching: bool,
    hidden: bool,
) -> tuple[list[Combatant], int]:
    """Those who notice a trap, and the DC."""
    listed = Part(NOTICING, trap.name, trap.row.notice_dc)
    dc = trace.explain([listed, _SEARCHING] if searching else [listed], "dc")
    in_sight, finders = searching or not (hidden or lighting is Lighting.PITCH_BLACK), []
    for actor in party:
        if in_sight and Skill.TRAPS in actor.figures.known_skills and is_able(actor):
            so = circumstances_of(actor.content, lighting)
            check = checks.attribute_check(actor, Attribute.PERCEPTION, dc, so=so)
            check.parts.extend(checks.gm_parts(modifier, NOTICING))
            if checks.roll_check(actor, check, glossary.NOTICE, NOTICING).success:
                actor.event(glossary.TRAP_NOTICED, NOTICING, "{subject} notices the {item}.", item=trap.name)
                finders.append(actor)
    if not finders:
        trace.event(glossary.TRAP_UNNOTICED, NOTICING, "Nobody notices the {item}.", item=trap.name)
    return finders, dc


def disarm(
    actor: Combatant, trap: TrapFigures, others: list[Combatant], modifier: int, in_combat: bool
) -> TrapAttempt:
    rule, dc = glossary.DISARMING, trap.row.disarm_dc
    require_able(actor)
    if in_combat:
        pay(actor, price(actor, _ACTION_POINTS), rule)
    check = _roll(actor, Skill.TRAPS, dc, modifier, rule)
    if check.success:
        actor.event(glossary.TRAP_DISARMED, rule, "{subject} disarms the {item}.", item=trap.name)
        if trap.is_explosive:
            pocket(actor, trap.row.catalog_id, rule)
        return TrapAttempt(TrapOutcome.DISARMED, check.total)
    if check.critical or dc - check.total >= _BUNGLE_MARGIN:
        return _set_off(actor, trap, others, check.total, in_combat)
    return TrapAttempt(TrapOutcome.FAILED, check.total)


def get_past(
    actor: Combatant, trap: TrapFigures, others: list[Combatant], modifier: int, in_combat: bool
) -> TrapAttempt:
    require_able(actor)
    require_legs(actor)
    check = _roll(actor, Skill.EVASION, checks.USUAL_DC, modifier, glossary.AVOIDING)
    if check.success:
        return TrapAttempt(TrapOutcome.AVOIDED, check.total)
    return _set_off(actor, trap, others, check.total, in_combat)


def arm(
    actor: Combatant, trap: TrapFigures, others: list[Combatant], modifier: int, in_combat: bool, rounds: int
) -> TrapAttempt:
    """Set a trap where it is, or else where the character stands. `rounds` is for one with a timer."""
    rule, row = glossary.SETTING, trap.row
    require_able(actor)
    require_item(actor, row.catalog_id, rule)
    if in_combat:
        pay(actor, price(actor, _ACTION_POINTS), rule)
    give_up(actor, row.catalog_id, rule)
    expert = trap.is_explosive and actor.rank(_DEMOLITION_EXPERT) > 0
    placed = evolve(trap.sent, position=trap.sent.position or actor.place, expertly_set=expert or None)
    trap, timer = TrapFigures(actor.content, placed, trap.board), rounds if row.timer else None
    if expert or row.set_dc is None:
        cited = actor.content.perk_rules[_DEMOLITION_EXPERT] if expert else rule
        return _armed(actor, trap, cited, None, timer)
    check = _roll(actor, Skill.TRAPS, row.set_dc, modifier, rule)
    if check.success:
        return _armed(actor, trap, rule, check.total, timer)
    if check.critical and trap.is_explosive:
        return _set_off(actor, trap, others, check.total, in_combat)
    if row.timer:
        rule = glossary.TIMERS
        timer = row_for(actor.content.timers, actor.trace.roll(glossary.TIMER, 12, None)).delay(rounds)
    if timer is None:
        actor.event(glossary.TRAP_DUD, rule, "{subject} sets the {item}, but it is a dud.", item=trap.name)
        return TrapAttempt(TrapOutcome.DUD, check.total)
    if timer:
        return _armed(actor, trap, rule, check.total, timer)
    actor.event(TRAP_SET, rule, "{subject} leaves no time at all on the timer.", item=trap.name, amount=0)
    return _set_off(actor, trap, others, check.total, in_combat)


def go_off(
    trace: Trace, trap: TrapFigures, victim: Combatant | None, others: list[Combatant], in_combat: bool
) -> dict[Combatant, int]:
    """Set a trap off under its victim, if any. Return the hit points lost by each whom it harmed at all."""
    sent, row = trap.sent, trap.row
    point = sent.position or (victim.place if victim else None) or ORIGIN
    if victim:
        victim.place = point
    present = [actor for actor in [victim, *others] if actor and actor.place and not actor.is_dead]
    if board := trap.board:
        present = [actor for actor in present if board.sees(point, where(actor))]
    hit_points = {actor: actor.hit_points for actor in present}
    trace.event(glossary.TRAP_TRIGGERED, glossary.TRAP_EFFECTS, "The {item} goes off.", item=trap.name)
    if row.damage:
        _strike(trace, trap, point, present)
    before_dose = {actor: (actor.sheet, actor.conditions) for actor in present}
    if sent.poison and victim:
        take_poison(victim, sent.poison.kind, sent.poison.points)
    if sent.gas and row.gas_radius:
        for actor in present:
            if actor.place and distance(point, actor.place) <= row.gas_radius:
                expose_to_gas(actor, sent.gas, in_combat=in_combat)
    return {
        actor: hit_points[actor] - actor.hit_points
        for actor in present
        if actor.hit_points != hit_points[actor] or (actor.sheet, actor.conditions) != before_dose[actor]
    }


def _roll(actor: Combatant, skill: Skill, dc: int, modifier: int, rule: Rule) -> checks.CheckOutcome:
    check = checks.skill_check(actor, skill, dc, checks.gm_parts(modifier, rule))
    return checks.roll_check(actor, check, glossary.TRAP_CHECK, rule)


def _armed(
    actor: Combatant, trap: TrapFigures, rule: Rule, total: int | None, timer: int | None
) -> TrapAttempt:
    if timer:
        facts = {"item": trap.name, "amount": count(timer, "{n} round", "{n} rounds")}
        actor.event(TRAP_SET, rule, "{subject} sets the {item}, which will go off in {amount}.", **facts)
    else:
        actor.event(TRAP_SET, rule, "{subject} sets the {item}.", item=trap.name)
    return TrapAttempt(TrapOutcome.SET, total, armed=trap.sent, timer=timer)


def _set_off(
    actor: Combatant, trap: TrapFigures, others: list[Combatant], total: int, in_combat: bool
) -> TrapAttempt:
    return TrapAttempt(TrapOutcome.TRIGGERED, total, go_off(actor.trace, trap, actor, others, in_combat))


def _strike(trace: Trace, trap: TrapFigures, point: Position, present: list[Combatant]) -> None:
    row, rule = trap.row, glossary.TRAP_EFFECTS
    warhead = warhead_of_trap(row, trap.name, rule)
    reached = {hit.victim for strike in blast_strikes(warhead, point, present, {}) for hit in strike.impacts}
    force = 100 + (trap.content.perks[_DEMOLITION_EXPERT].amount or 0) if trap.sent.expertly_set else 100
    twists = {}
    for actor in present:
        if actor in reached and (share := _share_not_dodged(actor)):
            cited = glossary.DODGING if share < 100 else trap.content.perk_rules[_DEMOLITION_EXPERT]
            twists[actor] = Twist(force * share // 100, cited)
    strikes = blast_strikes(warhead, point, list(twists), twists, DAMAGE, rule)
    deal(trace, [strike for strike in strikes if strike.impacts], None)


def _share_not_dodged(actor: Combatant) -> int:
    """The percentage of the damage that still reaches a victim."""
    if not is_able(actor) or actor.has("knocked-down"):
        return 100
    trace, kind, rule = actor.trace, glossary.DODGE_ROLLED, glossary.DODGING
    total = trace.explain(checks.skill_check(actor, Skill.EVASION).parts, glossary.DODGE.purpose, actor.ref)
    total += trace.roll(glossary.DODGE, 100, actor.ref)
    if total > _AVOIDED_ABOVE:
        actor.event(kind, rule, "{subject} dodges all of it, with {amount}.", amount=total, state="all")
        return 0
    if total > _HALVED_ABOVE:
        actor.event(kind, rule, "{subject} dodges half of it, with {amount}.", amount=total, state="half")
        return 50
    actor.event(kind, rule, "{subject} dodges none of it, with {amount}.", amount=total, state="none")
    return 100
