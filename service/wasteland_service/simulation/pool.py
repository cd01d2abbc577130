"""Shares the runs of a simulation among processes. They import only this and the engine."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import closing, contextmanager
from itertools import islice
from multiprocessing.process import BaseProcess
from threading import Thread

from wasteland_engine import Budget, Limits, WastelandError
from wasteland_engine.core.packs import Homebrew
from wasteland_engine.fallout import SimulateFightInput
from wasteland_engine.fallout.content import BASE_GAME, Content
from wasteland_engine.fallout.fight.simulation.runs import Outcome, Simulator
from wasteland_service.simulation import MOST_RUNS, CannotSimulate

_ENDLESS = 10**18
LIMITS = Limits(runs=MOST_RUNS, work=_ENDLESS, request_dice=_ENDLESS)
_CHUNK_WORK = 200_000  # little enough that the bar moves, and that Ctrl+C is prompt
_CHUNKS_AHEAD = 4  # for each process

_simulator: Simulator  # a worker's


def outcomes_of(
    request: SimulateFightInput, content: Content, jobs: int | None
) -> closing[Generator[Outcome, None, None]]:
    """The outcome of each run, from this many processes or else one for each core."""
    return closing(_outcomes(request, content, jobs or _cores()))


def _outcomes(request: SimulateFightInput, content: Content, jobs: int) -> Generator[Outcome, None, None]:
    budget, runs = Budget(LIMITS), range(request.first_run, request.first_run + request.runs)
    simulator = Simulator(request, budget, content)
    # Played here, the first run finds any fault in the fight, and shows what a run costs.
    yield simulator.outcome(runs[0])
    size = max(1, _CHUNK_WORK // (LIMITS.work - budget.work_left))
    starts = range(1, len(runs), size)
    if (jobs := min(jobs, len(starts))) > 1:
        yield from _in_workers(request, content, (runs[start : start + size] for start in starts), jobs)
    else:
        yield from map(simulator.outcome, runs[1:])


def _in_workers(
    request: SimulateFightInput, content: Content, chunks: Iterator[range], jobs: int
) -> Iterator[Outcome]:
    # Not forked, since the progress bar has a thread.
    pool = ProcessPoolExecutor(
        jobs, multiprocessing.get_context("spawn"), _start_worker, (request, content.homebrew)
    )
    try:
        with _deaf_to_interrupts():  # the workers start here, and inherit that
            waiting = deque(pool.submit(_play, chunk) for chunk in islice(chunks, _CHUNKS_AHEAD * jobs))
        while waiting:
            yield from waiting.popleft().result()
            waiting.extend(pool.submit(_play, chunk) for chunk in islice(chunks, 1))
    except BrokenExecutor:
        raise CannotSimulate("a worker was killed; if memory is short, try fewer --jobs") from None
    finally:
        with _deaf_to_interrupts():
            pool.shutdown(cancel_futures=True)


@contextmanager
def _deaf_to_interrupts() -> Iterator[None]:
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _start_worker(request: SimulateFightInput, packs: tuple[Homebrew, ...]) -> None:
    global _simulator
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # on Windows it is not inherited
    Thread(target=_end_with, args=(multiprocessing.parent_process(),), daemon=True).start()
    _simulator = Simulator(request, Budget(LIMITS), BASE_GAME.with_homebrew(packs))


def _end_with(parent: BaseProcess) -> None:
    """A worker whose parent is killed would wait for ever."""
    parent.join()
    os._exit(1)


def _play(runs: range) -> list[Outcome]:
    try:
        return [_simulator.outcome(run) for run in runs]
    except WastelandError as error:
        raise CannotSimulate(str(error)) from None


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, 61)  # the most that a pool can have on Windows
