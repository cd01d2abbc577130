"""Compiles a selection into one Python function that picks its fields from a result."""

import weakref
from collections.abc import Callable
from typing import Any, NoReturn

from graphql import GRAPHQL_MAX_INT, GRAPHQL_MIN_INT, FieldNode

from wasteland_engine.core import work
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.model import Range
from wasteland_schema.encoding import to_json
from wasteland_schema.graphql.document import Document, Fields
from wasteland_schema.reply_size import ReplyWriter
from wasteland_schema.shapes import Shape, fields_by_json_name

Projection = Callable[[Any, ReplyWriter], Any]

_FIELDS_PAID_APART = 16
_ALIAS_CHARACTERS_PER_FIELD = 2
_SMALL = 2**30 - 1  # CPython compares integers up to this several times faster than with GraphQL's bounds


class Unplanned(Exception):
    """The plan does not cover this, so Strawberry must answer."""


class Compiler:
    """Compiles the selections of one plan. A fragment that is spread many times is compiled once.

    With `repeats`, aliases can write one string many times over, so each string is counted as it is picked.
    """

    def __init__(
        self, document: Document, conditions: dict[str, Any], budget: Budget, *, repeats: bool
    ) -> None:
        self.fields_compiled = 0
        self._document = document
        self._conditions = conditions
        self._budget = budget
        self._repeats = repeats
        self._lists = 0  # how many lists the value being compiled is within
        self._scope: dict[str, Any] = {"unfit": _unfit, "fitted": _fitted, "snapshot": _snapshot}
        self._compiled: dict[tuple[object, ...], tuple[str, int]] = {}

    def selected(self, nodes: list[FieldNode]) -> Fields:
        fields = self._document.collect([node.selection_set for node in nodes], self._conditions)
        self._budget.spend_work(work.GRAPHQL_SELECTION * sum(map(len, fields.values())))
        return fields

    def projection(self, shape: Shape, nodes: list[FieldNode]) -> Projection:
        """A function that writes a value of this shape as these nodes select it."""
        code, _ = self._value(shape, "v", nodes, nullable=False)
        projection: Projection = eval(f"lambda v, reply: {code}", self._scope)
        return projection

    def release_with(self, plan: object) -> None:
        """Free the functions as soon as their plan goes. They and their scope hold each other."""
        weakref.finalize(plan, self._scope.clear)

    def _object(self, model: type, nodes: list[FieldNode]) -> tuple[str, int]:
        """The name of the function for an object, and how many fields it writes outside any list."""
        fields = self.selected(nodes)
        identity = (model, *(id(node) for group in fields.values() for node in group))
        if identity not in self._compiled:
            self._budget.spend_work(work.GRAPHQL_COMPILED_FIELD * len(fields))
            self.fields_compiled += len(fields)
            members = {key: self._member(model, group) for key, group in fields.items()}
            # Only our own attribute names and the repr of each key get into the code.
            code = ", ".join(f"{key!r}: {member}" for key, (member, _) in members.items())
            name = f"project_{len(self._compiled)}"
            self._scope[name] = eval(f"lambda v, reply: {{{code}}}", self._scope)
            aliases = sum(len(key) for key, group in fields.items() if group[0].alias)
            size = 1 + sum(size for _, size in members.values()) + aliases // _ALIAS_CHARACTERS_PER_FIELD
            self._compiled[identity] = name, size
        return self._compiled[identity]

    def _member(self, model: type, nodes: list[FieldNode]) -> tuple[str, int]:
        name = nodes[0].name.value
        if name == "__typename":
            return repr(model.__name__), 1
        field = fields_by_json_name(model).get(name)
        if field is None:
            return "snapshot(v, reply)", 1
        return self._value(field.shape, f"v.{field.name}", nodes, nullable=field.nullable)

    def _value(self, shape: Shape, source: str, nodes: list[FieldNode], *, nullable: bool) -> tuple[str, int]:
        size = 1
        if shape.item:
            self._lists += 1
            function, each = self._item(shape.item, nodes)
            self._lists -= 1
            price = 1 + each // work.GRAPHQL_FIELDS_PER_UNIT
            code = f"(reply.items({function}, {source}, {price}) if {source} else ())"
        elif shape.is_model:
            function, size = self._object(shape.base, nodes)
            code = f"{function}({source}, reply)"
            # A batch step has a field for each kind of result, and all but one are null.
            if nullable and size >= _FIELDS_PAID_APART and self._lists:
                code, size = f"(reply.budget.spend_work({size // work.GRAPHQL_FIELDS_PER_UNIT}) or {code})", 1
        elif shape.base is int and not _always_fits(shape):
            code = f"({source} if -{_SMALL} < {source} and {source} < {_SMALL} else fitted({source}))"
        elif shape.base is float:
            code = f"float({source})"
        elif shape.base is str and self._repeats:
            code = f"reply.text({source})"
        else:
            code = source
        checked = f"({'None' if nullable else 'unfit()'} if {source} is None else {code})"
        if code == source:  # most values are true, and so are read only once
            return (source if nullable else f"({source} or {checked})"), size
        return checked, size

    def _item(self, shape: Shape, nodes: list[FieldNode]) -> tuple[str, int]:
        """The function for an item of a list, and how many fields it writes."""
        if shape.is_model and not shape.optional:
            return self._object(shape.base, nodes)
        code, size = self._value(shape, "v", nodes, nullable=shape.optional)
        return f"lambda v, reply: {code}", size


def _always_fits(shape: Shape) -> bool:
    """Whether a number's own bounds are within GraphQL's. The rules keep to them, as it is sent back."""
    bounds = shape.marker(Range)
    return bounds is not None and GRAPHQL_MIN_INT <= bounds.minimum <= bounds.maximum <= GRAPHQL_MAX_INT


def _unfit() -> NoReturn:
    """A null or an integer that the schema does not allow. Strawberry says what is wrong with it."""
    raise Unplanned


def _fitted(number: int) -> int:
    return number if GRAPHQL_MIN_INT <= number <= GRAPHQL_MAX_INT else _unfit()


def _snapshot(value: Any, reply: ReplyWriter) -> str:
    text = to_json(value).decode()
    reply.budget.spend_work(len(text) // work.SNAPSHOT_BYTES_PER_UNIT)
    reply.count(len(text))
    return text
