"""What each healing skill does, and how hard each injury is to mend."""

from enum import auto
from typing import Annotated

from wasteland_engine.core.model import Choice, model
from wasteland_engine.core.notation import Dice, DiceGroup, parse_dice
from wasteland_engine.fallout.terms import Skill

HEALING_DIE = 10


class Treatment(Choice):
    """A way to heal. On a robot, `FIRST_AID` rolls Science and `DOCTOR` rolls Repair."""

    FIRST_AID = auto()
    DOCTOR = auto()


@model
class HealingSkill:
    """A skill that heals."""

    skill: Annotated[Skill, "The skill."]
    treatment: Annotated[Treatment, "The treatment that it gives."]
    for_robots: Annotated[bool, "Whether it heals robots, and not the living."]
    skill_per_use: Annotated[int, "The points of skill for each try a day. There is always one try."]


HEALING_SKILLS = {
    (row.treatment, row.for_robots): row
    for row in (
        HealingSkill(
            skill=Skill.FIRST_AID, treatment=Treatment.FIRST_AID, for_robots=False, skill_per_use=20
        ),
        HealingSkill(skill=Skill.SCIENCE, treatment=Treatment.FIRST_AID, for_robots=True, skill_per_use=30),
        HealingSkill(skill=Skill.DOCTOR, treatment=Treatment.DOCTOR, for_robots=False, skill_per_use=40),
        HealingSkill(skill=Skill.REPAIR, treatment=Treatment.DOCTOR, for_robots=True, skill_per_use=40),
    )
}


@model
class DoctorRow:
    """What Doctor or Repair heals."""

    min_skill: Annotated[int, "The least skill for this row."]
    healing: Annotated[str, "The dice."]


DOCTOR_ROWS = (
    DoctorRow(min_skill=0, healing="2d10"),
    DoctorRow(min_skill=100, healing="3d10+2"),
    DoctorRow(min_skill=150, healing="4d10+5"),
    DoctorRow(min_skill=200, healing="5d10+7"),
    DoctorRow(min_skill=250, healing="6d10+10"),
    DoctorRow(min_skill=300, healing="7d10+12"),
)


def healing_dice(treatment: Treatment, skill: int) -> Dice:
    if treatment is Treatment.FIRST_AID:
        return Dice((DiceGroup(max(1, skill // 50), HEALING_DIE),))
    return parse_dice(next(row for row in reversed(DOCTOR_ROWS) if row.min_skill <= max(skill, 0)).healing)


@model
class Injury:
    """A lasting injury that a doctor can mend."""

    injury: Annotated[str, "The kind of condition."]
    dc: Annotated[int, "What the Doctor or Repair check must exceed."]


INJURIES = {
    row.injury: row
    for row in (
        Injury(injury="crippled-left-leg", dc=120),
        Injury(injury="crippled-right-leg", dc=120),
        Injury(injury="crippled-main-arm", dc=130),
        Injury(injury="crippled-off-arm", dc=130),
        Injury(injury="blinded", dc=150),
    )
}
