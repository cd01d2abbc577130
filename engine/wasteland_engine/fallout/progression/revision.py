"""The GM's hand on perks, backgrounds and traits: nothing need be earned, but each does what it does."""

from collections.abc import Sequence

from wasteland_engine.core.glossary import NOTHING_TO_DO
from wasteland_engine.core.model import evolve
from wasteland_engine.core.text import named
from wasteland_engine.fallout.character.choices import is_same_choice
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.lasting import change_for_good, shift_attribute
from wasteland_engine.fallout.character.types import MAX_PERKS, MAX_RANK, HeldBackground, HeldTrait
from wasteland_engine.fallout.progression import glossary, level_up, mutation, requirements, trait_rules
from wasteland_engine.fallout.progression.flaws import IllegalBuild
from wasteland_engine.fallout.progression.skill_points import TAG
from wasteland_engine.fallout.progression.trait_choices import read_backgrounds, read_traits
from wasteland_engine.fallout.progression.types import PerkPick
from wasteland_engine.fallout.types import RuleSwitches


def give_perk(actor: Combatant, pick: PerkPick, rules: RuleSwitches) -> None:
    row, pointer = actor.content.perks[pick.perk], "/givePerk/choice"
    choice = level_up.read_choice(actor, row, (pick.choice or "").strip(), pointer)
    level_up.require_choice(row, choice, pointer)
    # A second rank of a perk that has only one would count for nothing.
    unmet = [
        *requirements.out_of_ranks(actor, row, 1 if row.ranks == 1 else MAX_RANK),
        *(requirements.clashes(actor, row, choice) if choice else ()),
        *([requirements.no_slot()] if len(actor.sheet.perks) >= MAX_PERKS else ()),
    ]
    if unmet:
        raise level_up.unavailable(actor, row, unmet)
    # Break the Rules waits for the player's own next perk, which it can do only at the end of the list.
    waiver = requirements.unspent_waiver(actor)
    if waiver:
        actor.update(perks=actor.sheet.perks[:-1])
    level_up.grant_perk(actor, row, choice, rules)
    if waiver:
        actor.update(perks=(*actor.sheet.perks, waiver))


def remove_perk(actor: Combatant, pick: PerkPick) -> None:
    """Take away one rank, with the attribute points or the tag that it gave."""
    row, perks = actor.content.perks[pick.perk], list(actor.sheet.perks)
    name, rule = named(row.perk, row.name), actor.content.perk_rules[row.perk]
    places = [
        place
        for place, held in enumerate(perks)
        if held.perk == row.perk and (not pick.choice or is_same_choice(held.choice or "", pick.choice))
    ]
    if not places:
        raise actor.refusal(
            NOTHING_TO_DO, "not-held", glossary.REVISING, "{subject} does not have {perk}", perk=name
        )
    held = perks[places[-1]]
    perks[places[-1] : places[-1] + 1] = [evolve(held, rank=held.rank - 1)] if held.rank > 1 else []
    change_for_good(actor, perks=tuple(perks))
    actor.event(
        glossary.PERK_LOST, rule, "{subject} loses a rank of {perk}.", perk=name, amount=held.rank - 1
    )
    for attribute, points in requirements.attribute_gains(row):
        shift_attribute(actor, attribute, -points, rule)
    if row.perk == TAG and (chosen := held.choice):
        skills = [
            evolve(each, tagged=False) if is_same_choice(chosen, each.skill.value) else each
            for each in actor.sheet.skills
        ]
        change_for_good(actor, skills=tuple(skills))


def replace_traits(
    actor: Combatant, backgrounds: Sequence[HeldBackground] | None, traits: Sequence[HeldTrait] | None
) -> None:
    """A list that is None stays as it is. Only what play could not read is refused."""
    content, budget, sheet = actor.content, actor.trace.budget, actor.to_character()
    if backgrounds is not None:
        sheet = evolve(sheet, backgrounds=read_backgrounds(content, backgrounds, budget))
    if traits is not None:
        sheet = evolve(sheet, traits=read_traits(content, traits, budget))
    trial = Combatant(actor.trace, content, sheet, actor.ref, "")
    if flaws := list(trait_rules.misread(trial)):
        raise IllegalBuild(flaws)
    mutation.take_traits_of(actor, trial, glossary.REVISING)
