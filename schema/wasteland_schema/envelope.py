"""The fields of an input that choose its edition. The rules never see them."""

from typing import Annotated

from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.core.model import Length, Limited, model
from wasteland_engine.core.text import say
from wasteland_schema.registry import OPERATIONS
from wasteland_schema.shapes import Field, fields_of


@model
class PackInput:
    """A pack of homebrew. Send its `content` once, and its `hash` alone afterwards."""

    hash: Annotated[str | None, Length(64, 64), "The SHA-256 of `content` in UTF-8, in hex."] = None
    content: Annotated[str | None, Limited("pack_bytes"), "The pack's JSON, as a string."] = None

    def __post_init__(self) -> None:
        if self.hash is None and self.content is None:
            raise InvalidInput.at("", say("a pack needs its `content`, its `hash` or both"))


@model
class Envelope:
    language: Annotated[
        str | None,
        Length(0, 35),
        "The language of every text for people, such as `en` or `zh`. Left out, that of `Accept-Language`.",
    ] = None
    packs: Annotated[tuple[PackInput, ...] | None, Limited("packs"), "The homebrew to play with."] = None


@model
class ReferenceInput:
    """The reference has no input but the envelope."""


_BOTH = fields_of(Envelope)
ENVELOPES = {
    ReferenceInput: _BOTH,
    **{row.input: _BOTH[:1] if row.game == "astate" else _BOTH for row in OPERATIONS.values()},
}


def input_fields(model: type) -> tuple[Field, ...]:
    """The fields that a client may send in an object of this type."""
    return fields_of(model) + ENVELOPES.get(model, ())
