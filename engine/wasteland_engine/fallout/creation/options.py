"""All that a builder offers for a half-done build, and what bars each thing."""

from collections.abc import Iterable

from wasteland_engine.core import work
from wasteland_engine.core.text import Text, named, title
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.equipment import mount_of
from wasteland_engine.fallout.character.fitness import why_unusable
from wasteland_engine.fallout.character.traits import Taken, taken_by
from wasteland_engine.fallout.character.types import Character, HeldBackground, HeldTrait, WeaponSlot
from wasteland_engine.fallout.content import name_of_row
from wasteland_engine.fallout.creation import checks, shopping, types
from wasteland_engine.fallout.creation.drafting import Draft
from wasteland_engine.fallout.gear.inventory import pack_size_of
from wasteland_engine.fallout.gear.types import Armor, GearPlace, Weapon
from wasteland_engine.fallout.progression import known_skills, scores, trait_rules
from wasteland_engine.fallout.progression.flaws import Flaw
from wasteland_engine.fallout.tables.character import RaceTraits
from wasteland_engine.fallout.tables.gear import CatalogRow
from wasteland_engine.fallout.tables.traits import Background, Trait, TraitChoiceKind
from wasteland_engine.fallout.types import Attribute, Skill


def attribute_option(made: Draft, attribute: Attribute) -> types.AttributeOption:
    least, most = scores.range_of(made.actor.figures.race, attribute)
    return types.AttributeOption(
        attribute=attribute,
        name=title(attribute).worded(),
        minimum=least,
        maximum=most,
        bought=made.bought[attribute],
        final=made.final[attribute],
    )


def race_option(actor: Combatant, row: RaceTraits) -> types.RaceOption:
    reasons = _worded(checks.unplayable(row))
    variants = [
        types.VariantOption(
            variant=each.variant,
            name=named(each.variant, each.name).worded(),
            text=named(each.variant, each.text).worded(),
            usual=each.usual,
        )
        for each in actor.content.race_variants.values()
        if each.race is row.race
    ]
    return types.RaceOption(
        race=row.race,
        name=title(row.race).worded(),
        available=not reasons,
        reasons=reasons,
        needs=_worded(
            [flaw for each in actor.figures.traits for flaw in trait_rules.closed_to(row.race, each)]
        ),
        gm_approval=bool(row.creation and row.creation.gm_approval),
        gm_notes=_prose(row.race, row.creation.gm_notes if row.creation else None),
        variants=tuple(variants),
    )


def background_option(made: Draft, row: Background) -> types.BackgroundOption:
    actor = made.actor
    (offered,) = taken_by(actor.content, Character(backgrounds=(HeldBackground(background=row.background),)))
    others = {held.background for held in actor.sheet.backgrounds or ()} - {row.background}
    reasons = _worded([*_bars(actor, offered), *trait_rules.too_many_backgrounds(len(others) + 1)])
    return types.BackgroundOption(
        background=row.background,
        name=offered.name.worded(),
        text=named(row.background, row.text).worded(),
        taken=_held(actor, offered) is not None,
        available=not reasons,
        reasons=reasons,
        needs=_worded(_needs(made, offered)),
        gm_approval=row.requirements.gm_approval,
        gm_notes=_prose(row.background, row.gm_notes),
        choice=_choice(made, offered),
    )


def trait_option(made: Draft, row: Trait) -> types.TraitOption:
    actor, levels = made.actor, []
    offers = [
        taken_by(actor.content, Character(traits=(HeldTrait(trait=row.trait, cost=level.cost),)))[0]
        for level in row.levels
    ]
    held, reasons = _held(actor, offers[0]), _worded(_bars(actor, offers[0]))
    others = trait_rules.trait_total([each for each in actor.figures.traits if each is not held])
    for offered in offers:
        cost = offered.level.cost
        levels.append(
            types.TraitLevelOption(
                cost=cost,
                taken=held is not None and held.level.cost == cost,
                needs=_worded(
                    [*_needs(made, offered), *(trait_rules.overspent(others + cost) if cost > 0 else ())]
                ),
                choice=_choice(made, offered),
            )
        )
    return types.TraitOption(
        trait=row.trait,
        name=offers[0].name.worded(),
        text=named(row.trait, row.text).worded(),
        taken=held is not None,
        available=not reasons,
        reasons=reasons,
        gm_approval=row.requirements.gm_approval,
        gm_notes=_prose(row.trait, row.gm_notes),
        levels=tuple(levels),
    )


