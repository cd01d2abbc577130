"""The venom or radiation that a weapon carries into a wound."""

from fractions import Fraction
from typing import Final

from wasteland_engine.core.notation import Dice
from wasteland_engine.core.text import named
from wasteland_engine.fallout.character.checks import resistance_check
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.combat import glossary
from wasteland_engine.fallout.gear.types import Dose, DoseKind
from wasteland_engine.fallout.hazards.poison import TOXINS, in_points, take_poison
from wasteland_engine.fallout.hazards.radiation import irradiate, is_immune_to_radiation
from wasteland_engine.fallout.tables.hazards import PoisonKind
from wasteland_engine.fallout.types import Stat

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


def chance_to_take(victim: Combatant, dose: Dose) -> Fraction:
    """The chance that a victim fails to resist a dose."""
    poison = dose.kind in _POISONS
    if not poison and is_immune_to_radiation(victim):
        return Fraction(0)
    check = resistance_check(victim, Stat.POISON_RESISTANCE if poison else Stat.RADIATION_RESISTANCE)
    return Fraction(check.sides - check.passing_faces(), check.sides)
