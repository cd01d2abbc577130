"""The operations of skills in play."""

from wasteland_engine.core.limits import Budget
from wasteland_engine.core.text import Text, listing, say
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.hiding import is_hidden_from, name_of_group
from wasteland_engine.fallout.character.loading import load, load_one, load_to_read, role, roles
from wasteland_engine.fallout.content import BASE_GAME, Content
from wasteland_engine.fallout.gear.inventory import name_of_stack
from wasteland_engine.fallout.hazards.treatment import require_able_to_treat
from wasteland_engine.fallout.skills import glossary, types
from wasteland_engine.fallout.skills.animals import calm, tame
from wasteland_engine.fallout.skills.effort import take_time
from wasteland_engine.fallout.skills.readying import ready
from wasteland_engine.fallout.skills.sneaking import groups_among, look_for, sneak_past
from wasteland_engine.fallout.skills.stealing import Theft, pick_pocket


def ready_technique(
    request: types.ReadyTechniqueInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.ReadyTechniqueResult:
    """Take up a guard such as Bullet Reflect, or spend a turn preparing a Killing Strike for the next."""
    trace = Trace(request, budget)
    actor = load_one(trace, content, request.character)
    cost = ready(actor, request.technique)
    common = trace.close(trace.events[-1].text)
    return types.ReadyTechniqueResult(**common, character=actor.to_character(), action_point_cost=cost)


def sneak(
    request: types.SneakInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.SneakResult:
    """Make a Sneak check against each group of watchers. Hiding helps to steal, and allows silent attacks."""
    trace = Trace(request, budget)
    cast = roles(request.watchers, "watchers", "watcher")
    actor, *watchers = load_to_read(trace, content, role(request.character, "character"), *cast)
    actor.fill_in()
    require_able_to_treat(actor, in_combat=request.in_combat)
    cost = take_time(actor, glossary.SNEAKING, in_combat=request.in_combat)
    light, groups = content.lighting[request.lighting], groups_among(watchers)
    checks = [
        sneak_past(actor, group, request.distance, light, request.in_shadow, request.modifier)
        for group in groups
    ]
    return types.SneakResult(
        **trace.close_rolled(_sneak_summary(actor, [group[0] for group in groups])),
        success=all(each.success for each in checks),
        checks=tuple(checks),
        character=actor.to_character(),
        action_point_cost=cost,
    )


def spot(
    request: types.SpotInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.SpotResult:
    """Look for someone who is hidden. One who is spotted is no longer hidden from the looker's group."""
    trace = Trace(request, budget)
    actor, target = load(trace, content, role(request.character, "character"), role(request.target, "target"))
    light = content.lighting[request.lighting]
    success, chance, cost = look_for(actor, target, light, request.modifier, in_combat=request.in_combat)
    return types.SpotResult(
        **trace.close_rolled(next(event.text for event in trace.events if event.kind is glossary.LOOKED)),
        success=success,
        chance=chance,
        character=actor.to_character(),
        target=target.to_character(),
        action_point_cost=cost,
    )


def steal(
    request: types.StealInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.StealResult:
    """Take things or money from someone unnoticed, or plant them. Any failure is noticed."""
    trace = Trace(request, budget)
    thief, victim = load(trace, content, role(request.character, "character"), role(request.target, "target"))
    theft = pick_pocket(
        thief,
        victim,
        request.items,
        request.money,
        request.modifier,
        plant=request.plant,
        in_combat=request.in_combat,
    )
    return types.StealResult(
        **trace.close_rolled(_theft_summary(thief, victim, theft, request)),
        success=theft.outcome.success,
        total=theft.outcome.total,
        dc=theft.dc,
        items=tuple(theft.items),
        character=thief.to_character(),
        target=victim.to_character(),
        action_point_cost=theft.cost,
    )


def train_animal(
    request: types.TrainAnimalInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.TrainAnimalResult:
    """Calm a hostile wild animal, or make a pet of one that the trainer has saved from dying."""
    trace = Trace(request, budget)
    trainer, animal = load(
        trace, content, role(request.character, "character"), role(request.animal, "animal")
    )
    modifier, in_combat = request.modifier, request.in_combat
    if request.goal is types.TrainingGoal.TAME:
        outcome, dc, cost = tame(
            trainer, animal, request.dc, modifier, rescued=request.rescued, in_combat=in_combat
        )
    else:
        outcome, dc, cost = calm(trainer, animal, request.dc, modifier, in_combat=in_combat)
    return types.TrainAnimalResult(
        **trace.close_rolled(_training_summary(trainer, animal, request.goal, outcome.success)),
        success=outcome.success,
        total=outcome.total,
        dc=dc,
        character=trainer.to_character(),
        animal=animal.to_character(),
        action_point_cost=cost,
    )


def _sneak_summary(actor: Combatant, leaders: list[Combatant]) -> Text:
    blind = [name_of_group(each) for each in leaders if is_hidden_from(actor, each)]
    seeing = [name_of_group(each) for each in leaders if not is_hidden_from(actor, each)]
    if not seeing:
        return say("{subject} is hidden from {blind}.", subject=actor.name, blind=listing(blind))
    if not blind:
        return say("{subject} fails to hide from {seeing}.", subject=actor.name, seeing=listing(seeing))
    facts = {"subject": actor.name, "blind": listing(blind), "seeing": listing(seeing)}
    return say("{subject} is hidden from {blind}, but not from {seeing}.", **facts)


def _theft_summary(thief: Combatant, victim: Combatant, theft: Theft, request: types.StealInput) -> Text:
    if not theft.outcome.success:
        return next(event.text for event in thief.trace.events if event.kind is glossary.THEFT_NOTICED)
    things = [name_of_stack(thief.content, item) for item in theft.items]
    things += [say("{amount:,} in money", amount=request.money)] if request.money else []
    facts = {"subject": thief.name, "target": victim.name, "things": listing(things)}
    if request.plant:
        return say("{subject} plants on {target}: {things}.", **facts)
    return say("{subject} steals from {target}: {things}.", **facts)


def _training_summary(trainer: Combatant, animal: Combatant, goal: types.TrainingGoal, success: bool) -> Text:
    facts = {"subject": trainer.name, "target": animal.name}
    if goal is types.TrainingGoal.CALM:
        return (
            say("{subject} calms {target}.", **facts)
            if success
            else say("{subject} fails to calm {target}.", **facts)
        )
    return (
        say("{subject} tames {target}.", **facts)
        if success
        else say("{subject} fails to tame {target}.", **facts)
    )
