"""The worked cases alone catch a fault planted in the rules. `pytest -rP` shows which case catches which."""

from contextlib import nullcontext
from math import ceil

import pytest

from tests.conformance.planting import passes
from tests.support.faults import Cell, Constant, Swap, Wrap, given, returning
from wasteland_conformance.cases import load
from wasteland_engine.core.model import evolve
from wasteland_engine.core.parts import Part


def one_more(number):
    return number + 1


def one_less(number):
    return number - 1


def negated(parts):
    return [Part(part.rule, part.label, -part.value) for part in parts]


def as_if_one_hit_point_lower(real, actor, before):
    actor.hit_points -= 1
    real(actor, before)
    actor.hit_points += 1


def marking_nothing(real, actor, **changes):
    conditions = actor.conditions
    real(actor, **changes)
    actor.conditions = conditions


def reselling_for_more(real, result, **fields):
    real(result, **fields | {"resale_value": ceil(fields["value"] / 2)})


def spoiling(field, change):
    """A wrapper for a constructor, which changes an attribute of what was made."""

    def wrapper(real, made, *arguments, **keywords):
        real(made, *arguments, **keywords)
        setattr(made, field, change(made))

    return wrapper


def a_round_short(real, actor, *arguments):
    """It refuses unless a round would be left over."""
    packed, shots = real(actor, *arguments)
    if shots and packed is not None and sum(item.quantity for item in actor.inventory) == shots:
        actor.inventory = ()
        return real(actor, *arguments)
    return packed, shots


def with_a_tenth_rounded_up(real, referee, task, *arguments):
    return real(referee, evolve(task, attribute=task.attribute and task.attribute + 9), *arguments)


def with_the_product_rounded_up(real, blow, rolled):
    *earlier, through, _ = real(blow, rolled)
    return *earlier, through, ceil(through * blow[-1] / 100)


def with_the_gms_modifier_twice(parts):
    return parts + [part for part in parts if part.rule.rule == "gm-modifier"]


def pierced_twice(impact):
    *before, threshold, multiplier = impact.blow
    pierced = sum(part.value for part in impact.thresholds if part.rule.rule == "armor-piercing")
    return *before, threshold + pierced, multiplier


