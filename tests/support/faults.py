"""Plant a fault in the loaded rules, and look for a worked case that notices.

A fault cannot be taken out again, and the engine's caches would remember it, so each gets a forked process.
"""

import ast
import inspect
import os
import sys
import textwrap
import traceback
from pkgutil import resolve_name
from typing import NamedTuple

from wasteland_conformance.in_process import ask
from wasteland_conformance.judging import judge, request_of
from wasteland_schema.registry import TABLES


class Rewrite(NamedTuple):
    """Replace a piece of a function, whose source is first put in the layout of `ast.unparse`."""

    function: str
    old: str
    new: str
    operation: str
    """Only the cases of this operation are tried."""

    def plant(self):
        function = inspect.unwrap(resolve_name(f"wasteland_engine.{self.function}"))
        definition = ast.parse(textwrap.dedent(inspect.getsource(function))).body[0]
        if ast.get_docstring(definition):
            del definition.body[0]
        source = ast.unparse(definition)
        assert source.count(self.old) == 1, f"{self.old!r} must stand once in:\n{source}"
        module = compile(source.replace(self.old, self.new), "<planted fault>", "exec")
        function.__code__ = next(code for code in module.co_consts if inspect.iscode(code))

    def suspects(self, cases):
        return [case for case in cases if case.operation == self.operation]


class Swap(NamedTuple):
    """Exchange one column between two rows of a reference table, as the engine reads them."""

    table: str
    keys: tuple[str, str]
    column: str

    def plant(self):
        table = TABLES[self.table]
        first, second = (vars(table.rows[table.keys.index(key)]) for key in self.keys)
        assert first[self.column] != second[self.column], "swapping equal values plants nothing"
        first[self.column], second[self.column] = second[self.column], first[self.column]

    def suspects(self, cases):
        """The cases that claim either row, then the others of their operations."""
        rows = {f"{self.table}/{key}" for key in self.keys}
        claimants = [case for case in cases if rows.intersection(case.rows)]
        operations = {case.operation for case in claimants}
        return claimants + [case for case in cases if case.operation in operations]


def passes(case):
    return not judge(case, ask(case.operation, request_of(case)))


def print_catcher(name, fault, cases):
    """Print the fault's name and the first case that it makes fail, if any. A crash catches nothing."""
    sys.stdout.flush()
    if child := os.fork():
        os.waitpid(child, 0)
        return
    try:
        fault.plant()
        failing = (case.case for case in fault.suspects(cases) if not passes(case))
        print(name, next(failing, ""), sep="\t", flush=True)
    except Exception:
        print(f"{name}: {traceback.format_exc()}", file=sys.stderr, flush=True)
    finally:
        os._exit(0)
