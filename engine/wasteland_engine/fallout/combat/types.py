"""The public types of attacks, bursts and throws."""

from enum import auto
from typing import Annotated

from wasteland_engine.core.envelope import Ref, Request, Result, RolledResult, RollingRequest
from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.core.model import Among, Choice, Length, Limited, Range, model
from wasteland_engine.core.text import say
from wasteland_engine.fallout.character.types import Character, TechniqueId, repeats
from wasteland_engine.fallout.map.types import BattleMap
from wasteland_engine.fallout.tables.combat import Aim
from wasteland_engine.fallout.types import DEFAULT_SWITCHES, Lighting, Position, RuleSwitches

Target = Annotated[Character, "Who is attacked."]
Distance = Annotated[
    int | None,
    Range(0, 100_000),
    "The metres between the two, at least 1. If both have a position, it may be left out, and sets the "
    "range alone. Otherwise it is 1 by default, and the target is that far along the x axis from an "
    "attacker at the origin.",
]
Bystanders = Annotated[
    tuple[Character, ...],
    Limited("combatants"),
    "Everyone else who is near. Those with a position give cover, and can be hit; the rest are only company.",
]
Walls = Annotated[
    BattleMap | None,
    "The walls. With it, attacker and target need positions, and any cover crossed is added to `cover`.",
]
Switches = Annotated[RuleSwitches, "The optional rules and rulings in force."]
AimedAt = Annotated[Aim, "The part of the body to aim at. `TORSO` is not aimed."]
Blocked = Annotated[
    bool, "Whether a full-cover obstacle is in a burst's way, so that no round hits or strays."
]
# Each order takes all four of the fields that say how an option of `rankAttacks` is made.
_ONLY_FOR_ATTACK = "Always null: only `attack` has one. It is here so that any ranked option can be sent."
FromMount = Annotated[bool, "Use the attacker's `mountedWeapon`, in place of the one in hand."]
_Techniques = Annotated[tuple[TechniqueId, ...] | None, Length(0, 20)]
NoTechniques = Annotated[_Techniques, _ONLY_FOR_ATTACK]
NoNaturalAttack = Annotated[str | None, Among(("weapons",)), _ONLY_FOR_ATTACK]


class Technique(Choice):
    """A weapon's special attack, or `SWING` to use a Damaged weapon as a club."""

    DISARM = auto()
    TRIP = auto()
    PIERCE = auto()
    SWING = auto()


@model
class Cover:
    """Obstacles between attacker and target. Bystanders in the way are counted from their positions."""

    full: Annotated[int, Range(0, 100), "How many are squarely in the way."] = 0
    half: Annotated[int, Range(0, 100), "How many are partly in the way."] = 0


Obstacles = Annotated[Cover, "Obstacles in the way."]
NoTechnique = Annotated[Technique | None, _ONLY_FOR_ATTACK]


@model
class AttackSetting:
    """Who attacks whom, and in what circumstances."""

    attacker: Annotated[Character, "Who attacks."]
    target: Annotated[Character | None, "Who is attacked."]
    distance: Distance = None
    lighting: Annotated[Lighting, "How well the attacker can see."] = Lighting.FULL
    cover: Obstacles = Cover()
    modifier: Annotated[int, Range(-10_000, 10_000), "The GM's own modifier to hit."] = 0
    bystanders: Bystanders = ()
    rules: Switches = DEFAULT_SWITCHES
    map: Walls = None


@model
class AttackOrder(AttackSetting):
    """One shot or blow."""

    target: Target
    aim: AimedAt = Aim.TORSO
    technique: Annotated[Technique | None, "A special attack to try, or `SWING` for a Damaged weapon."] = None
    natural_attack: Annotated[
        str | None,
        Among(("weapons", "creature-attacks")),
        "A natural attack of its race or `creature`, such as `kick`, to use in place of the weapon in hand.",
    ] = None
    both_hands: Annotated[
        bool, "Always false: `burst` and `throw` use both. It is here so that any ranked option can be sent."
    ] = False
    from_mount: FromMount = False
    techniques: Annotated[
        _Techniques,
        "The attacker's own techniques to use together. Those of a punch or a kick need no `naturalAttack`.",
    ] = None
    sweep_to: Annotated[
        Position | None, "Where the line of a sweeping technique ends. Left out, 1 m short of the target."
    ] = None

    def __post_init__(self) -> None:
        if self.techniques and (
            repeated := list(repeats("techniques", self.techniques, say("list each once")))
        ):
            raise InvalidInput(*repeated)
        if self.sweep_to and not self.techniques:
            raise InvalidInput.at(
                "/sweepTo", say("only a sweeping technique has a line: name one in `techniques`")
            )
        if self.from_mount and self.natural_attack:
            raise InvalidInput.at("/fromMount", say("use the mounted weapon or a `naturalAttack`, not both"))
        if self.both_hands:
            raise InvalidInput.at(
                "/bothHands", say("`attack` uses one weapon; for two, use `burst` or `throw`")
            )


@model
class BurstOrder(AttackSetting):
    """A burst or a volley."""

    target: Target
    both_hands: Annotated[
        bool, "Fire the identical weapons in both hands as one volley, with Double Shooter or Fire at Once!"
    ] = False
    aim: Annotated[
        Aim, "Always `TORSO`: a burst cannot be aimed. It is here so that any ranked option can be sent."
    ] = Aim.TORSO
    technique: NoTechnique = None
    natural_attack: NoNaturalAttack = None
    from_mount: FromMount = False
    techniques: NoTechniques = None

    def __post_init__(self) -> None:
        if self.aim is not Aim.TORSO:
            raise InvalidInput.at("/aim", say("a burst cannot be aimed"))
        _require_plain(self)