FAULTS = {
    # Thresholds that are off by one.
    "a roll at the target fails": Wrap("succeeds", given(margin=one_less), "astateCheck"),
    "a tie in melee hits": Wrap("beats", given(attack_margin=one_more), "astateMelee"),
    "damage equal to RES is moderate": Wrap(
        "grade", given(thresholds=lambda each: evolve(each, light=each.light - 1)), "astateWound"
    ),
    "a shot at full range is refused": Wrap(
        "reach_of", returning(lambda reach: (reach[0] and reach[0] - 1, reach[1])), "attack"
    ),
    "Throwing 100 can catch": Constant("_CATCHING_SKILL", one_less, "throw"),
    "the last round cannot be loaded": Wrap("_draw_rounds", a_round_short, "reload"),
    "aiming must pass a row": Cell(
        "astate-fire-situations", "AIMING_2_SECONDS", "aim_seconds", one_more, "astateFire"
    ),
    "a total of 100 hits": Constant("USUAL_DC", one_less, "attack"),
    "a total at the DC passes": Wrap(
        "Check.judge", given(self=lambda check: check._replace(dc=check.dc - 1)), "check"
    ),
    "one face fewer fumbles": Wrap(
        "Plan.__init__", spoiling("fumble_faces", lambda plan: plan.fumble_faces - 1), "attack"
    ),
    "a blast stops short of its radius": Cell(
        "weapons",
        "frag-grenade",
        "blast",
        lambda rings: tuple(evolve(ring, radius=ring.radius - 1) for ring in rings),
        "throw",
    ),
    "a skill's price rises a step late": Cell("skill-costs", "100", "up_to", one_more, "levelUp"),
    "0 hit points is dying": Wrap("_fall", as_if_one_hit_point_lower, "attack"),
    "-10 hit points is dead": Constant("DEATH_BELOW", one_more, "attack"),
    "Evasion 100 earns no bonus": Wrap(
        "armor_class_from", lambda real, evasion: real(evasion) - 10 * (evasion == 100), "characterSheet"
    ),
    "a skill's side bonus comes a point late": Wrap("bonus_steps", given(value=one_less), "attack"),
    "poison wears off a round late": Cell(
        "poison-levels", "ordinary-b", "wears_off_rounds", one_more, "poisonTick"
    ),
    # Wrong roundings.
    "a tenth of the attribute rounds up": Wrap("_skill_parts", with_a_tenth_rounded_up, "astateCheck"),
    "a fall's height rounds down": Wrap(
        "fall_damage", given(fall=lambda fall: evolve(fall, height=max(int(fall.height), 1))), "astateFall"
    ),
    "a vehicle's loss rounds down": Wrap(
        "share_of", lambda _, value, cell: value * (cell.percent or 0) // 100, "astateVehicleDamage"
    ),
    "multiplied damage rounds up": Wrap("stages", with_the_product_rounded_up, "attack"),
    "resale value rounds up": Wrap("ItemValueResult.__init__", reselling_for_more, "itemValue"),
    "half of Agility rounds up": Wrap(
        "_action_points", given(agility=lambda score: score + (score < 10)), "characterSheet"
    ),
    "a quarter of Evasion rounds up": Wrap(
        "armor_class_from", lambda real, evasion: real(evasion) + (evasion % 4 > 0), "characterSheet"
    ),
    "distance rounds down": Wrap(
        "distance", lambda _, a, b: int(((a.x - b.x) ** 2 + (a.y - b.y) ** 2) ** 0.5), "attack"
    ),
    # Faults that other engines have shipped.
    "armour takes damage below 0": Wrap("floored", lambda _, parts, *__: parts, "astateWound"),
    "armour adds to damage": Wrap("penetration", given(armor=negated), "astateWound"),
    "piercing makes armour negative": Wrap("Impact.__init__", spoiling("blow", pierced_twice), "attack"),
    "the GM's modifier counts twice": Wrap("hit_parts", returning(with_the_gms_modifier_twice), "attack"),
    "the GM's modifier counts twice in a check": Wrap(
        "gm_parts", returning(lambda parts: parts * 2), "check"
    ),
    "DT adds to damage": Wrap("threshold_parts", returning(negated), "attack"),
    # Faults that rules version 1 had.
    "one obstacle does not stop a burst": Wrap(
        "Plan.__init__",
        spoiling("blocked", lambda plan: plan.blocked and plan.scene.setting.cover.full > 1),
        "burst",
    ),
    "a coma swallows a knockout": Wrap("with_new_cause", returning(lambda causes: causes[:1]), "endTurn"),
    "the unconscious wake standing": Wrap("waking", lambda _, actor: nullcontext(), "endTurn"),
    "a perk revives the dead": Wrap("change_for_good", marking_nothing, "levelUp"),
    "the blind see": Wrap("is_unsighted", returning(lambda _: False), "noticeTrap"),
    # Swapped rows.
    "easy and simple": Swap("astate-difficulties", ("EASY", "SIMPLE"), "modifier"),
    "right and left arm": Swap("astate-hit-locations", ("5", "6"), "location"),
    "mist and fog": Swap("astate-fire-situations", ("MIST", "FOG"), "modifier"),
    "light head and chest wounds": Swap("astate-damage", ("head-light", "chest-light"), "shock_points"),
    "hospital and home care": Swap("astate-recovery", ("HOSPITAL", "HOME"), "days_per_point"),
    "powerplant and drivetrain": Swap(
        "astate-vehicle-damage", ("powerplant-light", "drivetrain-light"), "stats"
    ),
    "groin and arms": Swap("aims", ("GROIN", "ARMS"), "ranged_modifier"),
    "dim and half-moon light": Swap("lighting", ("DIM", "HALF_MOON"), "close_modifier"),
    "torso criticals 2 and 5": Swap("torso-criticals", ("2", "5"), "damage_percent"),
    "stray rounds left and right": Swap("strays", ("4", "5"), "zone"),
    "scatter long and short": Swap("scatter", ("9", "10"), "further"),
    "skill prices of two bands": Swap("skill-costs", ("150", "175"), "cost"),
    "rope and rough wall": Swap("surfaces", ("FREE_ROPE", "ROUGH_WALL"), "dc"),
    "two races' perk rates": Swap("races", ("HUMAN", "GHOUL"), "levels_per_perk"),
}


@pytest.fixture(scope="module")
def cases():
    return load("worked")


@pytest.mark.parametrize("fault", FAULTS)
def test_a_worked_case_catches_the_fault(fault, cases):
    catcher = FAULTS[fault].catcher(cases)
    assert catcher, "no worked case catches it"
    assert passes(catcher), f"{catcher.case} fails without the fault too"
    print(catcher.case)


@pytest.mark.parametrize(
    "harmless",
    [
        Wrap("armor_class_from", given(), "heal"),
        Constant("DEATH_BELOW", int, "heal"),
        Cell("skill-costs", "100", "up_to", int, "levelUp"),
    ],
    ids=lambda fault: type(fault).__name__,
)
def test_planting_alone_fails_no_case(harmless, cases):
    assert harmless.catcher(cases) is None


def test_a_name_that_has_gone_is_reported(cases):
    with pytest.raises(AssertionError, match="0 things are called no_such_rule"):
        Wrap("no_such_rule", given(), "attack").catcher(cases)
