"""The public types of traps, mines and charges."""

from enum import auto
from typing import Annotated

from wasteland_engine.core.envelope import Name, RolledResult, RollingRequest
from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.core.model import Among, Choice, Range, model
from wasteland_engine.core.packs import pack_of
from wasteland_engine.core.text import say
from wasteland_engine.fallout.character.types import Character, Dc, GmModifier, Others, Party
from wasteland_engine.fallout.content import BASE_GAME, Content, name_of_row
from wasteland_engine.fallout.gear.lookup import look_up
from wasteland_engine.fallout.hazards.types import PoisonDose
from wasteland_engine.fallout.map.types import BattleMap
from wasteland_engine.fallout.tables.hazards import Gas
from wasteland_engine.fallout.tables.weapons import Blast, Bonus, DiceText
from wasteland_engine.fallout.types import DEFAULT_SWITCHES, DamageType, Lighting, Position, RuleSwitches

_Bystanders = Annotated[Others, "Whoever else is near. One with no position is out of harm's way."]
_InCombat = Annotated[bool, "In a fight it takes 6 AP, and sleeping gas lasts rounds, not minutes."]
_GasInCombat = Annotated[bool, "In a fight, sleeping gas lasts rounds, not minutes."]
_Walls = Annotated[BattleMap | None, "The walls. A solid one stops the blast and the gas."]
_ChangedBystanders = Annotated[tuple[Character, ...], "The bystanders, in the order sent."]


@model
class Trap:
    """An alarm, trap, mine or charge. A GM's own starts from the nearest row, and replaces its figures."""

    catalog_id: Annotated[str, Among(("traps",)), "Its row of the `traps` table."]
    name: Annotated[Name | None, "What it is called."] = None
    position: Annotated[Position | None, "Where it is. Left out, where the character stands."] = None
    gas: Annotated[Gas | None, "What a gas trap is loaded with."] = None
    poison: Annotated[PoisonDose | None, "What a needle is loaded with."] = None
    expertly_set: Annotated[
        bool | None, "Whether a Demolition Expert set it, for half as much damage again."
    ] = None
    notice_dc: Annotated[Dc | None, "Replaces the DC to notice it."] = None
    set_dc: Annotated[Dc | None, "Replaces the DC to set it."] = None
    disarm_dc: Annotated[Dc | None, "Replaces the DC to disarm it."] = None
    damage: Annotated[DiceText | None, "Replaces its dice."] = None
    damage_bonus: Annotated[Bonus | None, "Replaces what is added to its dice."] = None
    damage_type: Annotated[DamageType | None, "Replaces its kind of damage."] = None
    blast: Annotated[Blast | None, "Replaces its rings."] = None
    experience_earned: Annotated[
        bool | None, "Whether setting it earned XP, so that disarming it earns none."
    ] = None

    def __post_init__(self) -> None:
        if not pack_of(self.catalog_id):
            self.check_against(BASE_GAME)

    def check_against(self, content: Content) -> None:
        listed = look_up(content.traps, self.catalog_id, say("trap"), "/catalogId")
        if self.gas and not listed.gas_radius:
            raise InvalidInput.at("/gas", say("the {name} holds no gas", name=name_of_row(listed)))
        for place, ring in enumerate(self.blast or ()):
            if ring.status:
                raise InvalidInput.at(f"/blast/{place}/status", say("a trap's rings deal damage alone"))


_Switches = Annotated[RuleSwitches, "The optional rules, for the XP of a trap."]
_TheTrap = Annotated[Trap, "The trap."]


class TrapOutcome(Choice):
    """What came of dealing with a trap. After `FAILED` it is as it was."""

    DISARMED = auto()
    AVOIDED = auto()
    SET = auto()
    DUD = auto()
    FAILED = auto()
    TRIGGERED = auto()


@model
class _HandlingInput(RollingRequest):
    """A character at a trap."""

    character: Annotated[Character, "Who deals with the trap."] = Character()
    trap: _TheTrap
    modifier: GmModifier = 0
    bystanders: _Bystanders = ()
    map: _Walls = None


@model
class _HandlingResult(RolledResult):
    """What came of it."""

    outcome: Annotated[TrapOutcome, "What came of it."]
    total: Annotated[int | None, "The d100 and its modifiers; null if no check was needed."]
    damage: Annotated[int, "The hit points that the character lost, if the trap went off."]
    character: Annotated[Character, "The character."]
    bystanders: _ChangedBystanders


@model
class DisarmTrapInput(_HandlingInput):
    """A trap that has been found, and who works on it."""

    in_combat: _InCombat = False
    rules: _Switches = DEFAULT_SWITCHES


@model
class DisarmTrapResult(_HandlingResult):
    """How disarming went: `DISARMED`, `FAILED` or `TRIGGERED`."""

    recovered: Annotated[
        bool, "Whether it is a mine or charge to keep. It goes into any inventory with room."
    ]


@model
class AvoidTrapInput(_HandlingInput):
    """A trap that is known of, and who edges past it."""

    in_combat: _GasInCombat = False


@model
class AvoidTrapResult(_HandlingResult):
    """How getting past went: `AVOIDED` or `TRIGGERED`."""


@model
class SetTrapInput(_HandlingInput):
    """A trap to set. One is taken from any inventory."""

    timer: Annotated[int, Range(1, 15), "The ten-second rounds that a charge is set for."] = 6
    in_combat: _InCombat = False
    rules: _Switches = DEFAULT_SWITCHES


@model
class SetTrapResult(_HandlingResult):
    """How setting went: `SET`, `DUD` or `TRIGGERED`. The players need not be told which of the first two."""

    trap: Annotated[Trap | None, "The live trap, to send to the other operations; null unless it is `SET`."]
    timer: Annotated[int | None, "The rounds until a charge really goes off; null for anything else."]


@model
class TriggerTrapInput(RollingRequest):
    """A trap that goes off."""

    trap: _TheTrap
    character: Annotated[Character | None, "Who set it off, and is on it. Left out for a timer."] = None
    in_combat: _GasInCombat = False
    bystanders: _Bystanders = ()
    map: _Walls = None


@model
class TriggerTrapResult(RolledResult):
    """What a trap did."""

    damage: Annotated[int, "The hit points that the character lost; 0 if there was none."]
    character: Annotated[Character | None, "The character, if one was sent."]
    bystanders: _ChangedBystanders


@model
class NoticeTrapInput(RollingRequest):
    """A party that has come near a trap."""

    characters: Annotated[
        Party, "The party. Only those with Traps on their sheet roll. They are not changed."
    ]
    trap: Annotated[Trap, "The trap."]
    searching: Annotated[bool, "Whether they said that they are searching for traps."] = False
    area: Annotated[int, Range(1, 100_000), "The square metres that they search."] = 1
    hidden: Annotated[bool, "Whether it is buried, or on a door or lock, so that only a search finds it."] = (
        False
    )
    lighting: Annotated[Lighting, "The light. In `PITCH_BLACK`, only a search finds it."] = Lighting.FULL
    modifier: GmModifier = 0


@model
class NoticeTrapResult(RolledResult):
    """Who noticed a trap."""

    noticed_by: Annotated[tuple[str, ...], "The refs of those who did; empty if nobody did."]
    dc: Annotated[int, "What d20 + Perception had to exceed."]
    rounds: Annotated[int, "The ten-second rounds that searching took. They have not passed on the sheets."]
