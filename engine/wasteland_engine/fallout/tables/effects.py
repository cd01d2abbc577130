"""The one way in which a perk, a trait, a race, armour, a chem or a condition changes a figure."""

from enum import auto
from typing import Annotated, Final

from wasteland_engine.core.model import Among, Choice, Length, Range, model
from wasteland_engine.fallout.tables.weapons import WeaponKind
from wasteland_engine.fallout.types import Attribute, AttributeAmounts, DamageType, Skill, Stat

WEAPON_BONUS: Final = "weapon-bonus"
CONDITION_AMOUNT: Final = "condition-amount"


class EffectMode(Choice):
    """What an effect does to its figure with its `amount`. Only `ADD` grows with ranks and doses.

    `FIXED` is a `SET` that has the last word, even over a written figure and temporary changes.
    """

    ADD = auto()
    SET = auto()
    AT_LEAST = auto()
    AT_MOST = auto()
    PERCENT = auto()
    FIXED = auto()


@model
class Effect:
    """A change to one figure, which holds when all that it names is so."""

    target: Annotated[str, Among(("effect-targets",)), "The figure that it changes."]
    amount: Annotated[
        int | None, Range(-10_000, 10_000), "By how much. A target that is only had or lacked takes none."
    ] = None
    mode: Annotated[EffectMode, "What is done with the amount."] = EffectMode.ADD
    percent_of: Annotated[
        str | None,
        Among((), also=(WEAPON_BONUS, CONDITION_AMOUNT, *(each.lower() for each in Attribute))),
        "Makes the amount a percentage, rounded down: of an attribute such as `endurance`, of the printed "
        "`weapon-bonus`, or of the `condition-amount`.",
    ] = None
    when: Annotated[
        tuple[Annotated[str, Among(("effect-circumstances",))], ...], Length(0, 10), "What must all be so."
    ] = ()
    skills: Annotated[tuple[Skill, ...], Length(0, len(Skill)), "Only while using one of these."] = ()
    attributes: Annotated[tuple[Attribute, ...], Length(0, 7), "Only in a check of one of these."] = ()
    weapon_kinds: Annotated[tuple[WeaponKind, ...], Length(0, 20), "Only with one of these."] = ()
    damage_types: Annotated[tuple[DamageType, ...], Length(0, 10), "Only with or against one of these."] = ()
    chem: Annotated[
        str | None,
        Among(("chems",)),
        "Only for this chem. On an attribute, it changes what the chem does to that attribute.",
    ] = None
    condition: Annotated[str | None, Among(("conditions",)), "Only while under this condition."] = None
    attributes_below: Annotated[
        AttributeAmounts | None, "Only while these attributes are below these scores; 0 for any."
    ] = None
    for_allies: Annotated[
        bool, "A perk's effect on the allies who lack the perk, while its holder is conscious."
    ] = False
    order: Annotated[
        int, Range(-100, 100), "Lower is applied and listed first. Ties follow the order of the sheet."
    ] = 0

    @property
    def is_conditional(self) -> bool:
        limited = self.skills or self.attributes or self.weapon_kinds or self.damage_types or self.chem
        return bool(self.when or limited or self.condition or self.attributes_below)


Effects = Annotated[tuple[Effect, ...], Length(0, 50), "What it does to figures."]


@model
class EffectTarget:
    """A figure that effects can change."""

    target: Annotated[str, "The name used in an effect."]
    text: Annotated[str, "What the figure is."]


@model
class EffectCircumstance:
    """Something that an effect can depend on."""

    circumstance: Annotated[str, "The name used in an effect's `when`."]
    text: Annotated[str, "When it is so."]


TARGETS: Final[list[EffectTarget]] = []
CIRCUMSTANCES: Final[list[EffectCircumstance]] = []


def _target(target: str, text: str) -> str:
    TARGETS.append(EffectTarget(target=target, text=text))
    return target


def _when(circumstance: str, text: str) -> str:
    CIRCUMSTANCES.append(EffectCircumstance(circumstance=circumstance, text=text))
    return circumstance


# The figures of a sheet, by the attribute, stat or skill. What a race or a perk always adds to one is
# lasting, and so is included where the figure is written.
SHEET_TARGETS: Final[dict[str, str]] = {
    figure: _target(figure.label.replace(" ", "-"), f"The {kind.__name__.lower()} {figure}.")
    for kind in (Attribute, Stat, Skill)
    for figure in kind
}
ATTRIBUTES: Final = _target("attributes", "Each attribute in the effect's `attributes`, or all seven.")
SKILLS: Final = _target("skills", "Each skill in the effect's `skills`, or every skill.")
TAG_BONUS: Final = _target("tag-bonus", "What a tag adds to its skill.")

