"""Where effects come from: a race, traits and perks for good; armour, chems and conditions for a while."""

from collections.abc import Sequence
from typing import Final

from wasteland_engine.core.glossary import Rule
from wasteland_engine.core.model import evolve
from wasteland_engine.core.parts import total_of
from wasteland_engine.core.text import Text, capitalized, named, say
from wasteland_engine.fallout.character import glossary
from wasteland_engine.fallout.character.afflictions import Addiction, ChemPhase, Condition
from wasteland_engine.fallout.character.effects import ANYWHERE, ActiveEffect, apply_effects, in_order
from wasteland_engine.fallout.character.formulas import Scores
from wasteland_engine.fallout.character.traits import Taken
from wasteland_engine.fallout.character.types import Sheet
from wasteland_engine.fallout.content import Content, name_of_row
from wasteland_engine.fallout.tables import effects
from wasteland_engine.fallout.tables.character import Body, PerkChoice
from wasteland_engine.fallout.tables.effects import SHEET_TARGETS, Effect
from wasteland_engine.fallout.tables.gear import ArmorThresholds, CatalogChem
from wasteland_engine.fallout.tables.hazards import PoisonKind
from wasteland_engine.fallout.types import ROUNDS_PER_HOUR, THRESHOLD_TYPES, Attribute, Skill, Thresholds

# Hours since the last dose, and the Perception and Agility lost in all from then on.
WITHDRAWAL_LOSSES: Final = ((24, 1), (48, 3))
_FRUIT_POINTS: Final = 1
_NERVES: Final = (Attribute.PERCEPTION, Attribute.AGILITY)
_ATTRIBUTES: Final = {SHEET_TARGETS[attribute]: attribute for attribute in Attribute}
SKILL_OF_TARGET: Final = {SHEET_TARGETS[skill]: skill for skill in Skill}


def ranks_of(content: Content, sheet: Sheet) -> dict[str, int]:
    ranks: dict[str, int] = {}
    for held in sheet.perks:
        # A GM may write more ranks than the book allows, but a perk of one rank has no second to give.
        ranks[held.perk] = 1 if content.perks[held.perk].ranks == 1 else ranks.get(held.perk, 0) + held.rank
    return ranks


def lasting_effects(
    content: Content, sheet: Sheet, ranks: dict[str, int], taken: list[Taken]
) -> list[ActiveEffect]:
    active = _active(content.race_of(sheet.race, sheet.variant).effects, glossary.RACE, say("Race"))
    if sheet.stats and sheet.stats.thresholds:
        active = _with_hide(active, content.races[sheet.race].thresholds, sheet.stats.thresholds)
    for trait in taken:
        for each in _active(
            [each for each in trait.level.effects if not each.for_allies], trait.rule, trait.name
        ):
            if choice := trait.level.choice:
                each.chooses, each.choices = PerkChoice.__members__.get(choice.kind), list(trait.choices)
            active.append(each)
    for perk, rank in ranks.items():
        row = content.perks[perk]
        for effect in row.effects:
            if not effect.for_allies:
                each = ActiveEffect(effect, content.perk_rules[perk], named(perk, row.name), rank)
                if row.choice:
                    each.chooses = row.choice
                    each.choices = [held.choice for held in sheet.perks if held.perk == perk and held.choice]
                active.append(each)
    if any(each.target == effects.NO_RACE_THRESHOLD for each in active):
        active = [
            each for each in active if each.rule is not glossary.RACE or each.target != effects.THRESHOLD
        ]
    return _on_single_figures(active, sheet)


def temporary_effects(
    content: Content, sheet: Sheet, worn: list[Effect], scores: Scores, lasting: list[ActiveEffect]
) -> list[ActiveEffect]:
    """`scores` and `lasting` are the character's own, on which a chem's effects can depend."""
    active = _active(worn, glossary.WORN_ARMOR, say("Armour")) if worn else []
    if sheet.is_ticking and content.races[sheet.race].body is not Body.ROBOT:
        active += _of_poison(sheet)
        if not any(each.target == effects.CHEM_IMMUNITY and not each.is_conditional for each in lasting):
            active += _of_chems(content, sheet, scores, lasting) + _of_withdrawal(content, sheet)
        active += _of_fruit(sheet)
    for perk in sheet.allied_perks:
        row = content.perks[perk]
        shared = [effect for effect in row.effects if effect.for_allies]
        active += _active(shared, content.perk_rules[perk], named(perk, row.name))
    return _on_single_figures(active, sheet)


def condition_effects(content: Content, conditions: Sequence[Condition]) -> list[ActiveEffect]:
    active = []
    for condition in conditions:
        row = content.conditions[condition.kind]
        for effect in row.effects:
            rule = content.perk_rules[row.perk] if row.perk else glossary.CONDITION_EFFECTS
            label = named(row.kind, rule.title) if row.perk else capitalized(named(row.kind, row.state))
            each = ActiveEffect(effect, rule, label)
            if effect.percent_of == effects.CONDITION_AMOUNT:
                each.amount, each.percent_of = each.amount * (condition.amount or 0) // 100, None
            active.append(each)
    return _on_single_figures(active, None)


def withdrawal_loss(addiction: Addiction) -> int:
    """The points of Perception, and of Agility, that going without has taken so far."""
    hours_without = addiction.rounds_since_dose // ROUNDS_PER_HOUR
    return max([loss for hours, loss in WITHDRAWAL_LOSSES if hours_without >= hours], default=0)


