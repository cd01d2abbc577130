"""Fallout: treating wounds and injuries."""

from wasteland_engine.fallout.healing import glossary, heal, tables
from wasteland_schema.rows import Area, Operation, Table

AREA = Area(
    game="fallout",
    title="Healing",
    glossaries=(glossary,),
    operations=(
        Operation(
            heal,
            {
                "healer": {"name": "Vic", "skills": [{"skill": "FIRST_AID", "value": 80}]},
                "patient": {"name": "Ian", "hitPoints": 12},
                "tool": "medical-kit",
            },
        ),
    ),
    tables=(
        Table("healing-skills", "The four skills that heal, and how often.", tables.HEALING_SKILLS.values()),
        Table("doctor-healing", "What Doctor and Repair heal, by skill.", tables.DOCTOR_ROWS),
        Table(
            "injuries", "How hard each crippled limb, and blindness, is to mend.", tables.INJURIES.values()
        ),
    ),
)