HIT_CHANCE: Final = _target("hit-chance", "Hit chance with a weapon, as the sheet shows it.")
ATTACK_SKILL: Final = _target("attack-skill", "The skill, as it counts in one attack.")
ATTACK_ROLL: Final = _target("attack-roll", "An attack's total, after the target's AC and the situation.")
AIM_PENALTY: Final = _target("aim-penalty", "What aiming adds to the total, which is below 0.")
LIGHT_PENALTY: Final = _target("light-penalty", "What poor light adds to the total, which is below 0.")
OFF_HAND_PENALTY: Final = _target(
    "off-hand-penalty", "What the off hand adds to the total, which is below 0."
)
GRIP_PENALTY: Final = _target("grip-penalty", "The same, of one hand on a weapon that prefers two.")
CANNOT_AIM: Final = _target("cannot-aim", "Had or lacked: the attack cannot be aimed.")
BLINDNESS: Final = _target("blindness", "Had or lacked: is as if blinded, with no cure.")
ONE_ARMED: Final = _target("one-armed", "Had or lacked: has no off hand.")
ADDED_CRITICAL_CHANCE: Final = _target("added-critical-chance", "The faces that make a hit critical.")
CRITICAL_ROW: Final = _target(
    "critical-row", "A shift of a critical table's d10. The largest each way count."
)
FUMBLE_ROW: Final = _target("fumble-row", "A shift of the fumble table's d10. The largest each way count.")
WEAPON_COST: Final = _target("weapon-cost", "The weapon's own AP, before aiming and the rest.")
AIM_COST: Final = _target("aim-cost", "The AP that aiming adds.")
OFF_HAND_COST: Final = _target("off-hand-cost", "The AP that the off hand adds.")
ATTACK_COST: Final = _target("attack-cost", "The AP of an attack in all.")
DAMAGE_BONUS: Final = _target("damage-bonus", "What is added to a weapon's dice, as the sheet shows it.")
VICTIM_DAMAGE: Final = _target("victim-damage", "What is added to the damage against each victim.")
BURNING_DICE: Final = _target("burning-dice", "The d6s a round for which those set alight burn.")
RANGE_PERCEPTION: Final = _target("range-perception", "Perception, as it counts for accurate range.")
THROWING_RANGE: Final = _target("throwing-range", "The metres that Strength can throw.")
KILL_ACTION_POINTS: Final = _target("kill-action-points", "The AP gained with each kill.")
FIRES_UNBRACED: Final = _target("fires-unbraced", "Had or lacked: needs to set up no weapon.")

DEFENSE: Final = _target("defense", "Own AC against an attack, beyond the stat.")
THRESHOLD: Final = _target("threshold", "Each DT. One for laser also meets pulse, and one for plasma EMP.")
NO_RACE_THRESHOLD: Final = _target("no-race-threshold", "Had or lacked, for good: the race gives no DT.")
DAMAGE_TAKEN: Final = _target("damage-taken", "The percentage of a blow's damage that goes on to meet DT.")
REVIVALS: Final = _target("revivals", "How often in its life a character can come back from the dead.")
DEATH_MARGIN: Final = _target("death-margin", "How far below 0 hit points a creature lives.")
IGNORES_CRIPPLING: Final = _target("ignores-crippling", "Had or lacked: crippled limbs do not hinder.")
LIMB_HEALING_HOURS: Final = _target("limb-healing-hours", "The hours in which a limb mends, if above 0.")

ACTION_POINT_POOL: Final = _target("action-point-pool", "The AP of a turn. A condition's also caps the pool.")
SAVED_POOLS: Final = _target("saved-pools", "How many turns' AP the pool can hold after idle turns.")
FREE_MOVEMENT: Final = _target("free-movement", "The metres a turn that cost no AP.")
METER_COST: Final = _target("meter-cost", "The AP of a metre's walk.")
RUNNING_SPEED: Final = _target(
    "running-speed", "The metres that 100 AP of running cover. At 0, it cannot run."
)
RELOAD_COST: Final = _target("reload-cost", "The AP of a reload that does not take them all.")
STAND_UP_COST: Final = _target("stand-up-cost", "The AP of standing up.")
ITEM_COST: Final = _target("item-cost", "The AP of using an item.")
TASK_COST: Final = _target("task-cost", "The AP of first aid or technical work.")

