"""Packs between replicas: one that a worker has been sent is put in Redis, where the others look."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from wasteland_engine.core.errors import PackNotFound
from wasteland_schema.packs.choosing import Editions
from wasteland_schema.packs.shelf import Shelf
from wasteland_service.cache import Cache
from wasteland_service.http_types import Request

T = TypeVar("T")


class SharedPacks:
    def __init__(self, shelf: Shelf, cache: Cache) -> None:
        self._shelf = shelf
        self._cache = cache

    def editions(self, request: Request) -> Editions:
        return Editions(self._shelf, request.language())

    async def answer(self, editions: Editions, attempt: Callable[[], Awaitable[T]]) -> T:
        """Make the attempt again for as long as Redis has a pack that it lacked.

        Every input is read before any is played, so an attempt that lacks a pack has rolled nothing.
        """
        try:
            while True:
                try:
                    answer = await attempt()
                except PackNotFound:
                    if not await self._fetch(editions):
                        raise
                else:  # GraphQL's errors are in its answer
                    if not (editions.missing and await self._fetch(editions)):
                        return answer
        finally:
            for digest, text in list(editions.sent.items()):
                await self._cache.put(digest, text.encode())

    async def _fetch(self, editions: Editions) -> bool:
        """Whether any missing pack has now been found. No request looks for more than one input can have."""
        room = self._shelf.limits.packs - len(editions.fetched)
        wanted = [digest for digest in dict.fromkeys(editions.missing) if digest not in editions.fetched]
        editions.missing.clear()
        for digest in wanted[:room]:
            content = await self._cache.get(digest)
            editions.fetched[digest] = content.decode() if content else None
        return any(editions.fetched.get(digest) for digest in wanted)
