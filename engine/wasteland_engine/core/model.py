"""How a public type is declared, once, for the library and both transports.

A field is `Annotated[type, *markers, "Its description."]`. The schema package reads the markers to
derive validation, GraphQL and OpenAPI. A check that spans fields goes in `__post_init__`, which raises
`InvalidInput` with pointers relative to the object. One that reads a table that packs can grow goes in
`check_against(content)`, which the decoder calls in its place.

In JSON, a field whose default is `None` is left out while it is `None`. Every other field is written.
"""

from collections.abc import Callable, Mapping
from dataclasses import MISSING, FrozenInstanceError, dataclass, fields, is_dataclass
from enum import StrEnum
from functools import cached_property
from operator import itemgetter
from types import UnionType
from typing import TYPE_CHECKING, Annotated, Any, TypeVar, Union, dataclass_transform, get_args, get_origin

T = TypeVar("T")

# The largest whole number in a result, since GraphQL's Int holds no more.
MAX_INT = 2**31 - 1

_LONGEST_DISPLAY = 30  # Python builds a longer tuple item by item, in a list

_new, _assign = object.__new__, object.__setattr__


@dataclass_transform(frozen_default=True, kw_only_default=True)
def model(cls: type[T]) -> type[T]:
    """Declare a public type: a frozen, keyword-only dataclass whose docstring describes it.

    Its fields are immutable, so a default is a plain value and never a factory.
    """
    # `dataclass` would compile six methods for each of hundreds of types, at every start. So it is asked
    # for none, and told afterwards that the type is frozen, unless a frozen base makes it insist.
    declared: Any = dataclass(frozen=is_dataclass(cls), kw_only=True, init=False, repr=False, eq=False)(cls)
    declared.__dataclass_params__.frozen = True
    names = [field.name for field in fields(declared)]
    values_of: Any = itemgetter(*names) if names else len

    def is_equal(self: object, other: object) -> Any:
        return self.__dict__ == other.__dict__ if type(other) is type(self) else NotImplemented

    declared.__eq__, declared.__hash__ = is_equal, lambda self: hash(values_of(self.__dict__))
    declared.__repr__ = _shown
    declared.__setattr__, declared.__delattr__ = _set, _delete
    declared.__init__ = _Init(declared)
    return cls


class _Init:
    """A model's `__init__`, compiled when it is first wanted. Inputs are decoded without one."""

    def __init__(self, model: Any) -> None:
        self._model = model

    def __get__(self, instance: object, owner: type | None = None) -> Any:
        # A frozen dataclass's own would make a call for each field.
        init = self._model.__init__ = _constructor(self._model, "def __init__(self, *, {fields}): {fill}")
        return init.__get__(instance, owner)


def _set(model: Any, name: str, value: object) -> None:
    if _is_frozen(model, name):
        raise FrozenInstanceError(f"cannot assign to field {name!r}")
    _assign(model, name, value)


def _delete(model: Any, name: str) -> None:
    if _is_frozen(model, name):
        raise FrozenInstanceError(f"cannot delete field {name!r}")
    object.__delattr__(model, name)


def _is_frozen(model: Any, name: str) -> bool:
    """As with any frozen dataclass, a plain subclass may have attributes of its own."""
    return "__dataclass_fields__" in vars(type(model)) or name in model.__dataclass_fields__


def _shown(model: Any) -> str:
    values = ", ".join(f"{field.name}={getattr(model, field.name)!r}" for field in fields(model))
    return f"{type(model).__qualname__}({values})"


def adopting(cls: type[T], values: dict[str, Any]) -> T:
    """A model whose fields are this very dictionary, which must hold them all. Nothing is checked."""
    made: T = _new(cls)
    _assign(made, "__dict__", values)
    return made


def maker(cls: type[T]) -> Callable[..., T]:
    """A function from all of a model's fields, in order, to the model. It is thrice as fast as the class."""
    make: Callable[..., T] = _constructor(cls, "def make({fields}): self = _new(_cls); {fill}; return self")
    return make


def _constructor(cls: Any, template: str) -> Any:
    """Compile a function that takes a model's fields, stores them all at once in `self`, and checks them."""
    names = [field.name for field in fields(cls)]
    values = ", ".join(f"{name!r}: {name}" for name in names)
    check = "; self.__post_init__()" if hasattr(cls, "__post_init__") else ""
    source = template.format(fields=", ".join(names), fill=f"_assign(self, '__dict__', {{{values}}}){check}")
    defined: dict[str, Any] = {}
    exec(source, {"_cls": cls, "_new": _new, "_assign": _assign}, defined)
    (function,) = defined.values()
    function.__qualname__ = f"{cls.__qualname__}.{function.__name__}"
    function.__annotations__ = {field.name: field.type for field in fields(cls)}
    function.__kwdefaults__ = {each.name: each.default for each in fields(cls) if each.default is not MISSING}
    return function


