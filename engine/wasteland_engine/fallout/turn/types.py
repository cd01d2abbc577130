"""The public types of turns, movement and handling weapons."""

from collections.abc import Sequence
from enum import auto
from typing import Annotated

from wasteland_engine.core.envelope import Ref, Request, Result, RolledResult, RollingRequest
from wasteland_engine.core.errors import InvalidInput, unknown
from wasteland_engine.core.model import Among, Choice, Limited, Range, model
from wasteland_engine.core.text import say
from wasteland_engine.fallout.character.types import MAX_ACTION_POINTS, MAX_FIGURE, Character, WeaponSlot
from wasteland_engine.fallout.gear.types import Item, Weapon
from wasteland_engine.fallout.hazards.types import Surroundings
from wasteland_engine.fallout.map.types import BattleMap, Terrain
from wasteland_engine.fallout.tables.weapons import MAX_STOCK
from wasteland_engine.fallout.types import Position, Stance

Rating = Annotated[int, Range(-MAX_FIGURE, MAX_FIGURE)]


@model
class ActionRequest(Request):
    """An action by one character."""

    character: Annotated[Character, "Who acts."]


@model
class ActionOutcome(Result):
    """What an action by one character came to."""

    character: Annotated[Character, "The character afterwards."]
    action_point_cost: Annotated[int, "The AP that it took."]


@model
class SpendActionPointsInput(ActionRequest):
    """Who spends AP, and how many. Give `actionPoints` or `allActionPoints`."""

    action_points: Annotated[
        int | None, Range(0, MAX_ACTION_POINTS), "The GM's cost. Above the maximum, it is an all-AP action."
    ] = None
    all_action_points: Annotated[bool, "Whether it is an all-AP action."] = False

    def __post_init__(self) -> None:
        if (self.action_points is not None) == self.all_action_points:
            raise InvalidInput.at(
                "/actionPoints", say("give either `actionPoints` or `allActionPoints: true`")
            )


@model
class SpendActionPointsResult(ActionOutcome):
    """The character with its AP spent."""


@model
class EndTurnInput(Surroundings):
    """A character whose turn ends."""


@model
class SwapWeaponInput(ActionRequest):
    """Who swaps its main weapon, and for which."""

    slot: Annotated[
        WeaponSlot | None, "`OFFHAND` or `BACKPACK`. Left out, the backpack if it holds a weapon."
    ] = None

    def __post_init__(self) -> None:
        if self.slot in (WeaponSlot.MAIN, WeaponSlot.MOUNT):
            raise InvalidInput.at(
                "/slot", say("name the slot to swap the main weapon with: OFFHAND or BACKPACK")
            )


@model
class SwapWeaponResult(ActionOutcome):
    """The character with two weapons exchanged."""


def _require_loose(slot: WeaponSlot | None) -> None:
    if slot is WeaponSlot.MOUNT:
        raise InvalidInput.at("/slot", say("a weapon is fitted to the mount, and taken off it, with `equip`"))


@model
class StowWeaponInput(ActionRequest):
    """Who packs a weapon away."""

    slot: Annotated[WeaponSlot, "Where the weapon is now."] = WeaponSlot.MAIN

    def __post_init__(self) -> None:
        _require_loose(self.slot)


@model
class StowWeaponResult(ActionOutcome):
    """The character with the weapon packed away."""


@model
class DropWeaponInput(ActionRequest):
    """Who drops a weapon."""

    slot: Annotated[WeaponSlot, "Where the weapon is now."] = WeaponSlot.MAIN

    def __post_init__(self) -> None:
        _require_loose(self.slot)


@model
class DropWeaponResult(ActionOutcome):
    """The character with the weapon marked as dropped."""


@model
class PickUpInput(ActionRequest):
    """Who picks up what. With no `weapon` or `item`, it is a weapon that the character dropped."""

    slot: Annotated[
        WeaponSlot | None,
        "The weapon's slot. Left out, the first with a dropped weapon, or else the first free one.",
    ] = None
    weapon: Annotated[Weapon | None, "A weapon from the ground that is not on the sheet."] = None
    item: Annotated[Item | None, "Something for the inventory. With none kept, only the AP are paid."] = None

    def __post_init__(self) -> None:
        _require_loose(self.slot)
        if self.item and (self.weapon or self.slot):
            raise InvalidInput.at("/item", say("pick up an `item` or a weapon, one at a time"))


