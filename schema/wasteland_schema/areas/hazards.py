"""Fallout: time and hazards."""

from wasteland_engine.fallout import hazards
from wasteland_engine.fallout.hazards import glossary
from wasteland_engine.fallout.hazards.acids import ACIDS
from wasteland_engine.fallout.hazards.gases import GASES
from wasteland_engine.fallout.hazards.poison_levels import POISON_LEVELS
from wasteland_engine.fallout.hazards.radiation_tables import RADIATION_STAGES, RADIATION_ZONES
from wasteland_schema.rows import Area, Operation, Table

_IAN = {"name": "Ian", "hitPoints": 20}
_BURNING = {**_IAN, "conditions": [{"kind": "burning"}]}

AREA = Area(
    game="fallout",
    title="Time and hazards",
    glossaries=(glossary,),
    operations=(
        Operation(hazards.poison_tick, {"character": {**_IAN, "poison": {"points": 7}}, "rounds": 3}),
        Operation(hazards.end_turn, {"character": _BURNING}),
        Operation(hazards.pass_time, {"character": _IAN, "days": 2, "radiationZone": "MEDIUM"}),
        Operation(hazards.rest, {"character": _IAN, "hours": 8}),
        Operation(hazards.take_chem, {"character": _IAN, "chem": "stimpak", "inCombat": True}),
        Operation(hazards.eat_fruit, {"character": {**_IAN, "perks": [{"perk": "way-of-the-fruit"}]}}),
        Operation(hazards.take_radiation, {"character": _IAN, "points": 18}),
        Operation(hazards.catch_fire, {"character": _IAN}),
        Operation(hazards.put_out_fire, {"character": _BURNING}),
        Operation(hazards.splash_acid, {"character": _IAN, "acid": "D"}),
        Operation(
            hazards.treat_acid,
            {"character": {**_IAN, "conditions": [{"kind": "acid-b"}]}, "remedy": "VINEGAR"},
        ),
        Operation(hazards.enter_gas, {"character": _IAN, "gas": "TEAR"}),
        Operation(hazards.leave_gas, {"character": {**_IAN, "conditions": [{"kind": "coughing"}]}}),
    ),
    tables=(
        Table("poison-levels", "What each toxin does at each level.", POISON_LEVELS.values()),
        Table("acids", "The four acids, and their cures.", ACIDS.values()),
        Table("gases", "The six gases, breathed and on contact.", GASES.values()),
        Table(
            "radiation-zones",
            "How often each zone calls for a check, and its dose.",
            RADIATION_ZONES.values(),
        ),
        Table("radiation-stages", "The stages of radiation sickness.", RADIATION_STAGES),
    ),
)
