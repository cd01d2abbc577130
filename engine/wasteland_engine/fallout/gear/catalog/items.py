"""Tools and other kit. The scalpel is also a weapon, and its bonus counts once."""

from wasteland_engine.fallout.gear.catalog.rows import CatalogItem, LockKind
from wasteland_engine.fallout.terms import Skill

ROWS = (
    CatalogItem(
        catalog_id="flares",
        name="Flares",
        uses=20,
        weight=10,
        value=200,
        gm_notes="Gives light. Five each of four colours, for signals.",
    ),
    CatalogItem(catalog_id="lighter", name="Lighter", value=100, gm_notes="Sets fuel alight."),
    CatalogItem(
        catalog_id="flashlight",
        name="Flashlight",
        weight=2,
        value=100,
        gm_notes="Gives light. Its battery is not counted.",
    ),
    CatalogItem(catalog_id="rope-ladder", name="Rope Ladder", weight=20, value=100, gm_notes="Reaches 10 m."),
    CatalogItem(
        catalog_id="rubber-boots",
        name="Rubber Boots",
        weight=5,
        value=100,
        gm_notes="Keeps radioactive waste off the feet.",
    ),
    CatalogItem(catalog_id="shovel", name="Shovel", weight=15, value=100, gm_notes="Needed to dig."),
    CatalogItem(
        catalog_id="gas-mask",
        name="Gas Mask",
        gas_inhaled=100,
        weight=2,
        value=500,
        gm_notes="Fits under a helmet.",
    ),
    CatalogItem(
        catalog_id="geiger-counter",
        name="Geiger Counter",
        weight=5,
        value=500,
        gm_notes="Shows the radiation zone that it is in.",
    ),
    CatalogItem(
        catalog_id="scalpel-tool", name="Scalpel", skill=Skill.DOCTOR, skill_bonus=10, weight=1, value=500
    ),
    CatalogItem(
        catalog_id="medical-kit",
        name="Medical Kit",
        skill=Skill.FIRST_AID,
        skill_bonus=20,
        healing="1d10",
        uses=5,
        weight=4,
        value=300,
    ),
    CatalogItem(
        catalog_id="doctors-bag",
        name="Doctor's Bag",
        skill=Skill.DOCTOR,
        skill_bonus=20,
        healing="2d10",
        uses=5,
        weight=10,
        value=500,
    ),
    CatalogItem(
        catalog_id="toolset",
        name="Toolset",
        skill=Skill.REPAIR,
        weight=15,
        value=200,
        gm_notes="Needed for repair work.",
    ),
    CatalogItem(
        catalog_id="super-repair-kit", name="Super Repair Kit", skill=Skill.REPAIR, skill_bonus=10, value=1000
    ),
    CatalogItem(
        catalog_id="lockpicks",
        name="Lockpicks",
        skill=Skill.LOCKPICK,
        opens=(LockKind.ORDINARY,),
        weight=5,
        value=200,
    ),
    CatalogItem(
        catalog_id="safecracking-kit",
        name="Safecracking Kit",
        skill=Skill.LOCKPICK,
        opens=(LockKind.SAFE,),
        weight=5,
        value=300,
    ),
    CatalogItem(
        catalog_id="electronic-lockpicks",
        name="Electronic Lockpicks",
        skill=Skill.LOCKPICK,
        opens=(LockKind.ELECTRONIC,),
        weight=5,
        value=500,
    ),
    CatalogItem(
        catalog_id="extended-lockpicks",
        name="Extended Lockpicks",
        skill=Skill.LOCKPICK,
        skill_bonus=20,
        opens=(LockKind.ORDINARY,),
        weight=10,
        value=1000,
    ),
    CatalogItem(
        catalog_id="electronic-lockpicks-mk2",
        name="Electronic Lockpicks Mk2",
        skill=Skill.LOCKPICK,
        opens=(LockKind.ELECTRONIC, LockKind.COMPUTER),
        weight=5,
        value=2000,
    ),
)
