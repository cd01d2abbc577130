"""Keeps one heavy request from holding up the rest.

Nearly every request takes less time than a hand-over to a thread would, so it runs on the event loop. One
that outgrows a small allowance there is dropped, and run again in a thread. Operations are pure, so
nothing is done twice that anyone can see.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from itertools import chain
from typing import Any, Protocol, TypeVar

from starlette.requests import ClientDisconnect

from wasteland_engine.core.limits import Allowance, Budget, Limits, Outgrown
from wasteland_engine.core.stages import Stages, finish
from wasteland_schema.running import DrawSeed, random_seed
from wasteland_service.http_types import past_limit
from wasteland_service.metrics import HEAVY_REQUESTS

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)
Check = Callable[[], bool]
"""Asked in a thread, as it may have to parse a query."""

INLINE_WORK = 5_000
INLINE_BYTES = 32 * 1024
EXPRESS_WORK = 50_000  # enough to plan a usual GraphQL document
REFERENCE_WORK = 1_500_000  # enough for every table, or for introspection
# A queue is bounded for its memory's sake, so a big body takes more than one place in it.
_PLACES = 128
_BYTES_PER_PLACE = 128 * 1024


class Job(Protocol[T_co]):
    def __call__(self, budget: Budget, /, *, draw_seed: DrawSeed) -> Stages[T_co]: ...


class Client(Protocol):
    async def left(self) -> None:
        """Returns once nobody is waiting for the reply."""


class _Lane:
    """Threads that give each job the same allowance."""

    def __init__(self, name: str, threads: int, limits: Limits, work: int) -> None:
        self._threads = ThreadPoolExecutor(threads, thread_name_prefix=name)
        # Jobs wait here and not in the executor's queue, which would keep a cancelled one's input.
        self._turn = asyncio.Semaphore(threads)
        self._allowance = partial(Allowance, limits, work)

    @property
    def is_busy(self) -> bool:
        return self._turn.locked()

    async def run(self, job: Callable[[Budget], T]) -> T:
        budget = self._allowance()
        async with self._turn:
            try:
                return await asyncio.wrap_future(self._threads.submit(job, budget))
            finally:
                budget.withdraw()

    def stop(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)


class _Turns:
    """Runs the jobs that came together on the event loop, one stage of them all at a time.

    Requests are so read, decoded, played, written and sent in separate runs. Each run finds its code in the
    processor's caches, which saves over a tenth of a busy worker's time.
    """

    def __init__(self) -> None:
        self._waiting: list[tuple[Stages[Any], asyncio.Future[Any]]] = []

    def take(self, stages: Stages[T]) -> Awaitable[T]:
        loop = asyncio.get_running_loop()
        if not self._waiting:
            loop.call_soon(self._run_all)
        answer = loop.create_future()
        self._waiting.append((stages, answer))
        return answer

    def _run_all(self) -> None:
        running = [job for job in self._waiting if not job[1].cancelled()]
        self._waiting.clear()
        while running:
            running = [job for job in running if _pauses(*job)]


def _pauses(stages: Stages[T], answer: "asyncio.Future[T]") -> bool:
    """Run the next stage. After the last, the answer is given."""
    try:
        next(stages)
        return True
    except StopIteration as end:
        answer.set_result(end.value)
    except (Exception, Outgrown) as error:
        answer.set_exception(error)
    return False


class _Queue:
    def __init__(self) -> None:
        self._taken = 0

    @contextmanager
    def place_for(self, size: int) -> Iterator[None]:
        places = 1 + size // _BYTES_PER_PLACE
        if self._taken and self._taken + places > _PLACES:
            detail = "the server's queue of heavy requests is full; try again shortly"
            raise past_limit(429, "heavy-requests", _PLACES, detail, (b"retry-after", b"1"))
        self._taken += places
        try:
            yield
        finally:
            self._taken -= places


class Scheduler:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        # Threads share one core, so more would add only memory. With two, one long request blocks no other.
        self._heavy = _Lane("heavy", 2, limits, limits.work)
        self._express = _Lane("express", 1, limits, EXPRESS_WORK)
        self._reference = _Lane("reference", 1, limits, REFERENCE_WORK)
        self._queue, self._reference_queue = _Queue(), _Queue()
        self._turns = _Turns()

    async def run(self, job: Job[T], size: int, client: Client, reference: Check | None = None) -> T:
        """Run a job whose input is `size` bytes long. It waits apart if it reads only `reference` data."""
        drawn: list[str] = []

        def draw_seed() -> str:
            drawn.append(random_seed())
            return drawn[-1]

        if size <= INLINE_BYTES:
            try:
                return await self._turns.take(job(Allowance(self._limits, INLINE_WORK), draw_seed=draw_seed))
            except Outgrown:
                pass
        return await _while_wanted(
            self._in_thread(partial(_again, job, drawn, draw_seed), size, reference), client
        )

    async def read_reference(self, read: Callable[[], T], client: Client) -> T:
        """Run something that is known to be brief, and pays for no work."""
        return await _while_wanted(self._in_thread(lambda _: read(), 0, lambda: True), client)

    async def _in_thread(self, job: Callable[[Budget], T], size: int, reference: Check | None) -> T:
        HEAVY_REQUESTS.inc()
        if reference:
            with self._reference_queue.place_for(size), suppress(Outgrown):
                return await self._reference.run(partial(_only_if, reference, job))
        with self._queue.place_for(size):
            if self._heavy.is_busy:
                with suppress(Outgrown):
                    return await self._express.run(job)
            return await self._heavy.run(job)

    def stop(self) -> None:
        for lane in (self._heavy, self._express, self._reference):
            lane.stop()


def _only_if(check: Check, job: Callable[[Budget], T], budget: Budget) -> T:
    if not check():
        raise Outgrown
    return job(budget)


def _again(job: Job[T], drawn: list[str], draw_seed: DrawSeed, budget: Budget) -> T:
    # With new seeds, the outcomes that take more work would be the ones rerolled: loaded dice.
    same_seeds = chain(tuple(drawn), iter(draw_seed, None))
    return finish(job(budget, draw_seed=same_seeds.__next__))


async def _while_wanted(work: Awaitable[T], client: Client) -> T:
    working, leaving = asyncio.ensure_future(work), asyncio.ensure_future(client.left())
    try:
        await asyncio.wait([working, leaving], return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise ClientDisconnect
        return working.result()
    finally:
        working.cancel()
        leaving.cancel()
