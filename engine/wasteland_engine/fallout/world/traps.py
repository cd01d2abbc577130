"""Disarming, getting past, setting and setting off traps, mines and charges."""

from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.core.glossary import Rule
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.model import evolve
from wasteland_engine.core.prose import count
from wasteland_engine.core.trace import RolledResultFields, Trace
from wasteland_engine.fallout.character import Character
from wasteland_engine.fallout.character.action_points import pay, price, require_able
from wasteland_engine.fallout.character.cast import enlist, roles
from wasteland_engine.fallout.character.checks import USUAL_DC, Verdict, roll_check, skill_check
from wasteland_engine.fallout.character.perks import PERK_RULES
from wasteland_engine.fallout.character.skills import SKILL_NAMES
from wasteland_engine.fallout.character.supplies import give_up, pocket, require_item
from wasteland_engine.fallout.terms import Skill
from wasteland_engine.fallout.turn.going import require_legs
from wasteland_engine.fallout.world import trap_glossary as glossary
from wasteland_engine.fallout.world.bands import row_for
from wasteland_engine.fallout.world.fields import enlist_among, gm_parts, sheets
from wasteland_engine.fallout.world.timers import TIMER_ROWS
from wasteland_engine.fallout.world.trap import EXPLOSIVES, require_loaded
from wasteland_engine.fallout.world.trap_effects import go_off
from wasteland_engine.fallout.world.trap_types import (
    AvoidTrapInput,
    AvoidTrapResult,
    DisarmTrapInput,
    DisarmTrapResult,
    SetTrapInput,
    SetTrapResult,
    TrapOutcome,
    TriggerTrapInput,
    TriggerTrapResult,
)

_ACTION_POINTS = 6
_BUNGLE_MARGIN = 50


class _ResultFields(RolledResultFields):
    outcome: TrapOutcome
    total: int | None
    damage: int
    character: Character
    bystanders: tuple[Character, ...]


class _Scene:
    """A character at a trap, from the refusals to the fields that every such result has."""

    def __init__(
        self, request: DisarmTrapInput | AvoidTrapInput | SetTrapInput, budget: Budget | None, rule: Rule
    ) -> None:
        require_loaded(request.trap)
        self.trace = Trace(request, budget)
        self.actor, *self.others = enlist_among(self.trace, request.character, request.bystanders)
        require_able(self.actor)
        self.trap = request.trap
        self.row = request.trap.figures
        self._rule = rule
        self._modifier = request.modifier
        self._in_combat = request.in_combat
        self._total: int | None = None

    def spend_action_points(self) -> None:
        if self._in_combat:
            pay(self.actor, price(self.actor, _ACTION_POINTS), self._rule)

    def check(self, skill: Skill, dc: int) -> Verdict:
        check = skill_check(self.actor, skill, dc, gm_parts(self._modifier, self._rule))
        verdict = roll_check(
            self.actor, check, glossary.TRAP_CHECK, self._rule, f"the {SKILL_NAMES[skill]} check"
        )
        self._total = verdict.total
        return verdict

    def close(self, outcome: TrapOutcome, deed: str, damage: int = 0) -> _ResultFields:
        return {
            **self.trace.close_rolled(f"{self.actor.name} {deed}."),
            "outcome": outcome,
            "total": self._total,
            "damage": damage,
            "character": self.actor.sheet,
            "bystanders": sheets(self.others),
        }

    def set_off(self) -> _ResultFields:
        damage, toll = go_off(self.trace, self.trap, self.actor, self.others, in_combat=self._in_combat)
        return self.close(TrapOutcome.TRIGGERED, f"sets off the {self.row.name}: {toll}", damage)


def disarm_trap(request: DisarmTrapInput, budget: Budget | None = None) -> DisarmTrapResult:
    """Disarm a trap, mine or charge that has been found. A bad failure sets it off."""
    scene = _Scene(request, budget, glossary.DISARMING)
    actor, row = scene.actor, scene.row
    scene.spend_action_points()
    verdict = scene.check(Skill.TRAPS, row.disarm_dc)
    if verdict.success:
        actor.event(glossary.TRAP_DISARMED, glossary.DISARMING, f"disarms the {row.name}")
        if recovered := row.kind in EXPLOSIVES:
            pocket(actor, row.catalog_id, glossary.DISARMING)
        return DisarmTrapResult(
            **scene.close(TrapOutcome.DISARMED, f"disarms the {row.name}"), recovered=recovered
        )
    if verdict.critical or row.disarm_dc - verdict.total >= _BUNGLE_MARGIN:
        return DisarmTrapResult(**scene.set_off(), recovered=False)
    return DisarmTrapResult(
        **scene.close(TrapOutcome.FAILED, f"fails to disarm the {row.name}"), recovered=False
    )


