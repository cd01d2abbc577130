"""The operations of the character sheet."""

from wasteland_engine.core import work
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.character.defense import gear_armor_class_parts, own_armor_class_parts
from wasteland_engine.fallout.character.loading import load_to_read_among
from wasteland_engine.fallout.content import BASE_GAME, Content
from wasteland_engine.fallout.progression.advances import advance_counts
from wasteland_engine.fallout.progression.experience import experience_of, experience_to_next
from wasteland_engine.fallout.progression.requirements import free_slots, levels_per_perk
from wasteland_engine.fallout.sheet import figures
from wasteland_engine.fallout.sheet.attacks import techniques_on_sheet, weapons_of
from wasteland_engine.fallout.sheet.types import CharacterSheetInput, CharacterSheetResult
from wasteland_engine.fallout.tables.effects import CRITICAL_ROW, FUMBLE_ROW
from wasteland_engine.fallout.types import THRESHOLD_TYPES, Attribute, Skill, Stat


def character_sheet(
    request: CharacterSheetInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> CharacterSheetResult:
    """Work out every figure of a character, with how it came about, its state, its gear and its attacks."""
    trace = Trace(request, budget)
    trace.budget.spend_work(work.SHEET)
    actor = load_to_read_among(trace, content, request.character, request.bystanders)
    actor.fill_in()
    state, own = figures.sheet_state(actor), own_armor_class_parts(actor)
    armor_class = figures.figure_of([*own, *gear_armor_class_parts(actor)])
    return CharacterSheetResult(
        **trace.close(figures.summarize_sheet(actor, armor_class.value)),
        name=actor.name.worded(),
        race=actor.sheet.race,
        level=actor.sheet.level,
        experience=experience_of(actor, request.rules),
        experience_to_next=experience_to_next(actor, request.rules),
        unspent_skill_points=actor.unspent_skill_points,
        perk_slots=free_slots(actor),
        levels_per_perk=levels_per_perk(actor),
        state=state,
        attributes=tuple(figures.attribute_of(actor, attribute) for attribute in Attribute),
        stats=tuple(figures.stat_of(actor, stat) for stat in Stat),
        skills=tuple(figures.skill_of(actor, skill) for skill in Skill),
        armor_class=armor_class,
        own_armor_class=figures.figure_of(own),
        thresholds=tuple(figures.threshold_of(actor, damage_type) for damage_type in THRESHOLD_TYPES),
        critical_row=figures.shift_of(actor, CRITICAL_ROW),
        fumble_row=figures.shift_of(actor, FUMBLE_ROW),
        perks=tuple(figures.perk_of(actor, held) for held in actor.sheet.perks),
        backgrounds=figures.backgrounds_of(actor),
        traits=figures.traits_of(actor),
        armor=figures.armor_of(actor),
        weapons=weapons_of(actor, request.rules),
        advance_counts=advance_counts(actor),
        techniques=techniques_on_sheet(actor),
    )
