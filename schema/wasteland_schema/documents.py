"""GraphQL documents that select every field, for tools that compare GraphQL with REST."""

from functools import cache

from wasteland_schema.names import input_name, pascal
from wasteland_schema.registry import OPERATIONS
from wasteland_schema.shapes import fields_of, types_within


@cache
def full_document(name: str) -> str:
    """An operation with the variable `$input`, and every field of its result but `snapshot`."""
    endpoint = OPERATIONS[name]
    kind = "query" if endpoint.query else "mutation"
    head = f"{kind} {pascal(name)}($input: {input_name(endpoint.input)}!)"
    field = f"{name}(input: $input) {{ ...{endpoint.result.__name__} }}"
    return f"{head} {{ {field} }}\n{fragments(endpoint.result)}"


def fragments(root: type) -> str:
    """A fragment for a model and for each model within it, named after its type."""
    return "\n".join(_fragment(model) for model in types_within([root]) if not issubclass(model, str))


def _fragment(model: type) -> str:
    selections = (
        f"{field.json_name} {{ ...{inner.base.__name__} }}"
        if (inner := field.shape.innermost).is_model
        else field.json_name
        for field in fields_of(model)
    )
    return f"fragment {model.__name__} on {model.__name__} {{ {' '.join(selections)} }}"
