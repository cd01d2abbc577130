"""The critical miss table, in its columns."""

from typing import Annotated

from wasteland_engine.core.model import model

EXPLOSION_RADIUS = 2


@model
class FumbleEffect:
    """What one cell of the fumble table does to the attacker."""

    text: Annotated[str, "What happens."]
    loses_action_points: Annotated[bool, "The rest of the turn's AP are lost."] = False
    knocked_down: Annotated[bool, "The attacker is knocked down."] = False
    damage: Annotated[str | None, "Dice of damage to the attacker, which meet no DT."] = None
    hits_bystander: Annotated[bool, "The bystander nearest the target takes one round's damage."] = False
    self_injury: Annotated[bool, "The attacker takes one round's damage."] = False
    explodes: Annotated[bool, "The weapon's `fumbleExplosion` strikes all within 2 m."] = False
    drops: Annotated[bool, "The weapon falls to the ground."] = False
    empties: Annotated[bool, "The weapon loses what is loaded."] = False
    jams: Annotated[bool, "The weapon jams."] = False
    wear: Annotated[int, "The steps of condition that the weapon loses."] = 0
    ruins: Annotated[bool, "The weapon becomes Damaged."] = False
    cripples: Annotated[bool, "The attacking limb is crippled."] = False


@model
class FumbleRow:
    """One row of the fumble table."""

    roll: Annotated[int, "The face of the d10, with the weapon's shift added."]
    gun: Annotated[FumbleEffect, "With a gun."]
    melee: Annotated[FumbleEffect, "With a melee weapon, a bow or a thrown weapon."]
    powered_melee: Annotated[FumbleEffect, "With a melee weapon that can explode."]
    bare_hands: Annotated[FumbleEffect, "With a natural attack."]
    still_flies: Annotated[bool, "Whether a thrown weapon leaves the hand, and scatters."]


_FLUSTERED = FumbleEffect(text="all AP are lost", loses_action_points=True)
_FALLS = FumbleEffect(text="a fall, and all AP are lost", loses_action_points=True, knocked_down=True)
_DEBRIS = FumbleEffect(text="struck by falling debris", damage="1d10")
_WILD_SHOT = FumbleEffect(text="a wild shot", hits_bystander=True)
_SELF_INJURY = FumbleEffect(text="self-injury", self_injury=True)
_DROPS = FumbleEffect(text="the weapon slips", drops=True, wear=1)
_EMPTIES = FumbleEffect(text="the ammunition is spoiled", empties=True, wear=1)
_JAMS = FumbleEffect(text="the weapon jams", jams=True, wear=1)
_EXPLODES = FumbleEffect(text="the weapon explodes", explodes=True, wear=2)
_REBOUNDS = FumbleEffect(text="the weapon rebounds", self_injury=True, wear=2)
_BREAKS = FumbleEffect(text="the weapon breaks", ruins=True)
_WRENCHED = FumbleEffect(text="a crippled limb", cripples=True)
_SHATTERED = FumbleEffect(text="self-injury and a crippled limb", cripples=True, self_injury=True)

FUMBLES = tuple(
    FumbleRow(roll=roll, gun=gun, melee=melee, powered_melee=powered, bare_hands=bare, still_flies=flies)
    for roll, gun, melee, powered, bare, flies in (
        (1, _FLUSTERED, _FLUSTERED, _FLUSTERED, _FLUSTERED, True),
        (2, _FALLS, _FALLS, _FALLS, _FALLS, True),
        (3, _DEBRIS, _DEBRIS, _DEBRIS, _DEBRIS, True),
        (4, _WILD_SHOT, _FLUSTERED, _FLUSTERED, _SELF_INJURY, True),
        (5, _SELF_INJURY, _SELF_INJURY, _SELF_INJURY, _SELF_INJURY, False),
        (6, _DROPS, _DROPS, _DROPS, _SELF_INJURY, False),
        (7, _EMPTIES, _DROPS, _DROPS, _SELF_INJURY, False),
        (8, _JAMS, _DROPS, _DROPS, _SELF_INJURY, False),
        (9, _EXPLODES, _REBOUNDS, _EXPLODES, _WRENCHED, False),
        (10, _BREAKS, _BREAKS, _BREAKS, _SHATTERED, False),
    )
)
# A grenade that does not fly suffers this in place of its row.
DROPPED_LIVE = FumbleEffect(text="it goes off at the thrower's feet")
