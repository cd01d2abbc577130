"""Reads the file, plays the runs behind a progress bar, and prints the result."""

import argparse
import json
import sys

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from wasteland_engine import Budget, InvalidInput, PackNotFound, WastelandError
from wasteland_engine.core.errors import MISSING_PACK
from wasteland_engine.core.text import one_line
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout import SimulateFightInput, SimulateFightResult
from wasteland_engine.fallout.content import Content
from wasteland_engine.fallout.fight.simulation.tally import Tally
from wasteland_schema.encoding import to_json
from wasteland_service.simulation import CannotSimulate
from wasteland_service.simulation.pool import LIMITS, outcomes_of
from wasteland_service.simulation.reading import read_request
from wasteland_service.simulation.report import print_report

_GIVE_PACKS = "it is played with homebrew: give the file of each of its packs with --pack"


def run(arguments: argparse.Namespace) -> int:
    flags = {"runs": arguments.runs, "firstRun": arguments.first_run, "seed": arguments.seed}
    given = {name: value for name, value in (flags | {"team": arguments.team}).items() if value is not None}
    try:
        edition, request = read_request(arguments.file, given, arguments.pack)
        result = edition.run(simulate, request, edition.content, arguments.jobs)
    except (CannotSimulate, WastelandError) as error:
        for reason in _reasons(error):
            print(one_line(f"wasteland simulate: {arguments.file}: {reason}"), file=sys.stderr)
        return 1
    if arguments.json:
        # In ASCII, which any console can print, and in which no name can steer a terminal.
        print(json.dumps(json.loads(to_json(result)), indent=2))
    else:
        print_report(result)
    return 0


def simulate(request: SimulateFightInput, content: Content, jobs: int | None) -> SimulateFightResult:
    """Just what `simulateFight` gives."""
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with (
        Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress,
        outcomes_of(request, content, jobs) as outcomes,
    ):
        bar = progress.add_task("Fighting", total=request.runs, completed=1)
        tally = Tally(next(outcomes), request.team, request.tally)
        for outcome in outcomes:
            tally.add(outcome)
            progress.advance(bar)
    return tally.result(Trace(request, Budget(LIMITS)), content, request.characters)


def _reasons(error: Exception) -> list[str]:
    if isinstance(error, PackNotFound):
        return [_GIVE_PACKS]
    if isinstance(error, InvalidInput):
        reasons = [f"{each.pointer}: {each.message}".removeprefix(": ") for each in error.problems]
        lacks_a_pack = any(each.cause == MISSING_PACK for each in error.problems)
        return [*reasons, _GIVE_PACKS] if lacks_a_pack else reasons
    return [str(error)]
