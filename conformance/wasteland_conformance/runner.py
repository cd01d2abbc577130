"""Run cases against a server, several at once."""

import asyncio
import time
from collections.abc import Sequence
from typing import NamedTuple

import httpx
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from wasteland_conformance.cases import CannotRun, Case
from wasteland_conformance.judging import judge
from wasteland_conformance.transports import TRANSPORTS, StrangeReply, Target, Transport
from wasteland_engine.core.envelope import RULES_VERSION


class Outcome(NamedTuple):
    """How one case went over one transport. It passed if it has no faults."""

    part: str
    transport: str
    case: Case
    faults: list[str]
    seconds: float


def run_cases(
    target: Target, transports: Sequence[str], cases: dict[str, list[Case]], concurrency: int
) -> list[Outcome]:
    """Each part's cases over each transport, in the corpus's order."""
    try:
        return asyncio.run(_run(target, transports, cases, concurrency))
    except httpx.RequestError as error:
        raise CannotRun(f"cannot reach {target}: {_reason(error)}") from None


async def _run(
    target: Target, names: Sequence[str], cases: dict[str, list[Case]], concurrency: int
) -> list[Outcome]:
    jobs = [(part, name, case) for part in cases for name in names for case in cases[part]]
    waiting = enumerate(jobs)  # one iterator, from which every worker takes
    outcomes: dict[int, Outcome] = {}
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    progress = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    bar = progress.add_task("Running cases", total=len(jobs))

    async with target.client() as client:
        transports = {name: TRANSPORTS[name](client) for name in names}
        for name, transport in transports.items():
            await _recognise(target, name, transport, replays=bool(cases.get("recorded")))

        async def work() -> None:
            for index, (part, name, case) in waiting:
                started = time.perf_counter()
                faults = await _faults(transports[name], case)
                outcomes[index] = Outcome(part, name, case, faults, time.perf_counter() - started)
                progress.advance(bar)

        with progress:
            try:
                async with asyncio.TaskGroup() as workers:
                    for _ in range(concurrency):
                        workers.create_task(work())
            except ExceptionGroup as errors:
                raise errors.exceptions[0] from None
    return [outcomes[index] for index in range(len(jobs))]


async def _recognise(target: Target, name: str, transport: Transport, *, replays: bool) -> None:
    """Stop at once, rather than fail every case, if this is no server of these rules."""
    try:
        version, why = await transport.rules_version(), "its reference data gives no rulesVersion"
    except StrangeReply as strange:
        version, why = None, str(strange)
    if not isinstance(version, str):
        raise CannotRun(f"{target} is not a Wasteland Rules server over {name}: {why}")
    if replays and version != RULES_VERSION:
        raise CannotRun(
            f"{target} has rules version {version[:40]!r}, and the recorded cases are of {RULES_VERSION!r}: "
            "use the kit of its release, or --part worked"
        )


async def _faults(transport: Transport, case: Case) -> list[str]:
    try:
        return judge(case, await transport.ask(case))
    except StrangeReply as strange:
        return [str(strange)]
    except (httpx.ConnectError, httpx.ConnectTimeout):
        raise  # the server is gone, which is no fault of this case
    except httpx.RequestError as error:
        return [f"no reply: {_reason(error)}"]


def _reason(error: httpx.RequestError) -> str:
    if isinstance(error, httpx.TimeoutException):
        return "timed out"
    return " ".join(str(error).split()) or "the connection was dropped"