@model
class ThrowOrder(AttackSetting):
    """A throw, or a blast launched at a spot."""

    target: Annotated[Character | None, "Who is attacked. Give this or `targetPoint`."] = None
    target_point: Annotated[Position | None, "A spot on the ground to attack, in place of `target`."] = None
    aim: AimedAt = Aim.TORSO
    catcher: Annotated[Ref | None, "The ref of the target or a bystander who tries to catch it."] = None
    both_hands: Annotated[bool, "Throw a grenade from each hand on one roll, with Chain Thrower."] = False
    facing_away: Annotated[
        tuple[Ref, ...], Limited("combatants"), "The refs of those whom a flash cannot blind."
    ] = ()
    shouted_warning: Annotated[bool, "The thrower warns those within 5 m of a flash."] = False
    technique: NoTechnique = None
    natural_attack: NoNaturalAttack = None
    from_mount: FromMount = False
    techniques: NoTechniques = None

    def __post_init__(self) -> None:
        _require_plain(self)
        if self.target is None and self.target_point is None:
            raise InvalidInput.at("/target", say("a throw needs a `target` or a `targetPoint`"))
        if self.target is not None and self.target_point is not None:
            raise InvalidInput.at("/targetPoint", say("a throw has a `target` or a `targetPoint`, not both"))
        if self.target is None and self.aim is not Aim.TORSO:
            raise InvalidInput.at("/aim", say("a spot on the ground has no parts to aim at"))


Order = AttackOrder | BurstOrder | ThrowOrder


def _require_plain(order: BurstOrder | ThrowOrder) -> None:
    if order.technique:
        raise InvalidInput.at("/technique", say("only `attack` has a technique"))
    if order.techniques:
        raise InvalidInput.at("/techniques", say("only `attack` has techniques"))
    if order.natural_attack:
        raise InvalidInput.at("/naturalAttack", say("only `attack` can be a natural attack"))


class AttackOutcome(Choice):
    """How an attack roll came out."""

    HIT = auto()
    MISS = auto()
    CRITICAL_HIT = auto()
    CRITICAL_MISS = auto()


@model
class AttackInput(RollingRequest, AttackOrder):
    """One shot or blow."""


@model
class BurstInput(RollingRequest, BurstOrder):
    """A burst or a volley."""


@model
class ThrowInput(RollingRequest, ThrowOrder):
    """A throw at someone, or at a spot on the ground."""


@model
class CombatResult(RolledResult):
    """What every kind of attack returns."""

    outcome: Annotated[AttackOutcome, "How the roll came out."]
    total: Annotated[int, "The d100 plus every modifier that applies to `hit`."]
    damage: Annotated[int, "The hit points that the target, or an interceptor, lost before any death row."]
    action_point_cost: Annotated[int, "The AP that the attack took, without any that a fumble lost."]
    attacker: Annotated[Character, "The attacker afterwards."]
    target: Annotated[Character | None, "The target afterwards; null for a spot on the ground."]
    bystanders: Annotated[tuple[Character, ...], "The bystanders afterwards, in the order sent."]
    landing: Annotated[Position | None, "Where a launched blast came down; null for any other attack."]


@model
class AttackResult(CombatResult):
    """What came of one shot or blow."""

    target: Annotated[Character, "The target afterwards."]


@model
class BurstResult(CombatResult):
    """What came of a burst or a volley."""

    target: Annotated[Character, "The named target afterwards, even if the burst was intercepted."]
    rounds_fired: Annotated[int, "The rounds that were fired."]
    rounds_hit: Annotated[int, "The rounds that hit the target, or an interceptor, without strays."]
    intercepted_by: Annotated[str | None, "The ref of the bystander who took the burst instead, if any."]
    blocked: Blocked = False


@model
class ThrowResult(CombatResult):
    """What came of a throw."""

    landing: Annotated[Position | None, "Where it came down; null only if a launcher misfired."]
    caught: Annotated[bool, "Whether the catcher caught it."]


@model
class LineOfFireInput(Request):
    """Two characters, and who stands around them."""

    attacker: Annotated[Character, "Who would attack."]
    target: Target
    distance: Distance = None
    cover: Obstacles = Cover()
    bystanders: Bystanders = ()
    rules: Switches = DEFAULT_SWITCHES
    map: Walls = None


@model
class LineOfFireResult(Result):
    """Who is in the way of an attack, and where a burst's misses can go."""

    distance: Annotated[int, "The range, in whole metres."]
    full_cover: Annotated[tuple[str, ...], "The refs of the bystanders who count as full cover."]
    half_cover: Annotated[tuple[str, ...], "The refs of the bystanders who count as half cover."]
    intercepted_by: Annotated[str | None, "The ref of the bystander who would take a burst instead, if any."]
    stray_cone: Annotated[
        tuple[Position, ...],
        "The outline of where a burst's strays can go, to draw. Empty if none can stray.",
    ]
    stray_victims: Annotated[
        tuple[str, ...], "The refs of those whom a stray can hit, other than whoever takes the burst."
    ]
    blocked: Blocked = False
    in_sight: Annotated[bool | None, "With a `map`, whether no solid wall is between the two."] = None
    full_cover_walls: Annotated[int | None, "The map's full cover that is crossed, if in sight."] = None
    half_cover_walls: Annotated[int | None, "The map's half cover that is crossed, if in sight."] = None