def skill_option(made: Draft, skill: Skill) -> types.StartingSkillOption:
    actor = made.actor
    actor.trace.budget.spend_work(work.BUILD_OPTION + len(actor.figures.traits))
    known, is_free = actor.figures.known_skills.get(skill), skill in checks.free_tags(actor)
    reasons = _worded(known_skills.bars_to_learning(actor, skill, at_creation=True))
    has_tag = skill in made.tagged or checks.tags_left(actor, made.tagged) > 0
    return types.StartingSkillOption(
        skill=skill,
        name=title(skill).worded(),
        value=actor.figures.lasting_skill(skill),
        known=known is not None,
        tagged=bool(known and known.tagged),
        free_tag=is_free,
        can_tag=has_tag and not (reasons or is_free),
        available=not reasons,
        reasons=reasons,
    )


def goods_option(made: Draft, row: CatalogRow, table: str) -> types.GoodsOption:
    actor, content, spending = made.actor, made.actor.content, made.spending
    actor.trace.budget.spend_work(work.BUILD_OPTION)
    bars = list(shopping.not_on_sale(content, row, ""))
    on_sale, unusable = not bars, None
    places: list[GearPlace] = []
    if on_sale:
        bars += shopping.too_dear(row.value or 0, max(0, spending.money - spending.spent))
        places, unusable = _places(actor, shopping.as_gear(content, row))
    return types.GoodsOption(
        catalog_id=row.catalog_id,
        name=name_of_row(row).worded(),
        table=table,
        price=row.value if on_sale else None,
        pack_size=pack_size_of(content, row.catalog_id),
        available=not bars,
        reasons=_worded(bars),
        places=tuple(places),
        unusable=unusable.worded() if unusable else None,
    )


def _places(actor: Combatant, gear: Weapon | Armor | None) -> tuple[list[GearPlace], Text | None]:
    """Where a thing could go, and why it cannot be worn or held in the main hand."""
    if gear is None:
        return [GearPlace.INVENTORY], None
    refused = why_unusable(actor, gear)
    places = [] if refused else [GearPlace.ARMOR if isinstance(gear, Armor) else GearPlace.MAIN]
    if isinstance(gear, Weapon):
        slots = [WeaponSlot.OFFHAND, WeaponSlot.BACKPACK, *([WeaponSlot.MOUNT] if mount_of(actor) else [])]
        places += [GearPlace(slot.value) for slot in slots if not shopping.why_not_in(actor, gear, slot)]
    return [*places, GearPlace.INVENTORY], refused.text if refused else None


def _held(actor: Combatant, offered: Taken) -> Taken | None:
    return next((each for each in actor.figures.traits if each.rule is offered.rule), None)


def _bars(actor: Combatant, offered: Taken) -> list[Flaw]:
    return [
        *trait_rules.closed_to(actor.sheet.race, offered),
        *trait_rules.conflicts(offered, actor.figures.traits),
    ]


def _needs(made: Draft, offered: Taken) -> list[Flaw]:
    """What would be unmet once it was taken, and had changed the attributes."""
    actor, needs, final = made.actor, offered.row.requirements, made.final
    actor.trace.budget.spend_work(work.BUILD_OPTION + len(actor.figures.traits))
    if (needs.attributes or needs.attributes_at_most) and not _held(actor, offered):
        actor.trace.budget.spend_work(work.TRAIT * (len(actor.figures.traits) + 1))
        shifts = scores.shifts_of(actor, [*actor.figures.traits, offered])
        final = scores.final_scores(actor.figures.race, made.bought, shifts)
    return trait_rules.unmet_by(actor, offered, final)


def _choice(made: Draft, offered: Taken) -> types.ChoiceOption | None:
    if (choice := offered.level.choice) is None:
        return None
    content, keys = made.actor.content, trait_rules.open_choices(made.actor, offered, choice)
    if choice.kind is TraitChoiceKind.SKILL:
        names = [title(Skill(key)) for key in keys]
    elif choice.kind is TraitChoiceKind.ATTRIBUTE:
        names = [title(Attribute(key)) for key in keys]
    else:
        if choice.kind is TraitChoiceKind.WEAPON:
            keys = [key for key in keys if key in made.spending.goods]
        names = [name_of_row(content.catalog[key]) for key in keys]
    return types.ChoiceOption(
        kind=choice.kind,
        count=trait_rules.choices_due(choice, keys),
        optional=choice.optional,
        among=tuple(
            [types.NamedChoice(choice=key, name=name.worded()) for key, name in zip(keys, names, strict=True)]
        ),
    )


def _worded(flaws: Iterable[Flaw]) -> tuple[str, ...]:
    return tuple([each.text.worded() for each in flaws])


def _prose(key: str, text: str | None) -> str | None:
    return named(key, text).worded() if text else None
