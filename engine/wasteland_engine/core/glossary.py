"""The named things that a result points at. Each area of a game declares its own in its `glossary.py`."""

from typing import Annotated

from wasteland_engine.core.model import model


@model
class Rule:
    """A rule, in our own words. Modifiers, events and refusals cite it by id."""

    rule: Annotated[str, "The id that results cite."]
    title: Annotated[str, "A short name."]
    text: Annotated[str, "What the rule says."]
    ruling: Annotated[str | None, "What we decided where the book is silent or at odds with itself."] = None
    switch: Annotated[str | None, "The field of the request's `rules` that changes it."] = None


@model
class Purpose:
    """What a die is rolled for. Each purpose has its own stream of dice."""

    purpose: Annotated[str, "The name used in `dice`, `askFor` and `rolls`."]
    text: Annotated[str, "Which dice these are."]


@model
class EventKind:
    """A kind of thing that can happen."""

    kind: Annotated[str, "The name used in `events`."]
    text: Annotated[str, "What happened, and what the event's `amount` counts."]


@model
class RefusalCode:
    """A reason for which the rules refuse a request."""

    code: Annotated[str, "The `code` of the error."]
    text: Annotated[str, "When it is given."]


@model
class Correction:
    """A mended rule that changes some results. Those cannot be replayed under an earlier version."""

    correction: Annotated[str, "The id that a refusal names."]
    rules_version: Annotated[str, "The first version of the rules that has it."]
    text: Annotated[str, "What the rules now do."]


CHECK = Purpose(
    purpose="check",
    text="The die of a plain Fallout check, or the d100 of any a|state skill check, attacks included.",
)

DICE_NEEDED = RefusalCode(
    code="DICE_NEEDED",
    text="A die named in `askFor` was not supplied. `needs` says which, and `seed` resumes.",
)
UNSUPPORTED_RULES_VERSION = RefusalCode(
    code="UNSUPPORTED_RULES_VERSION",
    text="The `rulesVersion` is unknown, or a later correction bears on this request: `correction` names it.",
)
PACK_NOT_FOUND = RefusalCode(
    code="PACK_NOT_FOUND", text="No pack with this hash is known. Send its `content` in `packs`."
)
CANNOT_ACT = RefusalCode(code="CANNOT_ACT", text="The character is in no state to do this.")
INVALID_TARGET = RefusalCode(code="INVALID_TARGET", text="This cannot be done to that target.")
WEAPON_UNUSABLE = RefusalCode(code="WEAPON_UNUSABLE", text="The weapon cannot be used, or not in this way.")
NOTHING_TO_DO = RefusalCode(
    code="NOTHING_TO_DO", text="The action has nothing to act on, such as standing up when on one's feet."
)
