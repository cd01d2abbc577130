"""`wasteland pack`: check, import and template."""

import argparse
import sys
from pathlib import Path

from wasteland_engine import Budget, InvalidInput, WastelandError
from wasteland_engine.core.text import one_line
from wasteland_schema.languages import ENGLISH
from wasteland_schema.pack_import import ImportedPack
from wasteland_service.settings import StartupError, load_settings
from wasteland_service.spreadsheets.importing import import_pack, line_for
from wasteland_service.spreadsheets.template import template

MOST_BYTES = 32 * 2**20


def run(arguments: argparse.Namespace) -> int:
    file = Path(arguments.file)
    try:
        if arguments.action == "template":
            _write_template(file, replace=arguments.force)
        elif arguments.action == "import":
            _print(_read(file, arguments.name).content)
        else:
            pack = _read(file, arguments.name)
            counts = "".join(f"{each.table}: {each.count:,}\n" for each in pack.rows)
            _print(f"pack: {pack.name}\n{counts}hash: {pack.hash}\n")
    except InvalidInput as error:
        reasons = [line_for(problem) for problem in error.problems]
    except FileExistsError:
        reasons = ["it exists: choose another name, or replace it with --force"]
    except OSError as error:
        reasons = [error.strerror or str(error)]
    except (StartupError, WastelandError) as error:
        reasons = [str(error)]
    else:
        return 0
    for reason in reasons:
        print(one_line(f"{arguments.file}: {reason}"), file=sys.stderr)
    return 1


def _read(file: Path, name: str | None) -> ImportedPack:
    """Within the limits that a server would have here."""
    with file.open("rb") as opened:
        data = opened.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise InvalidInput.at("", f"it is larger than {MOST_BYTES:,} bytes")
    return import_pack(data, file.name, name, Budget(load_settings().max))


def _write_template(file: Path, *, replace: bool) -> None:
    if file.suffix.lower() != ".xlsx":
        raise InvalidInput.at("", "the template's name must end in .xlsx")
    workbook = template(ENGLISH)
    with file.open("wb" if replace else "xb") as opened:
        opened.write(workbook)


def _print(text: str) -> None:
    """As bytes, so that no console's code page or line ending changes a pack or its hash."""
    sys.stdout.buffer.write(text.encode())
    sys.stdout.buffer.flush()
