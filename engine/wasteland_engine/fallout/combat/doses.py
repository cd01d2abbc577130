"""The venom or radiation that a weapon carries into a wound."""

from typing import Final

from wasteland_engine.core.notation import Dice
from wasteland_engine.core.text import named
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.combat import glossary
from wasteland_engine.fallout.gear.types import Dose, DoseKind
from wasteland_engine.fallout.hazards.poison import TOXINS, in_points, take_poison
from wasteland_engine.fallout.hazards.radiation import irradiate
from wasteland_engine.fallout.tables.hazards import PoisonKind

_POISONS: Final = {DoseKind.POISON: PoisonKind.ORDINARY, DoseKind.NEUROTOXIN: PoisonKind.NEUROTOXIN}
DOSE_NAMES: Final = {
    DoseKind.POISON: TOXINS[PoisonKind.ORDINARY],
    DoseKind.NEUROTOXIN: TOXINS[PoisonKind.NEUROTOXIN],
    DoseKind.RADIATION: named("radiation", "radiation"),
}


def give_doses(victim: Combatant, doses: tuple[Dose, ...]) -> None:
    for dose in doses:
        if victim.is_dead:
            return
        facts = {"amount": in_points(dose.points), "cause": DOSE_NAMES[dose.kind]}
        victim.event(
            glossary.DOSED, glossary.WEAPON_DOSES, "{subject} is dosed with {amount} of {cause}.", **facts
        )
        if dose.kind in _POISONS:
            take_poison(victim, _POISONS[dose.kind], dose.points)
        else:
            irradiate(victim, Dice(constant=dose.points))
