"""What the rules know as they read each target, and so what an effect on it can depend on.

Each scope holds circumstances of `when`, and the fields of `Effect` that limit it.
"""

from wasteland_engine.fallout.tables import effects as e
from wasteland_engine.fallout.types import Attribute, Skill, Stat

_OWN_STATE = {
    *(e.ALONE, e.IN_TEAM, e.BADLY_WOUNDED, e.EMPTY_HANDED, e.CROUCHING, e.PRONE),
    *("condition", "attributes_below"),
}
_SKILL = {"skills", e.KNOWN}
_LIGHT = {e.DARK, e.NIGHT}
_SEXES = {e.OPPOSITE_SEX, e.SAME_SEX}
_OPPONENT = {e.LIVING_OPPONENT, e.BEAST_OPPONENT}
_WEAPON = {"weapon_kinds", "damage_types", e.MELEE, e.RANGED, e.GRENADE, e.BULLET, *_SKILL}
_GRIP = {e.WEAPON_BONUS, e.AIMED, e.BURST, *_WEAPON}
_ATTACK = {e.PROVOKER_ALIVE, *_GRIP, *_LIGHT, *_OPPONENT}

_BEYOND_OWN_STATE: list[tuple[set[str], tuple[str, ...]]] = [
    (_ATTACK, (e.HIT_CHANCE, e.ATTACK_SKILL, e.ATTACK_ROLL, e.ADDED_CRITICAL_CHANCE, e.DEFENSE)),
    (_ATTACK, (e.AIM_PENALTY, e.LIGHT_PENALTY, e.OFF_HAND_PENALTY, e.GRIP_PENALTY)),
    (_ATTACK, (e.WEAPON_COST, e.AIM_COST, e.OFF_HAND_COST, e.ATTACK_COST, e.KILL_ACTION_POINTS)),
    (_ATTACK, (e.DAMAGE_BONUS, e.VICTIM_DAMAGE, e.BURNING_DICE, e.CRITICAL_ROW, e.FUMBLE_ROW)),
    (_ATTACK, (e.RANGE_PERCEPTION, e.THROWING_RANGE)),
    (_GRIP, (e.CANNOT_AIM, e.FIRES_UNBRACED)),
    (_WEAPON, (e.RELOAD_COST,)),
    ({"damage_types"}, (e.THRESHOLD, e.DAMAGE_TAKEN)),
    ({e.RADIOACTIVE, *_SKILL, *_LIGHT, *_SEXES, *_OPPONENT}, (e.SKILL_CHECK, e.PERCENT_CHECK)),
    ({"attributes", e.KNOCKDOWN, *_LIGHT, *_SEXES}, (e.ATTRIBUTE_CHECK,)),
    ({"attributes", *_SKILL, *_LIGHT, *_SEXES}, (e.ACCIDENT_ESCAPE,)),
    (_SKILL | _OPPONENT, (e.HEALING_DICE,)),
    ({"chem", e.TREATED_BY_ANOTHER, *_SKILL}, (e.HEALING_RECEIVED,)),
    (_SKILL, (e.SKILLS, e.TREATMENT_CHECK, e.TASK_COST, e.BOOK_POINTS, e.BOOK_WRITING)),
    ({e.RADIOACTIVE}, (e.REST_HEALING, e.RADIATION_IMMUNITY, e.ENCOUNTER_ROLL, e.TREASURE_CHANCE)),
    ({"chem"}, (e.CHEM_IMMUNITY, e.CHEM_DURATION, e.ADDICTION_RATE, e.ADDICTION_IMMUNITY)),
    ({"chem"}, (e.WITHDRAWAL_PASSES, e.ITEM_COST, *(e.SHEET_TARGETS[each] for each in Attribute))),
    ({"chem", "attributes"}, (e.ATTRIBUTES,)),
    ({e.KNOWN}, tuple(e.SHEET_TARGETS[each] for each in Skill)),
]

FOR_GOOD = frozenset(
    (
        *(
            e.SHEET_TARGETS[each]
            for each in (Stat.MAX_HIT_POINTS, Stat.HIT_POINTS_PER_LEVEL, Stat.SKILL_RATE)
        ),
        *(e.TAG_BONUS, e.NO_RACE_THRESHOLD),
    )
)
"""The targets that only a perk, a trait or a background changes, and then always."""

SCOPES: dict[str, set[str]] = {
    **{row.target: _OWN_STATE for row in e.TARGETS},
    **{target: _OWN_STATE | scope for scope, targets in _BEYOND_OWN_STATE for target in targets},
    **{target: set() for target in FOR_GOOD},
    e.DEATH_MARGIN: _OWN_STATE - {e.ALONE},  # which allies live would turn on itself
}

HAD_OR_LACKED = frozenset(row.target for row in e.TARGETS if row.text.startswith("Had or lacked"))
ONLY_ADDED_TO = frozenset((e.CRITICAL_ROW, e.FUMBLE_ROW, e.TREATMENT_CHECK))
"""The rules ask only by how much these are moved."""
