"""Levelling up and taking perks, and what a level-up screen offers next."""

from collections.abc import Sequence
from typing import Final

from wasteland_engine.core import work
from wasteland_engine.core.errors import InvalidInput, Refusal, needs_pack, unknown
from wasteland_engine.core.text import Text, joined, named, say, term, title, verbatim
from wasteland_engine.fallout.character.choices import is_same_choice
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.lasting import change_for_good, shift_attribute, write_stat
from wasteland_engine.fallout.character.types import HeldPerk, HeldTrait
from wasteland_engine.fallout.content import name_of_row
from wasteland_engine.fallout.gear.weapons import resolve_weapon
from wasteland_engine.fallout.progression import glossary, requirements, types
from wasteland_engine.fallout.progression.experience import (
    change_experience,
    experience_to_next,
    gain_earned_levels,
)
from wasteland_engine.fallout.progression.known_skills import bar_in_play, require_learnable
from wasteland_engine.fallout.progression.mutation import MUTATE, mutate
from wasteland_engine.fallout.progression.skill_points import (
    TAG,
    next_step,
    skill_entry,
    spend_skill_points,
    tag_skill,
)
from wasteland_engine.fallout.tables.character import Perk, PerkChoice
from wasteland_engine.fallout.types import Attribute, RuleSwitches, Skill, Stat

# The book lets a character go without a natural enemy or a harmless chem.
REQUIRED_CHOICES: Final = (PerkChoice.WEAPON, PerkChoice.SKILL)


def advance(
    actor: Combatant,
    experience: int,
    spending: Sequence[types.SkillSpending],
    picks: Sequence[types.PerkPick],
    rules: RuleSwitches,
    traits: Sequence[HeldTrait] | None = None,
) -> tuple[list[Skill], list[Text]]:
    """Gain experience, levels, skills and perks, in that order. Return the skills raised and perks taken.

    `traits` are those that Mutate! brings, if it is among the perks.
    """
    if traits is not None and all(pick.perk != MUTATE for pick in picks):
        raise InvalidInput.at(
            "/traits", say("traits change only with {perk!r} among the `perks`", perk=MUTATE)
        )
    write_stat(actor, Stat.MAX_HIT_POINTS, actor.max_hit_points)
    change_experience(actor, experience, rules, glossary.EXPERIENCE_LEVELS)
    gain_earned_levels(actor, rules)
    raised, taken = spend_skill_points(actor, spending, rules), []
    for place, pick in enumerate(picks):
        row = actor.content.perks[pick.perk]
        taken.append(take_perk(actor, row, pick.choice, rules, f"/perks/{place}/choice"))
        if traits is not None and pick.perk == MUTATE:
            mutate(actor, traits)
    return raised, taken


def skill_option(actor: Combatant, skill: Skill, rules: RuleSwitches) -> types.SkillOption:
    value, tagged = actor.figures.lasting_skill(skill), skill_entry(actor, skill).tagged
    step, bar = next_step(actor.content, value, tagged=tagged), bar_in_play(actor, skill, rules)
    return types.SkillOption(
        skill=skill,
        name=title(skill).worded(),
        value=value,
        known=skill in actor.figures.known_skills,
        tagged=tagged,
        next_cost=step.cost if step else None,
        next_value=value + step.gain if step else None,
        affordable=step is not None and step.cost <= actor.unspent_skill_points and not bar,
        reasons=(bar.text.worded(),) if bar else (),
    )


def perk_option(actor: Combatant, row: Perk, rules: RuleSwitches) -> types.PerkOption:
    actor.trace.budget.spend_work(work.PERK_OPTION)
    unmet = requirements.unmet_requirements(actor, row)
    candidates = dict.fromkeys(_candidates(actor, row))
    choices = [each for each in candidates if not any(requirements.clashes(actor, row, each))]
    if row.perk == TAG:
        choices = [each for each in choices if not bar_in_play(actor, Skill(each), rules)]
    return types.PerkOption(
        perk=row.perk,
        name=named(row.perk, row.name).worded(),
        text=named(row.perk, row.text).worded(),
        level=row.level,
        rank=requirements.ranks_held(actor, row.perk),
        ranks=None if row.ranks_per_choice else row.ranks,
        available=not unmet,
        unmet=tuple([_worded(each) for each in unmet]),
        choice=row.choice,
        choice_required=row.choice in REQUIRED_CHOICES,
        choices=tuple(choices),
    )


def take_perk(actor: Combatant, row: Perk, choice: str | None, rules: RuleSwitches, pointer: str) -> Text:
    """Take one rank of a perk, or refuse, and return what it is called. `pointer` is where `choice` is."""
    choice = read_choice(actor, row, (choice or "").strip(), pointer)
    if unmet := requirements.unmet_requirements(actor, row, choice):
        raise unavailable(actor, row, unmet)
    require_choice(row, choice, pointer)
    if row.perk == TAG and choice:
        require_learnable(actor, Skill(choice), rules)
    return grant_perk(actor, row, choice, rules)


