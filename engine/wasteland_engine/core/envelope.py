"""The fields that every operation's input and result have in common."""

from typing import Annotated

from wasteland_engine.core.model import Among, Length, Limited, Seed, model

# A release adds one if it has a `Correction`: a mended rule or figure that changes some result.
RULES_VERSIONS = ("1", "2")
RULES_VERSION = RULES_VERSIONS[-1]

Name = Annotated[str, Limited("name_length")]
Ref = Annotated[str, Limited("name_length", minimum=1)]


@model
class SuppliedDice:
    """Dice that were rolled at the table."""

    purpose: Annotated[str, Among(("purposes",)), "What they were rolled for."]
    faces: Annotated[
        tuple[Annotated[int, Limited("die_sides", minimum=1)], ...],
        Limited("request_dice"),
        "What they showed, in the order in which the rules roll them.",
    ]


@model
class Request:
    """What every operation takes."""

    rules_version: Annotated[
        str | None,
        Length(0, 40),
        "The `rulesVersion` of an earlier result, to get that version's answer. The request is refused if a "
        "later correction would change it.",
    ] = None


@model
class SeededRequest(Request):
    """What every operation that needs a seed takes."""

    seed: Annotated[
        str | None,
        Seed(),
        "Any string, or an integer. The same seed gives the same dice. Left out, the server draws one.",
    ] = None


@model
class RollingRequest(SeededRequest):
    """What every operation that can roll dice takes."""

    dice: Annotated[
        tuple[SuppliedDice, ...],
        Limited("request_dice"),
        "Dice already rolled at the table. Each stands in for the die that the seed would give there.",
    ] = ()
    ask_for: Annotated[
        tuple[Annotated[str, Among(("purposes",), also=("all",))], ...],
        Length(0, 200),
        'Purposes left to the players to roll, or `["all"]`. A missing die is refused as `DICE_NEEDED`.',
    ] = ()


@model
class Roll:
    """One die."""

    purpose: Annotated[str, "What it was rolled for."]
    subject: Annotated[str | None, "The ref of whoever would roll it at a table, or null for the GM."]
    sides: Annotated[int, "How many sides it has."]
    face: Annotated[int, "What it showed."]
    supplied: Annotated[bool, "Whether the client supplied it."]


@model
class Modifier:
    """One number that went into a total."""

    rule: Annotated[str, "The id of the rule behind it."]
    label: Annotated[str, "A short name for people. It may be reworded."]
    value: Annotated[int, "What it adds; negative if it takes away."]
    applies_to: Annotated[str, "The total that it goes into, such as `hit`, `damage` or `action-points`."]
    subject: Annotated[str | None, "Whose total it is, where several characters can have one."] = None


@model
class Event:
    """One thing that happened. All that its `text` says is in its other fields too."""

    kind: Annotated[str, "What happened: one of the `event-kinds` table."]
    subject: Annotated[str | None, "The ref of whoever it happened to, if anyone."]
    amount: Annotated[int | None, "The hit points, rounds, metres or other figure that its kind counts."]
    rule: Annotated[str, "The id of the rule behind it."]
    text: Annotated[str, "A plain sentence for people. It may be reworded."]
    target: Annotated[str | None, "The ref of another character whom it concerns."] = None
    condition: Annotated[str | None, "The kind of condition."] = None
    item: Annotated[str | None, "The weapon, armour, chem or other thing: its id, or else its name."] = None
    state: Annotated[
        str | None, "What something came to: an outcome, a stance, a gear condition, a level or a stage."
    ] = None
    cause: Annotated[str | None, "What did it, or was resisted, such as `poison`."] = None
    skill: Annotated[str | None, "The skill."] = None
    attribute: Annotated[str | None, "The attribute."] = None
    perk: Annotated[str | None, "The perk's id."] = None
    location: Annotated[str | None, "The part of a body or a vehicle, or the slot of a weapon."] = None
    value: Annotated[int | None, "What a figure now stands at, or how many are left."] = None
    out_of: Annotated[int | None, "What `amount` is measured against, such as a DC or the rounds fired."] = (
        None
    )
    rounds: Annotated[int | None, "How long it takes or lasts, where `amount` counts something else."] = None
    distance: Annotated[int | None, "The metres, where `amount` counts something else."] = None
    face: Annotated[int | None, "The face of the die that decided it."] = None
    x: Annotated[float | None, "Where on the map: metres to the right."] = None
    y: Annotated[float | None, "Where on the map: metres down."] = None


@model
class Result:
    """What every operation returns."""

    summary: Annotated[str, "One plain line to read aloud. It may be reworded."]
    rules_version: Annotated[str, "The version of the rules that gave this result."]
    rolls: Annotated[tuple[Roll, ...], "Every die, in the order rolled."]
    unused_dice: Annotated[tuple[SuppliedDice, ...], "Supplied dice that the rules did not call for."]
    modifiers: Annotated[tuple[Modifier, ...], "Every number that went into a total."]
    events: Annotated[tuple[Event, ...], "What happened, in order."]


@model
class RolledResult(Result):
    """What every operation that can roll dice returns."""

    seed: Annotated[str, "The seed that was used. Send it again to get this result again."]
    next_seed: Annotated[str, "A seed for the next action, so that one seed can replay a whole fight."]
