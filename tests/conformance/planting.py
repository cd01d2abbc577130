"""Hand the rules content with some rows changed, and find a case that notices."""

from collections.abc import Mapping
from functools import cache
from types import MappingProxyType
from uuid import uuid4

from tests.support.content import answer, decoded, usual_content
from wasteland_conformance.in_process import ask
from wasteland_conformance.judging import Reply, judge, request_of
from wasteland_engine.core.errors import WastelandError
from wasteland_schema.problems import problem
from wasteland_schema.registry import TABLES

_REQUESTS = {}


def row_of(table, key):
    return TABLES[table].rows[TABLES[table].keys.index(key)]


def passes(case):
    return not judge(case, ask(case.operation, request_of(case)))


def first_to_fail(cases, table=None, rows=None):
    """The first of the cases that fails once a table has these rows, by their keys. A crash is not caught."""
    replaced = {id(row_of(table, key)): row for key, row in (rows or {}).items()}
    planted = cache(lambda usual: _content_with(usual, replaced))
    for case in cases:
        usual = not case.cells and usual_content(case.operation)  # a batch takes no content
        if usual and judge(case, _reply(case, planted(usual))):
            return case
    return None


def _content_with(usual, replaced):
    """New content that has worked nothing out yet. It shares the other rows, as reading packs is slow."""
    content, homes = object.__new__(type(usual)), _homes(usual)
    vars(content).update({name: getattr(usual, name) for name in type(usual).__annotations__})
    vars(content).update(digest=uuid4(), homebrew=())
    for name in {homes[row] for row in replaced if row in homes}:
        held = getattr(usual, name)
        vars(content)[name] = (
            MappingProxyType({key: replaced.get(id(row), row) for key, row in held.items()})
            if isinstance(held, Mapping)
            else tuple(replaced.get(id(row), row) for row in held)
        )
    return content


@cache
def _homes(content):
    """The attribute that holds each row, by the row's identity."""
    tables = zip(type(content).__annotations__, content.tables(), strict=True)
    return {id(row): name for name, table in tables for row in table.rows}


def _reply(case, content):
    try:
        if case.case not in _REQUESTS:
            _REQUESTS[case.case] = decoded(case.operation, request_of(case))
        return Reply(answer(case.operation, _REQUESTS[case.case], content))
    except WastelandError as error:
        return Reply(problem(error), refused=True)
