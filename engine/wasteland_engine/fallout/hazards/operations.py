"""The operations of time, chems and hazards."""

from wasteland_engine.core.limits import Budget
from wasteland_engine.core.notation import Dice
from wasteland_engine.core.text import joined, say
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.character.conditions import inflict
from wasteland_engine.fallout.character.glossary import DAMAGED, HEALED
from wasteland_engine.fallout.character.loading import load_one
from wasteland_engine.fallout.content import BASE_GAME, Content
from wasteland_engine.fallout.gear.lookup import look_up
from wasteland_engine.fallout.hazards import glossary, types
from wasteland_engine.fallout.hazards.acid import apply_remedy, coat_in_acid
from wasteland_engine.fallout.hazards.chems import give_chem
from wasteland_engine.fallout.hazards.clocks import span
from wasteland_engine.fallout.hazards.fruit import use_fruit
from wasteland_engine.fallout.hazards.gas import expose_to_gas, leave_cloud
from wasteland_engine.fallout.hazards.ongoing_damage import smother_fire
from wasteland_engine.fallout.hazards.poison import level_of, poison_of, tick_poison
from wasteland_engine.fallout.hazards.radiation import irradiate, radiation_of, stage_of
from wasteland_engine.fallout.hazards.report import retell, retell_poison, retell_radiation, total
from wasteland_engine.fallout.hazards.time import REST_ROUNDS, how_time_left, let_time_pass
from wasteland_engine.fallout.hazards.treatment import load_carer


