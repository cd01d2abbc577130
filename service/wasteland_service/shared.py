"""Redis, used so that its failure costs only what it would have saved.

No method raises. A command that gets no answer in time takes Redis out of use, so a frozen server delays
only the requests that were already waiting on it. A background probe, never a request, finds it again.
"""

import asyncio
from typing import TYPE_CHECKING, Any

from wasteland_service.logs import logger
from wasteland_service.metrics import REDIS_ERRORS, REDIS_UP

if TYPE_CHECKING:
    from redis.asyncio import Redis

_PROBE_SECONDS = 1.0
_CONNECTIONS = 16


class SharedStore:
    """What the replicas share. Without a URL it holds nothing, and every command gives `None`."""

    def __init__(self, url: str | None, prefix: str, timeout: float) -> None:
        self._redis = _client(url) if url else None
        self._prefix = prefix
        self._timeout = timeout
        self._up: bool | None = None
        self._watcher: asyncio.Task[None] | None = None

    @property
    def state(self) -> str:
        return "off" if self._redis is None else "up" if self._up else "down"

    async def start(self) -> None:
        if self._redis:
            await self._probe()
            self._watcher = asyncio.create_task(self._watch())

    async def stop(self) -> None:
        if self._redis and self._watcher:
            self._watcher.cancel()
            await asyncio.wait([self._watcher])
            await self._redis.connection_pool.disconnect()

    async def get(self, key: str, longest: int) -> bytes | None:
        """At most `longest` bytes of a value, since whatever is under the key may not be ours."""
        return await self._if_up("GETRANGE", self._prefix + key, 0, longest - 1) or None

    async def put(self, key: str, value: bytes, seconds: int) -> None:
        await self._if_up("SET", self._prefix + key, value, "EX", seconds)

    async def run_script(self, script: str, key: str, *arguments: int) -> Any:
        return await self._if_up("EVAL", script, 1, self._prefix + key, *arguments)

    async def _if_up(self, *command: object) -> Any:
        return await self._send(*command) if self._up else None

    async def _send(self, *command: object) -> Any:
        from redis.exceptions import ResponseError

        assert self._redis is not None
        try:
            async with asyncio.timeout(self._timeout):
                return await self._redis.execute_command(*command)  # type: ignore[no-untyped-call]
        except ResponseError:
            # It answered, but is full, read-only, or holds another type under the key. The rest still works.
            REDIS_ERRORS.inc()
        except Exception as error:
            REDIS_ERRORS.inc()
            self._mark(up=False, why=type(error).__name__)
        return None

    async def _watch(self) -> None:
        while True:
            await asyncio.sleep(_PROBE_SECONDS)
            await self._probe()

    async def _probe(self) -> None:
        self._mark(up=bool(await self._send("PING")), why="PING refused")

    def _mark(self, *, up: bool, why: str) -> None:
        if up and not self._up:
            logger.info("Redis is in use")
        elif not up and self._up is not False:
            logger.warning("Redis is out of reach (%s); carrying on without it", why)
        self._up = up
        REDIS_UP.set(up)


def _client(url: str) -> "Redis":
    # Imported here, so that a server without Redis does not pay for it in memory and start-up time.
    from redis.asyncio import BlockingConnectionPool, Redis
    from redis.asyncio.retry import Retry
    from redis.backoff import NoBackoff

    # One immediate retry replaces a connection that a restart left dead in the pool.
    pool = BlockingConnectionPool.from_url(url, max_connections=_CONNECTIONS, retry=Retry(NoBackoff(), 1))
    return Redis(connection_pool=pool)