def require_choice(row: Perk, choice: str | None, pointer: str) -> None:
    if choice is None and row.choice and row.choice in REQUIRED_CHOICES:
        raise InvalidInput.at(
            pointer,
            say("{name} needs a choice of {choice}", name=named(row.perk, row.name), choice=term(row.choice)),
        )


def grant_perk(actor: Combatant, row: Perk, choice: str | None, rules: RuleSwitches) -> Text:
    """Give one rank of a perk, whatever it asks for."""
    requirements.spend_waiver(actor, row)
    rank = _add_rank(actor, row, choice)
    name, rule = _name_as_taken(actor, row, choice, rank), actor.content.perk_rules[row.perk]
    actor.event(glossary.PERK_TAKEN, rule, "{subject} takes {perk}.", perk=name, amount=rank)
    for attribute, points in requirements.attribute_gains(row):
        shift_attribute(actor, attribute, points, rule)
    if row.perk == TAG and choice:
        tag_skill(actor, Skill(choice))
    elif row.perk == requirements.HERE_AND_NOW:
        change_experience(actor, experience_to_next(actor, rules) or 0, rules, rule)
        gain_earned_levels(actor, rules)
    return name


def _listed_choices(actor: Combatant, row: Perk) -> dict[str, Text]:
    """For a choice from a closed list, what is written on the sheet for each, and its name."""
    if row.choice is PerkChoice.SKILL:
        return {skill.value: title(skill) for skill in Skill}
    if row.choice is not PerkChoice.CHEM:
        return {}
    actor.content.pay_to_read("chems", actor.trace.budget, float(work.NAME))
    return {key: name_of_row(chem) for key, chem in actor.content.chems.items()}


def _candidates(actor: Combatant, row: Perk) -> list[str]:
    if first := requirements.chosen_with(actor.content, row):
        return requirements.choices_made(actor, first)
    if row.choice is PerkChoice.WEAPON:
        carried = (actor.weapon, actor.offhand_weapon, actor.backpack_weapon, actor.mounted_weapon)
        return [resolve_weapon(actor.content, weapon).name for weapon in carried if weapon]
    return list(_listed_choices(actor, row))


def _worded(unmet: requirements.Unmet) -> types.UnmetRequirement:
    facts = unmet.text.facts()
    return types.UnmetRequirement(
        kind=unmet.kind,
        text=unmet.text.worded(),
        attribute=Attribute(facts["attribute"]) if "attribute" in facts else None,
        skills=unmet.skills,
        perk=facts.get("perk"),
        required=facts.get("required"),
        available=facts.get("available"),
    )


def read_choice(actor: Combatant, row: Perk, choice: str, pointer: str) -> str | None:
    if not choice:
        # An expert with one favourite weapon can only mean that one.
        first = requirements.chosen_with(actor.content, row)
        candidates = requirements.choices_made(actor, first) if first else []
        return candidates[0] if len(candidates) == 1 else None
    if row.choice is None:
        raise InvalidInput.at(pointer, say("{name} takes no choice", name=named(row.perk, row.name)))
    if not (listed := _listed_choices(actor, row)) or choice in listed:
        return choice
    for key, name in listed.items():
        if is_same_choice(choice, key) or is_same_choice(choice, name.english()):
            return key
    if row.choice is PerkChoice.CHEM and actor.content.lacks_pack_of(choice):
        raise InvalidInput(needs_pack(pointer, choice))
    raise InvalidInput.at(pointer, unknown(term(row.choice), choice, listed))


def unavailable(actor: Combatant, row: Perk, unmet: list[requirements.Unmet]) -> Refusal:
    """Its cause is the first requirement's kind. It has figures only if there is no second."""
    figures = unmet[0].text.facts() if len(unmet) == 1 else {}
    return actor.refusal(
        glossary.PERK_UNAVAILABLE,
        unmet[0].kind.label.replace(" ", "-"),
        glossary.TAKING_PERKS,
        "{perk} {reasons}",
        perk=named(row.perk, row.name),
        reasons=joined([each.text for each in unmet], "; "),
        required=figures.get("required"),
        available=figures.get("available"),
    )


def _add_rank(actor: Combatant, row: Perk, choice: str | None) -> int:
    perks = {(held.perk, held.choice): held for held in actor.sheet.perks}
    before = perks.get((row.perk, choice))
    rank = before.rank + 1 if before else 1
    perks[row.perk, choice] = HeldPerk(perk=row.perk, rank=rank, choice=choice)
    change_for_good(actor, perks=tuple(perks.values()))
    return rank


def _name_as_taken(actor: Combatant, row: Perk, choice: str | None, rank: int) -> Text:
    name = named(row.perk, row.name)
    if choice is None:
        return say("{perk} (rank {amount})", perk=name, amount=rank) if rank > 1 else name
    chosen = _listed_choices(actor, row).get(choice) or verbatim(choice)
    if row.choice is PerkChoice.SKILL:
        return say("{perk} ({skill})", perk=name, skill=chosen)
    return say("{perk} ({item})", perk=name, item=chosen)
