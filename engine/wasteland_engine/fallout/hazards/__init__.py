"""Time, and what harms or changes a character as it passes: poison, fire, acid, gas, radiation and chems."""

from wasteland_engine.fallout.character.afflictions import RadiationZone
from wasteland_engine.fallout.hazards.acid import splash_acid, treat_acid
from wasteland_engine.fallout.hazards.burning import catch_fire, put_out_fire
from wasteland_engine.fallout.hazards.care import item_price
from wasteland_engine.fallout.hazards.chems import administer_chem
from wasteland_engine.fallout.hazards.clocks import let_time_pass
from wasteland_engine.fallout.hazards.fruit import eat_fruit, feed_fruit
from wasteland_engine.fallout.hazards.gas import expose_to_gas, succumb_to_gas
from wasteland_engine.fallout.hazards.gas_clouds import enter_gas, leave_gas
from wasteland_engine.fallout.hazards.gases import Gas
from wasteland_engine.fallout.hazards.passing_time import PassTimeInput, end_turn, pass_time, rest
from wasteland_engine.fallout.hazards.poison import take_poison
from wasteland_engine.fallout.hazards.poison_tick import PoisonDose, poison_tick
from wasteland_engine.fallout.hazards.resting import healing_rate_parts
from wasteland_engine.fallout.hazards.take_chem import take_chem
from wasteland_engine.fallout.hazards.take_radiation import take_radiation

__all__ = [
    "Gas",
    "PassTimeInput",
    "PoisonDose",
    "RadiationZone",
    "administer_chem",
    "catch_fire",
    "eat_fruit",
    "end_turn",
    "enter_gas",
    "expose_to_gas",
    "feed_fruit",
    "healing_rate_parts",
    "item_price",
    "leave_gas",
    "let_time_pass",
    "pass_time",
    "poison_tick",
    "put_out_fire",
    "rest",
    "splash_acid",
    "succumb_to_gas",
    "take_chem",
    "take_poison",
    "take_radiation",
    "treat_acid",
]
