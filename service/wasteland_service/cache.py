"""A cache in this process, with Redis behind it."""

from collections import OrderedDict
from hashlib import sha256

from wasteland_service.metrics import CACHE_LOOKUPS
from wasteland_service.redis_store import RedisStore

_SEAL_BYTES = 32
_ENTRY_OVERHEAD = 300
_LARGEST_VALUE = 2 * 1024 * 1024
_REDIS_SECONDS = 24 * 60 * 60


class Cache:
    """Values that never change for a given key. The least recently used go when it outgrows its bytes.

    In Redis a value is sealed with a hash of its key and itself. Anything else there, whether damaged,
    cut short or copied from another key, is a miss, and is overwritten.
    """

    def __init__(self, name: str, store: RedisStore, capacity: int, version: str) -> None:
        self._namespace = f"{name}:{version}:"
        self._store = store
        self._free = capacity
        self._values: OrderedDict[str, bytes] = OrderedDict()
        self._in_process, self._in_redis, self._nowhere = (
            CACHE_LOOKUPS.labels(name, found) for found in ("process", "redis", "nowhere")
        )

    async def get(self, key: str) -> bytes | None:
        if (value := self._values.get(key)) is not None:
            self._values.move_to_end(key)
            self._in_process.inc()
            return value
        sealed = await self._store.get(self._namespace + key, _SEAL_BYTES + _LARGEST_VALUE) or b""
        value = sealed[_SEAL_BYTES:]
        if sealed[:_SEAL_BYTES] != _seal(self._namespace + key, value):
            self._nowhere.inc()
            return None
        self._in_redis.inc()
        self._keep(key, value)
        return value

    async def put(self, key: str, value: bytes, *, share: bool = True) -> None:
        if len(value) > _LARGEST_VALUE:
            return
        self._keep(key, value)
        if share:
            shared_key = self._namespace + key
            await self._store.put(shared_key, _seal(shared_key, value) + value, _REDIS_SECONDS)

    def _keep(self, key: str, value: bytes) -> None:
        if key in self._values:
            return
        # A copy: orjson's bytes keep a buffer of 4 KiB or more, however short they are.
        self._values[key] = bytes(memoryview(value))
        self._free -= len(value) + _ENTRY_OVERHEAD
        while self._free < 0:
            self._free += len(self._values.popitem(last=False)[1]) + _ENTRY_OVERHEAD


def _seal(key: str, value: bytes) -> bytes:
    return sha256(key.encode() + b"\0" + value).digest()
