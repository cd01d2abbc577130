"""The `wasteland` command. Each subcommand imports what it needs, so a worker carries only the server."""

import argparse
import gc
import sys
from collections.abc import Callable, Sequence
from typing import NoReturn

from wasteland_conformance import cli as conformance
from wasteland_engine.core.version import VERSION
from wasteland_service.simulation import MOST_RUNS


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see '{self.prog} --help')\n")


def main(argv: Sequence[str] | None = None) -> int:
    parser = _Parser(
        prog="wasteland", description="A referee for the Fallout d100 and a|state tabletop games."
    )
    parser.add_argument("--version", action="version", version=f"wasteland {VERSION}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    serve = commands.add_parser(
        "serve",
        help="start the GraphQL and REST server",
        description="Start the GraphQL and REST server.",
        epilog="Everything else is set by REDIS_URL and WASTELAND_* variables: see docs/configuration.md.",
    )
    serve.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: %(default)s)")
    serve.add_argument(
        "--port", type=_between(0, 65535), default=8000, help="0 for any (default: %(default)s)"
    )
    serve.add_argument(
        "--workers", type=_between(1, 256), default=1, metavar="N", help="processes (default: %(default)s)"
    )
    serve.set_defaults(run=_serve)

    conform = commands.add_parser(
        "conform",
        help="test any server against the conformance corpus",
        description="Test any server against the conformance corpus.",
    )
    conformance.add_arguments(conform)
    conform.set_defaults(run=conformance.run)

    simulate = commands.add_parser(
        "simulate",
        help="play a fight many times, for its odds",
        description="Play a fight many times on all cores, for its odds. It needs no server.",
        epilog="A flag overrides the file's field of the same name. See docs/simulation.md.",
    )
    _add_simulation_arguments(simulate)
    simulate.set_defaults(run=_simulate)

    pack = commands.add_parser(
        "pack",
        help="make a homebrew pack from a spreadsheet, or check one",
        description="Make a homebrew pack from a spreadsheet, or check one. It needs no server.",
        epilog="See docs/packs.md.",
    )
    _add_pack_actions(pack)
    pack.set_defaults(run=_pack)

    arguments = parser.parse_args(argv)
    if "run" not in arguments:
        parser.print_help(sys.stderr)
        return 2
    status: int = arguments.run(arguments)
    return status


def _serve(arguments: argparse.Namespace) -> int:
    gc.disable()  # until a worker has started: nothing that it builds is garbage
    from wasteland_service.server import serve
    from wasteland_service.settings import StartupError, load_settings

    try:
        return serve(arguments.host, arguments.port, arguments.workers, load_settings())
    except StartupError as error:
        print(f"wasteland serve: {error}", file=sys.stderr)
        return 1
    finally:
        gc.enable()


def _add_simulation_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", help="the JSON of a simulateFight input or of a fight; - for standard input")
    add("--runs", type=_between(1, MOST_RUNS), metavar="N", help="how many times to play it (default: 100)")
    add("--seed", help="the same seed gives the same runs (default: a new one)")
    add("--first-run", type=_between(0, 10**9), metavar="N", help="the number of the first run (default: 0)")
    add("--team", help="the team to rate (default: the first character's)")
    add("--pack", action="append", default=[], metavar="FILE", help="a pack's JSON; may be repeated")
    add("--jobs", type=_between(1, 256), metavar="N", help="processes (default: one for each core)")
    add("--json", action="store_true", help="print the result as simulateFight gives it")


def _simulate(arguments: argparse.Namespace) -> int:
    try:
        from wasteland_service.simulation.command import run

        return run(arguments)
    except KeyboardInterrupt:
        return 130


def _add_pack_actions(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(title="actions", metavar="ACTION", dest="action", required=True)

    def add(name: str, does: str, file: str) -> argparse.ArgumentParser:
        action = actions.add_parser(name, help=does, description=f"{does[0].upper()}{does[1:]}.")
        action.add_argument("file", metavar="FILE", help=file)
        return action

    template = add("template", "write a workbook to fill in", "the .xlsx file to write")
    template.add_argument("--force", action="store_true", help="replace the file if it exists")
    readable = "an .xlsx or .ods workbook, a CSV file named after its table, or a JSON pack"
    for action in (
        add("import", "print the pack that a spreadsheet holds, as JSON", readable),
        add("check", "list a file's problems, or else its pack's name, rows and hash", readable),
    ):
        action.add_argument("--name", help="the name of a spreadsheet's pack (default: the file's)")


def _pack(arguments: argparse.Namespace) -> int:
    from wasteland_service.spreadsheets.command import run

    return run(arguments)


def _between(lowest: int, highest: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if not text.isdecimal() or not lowest <= int(text) <= highest:
            raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from {lowest} to {highest}")
        return int(text)

    return whole_number