@model
class PickUpResult(ActionOutcome):
    """The character with what it picked up."""

    left_behind: Annotated[Weapon | None, "The dropped or spent weapon whose slot the new one took, if any."]


@model
class UseItemInput(RollingRequest):
    """Who uses which item. Give a `catalogId` or a `name`."""

    character: Annotated[Character, "Who uses it. It comes from the inventory, if one is kept."]
    catalog_id: Annotated[
        str | None,
        Among(("items", "chems")),
        "A tool, which loses a use if it counts them, or a chem, which is taken.",
    ] = None
    name: Annotated[
        Ref | None, "The name of any item, in any case or spelling. It loses a use if it counts them."
    ] = None
    fruit: Annotated[bool, "Whether the named item is fruit, to be eaten with Way of the Fruit."] = False

    def __post_init__(self) -> None:
        if (self.catalog_id is None) == (self.name is None):
            raise InvalidInput.at("/catalogId", say("give either a `catalogId` or a `name`"))
        if self.fruit and self.catalog_id:
            raise InvalidInput.at("/fruit", say("the catalogue has no fruit; give its `name`"))


@model
class UseItemResult(RolledResult):
    """What using the item came to."""

    character: Annotated[Character, "The character afterwards."]
    action_point_cost: Annotated[int, "The AP that it took."]


class Gait(Choice):
    """`RUN` takes the whole turn. `CHARGE`, with that perk, is as fast and leaves AP to attack with."""

    WALK = auto()
    RUN = auto()
    CHARGE = auto()


@model
class MoveInput(RollingRequest):
    """Who moves, how far or where to, and over what."""

    character: Annotated[Character, "Who moves."]
    to: Annotated[Position | None, "Where to. Left out, the character's `position` does not change."] = None
    distance: Annotated[
        int | None, Range(1, 10_000), "The metres of the path. Left out, the straight line to `to`."
    ] = None
    terrain: Annotated[Terrain, "What is underfoot. Over several kinds, move once for each."] = Terrain.OPEN
    gait: Annotated[Gait, "How fast."] = Gait.WALK
    map: Annotated[
        BattleMap | None, "The walls and ground. With it, give `to`, and the cheapest way there is taken."
    ] = None
    bystanders: Annotated[
        tuple[Character, ...],
        Limited("combatants"),
        "Others who are there. On a `map`, those who are conscious are in the way. None is changed.",
    ] = ()

    def __post_init__(self) -> None:
        if self.map is None:
            return
        if self.to is None:
            raise InvalidInput.at("/to", say("a move on a `map` needs a place to go to"))
        if self.distance is not None:
            raise InvalidInput.at("/distance", say("the `map` sets the length of the path; give only `to`"))
        if self.terrain is not Terrain.OPEN:
            raise InvalidInput.at("/terrain", say("the `map` says what is underfoot; put it in its `ground`"))


@model
class MoveResult(RolledResult):
    """How far a character got."""

    character: Annotated[Character, "The character afterwards."]
    distance: Annotated[int, "The metres moved: fewer than asked for only if glue held the character."]
    action_point_cost: Annotated[int, "The AP that it took."]
    path: Annotated[
        tuple[Position, ...] | None, "On a `map`, the corners of the way taken, from its start to its end."
    ] = None


@model
class InitiativeEntry:
    """One combatant's place in the order of action."""

    ref: Annotated[Ref, "Whose place it is."]
    initiative: Annotated[Rating, "d20 + Sequence, or the lower figure that it delayed to."]
    sequence: Annotated[Rating, "Its Sequence, which breaks ties."] = 0


InitiativeOrder = Annotated[tuple[InitiativeEntry, ...], Limited("combatants")]


@model
class InitiativeInput(RollingRequest):
    """Who is in the fight."""

    combatants: Annotated[
        tuple[Character, ...], Limited("combatants", minimum=1), "Everyone who is to have a turn."
    ]
    order: Annotated[
        InitiativeOrder,
        "The order of a fight under way. Those in it keep their places, and only the rest roll.",
    ] = ()

    def __post_init__(self) -> None:
        refuse_repeats(self.order)


