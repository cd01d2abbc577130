"""All the options of a turn, in order, with the tactics' own choice first."""

from typing import Final

from wasteland_engine.core import work
from wasteland_engine.core.text import Text, count, say
from wasteland_engine.fallout.character.action_points import why_unable
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.combat.weapon_use import slot_in_use
from wasteland_engine.fallout.fight import care
from wasteland_engine.fallout.fight.actions import Action, Decision, plan_route
from wasteland_engine.fallout.fight.battle import Battle
from wasteland_engine.fallout.fight.options import chores, moves
from wasteland_engine.fallout.fight.options.attacks import attacks_on, unaimed, ways_of, weigh_the_best
from wasteland_engine.fallout.fight.options.option import Lead, Option, after_move, after_swap
from wasteland_engine.fallout.fight.options.types import OptionKind, ReachableSquare
from wasteland_engine.fallout.fight.outlook import Foe, Outlook
from wasteland_engine.fallout.fight.tactics import decide
from wasteland_engine.fallout.healing.operations import heal
from wasteland_engine.fallout.odds.ranking import options_of
from wasteland_engine.fallout.turn import operations as turn

# Once this much work has gone into attacks, the foes who are further off get no aimed ones.
_AIMING_WORK: Final = 600_000


class Menu:
    """`task` is the option to carry on with the work in hand, if there is one. It changes nobody."""

    def __init__(self, battle: Battle, task: Option | None = None) -> None:
        actor = None if battle.over else battle.current
        self.turn = actor.ref if actor else None
        self.options: list[Option] = []
        self.squares: tuple[ReachableSquare, ...] = ()
        self.summary: Text = say("The fight is over.")
        if actor is None:
            return
        options = chores.urgent(actor) + ([task] if task else [])
        if not why_unable(actor):
            options += _of_one_who_can_act(Outlook(battle, actor))
        self.options = _led_by_the_tactics(battle, actor, options + chores.ways_out(battle, actor), task)
        battle.trace.budget.spend_work(work.OPTION * len(self.options))
        weigh_the_best(self.options, battle.trace)
        self.squares = moves.squares_of(battle, actor)
        self.summary = say(
            "{subject} has {amount}. The best: {best}.",
            subject=actor.name,
            amount=count(len(self.options), "{n} option", "{n} options"),
            best=self.options[0].label,
        )


def _of_one_who_can_act(view: Outlook) -> list[Option]:
    battle, actor = view.battle, view.actor
    foes = sorted(
        [Foe(battle, each) for each in view.targets()], key=lambda foe: foe.metres_from(view.square)
    )
    # The weapon in hand, even if it must first be reloaded, or else the natural attacks.
    arm = next((each for each in view.arms if each.slot in (slot_in_use(actor), None)), None)
    going = moves.against(view, arm, foes) if arm else []
    attacks = _attacks_from_here(view, foes) + [each for each in going if each.plan]
    attacks.sort(key=lambda each: (-each.worth, each.cost))
    rescues: list[Option] = []
    aid: list[Option] = []
    for patient in [actor, *battle.friends_of(actor)]:
        if patient.hit_points < patient.max_hit_points and care.is_at_hand(battle, actor, patient):
            (rescues if patient.is_dying else aid).extend(chores.aid(Lead(actor), patient))
        elif patient.is_dying:
            rescues += moves.to_aid(view, patient)
    return [
        *rescues,
        *[each for each in attacks if each.worth > 0],
        *[each for each in going if not each.plan],
        *aid,
        *moves.to_safety(view, arm),
        *chores.guards(battle, actor),
        *chores.gear(actor),
        *chores.other_chems(actor),
        *[each for each in attacks if each.worth <= 0],
    ]


def _attacks_from_here(view: Outlook, foes: list[Foe]) -> list[Option]:
    battle, actor, budget, options = view.battle, view.actor, view.board.budget, []
    spares = dict.fromkeys([way.swap for way in options_of(actor) if way.swap])
    leads = [Lead(actor), *[lead for slot in spares if (lead := after_swap(actor, slot))]]
    arms = [(lead, ways_of(lead)) for lead in leads]
    floor = budget.work_left - _AIMING_WORK
    for foe in foes:
        for lead, ways in arms:
            options += attacks_on(
                view, lead, ways if budget.work_left > floor else unaimed(ways), foe.actor, foe
            )
    # Those who have fallen, fled or are in talks can still be attacked, but it takes no finesse.
    side, fighting, (lead, ways) = battle.side_of(actor), [foe.actor for foe in foes], arms[0]
    for target in battle.actors:
        if target not in fighting and battle.side_of(target) != side and not target.is_dead:
            options += attacks_on(view, lead, unaimed(ways), target, None)
    return options


def _led_by_the_tactics(
    battle: Battle, actor: Combatant, options: list[Option], task: Option | None
) -> list[Option]:
    decision = decide(battle)
    best = _with_what_follows(battle, actor, decision.action) or _alone(battle, actor, decision, options)
    if task and _treats(best, task.target):
        best = task
    best.reason = decision.reason
    rest = [each for each in options if not each.takes(best.steps)]
    return [best, *[each for each in rest if not (task and _treats(each, task.target))]]


def _treats(option: Option, patient: str | None) -> bool:
    """Whether an option is first aid for this patient, which goes on from any that was begun."""
    return len(option.steps) == 1 and option.steps[0].operation is heal and option.target == patient


def _with_what_follows(battle: Battle, actor: Combatant, action: Action) -> Option | None:
    """The tactics' move or swap, together with the attack or the aid that they would follow it with."""
    lead = None
    if action.operation is turn.move:
        lead = after_move(battle, plan_route(battle, actor, action.fields["to"], action.fields["gait"]))
    elif action.operation is turn.swap_weapon:
        lead = after_swap(actor, action.fields["slot"])
    if lead is None:
        return None
    later = Battle(battle.trace, battle.content, battle.to_fight(), board=battle.board)
    later.take_in([lead.actor.to_character()])
    second = decide(later).action
    options = []
    if target := battle.by_ref.get(second.fields.get("target") or ""):
        options = attacks_on(Outlook(battle, actor), lead, ways_of(lead), target, None)
    elif patient := battle.by_ref.get(second.fields.get("patient") or ""):
        options = chores.aid(lead, patient) if lead.metres else []
    return next((each for each in options if each.takes([action, second])), None)


def _alone(battle: Battle, actor: Combatant, decision: Decision, options: list[Option]) -> Option:
    """The tactics may pick a square, or a way to handle a weapon, that is not listed."""
    action = decision.action
    if listed := next((each for each in options if each.takes([action])), None):
        return listed
    if action.operation is not turn.move:
        return chores.tried(action, decision.reason, OptionKind.WEAPON)[0]
    plan = plan_route(battle, actor, action.fields["to"], action.fields["gait"])
    return moves.moving(plan, say("Move {distance} m", distance=plan.metres))
