"""Reading packs of JSON into a game's content: an immutable value that holds its tables.

A pack is `{"pack": <name>, "format": 1, <table>: [<row>, ...]}`, with rows as the reference gives them.
"""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, is_dataclass
from functools import cache
from hashlib import sha256
from importlib.resources import files
from types import MappingProxyType, NoneType, UnionType
from typing import (
    TYPE_CHECKING,
    Annotated,
    Any,
    NamedTuple,
    NoReturn,
    Self,
    Union,
    get_args,
    get_origin,
    get_type_hints,
)

from wasteland_engine.core.errors import InvalidInput, needs_pack
from wasteland_engine.core.glossary import Correction, EventKind, Purpose, RefusalCode, Rule
from wasteland_engine.core.model import Choice, camel

Pack = dict[str, Any]


class Table(NamedTuple):
    """One table of some content. The first field of a row is its key."""

    name: str
    description: str
    rows: Iterable[Any]


@dataclass(frozen=True, eq=False)
class Homebrew:
    """A pack that a table made, once it has been read and checked."""

    name: str
    hash: str
    rows: Mapping[str, tuple[Any, ...]]
    """By the name of their table. Each key begins with the pack's name and a colon."""
    is_house: bool = False
    """Whether the server plays every request with it, so that a fight need not name it."""


def pack_of(key: str | None) -> str | None:
    """The pack that an id such as `my-table:pipe-rifle` belongs to, or None for one of the base game."""
    return key.partition(":")[0] if key and ":" in key else None


def is_of_a_missing_pack(key: str, table: Iterable[str]) -> bool:
    """Whether an id is of a pack that has added nothing to this table."""
    pack = pack_of(key)
    return pack is not None and all(pack_of(each) != pack for each in table)


class _Rows(dict[Any, Any]):
    """A table by its keys. A caller of the library, whose ids no decoder has checked, may name any."""

    def __missing__(self, key: Any) -> NoReturn:
        if isinstance(key, str) and is_of_a_missing_pack(key, self):
            raise InvalidInput(needs_pack("", key))
        raise KeyError(key)


class Tables:
    """A game's content. Each annotation of a subclass is a table: a tuple of rows, or rows by their keys."""

    if TYPE_CHECKING:
        homebrew: tuple[Homebrew, ...]

    def __init__(self, packs: Iterable[Pack]) -> None:
        """The rows of these packs, in order. They are trusted to be well formed."""
        packs = list(packs)
        vars(self).update(digest=sha256(json.dumps(packs).encode()).hexdigest(), homebrew=())
        for name, table, _ in _declared(type(self)):
            keyed = get_origin(table) is Mapping
            row_type = get_args(table)[keyed]
            read = _reader(row_type)
            rows = [self.completed(read(row)) for pack in packs for row in pack.get(camel(name), ())]
            vars(self)[name] = _keyed({}, rows) if keyed else tuple(rows)

    @classmethod
    def from_folder(cls, package: str) -> Self:
        """The content of the packs that a package ships."""
        return cls(shipped_packs(package))

    def with_homebrew(self, packs: Sequence[Homebrew]) -> Self:
        """New content, with these packs' rows after its own. The two share all else that was read."""
        tables = {name: getattr(self, name) for name in type(self).__annotations__}
        for name in {name for pack in packs for name in pack.rows}:
            tables[name] = _keyed(tables[name], [row for pack in packs for row in pack.rows.get(name, ())])
        digest = " ".join([vars(self)["digest"], *(pack.hash for pack in packs)])
        wider = object.__new__(type(self))
        vars(wider).update(tables, digest=digest, homebrew=(*self.homebrew, *packs))
        return wider

    def _replace(self, table: str, rows: Iterable[Any]) -> None:
        """While the content is being made, put these rows in place of those with their keys."""
        vars(self)[table] = _keyed(getattr(self, table), rows)

    def lacks_pack_of(self, key: str | None) -> bool:
        """Whether an id is of a pack that this content does not have."""
        pack = pack_of(key)
        return pack is not None and all(each.name != pack for each in self.homebrew)

    def completed(self, row: Any) -> Any:
        """A row with the columns that follow from its others."""
        return row

    def tables(self) -> Iterator[Table]:
        for name, _, description in _declared(type(self)):
            held = getattr(self, name)
            rows = tuple(held.values()) if isinstance(held, Mapping) else held
            yield Table(name.replace("_", "-"), description, rows)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("content never changes")

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other)["digest"] == vars(self)["digest"]

    def __hash__(self) -> int:
        return hash(vars(self)["digest"])


class GlossaryFile:
    """An area's `glossary.json`: its rules, dice, events, refusals and corrections, in words."""

    def __init__(self, package: str) -> None:
        self._tables = json.loads((files(package) / "glossary.json").read_bytes())

    def rule(self, key: str) -> Rule:
        return Rule(**self._row("rules", "rule", key))

    def purpose(self, key: str) -> Purpose:
        return Purpose(**self._row("purposes", "purpose", key))

    def event_kind(self, key: str) -> EventKind:
        return EventKind(**self._row("eventKinds", "kind", key))

    def refusal_code(self, key: str) -> RefusalCode:
        return RefusalCode(**self._row("refusalCodes", "code", key))

    def correction(self, key: str) -> Correction:
        row = self._row("corrections", "correction", key)
        return Correction(correction=key, rules_version=row["rulesVersion"], text=row["text"])

    def _row(self, table: str, column: str, key: str) -> dict[str, Any]:
        (row,) = [each for each in self._tables[table] if each[column] == key]
        return dict(row)


def shipped_packs(package: str) -> list[Pack]:
    """The files in a package's `data` folder."""
    shipped = sorted((files(package) / "data").iterdir(), key=lambda file: file.name)
    return [json.loads(file.read_bytes()) for file in shipped if file.name.endswith(".json")]


def key_of(row: Any) -> Any:
    return getattr(row, next(iter(row.__dataclass_fields__)))


def _keyed(earlier: Mapping[Any, Any], rows: Iterable[Any]) -> Mapping[Any, Any]:
    return MappingProxyType(_Rows({**earlier, **{key_of(row): row for row in rows}}))


def _declared(content: type) -> list[tuple[Any, ...]]:
    """Each table's name, type and description."""
    return [(name, *get_args(hint)) for name, hint in get_type_hints(content, include_extras=True).items()]


@cache
def _reader(hint: Any) -> Callable[[Any], Any]:
    """A function from JSON to a value of this type."""
    origin, arguments = get_origin(hint), get_args(hint)
    if origin in (Annotated, Union, UnionType):
        return _reader(next(argument for argument in arguments if argument is not NoneType))
    if origin is tuple:
        item = _reader(arguments[0])
        return lambda items: tuple(map(item, items))
    if isinstance(hint, type) and is_dataclass(hint):
        types: dict[str, Any] = {field.name: field.type for field in fields(hint)}
        readers = {camel(name): (name, _reader(held)) for name, held in types.items()}

        def read(row: dict[str, Any]) -> Any:
            return hint(**{readers[k][0]: None if v is None else readers[k][1](v) for k, v in row.items()})

        return read
    return hint if issubclass(hint, Choice) else lambda value: value