@model
class InitiativeResult(RolledResult):
    """The order of action."""

    order: Annotated[tuple[InitiativeEntry, ...], "Who acts when, first to last."]
    combatants: Annotated[tuple[Character, ...], "The combatants, in the order sent."]


@model
class DelayTurnInput(Request):
    """Who waits, and for whom."""

    order: Annotated[InitiativeOrder, "The order of action, as `initiative` gave it."]
    ref: Annotated[Ref, "Who delays."]
    after: Annotated[Ref | None, "Whose turn it waits for. Left out, it goes last."] = None
    combatants: Annotated[
        tuple[Character, ...], Limited("combatants"), "Those in the order, so that the text can name them."
    ] = ()

    def __post_init__(self) -> None:
        refuse_repeats(self.order)
        refs = [entry.ref for entry in self.order]
        for pointer, ref in (("/ref", self.ref), ("/after", self.after)):
            if ref is not None and ref not in refs:
                raise InvalidInput.at(pointer, unknown(say("combatant"), ref, refs))


@model
class DelayTurnResult(Result):
    """The order after a delay."""

    order: Annotated[tuple[InitiativeEntry, ...], "Who acts when, first to last."]


def refuse_repeats(order: Sequence[InitiativeEntry]) -> None:
    first_places: dict[str, int] = {}
    for place, entry in enumerate(order):
        if first_places.setdefault(entry.ref, place) != place:
            raise InvalidInput.at(
                f"/order/{place}/ref", say("{ref!r} already has a place in the order", ref=entry.ref)
            )


@model
class HandRequest(ActionRequest):
    """An action on a weapon in one hand."""

    slot: Annotated[WeaponSlot, "What holds the weapon: `MAIN`, `OFFHAND` or `MOUNT`."] = WeaponSlot.MAIN

    def __post_init__(self) -> None:
        if self.slot is WeaponSlot.BACKPACK:
            raise InvalidInput.at("/slot", say("the weapon must be in hand; draw it with `swapWeapon` first"))


@model
class ReloadInput(HandRequest):
    """Who reloads which weapon, and with what."""

    ammunition: Annotated[
        str | None, Among(("ammunition",)), "The round to load. Left out, the kind that is in it."
    ] = None
    shots: Annotated[
        int | None,
        Range(1, MAX_STOCK),
        "The most shots to put in. Left out, it is filled; required if it has no `magazine`.",
    ] = None
    sunlight: Annotated[bool, "Whether the sun is shining, for a weapon that reloads from it."] = True


@model
class ReloadResult(ActionOutcome):
    """The character with its weapon loaded."""

    shots_loaded: Annotated[int | None, "The shots put in, or null if the weapon does not count them."]


@model
class ClearJamInput(HandRequest):
    """Who clears which weapon."""


@model
class ClearJamResult(ActionOutcome):
    """The character with its weapon cleared."""


@model
class SetUpWeaponInput(HandRequest):
    """Who sets up which weapon."""


@model
class SetUpWeaponResult(ActionOutcome):
    """The character after a round of setting up."""

    rounds_left: Annotated[int, "The rounds of setting up still needed; 0 once it can fire."]


@model
class StandUpInput(ActionRequest):
    """Who stands up."""


@model
class StandUpResult(ActionOutcome):
    """The character on its feet."""


@model
class ChangeStanceInput(ActionRequest):
    """Who changes stance, and to what."""

    stance: Annotated[Stance, "The stance to take."]


@model
class ChangeStanceResult(ActionOutcome):
    """The character in its new stance."""


@model
class StartTurnInput(Request):
    """Whose turn begins."""

    character: Annotated[Character, "Whose turn it is."]
    bystanders: Annotated[
        tuple[Character, ...],
        Limited("combatants"),
        "Others who are there. Only an ally with Leader matters, and none is changed.",
    ] = ()


@model
class StartTurnResult(Result):
    """A character ready for its turn."""

    character: Annotated[Character, "The character, with its AP refilled."]
    loses_turn: Annotated[bool, "Whether it can do nothing this turn, not even stand up."]
