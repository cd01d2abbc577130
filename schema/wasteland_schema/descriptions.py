"""What the GraphQL schema and OpenAPI say of a field, beyond its own description."""

import orjson

from wasteland_engine.core.limits import DEFAULT_LIMITS
from wasteland_engine.core.model import Among, Limited
from wasteland_schema.names import kebab
from wasteland_schema.shapes import Field, Shape

SNAPSHOT_OUTPUT = "Its whole JSON as one string. Store it and send it back, and no later field is ever lost."
SNAPSHOT_INPUT = (
    "A `snapshot` from a result, in place of the other fields. A field given beside it replaces the "
    "snapshot's whole, unless it only repeats a part of that. To change a part, edit the snapshot's JSON."
)


def described(field: Field, *, with_default: bool = False, with_bounds: bool = False) -> str:
    """The description, with the tables that its values come from.

    A default is only ever told in words: a client that sent it would override a snapshot's value.
    """
    sentences = [field.description]
    if among := field.shape.innermost.marker(Among):
        sentences.append(
            f"Keys are in the reference table {' or '.join(f'`{name}`' for name in among.tables)}."
        )
    if with_bounds:
        sentences.append(_bounds(field.shape))
    if with_default and isinstance(field.default, int | float | str):
        sentences.append(f"Default: {orjson.dumps(field.default).decode()}.")
    return " ".join(filter(None, sentences))


def _bounds(shape: Shape) -> str:
    bounds = shape.bounds(DEFAULT_LIMITS)
    if bounds is None:
        return ""
    least, most = bounds
    unit = " items" if shape.item else " characters" if shape.base is str else ""
    span = f"At most {most:,}" if unit and not least else f"From {least:,} to {most:,}"
    limited = shape.marker(Limited)
    return span + unit + (f" (the limit `{kebab(limited.limit)}`)." if limited else ".")
