"""From a pack's JSON to its rows, or else to everything that is wrong with it."""

import re
from collections.abc import Sequence
from hashlib import sha256
from typing import Any

import orjson

from wasteland_engine.core import work
from wasteland_engine.core.errors import InvalidInput, Problem, unknown
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.packs import Homebrew
from wasteland_engine.core.text import Text, say, verbatim
from wasteland_schema.names import pointer
from wasteland_schema.packs.rows import Draft, RowReader
from wasteland_schema.packs.tables import GEAR, GROWING_TABLES, GrowingTable
from wasteland_schema.validation_errors import FieldPastLimit

FORMAT = 1
MOST_PROBLEMS = 1_000
NAME = re.compile(r"\w[\w.-]{0,59}")
"""Of a pack, and of a row within it."""
# A trait's `conflicts` name backgrounds and traits alike.
_KEY_SETS = dict.fromkeys(GEAR, "gear") | {"backgrounds": "traits"}


def hash_of(text: str) -> str:
    return sha256(text.encode()).hexdigest()


def read_pack(text: str, budget: Budget) -> Homebrew:
    """Raises `InvalidInput`, whose pointers are into the pack."""
    data = _parsed(text, budget)
    problems = _header_problems(data)
    name = data["pack"] if _is_name(data.get("pack")) else "pack"
    drafts = _drafts(name, data, problems, budget)
    rows = RowReader(name, drafts, budget).read(problems, MOST_PROBLEMS)
    if problems:
        raise InvalidInput(*cut_short(problems))
    return Homebrew(name, hash_of(text), rows)


def cut_short(problems: Sequence[Problem]) -> Sequence[Problem]:
    if len(problems) <= MOST_PROBLEMS:
        return problems
    more = say("only the first {count} problems are listed", count=f"{MOST_PROBLEMS:,}")
    return [*problems[:MOST_PROBLEMS], _problem((), more)]


def check_row_count(count: int, budget: Budget, problems: Sequence[Problem] = ()) -> None:
    """Too many rows are refused before any is read, beside the problems that are known so far."""
    if count > (most := budget.limits.pack_rows):
        why = say("a pack has at most {most} rows, not {count}", most=f"{most:,}", count=f"{count:,}")
        raise FieldPastLimit(*problems, _problem((), why), limit="pack_rows", maximum=most)


def _parsed(text: str, budget: Budget) -> dict[str, Any]:
    size, most = len(text.encode()), budget.limits.pack_bytes
    if size > most:
        why = say("a pack has at most {most} bytes, not {size}", most=f"{most:,}", size=f"{size:,}")
        raise FieldPastLimit(_problem((), why), limit="pack_bytes", maximum=most)
    budget.spend_work(size * work.PACK_BYTE)
    try:
        data = orjson.loads(text.removeprefix("\ufeff"))
        orjson.dumps(data)  # which refuses a depth that would overflow the stack
    except orjson.JSONDecodeError as error:
        where = {"line": error.lineno, "column": error.colno, "why": error.msg}
        raise InvalidInput.at("", say("is not JSON: {why} (line {line}, column {column})", **where)) from None
    except TypeError:
        raise InvalidInput.at("", say("nests too deeply to be a pack")) from None
    if not isinstance(data, dict):
        raise InvalidInput.at("", say("must be one JSON object, with `pack`, `format` and some tables"))
    return data


def _header_problems(data: dict[str, Any]) -> list[Problem]:
    problems = []
    if not _is_name(data.get("pack")):
        problems.append(_problem(("pack",), _naming_rule()))
    if (given := data.get("format", FORMAT)) != FORMAT or isinstance(given, bool):
        problems.append(_problem(("format",), say("must be {format}, the only one so far", format=FORMAT)))
    strangers = [key for key in data if key not in ("pack", "format", *GROWING_TABLES)]
    for key in strangers[: len(GROWING_TABLES)]:
        why = verbatim(unknown(say("table"), key, GROWING_TABLES))
        known = ", ".join(GROWING_TABLES)
        problems.append(_problem((key[:200],), say("{why} (a pack can have {known})", why=why, known=known)))
    return problems


def _drafts(pack: str, data: dict[str, Any], problems: list[Problem], budget: Budget) -> list[Draft]:
    """Every row that is an object, with its id if it has a usable one."""
    lists = {}
    for name in GROWING_TABLES:
        if isinstance(rows := data.get(name), list):
            lists[name] = rows
        elif rows is not None:
            problems.append(_problem((name,), say("must be a list of rows")))
    check_row_count(sum(map(len, lists.values())), budget, problems)

    drafts, taken = [], dict[tuple[str, str], str]()
    for name, rows in lists.items():
        table = GROWING_TABLES[name]
        for place, row in enumerate(rows):
            if isinstance(row, dict):
                where = pointer((name, place))
                drafts.append(Draft(table, where, _id_of(pack, table, row, where, taken, problems), row))
            else:
                problems.append(_problem((name, place), say("must be an object")))
    return drafts


def _id_of(
    pack: str,
    table: GrowingTable,
    row: dict[str, Any],
    where: str,
    taken: dict[tuple[str, str], str],
    problems: list[Problem],
) -> str | None:
    key = row.get(table.key)
    # A row that was copied from the reference has its pack's name in front already.
    key = key.removeprefix(f"{pack}:") if isinstance(key, str) else key
    if not _is_name(key):
        why = _naming_rule()
    elif (first := taken.setdefault((_KEY_SETS.get(table.name, table.name), str(key)), where)) != where:
        why = say("{key} is also the key of {first}", key=repr(key), first=first)
    else:
        return f"{pack}:{key}"
    problems.append(Problem.at(f"{where}/{table.key}", why))
    return None


def _is_name(name: object) -> bool:
    return isinstance(name, str) and NAME.fullmatch(name) is not None


def _naming_rule() -> Text:
    return say("must be 1 to 60 letters, digits, hyphens, dots or underscores, such as `pipe-rifle`")


def _problem(path: tuple[str | int, ...], why: Text) -> Problem:
    return Problem.at(pointer(path), why)
