"""What the routes for a GM's spreadsheet give."""

from typing import Annotated

from wasteland_engine.core.errors import Problem
from wasteland_engine.core.model import model
from wasteland_schema.problems import ProblemDetails

IMPORT_PATH = "/v1/packs/import"
TEMPLATE_PATH = "/v1/packs/template"
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


@model
class RowCount:
    """How much a pack adds to one table."""

    table: Annotated[str, "The table's name."]
    count: Annotated[int, "The rows."]


@model
class ImportedPack:
    """The pack that a file holds."""

    name: Annotated[str, "Its name, which stands before the key in each of its ids."]
    hash: Annotated[str, "The SHA-256 of `content`, in hex."]
    content: Annotated[str, "Its JSON, to send in `packs`."]
    rows: Annotated[tuple[RowCount, ...], "The tables that it adds to."]


@model
class PackFileProblem(Problem):
    """One thing that is wrong with a file. Its `pointer` is into the pack, or is empty."""

    sheet: Annotated[str | None, "The sheet that it is in. That of a CSV file is its table."] = None
    cell: Annotated[str | None, "The cell, such as `D7`."] = None


@model
class PackFileProblems(ProblemDetails):
    """Why a file gives no pack (RFC 9457)."""

    errors: Annotated[tuple[PackFileProblem, ...] | None, "Every problem, in the order of the cells."] = None
