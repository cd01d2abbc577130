"""Drugs and medicines."""

from wasteland_engine.fallout.gear.catalog.rows import CatalogChem, ChemEffects, ChemPeriod
from wasteland_engine.fallout.terms import ROUNDS_PER_HOUR, ROUNDS_PER_MINUTE, AttributeAmounts, Race


def _minutes(amount: str) -> ChemPeriod:
    return ChemPeriod(amount=amount, unit_rounds=ROUNDS_PER_MINUTE)


def _hours(amount: str) -> ChemPeriod:
    return ChemPeriod(amount=amount, unit_rounds=ROUNDS_PER_HOUR)


ROWS = (
    CatalogChem(
        catalog_id="jet",
        name="Jet",
        effects=ChemEffects(attributes=AttributeAmounts(strength=1, perception=1), action_points=1),
        duration=_hours("1d10"),
        after_effects=ChemEffects(attributes=AttributeAmounts(strength=-3, perception=-3), action_points=-2),
        addiction_rate=80,
        max_doses=3,
        dose_defers_after_effects=True,
        value=25,
    ),
    CatalogChem(
        catalog_id="healing-powder", name="Healing Powder", healing="1d10+5", addiction_rate=5, value=50
    ),
    CatalogChem(catalog_id="stimpak", name="Stimpak", healing="1d10+10", value=150),
    CatalogChem(
        catalog_id="super-stimpak",
        name="Super Stimpak",
        healing="5d10+50",
        after_effects=ChemEffects(damage="1d10"),
        after_delay=_hours("1"),
        value=500,
    ),
    CatalogChem(catalog_id="antidote", name="Antidote", effects=ChemEffects(poison_levels=2), value=150),
    CatalogChem(
        catalog_id="advanced-antidote",
        name="Advanced Antidote",
        effects=ChemEffects(poison_levels=5),
        neutralizes_acid=True,
        value=500,
    ),
    CatalogChem(
        catalog_id="rad-x",
        name="Rad-X",
        effects=ChemEffects(radiation_resistance=50),
        duration=_hours("1d10"),
        addiction_rate=20,
        value=500,
    ),
    CatalogChem(
        catalog_id="trauma-pack",
        name="Trauma Pack",
        healing="6d10+60",
        after_effects=ChemEffects(damage="2d10+30"),
        after_delay=_hours("1"),
        value=600,
    ),
    CatalogChem(
        catalog_id="ultra-stimpak",
        name="Ultra Stimpak",
        healing="10d10+50",
        after_effects=ChemEffects(percent_of_healing_lost=50),
        after_delay=_hours("1d10"),
        after_effects_dc=15,
        value=1000,
        gm_notes="The book gives its check no DC; this is Mutie's.",
    ),
    CatalogChem(
        catalog_id="radaway",
        name="RadAway",
        effects=ChemEffects(radiation_levels=1),
        after_effects=ChemEffects(radiation_levels=1),
        after_delay=_hours("24"),
        addiction_rate=20,
        value=1000,
    ),
    CatalogChem(
        catalog_id="voodoo",
        name="Voodoo",
        effects=ChemEffects(attributes=AttributeAmounts(agility=2, luck=3), normal_threshold=10),
        duration=_minutes("30"),
        after_effects=ChemEffects(attributes=AttributeAmounts(agility=-2, luck=-3)),
        addiction_rate=20,
        attribute_cap=10,
        value=100,
    ),
    CatalogChem(
        catalog_id="after-burner-gum",
        name="After Burner Gum",
        effects=ChemEffects(attributes=AttributeAmounts(strength=1, perception=1), action_points=2),
        duration=_minutes("1d10"),
        after_effects=ChemEffects(attributes=AttributeAmounts(strength=-1, perception=-2)),
        after_duration=_hours("1"),
        addiction_rate=30,
        value=100,
    ),
    CatalogChem(
        catalog_id="buffout",
        name="Buffout",
        effects=ChemEffects(attributes=AttributeAmounts(strength=2, agility=2, endurance=3)),
        duration=_hours("1d10"),
        after_effects=ChemEffects(attributes=AttributeAmounts(strength=-3, agility=-3, endurance=-2)),
        addiction_rate=30,
        value=150,
    ),
    CatalogChem(
        catalog_id="mentats",
        name="Mentats",
        effects=ChemEffects(attributes=AttributeAmounts(perception=2, intelligence=2, charisma=1)),
        duration=_hours("1d10"),
        after_effects=ChemEffects(attributes=AttributeAmounts(perception=-4, intelligence=-4, charisma=-3)),
        addiction_rate=60,
        value=200,
    ),
    CatalogChem(
        catalog_id="psycho",
        name="Psycho",
        effects=ChemEffects(attributes=AttributeAmounts(agility=5, intelligence=-3)),
        duration=_hours("1d10"),
        after_effects=ChemEffects(
            attributes=AttributeAmounts(
                strength=-3, perception=-3, endurance=-3, charisma=-3, intelligence=-3, agility=-3
            )
        ),
        addiction_rate=50,
        value=200,
    ),
    CatalogChem(
        catalog_id="mutie",
        name="Mutie",
        effects=ChemEffects(
            attributes=AttributeAmounts(strength=4, perception=4, charisma=-4, intelligence=-4)
        ),
        duration=_hours("1d10"),
        after_effects=ChemEffects(damage="4d10"),
        addiction_rate=20,
        after_effects_dc=15,
        immune_races=(Race.ALPHA_MUTANT, Race.SUPER_MUTANT),
        value=300,
    ),
)
