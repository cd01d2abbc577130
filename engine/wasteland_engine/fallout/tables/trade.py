"""The rows of the tables of barter and repair."""

from typing import Annotated

from wasteland_engine.core.model import Among, model
from wasteland_engine.fallout.tables.gear import ArmorCategory
from wasteland_engine.fallout.tables.weapons import GearCondition, Grip, WeaponKind


@model
class BarterRow:
    """What a Barter check brings a price down to."""

    above: Annotated[int, "The total that must be exceeded. A critical success earns the best row."]
    price_percent: Annotated[int, "The price, as a percentage of the worth of what is bought."]


@model
class RepairStepRow:
    """One step of repair."""

    condition: Annotated[GearCondition, "The condition that it starts from."]
    becomes: Annotated[GearCondition, "The condition after a success."]
    dc: Annotated[int, "What it adds to the thing's own DC."] = 0
    materials_percent: Annotated[int, "What each try costs, as a percentage of the listed value."] = 0


@model
class RepairJob:
    """How hard some gear is to repair. A row that has its id wins, and then one that has its grip."""

    job: Annotated[str, "Its id."]
    dc: Annotated[int, "The Repair DC, before the step's."]
    hours: Annotated[int, "How long a try takes."]
    catalog_ids: Annotated[
        tuple[Annotated[str, Among(("weapons", "armor"))], ...], "The weapons and suits that it names."
    ] = ()
    weapon_kinds: Annotated[tuple[WeaponKind, ...], "The families of weapons that it covers."] = ()
    grip: Annotated[Grip | None, "Limits `weaponKinds` to those with this grip."] = None
    armor_categories: Annotated[tuple[ArmorCategory, ...], "The families of armour that it covers."] = ()