def splash_acid(
    request: types.SplashAcidInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.SplashAcidResult:
    """Cover a character in acid, as a leak or a pool would. Acid weapons do this themselves.

    The first damage falls at the character's next `endTurn`.
    """
    trace = Trace(request, budget)
    actor = load_one(trace, content, request.character)
    coat_in_acid(actor, request.acid)
    return types.SplashAcidResult(**trace.close_rolled(retell(trace)), character=actor.to_character())


def treat_acid(
    request: types.TreatAcidInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.TreatAcidResult:
    """Stop one acid with a remedy: an all-AP action. Stimpaks that are used this way heal nothing."""
    trace = Trace(request, budget)
    giver, patient = load_carer(trace, content, request.character, request.patient)
    cost = apply_remedy(giver, patient, request.remedy, request.acid)
    return types.TreatAcidResult(
        **trace.close(joined([event.text for event in trace.events[-2:]])),
        character=giver.to_character(),
        patient=None if patient is giver else patient.to_character(),
        action_point_cost=cost,
    )


def catch_fire(
    request: types.CatchFireInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.CatchFireResult:
    """Set a character burning, as a blaze or a spill of fuel would. Attacks with fire do this themselves.

    The first damage falls at the character's next `endTurn`.
    """
    trace = Trace(request, budget)
    actor = load_one(trace, content, request.character)
    inflict(actor, "burning", glossary.BURNING)
    return types.CatchFireResult(**trace.close(retell(trace)), character=actor.to_character())


def put_out_fire(
    request: types.PutOutFireInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.PutOutFireResult:
    """Roll on the ground to stop burning: an all-AP action that leaves the character knocked down.

    The next `endTurn` deals the fire's last damage, and ends it.
    """
    trace = Trace(request, budget)
    actor = load_one(trace, content, request.character)
    cost = smother_fire(actor)
    return types.PutOutFireResult(
        **trace.close(trace.events[-1].text), character=actor.to_character(), action_point_cost=cost
    )


def eat_fruit(
    request: types.EatFruitInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.EatFruitResult:
    """Use Way of the Fruit: +1 Perception and Agility for 24 hours. More fruit only restarts the time."""
    trace = Trace(request, budget)
    actor = load_one(trace, content, request.character)
    cost = use_fruit(actor, in_combat=request.in_combat)
    return types.EatFruitResult(
        **trace.close(retell(trace)), character=actor.to_character(), action_point_cost=cost
    )


def enter_gas(
    request: types.EnterGasInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.EnterGasResult:
    """Put a character in a cloud of gas, with a resistance check for breathing it and another for contact.

    Mustard gas, tear gas and acid mist go on working at each `endTurn` until `leaveGas`. Smoke also clears
    by itself.
    """
    trace = Trace(request, budget)
    actor = load_one(trace, content, request.character)
    hit_points = actor.hit_points
    expose_to_gas(
        actor,
        request.gas,
        stays=True,
        in_combat=request.in_combat,
        masked=request.gas_mask,
        rounds=request.rounds,
    )
    summary = retell(trace) if trace.events else say("{subject} is dead.", subject=actor.name)
    return types.EnterGasResult(
        **trace.close_rolled(summary), character=actor.to_character(), damage=hit_points - actor.hit_points
    )


def leave_gas(
    request: types.LeaveGasInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.LeaveGasResult:
    """Take a character out of a cloud, and roll how long what it has breathed goes on working."""
    trace = Trace(request, budget)
    actor = load_one(trace, content, request.character)
    leave_cloud(actor, request.gas)
    summary = retell(trace) if trace.events else say("{subject} reaches clean air.", subject=actor.name)
    return types.LeaveGasResult(**trace.close_rolled(summary), character=actor.to_character())


def pass_time(
    request: types.PassTimeInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.PassTimeResult:
    """Let rounds, minutes, hours or days go by, with all that `endTurn` would do in each round.

    It covers wounds, poison, radiation, chems, withdrawal and daily allowances. Only `rest` heals.
    """
    trace = Trace(request, budget)
    actor = load_one(trace, content, request.character)
    hit_points = actor.hit_points
    passed = let_time_pass(actor, request.in_rounds(default=1), request.radiation_zone)
    summary = say("After {rounds}, {state}.", rounds=span(passed), state=how_time_left(actor, hit_points))
    return types.PassTimeResult(
        **trace.close_rolled(summary),
        character=actor.to_character(),
        damage=total(trace, DAMAGED),
        rounds_passed=passed,
    )


def rest(
    request: types.RestInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.RestResult:
    """Rest: time passes as in `passTime`, and every eight hours restore the character's healing rate."""
    trace = Trace(request, budget)
    actor = load_one(trace, content, request.character)
    hit_points = actor.hit_points
    rounds = request.in_rounds(default=REST_ROUNDS)
    passed = let_time_pass(actor, rounds, request.radiation_zone, resting=True)
    state = how_time_left(actor, hit_points)
    return types.RestResult(
        **trace.close_rolled(say("After {rounds} of rest, {state}.", rounds=span(passed), state=state)),
        character=actor.to_character(),
        damage=total(trace, DAMAGED),
        rounds_passed=passed,
        healed=total(trace, HEALED),
    )


def poison_tick(
    request: types.PoisonTickInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.PoisonTickResult:
    """Give a dose of poison or an antidote, and let the poison run for some rounds.

    Nothing else advances. `endTurn`, `passTime` and `rest` already tick poison.
    """
    trace = Trace(request, budget)
    actor = load_one(trace, content, request.character)
    hit_points = actor.hit_points
    passed = tick_poison(actor, request.rounds, request.dose, request.antidote)
    poison = poison_of(actor)
    return types.PoisonTickResult(
        **trace.close_rolled(retell_poison(actor, hit_points, passed)),
        character=actor.to_character(),
        damage=hit_points - actor.hit_points,
        level=level_of(content, poison).level if poison else None,
    )


def take_chem(
    request: types.TakeChemInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.TakeChemResult:
    """Take one dose of a drug or medicine, or give it to a patient, with its roll for addiction.

    Its duration, after-effects and withdrawal then run with `endTurn`, `passTime` and `rest`.
    """
    trace = Trace(request, budget)
    chem = look_up(content.chems, request.chem, say("chem"), "/chem")
    giver, patient = load_carer(trace, content, request.character, request.patient)
    hit_points = patient.hit_points
    cost = give_chem(giver, patient, chem, in_combat=request.in_combat)
    return types.TakeChemResult(
        **trace.close_rolled(retell(trace)),
        character=giver.to_character(),
        patient=None if patient is giver else patient.to_character(),
        healed=patient.hit_points - hit_points,
        action_point_cost=cost,
    )


def take_radiation(
    request: types.TakeRadiationInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.TakeRadiationResult:
    """Give one dose of radiation, with each stage of sickness that it brings.

    For time spent in a radioactive place, give `passTime`, `rest` or `endTurn` a `radiationZone`.
    """
    trace = Trace(request, budget)
    actor = load_one(trace, content, request.character)
    points_before = radiation_of(actor).points
    irradiate(actor, Dice(constant=request.points), resistible=request.resistible)
    return types.TakeRadiationResult(
        **trace.close_rolled(retell_radiation(actor, points_before, actor.sent.race)),
        character=actor.to_character(),
        stage=stage_of(content, radiation_of(actor).points).stage,
    )
