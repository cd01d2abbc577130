import ast
import sys
from pathlib import Path

import wasteland_engine

IMPURE = {"asyncio", "datetime", "io", "os", "pathlib", "random", "secrets", "socket", "subprocess", "time"}


class AsItRuns(ast.NodeTransformer):
    """Leaves out what only a type checker or the compiler reads."""

    def visit_If(self, node):
        if ast.unparse(node.test) == "TYPE_CHECKING":
            node.body = []
        return self.generic_visit(node)


def imported_packages():
    for path in Path(wasteland_engine.__file__).parent.rglob("*.py"):
        for node in ast.walk(AsItRuns().visit(ast.parse(path.read_text()))):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module:
                yield node.module.partition(".")[0]


def test_the_engine_imports_only_the_pure_standard_library():
    assert set(imported_packages()) - (sys.stdlib_module_names - IMPURE) == {"wasteland_engine"}
