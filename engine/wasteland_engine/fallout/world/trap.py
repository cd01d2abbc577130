"""A trap where it lies."""

from typing import Annotated

from wasteland_engine.core.envelope import Name
from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.core.model import Among, model
from wasteland_engine.core.prose import one_line
from wasteland_engine.fallout.gear import TRAPS, CatalogTrap, TrapKind
from wasteland_engine.fallout.gear.effects import Blast, Bonus, DiceText
from wasteland_engine.fallout.gear.layers import look_up, overlay
from wasteland_engine.fallout.hazards import Gas, PoisonDose
from wasteland_engine.fallout.terms import DamageType, Position
from wasteland_engine.fallout.world.fields import Dc

EXPLOSIVES = (TrapKind.MINE, TrapKind.CHARGE)
_OVERRIDES = ("name", "notice_dc", "set_dc", "disarm_dc", "damage", "damage_bonus", "damage_type", "blast")


@model
class Trap:
    """An alarm, trap, mine or charge. A GM's own starts from the nearest row, and replaces its figures."""

    catalog_id: Annotated[str, Among(("traps",)), "Its row of the `traps` table."]
    name: Annotated[Name | None, "What it is called."] = None
    position: Annotated[Position | None, "Where it is. Left out, where the character stands."] = None
    gas: Annotated[Gas | None, "What a gas trap is loaded with."] = None
    poison: Annotated[PoisonDose | None, "What a needle is loaded with."] = None
    expertly_set: Annotated[
        bool | None, "Whether a Demolition Expert set it, for half as much damage again."
    ] = None
    notice_dc: Annotated[Dc | None, "Replaces the DC to notice it."] = None
    set_dc: Annotated[Dc | None, "Replaces the DC to set it."] = None
    disarm_dc: Annotated[Dc | None, "Replaces the DC to disarm it."] = None
    damage: Annotated[DiceText | None, "Replaces its dice."] = None
    damage_bonus: Annotated[Bonus | None, "Replaces what is added to its dice."] = None
    damage_type: Annotated[DamageType | None, "Replaces its kind of damage."] = None
    blast: Annotated[Blast | None, "Replaces its rings."] = None

    def __post_init__(self) -> None:
        listed = look_up(TRAPS, self.catalog_id, "trap", "/catalogId")
        if self.gas and not listed.gas_radius:
            raise InvalidInput.at("/gas", f"the {listed.name} holds no gas")
        for place, ring in enumerate(self.blast or ()):
            if ring.status:
                raise InvalidInput.at(f"/blast/{place}/status", "a trap's rings deal damage alone")

    @property
    def figures(self) -> CatalogTrap:
        """Its row, under whatever figures were sent, with a name that is fit for a sentence."""
        sent = {field: getattr(self, field) for field in _OVERRIDES}
        return overlay(TRAPS[self.catalog_id], sent | {"name": one_line(self.name or "") or None})


def require_loaded(trap: Trap) -> None:
    """For an operation in which the trap may go off."""
    row = trap.figures
    if row.gas_radius and not trap.gas:
        raise InvalidInput.at("/trap/gas", f"say which `gas` the {row.name} holds")
    if row.delivers_poison and not trap.poison:
        raise InvalidInput.at("/trap/poison", f"say which `poison` the {row.name} holds")
