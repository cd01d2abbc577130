"""Keeps one heavy request from holding up the rest.

Nearly every request takes less time than a hand-over to a thread would, so it runs on the event loop. One
that outgrows a small allowance there is dropped, and run again in a thread. Operations are pure, so
nothing is done twice that anyone can see.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import chain
from typing import Protocol, TypeVar

from wasteland_engine.core.limits import Budget, Limits
from wasteland_schema.running import DrawSeed, random_seed
from wasteland_service.messages import past_limit
from wasteland_service.metrics import HEAVY_REQUESTS

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)

INLINE_WORK = 5_000
INLINE_BYTES = 32 * 1024
# Threads share one core, so more would add only memory. With two, one long request blocks no other.
_THREADS = 2
# The queue is bounded for its memory's sake, so a big body takes more than one place in it.
_PLACES = 128
_BYTES_PER_PLACE = 128 * 1024


class Job(Protocol[T_co]):
    def __call__(self, budget: Budget, /, *, draw_seed: DrawSeed) -> T_co: ...


class _Outgrown(BaseException):
    """Not an `Exception`, which GraphQL's executor would catch and report as a field's error."""


class _InlineBudget(Budget):
    __slots__ = ("_floor",)

    def __init__(self, limits: Limits) -> None:
        super().__init__(limits)
        self._floor = max(0, limits.work - INLINE_WORK)

    def spend_work(self, units: int) -> None:
        self.work_left -= units
        if self.work_left < self._floor:
            super().spend_work(0)  # raises if the whole budget is gone
            raise _Outgrown


class Workload:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._threads = ThreadPoolExecutor(_THREADS, thread_name_prefix="heavy")
        self._taken = 0

    async def run(self, job: Job[T], size: int) -> T:
        """Run a job whose input is `size` bytes long."""
        drawn: list[str] = []

        def draw_seed() -> str:
            drawn.append(random_seed())
            return drawn[-1]

        if size <= INLINE_BYTES:
            # Giving way before and after lets requests that came together be read, played and answered
            # in three runs. Each run finds its code in the processor's caches, which saves about 5%.
            await asyncio.sleep(0)
            try:
                answer = job(_InlineBudget(self._limits), draw_seed=draw_seed)
            except _Outgrown:
                pass
            else:
                await asyncio.sleep(0)
                return answer
        # With new seeds, the outcomes that take more work would be the ones rerolled: loaded dice.
        same_seeds = chain(drawn, iter(random_seed, None))
        return await self.in_thread(partial(job, Budget(self._limits), draw_seed=same_seeds.__next__), size)

    async def in_thread(self, work: Callable[[], T], size: int = 0) -> T:
        places = 1 + size // _BYTES_PER_PLACE
        if self._taken and self._taken + places > _PLACES:
            detail = "the server's queue of heavy requests is full; try again shortly"
            raise past_limit(429, "heavy-requests", _PLACES, detail, (b"retry-after", b"1"))
        HEAVY_REQUESTS.inc()
        self._taken += places
        try:
            return await asyncio.wrap_future(self._threads.submit(work))
        finally:
            self._taken -= places

    def stop(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