def _active(listed: Sequence[Effect], rule: Rule, label: Text, times: int = 1) -> list[ActiveEffect]:
    return [ActiveEffect(effect, rule, label, times) for effect in listed]


def _on_single_figures(active: list[ActiveEffect], sheet: Sheet | None) -> list[ActiveEffect]:
    """Give each skill or attribute of a group its own effect, and settle what the sheet alone can tell."""
    single: list[ActiveEffect] = []
    for each in active:
        effect = each.effect
        if each.target == effects.SKILLS:
            single += _settled(each, evolve(effect, skills=()), effect.skills or tuple(Skill), sheet)
        elif each.target == effects.ATTRIBUTES:
            single += _settled(
                each, evolve(effect, attributes=()), effect.attributes or tuple(Attribute), sheet
            )
        elif effect.when and (skill := SKILL_OF_TARGET.get(each.target)):
            single += _settled(each, effect, (skill,), sheet)
        else:
            single.append(each)
    return single


def _settled(
    source: ActiveEffect, effect: Effect, figures: Sequence[str], sheet: Sheet | None
) -> list[ActiveEffect]:
    """The effect on each of these figures that is `chosen` and `known`, if it asks for that."""
    answers: dict[str, Sequence[str]] = {effects.CHOSEN: source.choices}
    if sheet:
        answers[effects.KNOWN] = [known.skill for known in sheet.skills]
    open_still, settled = tuple([word for word in effect.when if word not in answers]), []
    for figure in figures:
        if all(figure in answers[word] for word in effect.when if word in answers):
            each = ActiveEffect(
                evolve(effect, target=SHEET_TARGETS[figure], when=open_still), source.rule, source.label
            )
            each.amount, each.percent_of = source.amount, source.percent_of
            settled.append(each)
    return settled


def _with_hide(racial: list[ActiveEffect], usual: Thresholds, hide: ArmorThresholds) -> list[ActiveEffect]:
    """A race's effects, with the DT that is written on the sheet in place of its own."""
    active = [each for each in racial if each.target != effects.THRESHOLD]
    for kind in THRESHOLD_TYPES:
        written: int | None = getattr(hide, kind.lower())
        if amount := usual.against(kind) if written is None else written:
            effect = Effect(target=effects.THRESHOLD, amount=amount, damage_types=(kind,))
            active.append(ActiveEffect(effect, glossary.WRITTEN_FIGURES, say("Hide")))
    return active


def _shift(attribute: Attribute, points: int) -> Effect:
    return Effect(target=SHEET_TARGETS[attribute], amount=points)


def _of_poison(sheet: Sheet) -> list[ActiveEffect]:
    poison = sheet.poison
    if not (poison and poison.points and poison.kind is PoisonKind.NEUROTOXIN and poison.attribute_losses):
        return []
    losses = [_shift(attribute, -abs(points)) for attribute, points in poison.attribute_losses.nonzero()]
    return _active(losses, glossary.TEMPORARY_CHANGES, say("Neurotoxin"))


def _of_chems(
    content: Content, sheet: Sheet, scores: Scores, lasting: list[ActiveEffect]
) -> list[ActiveEffect]:
    doses: dict[tuple[str, ChemPhase], int] = {}
    for dose in sheet.chems:
        doses[dose.chem, dose.phase] = doses.get((dose.chem, dose.phase), 0) + dose.doses
    active = []
    for (key, phase), number in doses.items():
        chem = content.chems[key]
        if phase is ChemPhase.AFTER_EFFECTS and chem.after_effects:
            label = say("After {item}", item=name_of_row(chem))
            active += _active(chem.after_effects.changes, glossary.CHEM_EFFECTS, label)
        elif phase is ChemPhase.WORKING:
            active += _of_working(chem, min(number, chem.max_doses), scores, lasting)
    return active


def _of_working(
    chem: CatalogChem, doses: int, scores: Scores, lasting: list[ActiveEffect]
) -> list[ActiveEffect]:
    changes = chem.effects.changes if chem.effects else ()
    active = _on_single_figures(_active(changes, glossary.CHEM_EFFECTS, name_of_row(chem), doses), None)
    of_chem = [
        own for own in lasting if own.effect.chem and own.effect.chem in (chem.catalog_id, chem.counts_as)
    ]
    for each in active:
        if attribute := _ATTRIBUTES.get(each.target):
            if chem.attribute_cap:
                each.amount = min(each.amount, max(0, chem.attribute_cap - scores[attribute]))
            tied = [own for own in of_chem if own.target == each.target]
            each.amount += total_of(apply_effects(in_order(tied), each.amount, ANYWHERE, scores))
    return active


def _of_withdrawal(content: Content, sheet: Sheet) -> list[ActiveEffect]:
    active = []
    for addiction in sheet.addictions:
        if loss := withdrawal_loss(addiction):
            label = say("{item} withdrawal", item=name_of_row(content.chems[addiction.chem]))
            active += _active([_shift(each, -loss) for each in _NERVES], glossary.WITHDRAWAL, label)
    return active


def _of_fruit(sheet: Sheet) -> list[ActiveEffect]:
    boosts = [_shift(each, _FRUIT_POINTS) for each in _NERVES] if sheet.fruit_rounds else []
    return _active(boosts, glossary.TEMPORARY_CHANGES, say("Way of the Fruit"))