def avoid_trap(request: AvoidTrapInput, budget: Budget | None = None) -> AvoidTrapResult:
    """Get past a trap that is known of, with an Evasion check. A failure sets it off."""
    scene = _Scene(request, budget, glossary.AVOIDING)
    require_legs(scene.actor)
    if scene.check(Skill.EVASION, USUAL_DC).success:
        return AvoidTrapResult(**scene.close(TrapOutcome.AVOIDED, f"gets past the {scene.row.name}"))
    return AvoidTrapResult(**scene.set_off())


def set_trap(request: SetTrapInput, budget: Budget | None = None) -> SetTrapResult:
    """Set a trap, lay a mine, or start a charge's timer. A critical miss sets off a mine or charge."""
    scene = _Scene(request, budget, glossary.SETTING)
    actor, row = scene.actor, scene.row
    require_item(actor, row.catalog_id, glossary.SETTING)
    scene.spend_action_points()
    give_up(actor, row.catalog_id, glossary.SETTING)
    expert = row.kind in EXPLOSIVES and bool(actor.rank("demolition-expert"))
    scene.trap = evolve(scene.trap, position=scene.trap.position or actor.place, expertly_set=expert or None)
    if expert or row.set_dc is None or (verdict := scene.check(Skill.TRAPS, row.set_dc)).success:
        rule = PERK_RULES["demolition-expert"] if expert else glossary.SETTING
        return _armed(scene, request.timer if row.timer else None, rule)
    if verdict.critical and row.kind in EXPLOSIVES:
        return SetTrapResult(**scene.set_off(), trap=None, timer=None)
    if not row.timer:
        return _dud(scene, glossary.SETTING)
    delay = row_for(TIMER_ROWS, scene.trace.roll(glossary.TIMER, 12, None)).delay(request.timer)
    if delay is None:
        return _dud(scene, glossary.TIMERS)
    if delay:
        return _armed(scene, delay, glossary.TIMERS)
    actor.event(glossary.TRAP_SET, glossary.TIMERS, "leaves no time at all on the timer", 0)
    return SetTrapResult(**scene.set_off(), trap=None, timer=None)


def _armed(scene: _Scene, timer: int | None, rule: Rule) -> SetTrapResult:
    deed = f"sets the {scene.row.name}" + (f", which will go off in {count(timer, 'round')}" if timer else "")
    scene.actor.event(glossary.TRAP_SET, rule, deed, timer)
    return SetTrapResult(**scene.close(TrapOutcome.SET, deed), trap=scene.trap, timer=timer)


def _dud(scene: _Scene, rule: Rule) -> SetTrapResult:
    deed = f"sets the {scene.row.name}, but it is a dud"
    scene.actor.event(glossary.TRAP_DUD, rule, deed)
    return SetTrapResult(**scene.close(TrapOutcome.DUD, deed), trap=None, timer=None)


def trigger_trap(request: TriggerTrapInput, budget: Budget | None = None) -> TriggerTrapResult:
    """Set off a trap, mine or charge: its damage, blast, gas or poison, and each victim's dodge."""
    require_loaded(request.trap)
    trace = Trace(request, budget)
    if request.character:
        victim, *others = enlist_among(trace, request.character, request.bystanders)
    elif request.trap.position:
        victim, others = None, enlist(trace, *roles(request.bystanders, "bystanders", "bystander"))
    else:
        raise InvalidInput.at("/trap/position", "with no `character` on it, a trap needs a `position`")
    damage, toll = go_off(trace, request.trap, victim, others, in_combat=request.in_combat)
    return TriggerTrapResult(
        **trace.close_rolled(f"The {request.trap.figures.name} goes off: {toll}."),
        damage=damage,
        character=victim.sheet if victim else None,
        bystanders=sheets(others),
    )
