"""Where effects come from: a race and perks for good, and armour, chems and conditions for a while."""

from collections.abc import Sequence
from typing import Final

from wasteland_engine.core.glossary import Rule
from wasteland_engine.core.parts import total_of
from wasteland_engine.core.text import Text, named, say
from wasteland_engine.fallout.character import glossary
from wasteland_engine.fallout.character.effects import ANYWHERE, ActiveEffect, apply_effects, in_order
from wasteland_engine.fallout.character.formulas import Scores
from wasteland_engine.fallout.character.types import Addiction, ChemPhase, Condition, Sheet
from wasteland_engine.fallout.content import Content, name_of_row
from wasteland_engine.fallout.tables.character import Body
from wasteland_engine.fallout.tables.effects import SHEET_TARGETS, Effect
from wasteland_engine.fallout.tables.gear import CatalogChem
from wasteland_engine.fallout.tables.hazards import PoisonKind
from wasteland_engine.fallout.types import ROUNDS_PER_HOUR, Attribute

# Hours since the last dose, and the Perception and Agility lost in all from then on.
WITHDRAWAL_LOSSES: Final = ((24, 1), (48, 3))
_FRUIT_POINTS: Final = 1
_NERVES: Final = (Attribute.PERCEPTION, Attribute.AGILITY)
_ATTRIBUTES: Final = {SHEET_TARGETS[attribute]: attribute for attribute in Attribute}


def ranks_of(content: Content, sheet: Sheet) -> dict[str, int]:
    ranks: dict[str, int] = {}
    for held in sheet.perks:
        # A GM may write more ranks than the book allows, but a perk of one rank has no second to give.
        ranks[held.perk] = 1 if content.perks[held.perk].ranks == 1 else ranks.get(held.perk, 0) + held.rank
    return ranks


def lasting_effects(content: Content, sheet: Sheet, ranks: dict[str, int]) -> list[ActiveEffect]:
    active = _active(content.races[sheet.race].effects, glossary.RACE, say("Race"))
    for perk, rank in ranks.items():
        row = content.perks[perk]
        for effect in row.effects:
            if not effect.for_allies:
                each = ActiveEffect(effect, content.perk_rules[perk], named(perk, row.name), rank)
                if row.choice:
                    each.chooses = row.choice
                    each.choices = [held.choice for held in sheet.perks if held.perk == perk and held.choice]
                active.append(each)
    return active


def temporary_effects(
    content: Content, sheet: Sheet, worn: list[Effect], scores: Scores, lasting: list[ActiveEffect]
) -> list[ActiveEffect]:
    """`scores` and `lasting` are the character's own, on which a chem's effects can depend."""
    active = _active(worn, glossary.WORN_ARMOR, say("Armour")) if worn else []
    if sheet.is_ticking and content.races[sheet.race].body is not Body.ROBOT:
        active += _of_poison(sheet) + _of_chems(content, sheet, scores, lasting) + _of_needs(content, sheet)
    for perk in sheet.allied_perks:
        row = content.perks[perk]
        shared = [effect for effect in row.effects if effect.for_allies]
        active += _active(shared, content.perk_rules[perk], named(perk, row.name))
    return active


def condition_effects(content: Content, conditions: Sequence[Condition]) -> list[ActiveEffect]:
    active = []
    for condition in conditions:
        row = content.conditions[condition.kind]
        for effect in row.effects:
            rule = content.perk_rules[row.perk] if row.perk else glossary.CONDITION_EFFECTS
            each = ActiveEffect(
                effect, rule, named(row.kind, rule.title if row.perk else row.state.capitalize())
            )
            if effect.percent_of == "condition-amount":
                each.amount, each.percent_of = each.amount * (condition.amount or 0) // 100, None
            active.append(each)
    return active


def withdrawal_loss(addiction: Addiction) -> int:
    """The points of Perception, and of Agility, that going without has taken so far."""
    hours_without = addiction.rounds_since_dose // ROUNDS_PER_HOUR
    return max([loss for hours, loss in WITHDRAWAL_LOSSES if hours_without >= hours], default=0)


def _active(effects: Sequence[Effect], rule: Rule, label: Text, times: int = 1) -> list[ActiveEffect]:
    return [ActiveEffect(effect, rule, label, times) for effect in effects]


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
    active = _active(changes, glossary.CHEM_EFFECTS, name_of_row(chem), doses)
    for each in active:
        if attribute := _ATTRIBUTES.get(each.target):
            if chem.attribute_cap:
                each.amount = min(each.amount, max(0, chem.attribute_cap - scores[attribute]))
            tied = [own for own in lasting if (own.target, own.effect.chem) == (each.target, chem.catalog_id)]
            each.amount += total_of(apply_effects(in_order(tied), each.amount, ANYWHERE, scores))
    return active


def _of_needs(content: Content, sheet: Sheet) -> list[ActiveEffect]:
    """Withdrawal, and the boost of fruit."""
    active = []
    for addiction in sheet.addictions:
        if loss := withdrawal_loss(addiction):
            label = say("{item} withdrawal", item=name_of_row(content.chems[addiction.chem]))
            active += _active([_shift(each, -loss) for each in _NERVES], glossary.WITHDRAWAL, label)
    if sheet.fruit_rounds:
        boosts = [_shift(each, _FRUIT_POINTS) for each in _NERVES]
        active += _active(boosts, glossary.TEMPORARY_CHANGES, say("Way of the Fruit"))
    return active
