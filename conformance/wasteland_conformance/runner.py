"""Run cases against a server, several at once."""

import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from queue import SimpleQueue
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
    jobs = [(part, name, case) for part in cases for name in transports for case in cases[part]]
    idle = SimpleQueue[httpx.Client]()  # a client, and so a connection, for each request in flight

    def attempt(job: tuple[str, str, Case]) -> Outcome:
        part, name, case = job
        client, started = idle.get(), time.perf_counter()
        try:
            faults = _faults(TRANSPORTS[name](client), case)
        finally:
            idle.put(client)
        return Outcome(part, name, case, faults, time.perf_counter() - started)

    with ExitStack() as stack:
        for _ in range(concurrency):
            idle.put(client := stack.enter_context(target.client()))
        workers = ThreadPoolExecutor(concurrency)
        stack.callback(workers.shutdown, cancel_futures=True)
        try:
            for name in transports:
                _recognise(target, name, TRANSPORTS[name](client), replays=bool(cases.get("recorded")))
            with _progress_bar() as bar:
                return list(bar.track(workers.map(attempt, jobs), len(jobs), description="Running cases"))
        except httpx.RequestError as error:
            raise CannotRun(f"cannot reach {target}: {_reason(error)}") from None


def _progress_bar() -> Progress:
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    return Progress(*columns, console=console, transient=True, disable=not console.is_terminal)


def _recognise(target: Target, name: str, transport: Transport, *, replays: bool) -> None:
    """Stop at once, rather than fail every case, if this is no server of these rules."""
    try:
        version, why = transport.rules_version(), "its reference data gives no rulesVersion"
    except StrangeReply as strange:
        version, why = None, str(strange)
    if not isinstance(version, str):
        raise CannotRun(f"{target} is not a Wasteland Rules server over {name}: {why}")
    if replays and version != RULES_VERSION:
        raise CannotRun(
            f"{target} has rules version {version[:40]!r}, and the recorded cases are of {RULES_VERSION!r}: "
            "use the kit of its release, or --part worked"
        )


def _faults(transport: Transport, case: Case) -> list[str]:
    try:
        return judge(case, transport.ask(case))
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