SKILL_CHECK: Final = _target("skill-check", "The skill, as it counts in one check.")
PERCENT_CHECK: Final = _target("percent-check", "The total of any d100 check, but not of an attack.")
ATTRIBUTE_CHECK: Final = _target("attribute-check", "The total of a d20 check.")
ACCIDENT_ESCAPE: Final = _target("accident-escape", "The percent chance to avoid an accident.")

HEALING_DICE: Final = _target("healing-dice", "The d10s added to what a treatment heals.")
TREATMENT_CHECK: Final = _target("treatment-check", "The total of anyone's check to heal or mend it.")
HEALING_RECEIVED: Final = _target("healing-received", "The hit points that a treatment or a chem gives it.")
REST_HEALING: Final = _target("rest-healing", "The healing rate, as it counts in rest and travel.")
RADIATION_IMMUNITY: Final = _target("radiation-immunity", "Had or lacked: radiation does no harm.")
CHEM_IMMUNITY: Final = _target("chem-immunity", "Had or lacked: a chem does nothing.")
CHEM_DURATION: Final = _target("chem-duration", "The rounds that a chem or its after-effects last.")
ADDICTION_RATE: Final = _target("addiction-rate", "A chem's addiction rate.")
ADDICTION_IMMUNITY: Final = _target("addiction-immunity", "Had or lacked: makes no addiction roll.")
WITHDRAWAL_PASSES: Final = _target(
    "withdrawal-checks", "The passed checks in a row, up to 5, that end withdrawal."
)

BOOK_POINTS: Final = _target("book-points", "The skill points that a book gives.")
BOOK_WRITING: Final = _target(
    "book-writing", "The percentage of a skill that it can put in a book, as points."
)
LEVEL_THRESHOLD: Final = _target("level-threshold", "The XP that a level needs.")
STARTING_PERKS: Final = _target("starting-perks", "The perk slots at level 1.")
LEVELS_PER_PERK: Final = _target("levels-per-perk", "The levels that a perk slot takes. At 0, none comes.")
LEVEL_EXPERIENCE: Final = _target("level-experience", "The XP that a new level brings, times that level.")
ENCOUNTER_ROLL: Final = _target("encounter-roll", "What is added to the d100 for a kind of encounter.")
TREASURE_CHANCE: Final = _target("treasure-chance", "The percent chance of treasure on a day of travel.")

# A character knows these of itself, so they hold for any target.
ALONE: Final = _when("alone", "No living ally is within 10 m.")
IN_TEAM: Final = _when("in-team", "The character has a team.")
BADLY_WOUNDED: Final = _when("badly-wounded", "The character has under a fifth of its hit points.")
EMPTY_HANDED: Final = _when("empty-handed", "Neither hand holds a weapon, not even a fist weapon.")
CROUCHING: Final = _when("crouching", "The character crouches.")
PRONE: Final = _when("prone", "The character lies prone.")
KNOWN: Final = _when("known", "The character knows the skill that is changed or used.")

# These are so of an attack, a check or a rest.
MELEE: Final = _when("melee", "The attack is unarmed, or with a melee weapon.")
RANGED: Final = _when("ranged", "The attack is any other.")
AIMED: Final = _when("aimed", "The attack is aimed at a part of the body.")
BURST: Final = _when("burst", "The attack is a burst, and not a volley.")
GRENADE: Final = _when("grenade", "The weapon is a hand grenade.")
BULLET: Final = _when("bullet", "The attack is a gun's shot of normal damage.")
DARK: Final = _when("dark", "The light is dim or worse, or it is night.")
NIGHT: Final = _when("night", "It is night, as the light of a moon says.")
LIVING_OPPONENT: Final = _when("living-opponent", "Whoever is attacked or treated is no robot.")
BEAST_OPPONENT: Final = _when("beast-opponent", "Whoever is attacked or treated is a beast.")
TREATED_BY_ANOTHER: Final = _when("treated-by-another", "The healer is someone else.")
KNOCKDOWN: Final = _when("knockdown", "The check is against being knocked down.")
PROVOKER_ALIVE: Final = _when("provoker-alive", "Whoever enraged the attacker does not lie dead.")
OPPOSITE_SEX: Final = _when("opposite-sex", "The check is on someone of the opposite sex.")
SAME_SEX: Final = _when("same-sex", "The check is on someone of the same sex.")
RADIOACTIVE: Final = _when("radioactive", "The place is a medium radiation zone, or worse.")
CHOSEN: Final = _when("chosen", "It concerns what the perk, background or trait was taken for.")
