"""The Strawberry schema. It is the authority: a plan must give the answers that it gives."""

from collections.abc import Callable
from functools import cache
from inspect import Parameter, Signature
from threading import Lock
from types import SimpleNamespace
from typing import Annotated, Any

import strawberry
from graphql import GraphQLSchema

from wasteland_engine.core.limits import Budget
from wasteland_schema.contents import listed_operations
from wasteland_schema.endpoints import Endpoint
from wasteland_schema.envelope import ReferenceInput, input_fields
from wasteland_schema.graphql.outline import TABLE_FIELDS
from wasteland_schema.graphql.types import (
    annotation,
    as_json,
    bare_class,
    input_type,
    output_fields,
    output_type,
)
from wasteland_schema.names import camel
from wasteland_schema.reference import ReferenceIndex, filter_of, index_of, select
from wasteland_schema.registry import ReferenceTable
from wasteland_schema.running import own_editions, random_seed, request_from, run
from wasteland_schema.shapes import description_of

_building = Lock()


@cache
def strawberry_schema() -> strawberry.Schema:
    """The schema. Its context is a dict with a `budget`, and perhaps a `draw_seed` and `editions`."""
    queries = {row.name: _operation_field(row) for row in listed_operations() if row.query}
    mutations = {row.name: _operation_field(row) for row in listed_operations() if not row.query}
    queries["reference"] = _reference_field()
    query = strawberry.type(
        bare_class("Query", queries), description="Odds, sheets and reference data: all that may be cached."
    )
    mutation = strawberry.type(
        bare_class("Mutation", mutations),
        description=(
            "The operations that roll, or that change a character. The server itself keeps nothing. "
            "The five core operations come first, then a whole fight, and then the rest by subject."
        ),
    )
    return strawberry.Schema(query=query, mutation=mutation if mutations else None)


def core_schema() -> GraphQLSchema:
    """The same schema, resolvers and all, as graphql-core holds it."""
    with _building:  # a request may come while a server is still building it
        return strawberry_schema()._schema


def _operation_field(endpoint: Endpoint) -> Any:
    def resolve(info: strawberry.Info, request: Any) -> Any:
        draw_seed = info.context.get("draw_seed", random_seed)
        return run(
            endpoint.name, as_json(request), info.context["budget"], draw_seed, info.context.get("editions")
        )

    argument = strawberry.argument(name="input", description="The same JSON as REST takes.")
    resolve.__annotations__["request"] = Annotated[input_type(endpoint.input), argument]
    return strawberry.field(
        resolver=resolve,
        name=endpoint.name,
        description=endpoint.description,
        graphql_type=output_type(endpoint.result),
    )


def _reference_field() -> Any:
    def resolve(root: None, info: strawberry.Info, data: dict[str, Any]) -> SimpleNamespace:
        budget: Budget = info.context["budget"]
        edition, _ = (info.context.get("editions") or own_editions(budget)).choose(
            ReferenceInput, data, budget
        )
        return SimpleNamespace(**vars(index_of(edition)), edition=edition)

    fields = output_fields(ReferenceIndex) | {name: _table_field(row) for name, row in TABLE_FIELDS.items()}
    return strawberry.field(
        resolver=_with_arguments(resolve, ReferenceInput),
        description="Every table that the rules read, and every rule that a result can cite.",
        graphql_type=strawberry.type(
            bare_class("Reference", fields), description=description_of(ReferenceIndex)
        ),
    )


def _table_field(table: ReferenceTable) -> Any:
    filters = filter_of(table)

    def resolve(root: SimpleNamespace, info: strawberry.Info, data: dict[str, Any]) -> Any:
        budget: Budget = info.context["budget"]
        return select(table, root.edition, root.edition.run(request_from, filters, data, budget), budget)

    row = output_type(table.row_type)
    return strawberry.field(
        resolver=_with_arguments(resolve, filters),
        name=camel(table.name),
        description=table.description,
        graphql_type=list[row],  # type: ignore[valid-type]
    )


def _with_arguments(resolve: Callable[[Any, strawberry.Info, dict[str, Any]], Any], model: type) -> Any:
    """A resolver that takes each field of a model as an argument, and passes them on as JSON."""

    def resolver(root: Any, info: strawberry.Info, **given: Any) -> Any:
        return resolve(root, info, {name.removeprefix("by_"): as_json(held) for name, held in given.items()})

    # The prefix keeps a column from being taken for one of Strawberry's own parameters, such as `root`.
    arguments = [
        Parameter(
            f"by_{field.json_name}",
            Parameter.KEYWORD_ONLY,
            default=strawberry.UNSET,
            annotation=Annotated[
                annotation(field.shape, nullable=True, is_input=True),
                strawberry.argument(name=field.json_name, description=field.description),
            ],
        )
        for field in input_fields(model)
    ]
    info = Parameter("info", Parameter.KEYWORD_ONLY, annotation=strawberry.Info)
    root = Parameter("root", Parameter.KEYWORD_ONLY)
    resolver.__signature__ = Signature([root, info, *arguments])  # type: ignore[attr-defined]
    return resolver
