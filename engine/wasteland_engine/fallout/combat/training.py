"""What an attacker's advances add to its attacks."""

from wasteland_engine.core.model import evolve
from wasteland_engine.core.parts import Part
from wasteland_engine.core.text import say
from wasteland_engine.fallout.character.advances import is_trainable, training_of
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.glossary import ADVANCES
from wasteland_engine.fallout.gear.types import WeaponFigures


def as_trained(attacker: Combatant, figures: WeaponFigures) -> WeaponFigures:
    """A natural attack with the dice and the DC that advances have bought. A GM's own figures stand."""
    if not figures.natural or not is_trainable(attacker):
        return figures
    training, attack = training_of(attacker), figures.catalog_id or ""
    if (dice := training.dice.get(attack)) and figures.damage == training.attacks[attack].damage:
        figures = evolve(figures, damage=str(dice))
    if (dc := training.attack_dcs.get(attack)) and figures.knockdown_dc == training.attacks[
        attack
    ].knockdown_dc:
        figures = evolve(figures, knockdown_dc=dc)
    return figures


def trained_damage_parts(attacker: Combatant, figures: WeaponFigures) -> list[Part]:
    bought = training_of(attacker).melee_damage.get(figures.skill) if figures.adds_melee_damage else None
    return [Part(ADVANCES, say("Advances"), bought)] if bought and is_trainable(attacker) else []


def trained_critical_parts(attacker: Combatant, figures: WeaponFigures) -> list[Part]:
    bought = training_of(attacker).critical_chance.get(figures.skill)
    return [Part(ADVANCES, say("Advances"), bought)] if bought and is_trainable(attacker) else []
