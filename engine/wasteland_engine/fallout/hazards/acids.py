"""The four acids, and what stops each."""

from enum import auto
from typing import Annotated

from wasteland_engine.core.model import Choice, model
from wasteland_engine.fallout.gear import AcidType


class AcidRemedy(Choice):
    """Something to put on acid. `WATER` means going under altogether."""

    STIMPAK = auto()
    SUPER_STIMPAK = auto()
    DOCTORS_BAG = auto()
    VINEGAR = auto()
    WATER = auto()


@model
class AcidCure:
    """One way to stop an acid."""

    remedy: Annotated[AcidRemedy, "What is used."]
    catalog_id: Annotated[str | None, "What it takes from an inventory, if anything."] = None
    quantity: Annotated[int, "How many; of the Doctor's Bag, how many uses."] = 1


@model
class Acid:
    """One of the four acids."""

    acid: Annotated[AcidType, "Which."]
    condition: Annotated[str, "The condition of one who is covered in it."]
    damage: Annotated[str, "The damage of each round."]
    rounds: Annotated[str | None, "The rounds after which it stops by itself, if it does."] = None
    cures: Annotated[tuple[AcidCure, ...], "Each way to stop it."] = ()


def _stimpaks(quantity: int) -> tuple[AcidCure, ...]:
    return (
        AcidCure(remedy=AcidRemedy.STIMPAK, catalog_id="stimpak", quantity=quantity),
        AcidCure(remedy=AcidRemedy.SUPER_STIMPAK, catalog_id="super-stimpak"),
    )


_WATER = AcidCure(remedy=AcidRemedy.WATER)
_AGAINST_LYE = (
    AcidCure(remedy=AcidRemedy.VINEGAR),
    AcidCure(remedy=AcidRemedy.DOCTORS_BAG, catalog_id="doctors-bag"),
)

ACIDS = {
    row.acid: row
    for row in (
        Acid(acid=AcidType.A, condition="acid-a", damage="1d4", cures=(*_stimpaks(1), _WATER)),
        Acid(acid=AcidType.B, condition="acid-b", damage="2d4", cures=_AGAINST_LYE),
        Acid(acid=AcidType.C, condition="acid-c", damage="2d8", cures=(*_stimpaks(3), _WATER)),
        Acid(acid=AcidType.D, condition="acid-d", damage="3d10", rounds="1d10"),
    )
}