if TYPE_CHECKING:
    # Type checkers know `replace`, and check its keywords against the fields.
    from dataclasses import replace as evolve

    from mypy_extensions import mypyc_attr

    __all__ = ["evolve", "mypyc_attr"]  # to them, a name that is only imported would be private
else:

    def mypyc_attr(**_):
        """It speaks only to the compiler, so the engine need not depend on `mypy_extensions`."""
        return lambda cls: cls

    def evolve(original, /, **changes):
        """`dataclasses.replace` without running `__init__` again, which is why models have no slots."""
        copy = _new(type(original))
        _assign(copy, "__dict__", original.__dict__ | changes)
        return copy


def overwritten(original: T, changes: dict[str, Any]) -> T:
    """`evolve` for fields whose names are data."""
    held = original.__dict__
    values = held | changes
    if len(values) != len(held):
        raise TypeError(f"{type(original).__name__} has no {values.keys() - held.keys()}")
    return adopting(type(original), values)


def copier(attributes: Mapping[str, str]) -> Callable[[Any, dict[str, Any]], None]:
    """A function that copies an object's attributes into a dictionary. Each key here names its attribute."""
    defined: dict[str, Any] = {}
    lines = [f"values[{key!r}] = source.{name}" for key, name in attributes.items()]
    exec(f"def copy(source, values): {'; '.join(lines)}", {}, defined)
    copy: Callable[[Any, dict[str, Any]], None] = defined["copy"]
    return copy


def key_maker(types: Mapping[str, Any]) -> Callable[[Any], tuple[Any, ...]]:
    """A function from the attributes of these names and types to a key for a cache.

    The models among them become tuples of their fields, which hash and compare with no call into Python.
    """
    make: Callable[[Any], tuple[Any, ...]] = eval(f"lambda v: {_flat_fields(types, 'v')}", {})
    return make


def _flat_fields(types: Mapping[str, Any], holder: str) -> str:
    values = [_flat(hint, f"{holder}.{name}", f"{holder}_") for name, hint in types.items()]
    parts = [values[start : start + _LONGEST_DISPLAY] for start in range(0, len(values), _LONGEST_DISPLAY)]
    return "(" + " + ".join(f"({', '.join(part)},)" for part in parts) + ")"


def _flat(hint: Any, source: str, spare: str) -> str:
    """Python that gives the value of `source` with no model left in it. `spare` is a name that it may use."""
    origin = get_origin(hint)
    if origin in (Annotated, Union, UnionType):
        return _flat(get_args(hint)[0], source, spare)
    if origin is tuple and (item := _flat(get_args(hint)[0], "item", f"{spare}_")) != "item":
        return f"({spare} := {source}) and tuple([{item} for item in {spare}])"
    if is_dataclass(hint):
        types = {field.name: field.type for field in fields(hint)}
        return f"({spare} := {source}) and {_flat_fields(types, spare)}"
    return source


class Stored:
    """The base of a model that clients store, and that can so travel as one string: its `snapshot`."""


def camel(name: str) -> str:
    """`poison_tick` and `poison-tick` become `poisonTick`."""
    first, *rest = name.rstrip("_").replace("-", "_").split("_")
    return first + "".join(word.capitalize() for word in rest)


class Choice(StrEnum):
    """A closed set. Each `auto()` value is its own UPPER_CASE name, as GraphQL requires."""

    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[str]) -> str:
        return name

    @cached_property
    def label(self) -> str:
        """The value as it reads in a sentence."""
        return self.replace("_", " ").lower()


# On a tuple, Length and Limited bound the tuple; to bound its items, annotate the item type.


@dataclass(frozen=True)
class Range:
    """Inclusive bounds of a number. Every number in an input has them."""

    minimum: float
    maximum: float


@dataclass(frozen=True)
class Length:
    """Inclusive bounds on the length of a string or tuple."""

    minimum: int
    maximum: int


@dataclass(frozen=True)
class Limited:
    """The largest value or length is the field of `Limits` with this name, which an operator may set."""

    limit: str
    minimum: int = 0


@dataclass(frozen=True)
class Among:
    """A kebab-case string from a growing set: a key of one of these reference tables, or of `also`."""

    tables: tuple[str, ...]
    also: tuple[str, ...] = ()


@dataclass(frozen=True)
class Notation:
    """A string of dice as people type them, which `parse_dice` reads."""


@dataclass(frozen=True)
class Seed:
    """A string that a client may also send as an integer (a GraphQL `ID`)."""


@dataclass(frozen=True)
class Filled:
    """Optional in an input, but always present in a result."""
