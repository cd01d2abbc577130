"""Mutate!, by which a character chooses its traits again."""

from collections.abc import Iterator, Sequence
from typing import Final

from wasteland_engine.core.glossary import Rule
from wasteland_engine.core.model import evolve
from wasteland_engine.core.text import say
from wasteland_engine.fallout.character.afflictions import Addiction
from wasteland_engine.fallout.character.belongings import SLOT_AT, holdings_of, receive, remove, select
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.fitness import why_unusable
from wasteland_engine.fallout.character.formulas import Scores
from wasteland_engine.fallout.character.lasting import change_for_good
from wasteland_engine.fallout.character.traits import Taken
from wasteland_engine.fallout.character.types import HeldTrait
from wasteland_engine.fallout.gear.inventory import name_of_stack, number_in
from wasteland_engine.fallout.gear.types import GearPlace, ItemChoice
from wasteland_engine.fallout.progression import glossary, scores, trait_rules
from wasteland_engine.fallout.progression.flaws import Flaw, IllegalBuild
from wasteland_engine.fallout.progression.trait_choices import read_traits
from wasteland_engine.fallout.tables.effects import STARTING_PERKS
from wasteland_engine.fallout.tables.traits import StartingChanges, TraitChoiceKind

MUTATE: Final = "mutate"
_IN_USE: Final = (GearPlace.MAIN, GearPlace.OFFHAND, GearPlace.MOUNT)


def mutate(actor: Combatant, picks: Sequence[HeldTrait]) -> None:
    """Give a character these traits in place of its own, or refuse with every reason."""
    traits = read_traits(actor.content, picks, actor.trace.budget)
    trial = Combatant(actor.trace, actor.content, evolve(actor.to_character(), traits=traits), actor.ref, "")
    before, after = actor.figures.traits, trial.figures.traits
    gained, lost = _missing_from(before, after), _missing_from(after, before)
    final = _moved_scores(actor, before, after)
    if flaws := list(_flaws(actor, trial, gained, lost, final)):
        raise IllegalBuild(flaws)
    take_traits_of(actor, trial, actor.content.perk_rules[MUTATE])
    _pack_what_is_unusable(actor)
    actor.action_points = min(actor.action_points, actor.max_action_points)


def take_traits_of(actor: Combatant, trial: Combatant, rule: Rule) -> None:
    """Give a character the backgrounds and traits of a trial copy, and move its attributes to match."""
    before, after, sheet = actor.figures.traits, trial.figures.traits, trial.sheet
    attributes = scores.as_written(_moved_scores(actor, before, after))
    change_for_good(actor, backgrounds=sheet.backgrounds, traits=sheet.traits, attributes=attributes)
    for each in _missing_from(after, before):
        actor.event(glossary.TRAIT_LOST, rule, "{subject} loses {cause}.", cause=each.name)
    for each in (gained := _missing_from(before, after)):
        actor.event(glossary.TRAIT_GAINED, rule, "{subject} gains {cause}.", cause=each.name)
    start_addictions(actor, gained)


def start_addictions(actor: Combatant, taken: Sequence[Taken]) -> None:
    """The addictions that come with these backgrounds and traits."""
    held = {each.chem: each for each in actor.sheet.addictions}
    for chem in [chem for each in taken if each.level.start.addicted for chem in each.choices]:
        if chem in actor.content.chems and chem not in held:
            held[chem] = Addiction(chem=chem)
            actor.update(addictions=tuple(held.values()))


def _missing_from(some: Sequence[Taken], others: Sequence[Taken]) -> list[Taken]:
    """Those of `others` that `some` lack at that cost, and with those choices."""
    held = {(each.rule.rule, each.level.cost, frozenset(each.choices)) for each in some}
    return [each for each in others if (each.rule.rule, each.level.cost, frozenset(each.choices)) not in held]


def _moved_scores(actor: Combatant, before: Sequence[Taken], after: Sequence[Taken]) -> Scores:
    old, new, moved = scores.shifts_of(actor, before), scores.shifts_of(actor, after), {}
    for attribute, score in actor.figures.lasting_scores.items():
        change = new.added[attribute] - (0 if attribute in old.fixed else old.added[attribute])
        moved[attribute] = min(score + change, max(score, scores.ceiling_of(actor.figures.race, attribute)))
    return moved | new.fixed


def _flaws(
    actor: Combatant, trial: Combatant, gained: list[Taken], lost: list[Taken], final: Scores
) -> Iterator[Flaw]:
    now = actor.figures.lasting_scores
    yield from [each for each in trait_rules.flaws_of_the_mix(trial) if each.pointer.startswith("/traits")]
    for each in gained:
        yield from trait_rules.wrong_choices(trial, each)
        if each.choices and each.level.choice and each.level.choice.kind is TraitChoiceKind.WEAPON:
            text = say(
                "{cause} comes with an empty mount, to which a weapon is fitted later", cause=each.name
            )
            yield Flaw("choice", f"{each.pointer}/choices", text)
        if _shapes_the_start(each):
            yield Flaw(
                "fixed-trait", each.pointer, say("{cause} can be taken only at creation", cause=each.name)
            )
    for each in lost:
        if _shapes_the_start(each):
            yield Flaw("fixed-trait", "/traits", say("{cause} cannot be given up", cause=each.name))
    for flaw in scores.too_low({key: score for key, score in final.items() if score != now[key]}):
        yield flaw._replace(pointer="/traits")
    for each in trial.figures.traits:
        if each in gained:
            yield from trait_rules.unmet_by(trial, each, final)
        elif not any(trait_rules.unmet_attributes(each, now)):  # or else it was outgrown already
            yield from [
                flaw._replace(pointer="/traits") for flaw in trait_rules.unmet_attributes(each, final)
            ]


def _shapes_the_start(taken: Taken) -> bool:
    """Whether it changes points, money, tags, gifts or starting perks, which are long since spent."""
    start = evolve(taken.level.start, addicted=False)
    return start != StartingChanges() or any(each.target == STARTING_PERKS for each in taken.level.effects)


def _pack_what_is_unusable(actor: Combatant) -> None:
    rule = actor.content.perk_rules[MUTATE]
    for held in holdings_of(actor):
        if (
            held.place in _IN_USE
            and held.item.weapon
            and why_unusable(actor, held.item.weapon, SLOT_AT[held.place])
        ):
            choice = ItemChoice(place=held.place, quantity=number_in(held.item))
            name = name_of_stack(actor.content, held.item)
            actor.event(
                glossary.GEAR_OUTGROWN,
                rule,
                "{subject} can no longer use the {item}, and packs it away.",
                item=name,
            )
            receive(actor, remove(actor, select(actor, [choice], rule)), rule)
